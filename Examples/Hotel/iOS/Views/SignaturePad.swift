import UIKit

/// Takes the strokes of one finger at a time.
final class SignaturePad: UIControl {
    private let path = UIBezierPath()
    private let ink = CAShapeLayer()
    private let hint = UILabel(String(localized: "Sign here with your finger"), color: .gray)

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .white
        layer.cornerRadius = 14
        clipsToBounds = true
        ink.fillColor = nil
        ink.strokeColor = UIColor(red: 0.05, green: 0.1, blue: 0.3, alpha: 1).cgColor
        ink.lineWidth = 3
        ink.lineCap = .round
        ink.lineJoin = .round
        layer.addSublayer(ink)
        hint.textAlignment = .center
        addSubview(hint)
        isAccessibilityElement = true
        accessibilityLabel = String(localized: "Signature")
    }

    required init?(coder: NSCoder) { nil }

    var isSigned: Bool { path.bounds.width + path.bounds.height > 20 }
    var png: Data { UIGraphicsImageRenderer(bounds: bounds).pngData { ink.render(in: $0.cgContext) } }

    override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: 200) }

    override func layoutSubviews() {
        ink.frame = bounds
        hint.frame = bounds
    }

    func clear() {
        path.removeAllPoints()
        didChange()
    }

    /// Somebody who cannot draw signs with a line.
    override func accessibilityActivate() -> Bool {
        path.move(to: CGPoint(x: 40, y: bounds.midY))
        path.addLine(to: CGPoint(x: 240, y: bounds.midY))
        didChange()
        return true
    }

    /// The page must not scroll under the pen.
    override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        !(recognizer is UIPanGestureRecognizer)
    }

    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        path.move(to: touch.location(in: self))
        return true
    }

    override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        guard !path.isEmpty else { return false }
        for sample in event?.coalescedTouches(for: touch) ?? [touch] { path.addLine(to: sample.location(in: self)) }
        didChange()
        return true
    }

    private func didChange() {
        ink.path = path.cgPath
        hint.isHidden = !path.isEmpty
        sendActions(for: .valueChanged)
    }
}
