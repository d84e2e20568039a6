/// The row of accented letters that opens above a key which is held. The finger slides along it to choose.
final class VariantPicker: UIView {
    private static let padding: CGFloat = 4

    private(set) var choice: String?

    private let ink: UIColor
    private var labels: [UILabel] = []

    /// The first variant lies over the key, and the rest run towards the middle of the keyboard.
    init(_ variants: [String], above cap: KeyCap, palette: KeyboardPalette) {
        ink = palette.ink
        super.init(frame: .zero)
        guard let window = cap.window else { return }
        let key = cap.convert(cap.bounds, to: nil)
        let cell = CGSize(
            width: min(52, ((window.bounds.width - 2 * Self.padding) / CGFloat(variants.count)).rounded(.down)),
            height: 52)
        let size = CGSize(
            width: cell.width * CGFloat(variants.count) + 2 * Self.padding, height: cell.height + 2 * Self.padding)
        let runsLeft = key.midX > window.bounds.midX
        let reach = cell.width / 2 + Self.padding
        let x = runsLeft ? key.midX + reach - size.width : key.midX - reach
        frame = CGRect(
            origin: CGPoint(
                x: max(0, min(x, window.bounds.width - size.width)).rounded(), y: max(0, key.minY - size.height)),
            size: size)
        isUserInteractionEnabled = false
        backgroundColor = palette.letter
        layer.cornerRadius = 11
        layer.shadowOpacity = 0.3
        layer.shadowOffset = CGSize(width: 0, height: 2)
        for (index, variant) in (runsLeft ? variants.reversed() : variants).enumerated() {
            let origin = CGPoint(x: Self.padding + CGFloat(index) * cell.width, y: Self.padding)
            addLabel(variant, in: CGRect(origin: origin, size: cell))
        }
        window.addSubview(self)
        choose(variants.first)
    }

    required init?(coder: NSCoder) { nil }

    /// A finger that strays far below chooses nothing.
    func follow(_ point: CGPoint) {
        let nearest = labels.min { abs($0.center.x - point.x) < abs($1.center.x - point.x) }
        choose(point.y > 3 * bounds.height ? nil : nearest?.text)
    }

    private func addLabel(_ text: String, in frame: CGRect) {
        let label = UILabel(frame: frame)
        label.text = text
        label.font = .systemFont(ofSize: 22)
        label.textAlignment = .center
        label.layer.cornerRadius = 7
        labels.append(label)
        addSubview(label)
    }

    private func choose(_ text: String?) {
        choice = text
        for label in labels {
            label.backgroundColor = label.text == text ? .systemBlue : nil
            label.textColor = label.text == text ? .white : ink
        }
    }
}
