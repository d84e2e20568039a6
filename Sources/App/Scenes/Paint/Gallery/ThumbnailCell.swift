import Fingertip
import FingertipPaintDocument

/// One picture in the gallery.
///
/// It is a button, and not an item to select, so that a thumb that rests on one picture does not freeze the others.
final class ThumbnailCell: UICollectionViewCell {
    private static let padding: CGFloat = 8

    var onOpen: @MainActor () -> Void = {}
    /// Nil hides the button.
    var onDelete: (@MainActor () -> Void)? { didSet { deleteButton.isHidden = onDelete == nil } }
    private(set) var item: GalleryItem?
    /// Nil until it has been drawn.
    var thumbnail: Thumbnail? { didSet { showThumbnail() } }

    private let card = PressableControl()
    private let picture = UIImageView()
    private lazy var deleteButton = IconButton(.delete) { [unowned self] in onDelete?() }

    override init(frame: CGRect) {
        super.init(frame: frame)
        isAccessibilityElement = false
        card.layer.cornerRadius = 12
        card.onTap { [unowned self] in onOpen() }
        picture.contentMode = .scaleAspectFit
        deleteButton.ground = .raised
        deleteButton.translatesAutoresizingMaskIntoConstraints = false
        contentView.fill(with: card)
        card.fill(with: picture, inset: Self.padding)
        contentView.addSubview(deleteButton)
        NSLayoutConstraint.activate([
            deleteButton.topAnchor.constraint(equalTo: picture.topAnchor),
            deleteButton.trailingAnchor.constraint(equalTo: picture.trailingAnchor),
            deleteButton.widthAnchor.constraint(equalToConstant: 44),
            deleteButton.heightAnchor.constraint(equalToConstant: 44),
        ])
    }

    required init?(coder: NSCoder) { nil }

    var roomForPicture: CGSize { bounds.insetBy(dx: Self.padding, dy: Self.padding).size }

    func show(_ item: GalleryItem, isOpen: Bool) {
        if item != self.item { thumbnail = nil }
        self.item = item
        card.announce(as: item.name)
        card.isSelected = isOpen
        card.layer.borderColor = (isOpen ? UIColor.systemBlue : .raised).cgColor
        card.layer.borderWidth = isOpen ? 4 : 2
    }

    override func prepareForReuse() { thumbnail = nil }

    private func showThumbnail() {
        picture.image = thumbnail?.image
        picture.alpha = thumbnail?.isCleared == true ? 0.3 : 1
        card.backgroundColor = thumbnail != nil && thumbnail?.image == nil ? .raised : nil
    }
}
