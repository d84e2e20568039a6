import UIKit

final class RoomCell: UICollectionViewCell {
    private let photo = UIImageView()
    private let name = UILabel(nil, size: 20, weight: .semibold)
    private let price = UILabel(nil, size: 20, weight: .semibold, color: .hotel)
    private let summary = UILabel(nil, size: 15, color: .secondaryLabel)
    private var room: Room?

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.backgroundColor = .secondarySystemGroupedBackground
        contentView.layer.cornerRadius = 18
        contentView.clipsToBounds = true
        photo.backgroundColor = .systemGray5
        photo.contentMode = .scaleAspectFill
        photo.clipsToBounds = true
        price.textAlignment = .right
        for part in [photo, name, price, summary] { contentView.addSubview(part) }
        isAccessibilityElement = true
        accessibilityTraits = .button
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        let (words, picture) = contentView.bounds.divided(atDistance: 84, from: .maxYEdge)
        let (headline, rest) = words.insetBy(dx: 18, dy: 14).divided(atDistance: 30, from: .minYEdge)
        photo.frame = picture
        (price.frame, name.frame) = headline.divided(atDistance: 90, from: .maxXEdge)
        summary.frame = rest
    }

    func show(_ room: Room, from desk: any FrontDesk) {
        self.room = room
        name.text = room.name
        price.text = room.price.euros
        summary.text = "\(room.size) · \(room.summary)"
        accessibilityLabel = room.name
        accessibilityValue = price.text
        photo.image = nil
        desk.photo(of: room) { [weak self] image in if self?.room == room { self?.photo.image = image } }
    }
}
