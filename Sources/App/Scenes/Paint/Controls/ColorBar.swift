import Fingertip
import FingertipPaintDocument

/// The five colours and CLEAR, in the middle, with two more buttons on either side where there is room for them.
final class ColorBar: UIView {
    static let inks: [Ink] = [.red, .blue, .yellow, .green, .white]
    /// The least width at which the buttons at the sides fit.
    static let fullWidth: CGFloat = 540

    let clearButton = UIButton()
    var chosen: Ink? { didSet { for button in buttons { button.isSelected = button.ink == chosen } } }
    /// Four buttons, or none.
    var sideButtons: [UIView] = [] {
        didSet {
            guard sideButtons != oldValue else { return }
            for button in sideButtons { addSubview(button) }
            setNeedsLayout()
        }
    }

    private let buttons = inks.map { ColorButton($0) }

    init(onChoose: @escaping @MainActor (Ink) -> Void) {
        super.init(frame: .zero)
        backgroundColor = .panel
        for button in buttons { button.onTap { [ink = button.ink] in onChoose(ink) } }
        clearButton.setTitle("CLEAR", for: .normal)
        clearButton.backgroundColor = .raised
        clearButton.layer.cornerRadius = 12
        for button in buttons + [clearButton] as [UIView] { addSubview(button) }
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        let clearWidth: CGFloat = 96
        let gap: CGFloat = bounds.width < 400 ? 4 : 16
        let count = CGFloat(buttons.count + sideButtons.count)
        let pitch = min(68, max(44, (bounds.width - clearWidth - 3 * gap) / count)).rounded(.down)
        let left = ((bounds.width - 5 * pitch - gap - clearWidth) / 2).rounded()
        clearButton.frame = CGRect(
            x: left + 5 * pitch + gap, y: (bounds.height - 44) / 2, width: clearWidth, height: 44)
        let right = clearButton.frame.maxX + gap
        let places =
            (0..<5).map { left + CGFloat($0) * pitch } + [left - 2 * pitch - gap, left - pitch, right, right + pitch]
        for (button, x) in zip(buttons + sideButtons, places) {
            button.frame = CGRect(x: x, y: 0, width: pitch, height: bounds.height)
        }
    }
}
