import Fingertip
import FingertipPaintDocument

/// A dab of colour, with a ring around it while it is the chosen one.
final class ColorButton: PressableControl {
    let ink: Ink
    private let dab = UIView()
    private let ring = UIView()

    init(_ ink: Ink) {
        self.ink = ink
        super.init(frame: .zero)
        announce(as: ColorBar.inks.contains(ink) ? ink.name : "Colour \(ink.hex)")
        dab.backgroundColor = ink.color
        // Black would not show on the panel.
        dab.layer.borderColor = UIColor.raised.cgColor
        dab.layer.borderWidth = ink.rgb == 0 ? 2 : 0
        ring.layer.borderColor = UIColor.white.cgColor
        ring.layer.borderWidth = 3
        for view in [ring, dab] { addOrnament(view) }
    }

    required init?(coder: NSCoder) { nil }

    override var isSelected: Bool { didSet { setNeedsLayout() } }

    override func layoutSubviews() {
        let side = min(52, bounds.width - 4, bounds.height - 4)
        for (view, side) in [(ring, side), (dab, side - 12)] {
            view.frame = CGRect(x: bounds.midX - side / 2, y: bounds.midY - side / 2, width: side, height: side)
            view.layer.cornerRadius = side / 2
        }
        ring.isHidden = !isSelected
    }
}
