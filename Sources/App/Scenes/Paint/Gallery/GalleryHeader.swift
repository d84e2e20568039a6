import Fingertip

/// The title above a part of the gallery.
final class GalleryHeader: UICollectionReusableView {
    static let height: CGFloat = 44

    let titleLabel = UILabel("", size: 17, weight: .semibold, color: .systemGray)
    /// Nil hides the button.
    var onUnfold: (@MainActor () -> Void)? { didSet { unfoldButton.isHidden = onUnfold == nil } }

    private let unfoldButton = UIButton(type: .system)

    override init(frame: CGRect) {
        super.init(frame: frame)
        unfoldButton.setTitle("Show all", for: .normal)
        unfoldButton.setContentHuggingPriority(.required, for: .horizontal)
        unfoldButton.addAction(UIAction { [unowned self] _ in onUnfold?() }, for: .touchUpInside)
        let row = UIStackView(arrangedSubviews: [titleLabel, unfoldButton])
        row.isLayoutMarginsRelativeArrangement = true
        row.layoutMargins = UIEdgeInsets(top: 0, left: ThumbnailGrid.gap, bottom: 0, right: ThumbnailGrid.gap)
        fill(with: row)
    }

    required init?(coder: NSCoder) { nil }
}
