import Fingertip

/// A control that gives way under the finger.
class PressableControl: UIControl {
    override var isHighlighted: Bool {
        didSet {
            guard isHighlighted != oldValue else { return }
            // At once on the way down, so that even the quickest tap shows.
            UIView.animate(withDuration: isHighlighted ? 0 : 0.25, options: .allowUserInteraction) {
                alpha = isHighlighted ? 0.55 : 1
            }
        }
    }

    /// Adds a view that is only there to be seen.
    func addOrnament(_ view: UIView) {
        view.isUserInteractionEnabled = false
        addSubview(view)
    }

    func onTap(_ action: @escaping @MainActor () -> Void) { addAction(UIAction { _ in action() }, for: .touchUpInside) }
}

extension UIColor {
    /// Bars and tiles on a black ground.
    static let panel = UIColor(red: 0.11, green: 0.11, blue: 0.12, alpha: 1)
    /// Buttons on a panel.
    static let raised = UIColor(red: 0.23, green: 0.23, blue: 0.24, alpha: 1)
}

extension Set<UITouch> {
    /// A set's own order differs from run to run, and what overlaps would then differ in a replay.
    @MainActor var inReadingOrder: [UITouch] {
        map { (touch: $0, place: $0.location(in: nil)) }.sorted { ($0.place.y, $0.place.x) < ($1.place.y, $1.place.x) }
            .map(\.touch)
    }
}
