import Fingertip
import Glibc

/// A square that pans, pinches and rotates, all at once, about the point between the fingers.
final class PieceView: UIView, UIGestureRecognizerDelegate {
    /// From room for two fingertips to larger than any screen.
    private static let sides: ClosedRange<CGFloat> = 60...4000

    /// A piece at rest leaves some background free, on which to shake.
    private static let largestShareAtRest: CGFloat = 0.8

    private(set) var isAtHome = true
    private let pan = UIPanGestureRecognizer()
    private var spring: UIViewPropertyAnimator?

    init(color: UIColor) {
        super.init(frame: .zero)
        backgroundColor = color
        pan.addTarget(self, action: Selector { (target: Self) in target.drag(_:) })
        gestureRecognizers = [
            UIRotationGestureRecognizer(target: self, action: Selector { (target: Self) in target.rotate(_:) }),
            UIPinchGestureRecognizer(target: self, action: Selector { (target: Self) in target.pinch(_:) }),
            pan,
        ]
        for recognizer in gestureRecognizers ?? [] { recognizer.delegate = self }
    }

    required init?(coder: NSCoder) { nil }

    func goHome(to home: CGRect) {
        spring?.stopAnimation(true)
        UIView.performWithoutAnimation { moveAnchor(to: middle) }
        transform = .identity
        isAtHome = true
        frame = home
    }

    /// Shrinks the piece if it is too large, and brings it in if its middle is outside the superview.
    func returnWithinReach() {
        guard let room = superview?.bounds, !isHeld else { return }
        let largest = max(Self.sides.lowerBound, Self.largestShareAtRest * min(room.width, room.height))
        let shrinkage = min(1, largest / side)
        guard shrinkage < 0.999 || !room.contains(convert(middle, to: superview)) else { return }
        UIView.performWithoutAnimation { moveAnchor(to: middle) }
        transform = transform.scaledBy(x: shrinkage, y: shrinkage)
        let free = room.insetBy(dx: min(frame.width, room.width) / 2, dy: min(frame.height, room.height) / 2)
        center = CGPoint(x: min(max(center.x, free.minX), free.maxX), y: min(max(center.y, free.minY), free.maxY))
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        superview?.bringSubviewToFront(self)
        spring?.stopAnimation(true)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { springBack() }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { springBack() }

    func gestureRecognizer(
        _ recognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool {
        other.view === self
    }

    private var middle: CGPoint { CGPoint(x: bounds.midX, y: bounds.midY) }

    private var side: CGFloat { bounds.width * hypot(transform.a, transform.b) }
    private var isHeld: Bool { gestureRecognizers?.contains { $0.state == .began || $0.state == .changed } == true }

    private func springBack() {
        guard !isHeld, spring?.isRunning != true else { return }
        spring = UIViewPropertyAnimator(duration: 0.5, dampingRatio: 0.75) { [weak self] in self?.returnWithinReach() }
        spring?.startAnimation()
    }

    private func drag(_ pan: UIPanGestureRecognizer) {
        follow(pan) {
            let translation = pan.translation(in: superview)
            center = CGPoint(x: center.x + translation.x, y: center.y + translation.y)
            pan.setTranslation(.zero, in: superview)
        }
    }

    private func pinch(_ pinch: UIPinchGestureRecognizer) {
        follow(pinch) {
            let scale = min(max(side * pinch.scale, Self.sides.lowerBound), Self.sides.upperBound) / side
            transform = transform.scaledBy(x: scale, y: scale)
            pinch.scale = 1
        }
    }

    private func rotate(_ rotation: UIRotationGestureRecognizer) {
        follow(rotation) {
            transform = transform.rotated(by: rotation.rotation)
            rotation.rotation = 0
        }
    }

    private func follow(_ recognizer: UIGestureRecognizer, with change: () -> Void) {
        guard recognizer.state == .began || recognizer.state == .changed else { return springBack() }
        spring?.stopAnimation(true)
        if recognizer.state == .began { superview?.bringSubviewToFront(self) }
        isAtHome = false
        // The point that the fingers hold lags behind them by whatever the pan has not applied yet.
        let place = recognizer.location(in: self)
        let lag = pan.translation(in: self)
        moveAnchor(to: CGPoint(x: place.x - lag.x, y: place.y - lag.y))
        change()
    }

    /// Makes a point of the piece the one that transforms act about, without moving the piece.
    private func moveAnchor(to point: CGPoint) {
        guard !bounds.isEmpty else { return }
        center = convert(point, to: superview)
        layer.anchorPoint = CGPoint(x: point.x / bounds.width, y: point.y / bounds.height)
    }
}
