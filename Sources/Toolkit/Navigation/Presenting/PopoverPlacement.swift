/// Where a popover lies, and where its arrow points.
struct PopoverPlacement {
    static let arrowLength: CGFloat = 12

    /// A popover in less room than this is of no use, so it covers its source instead.
    private static let leastLength: CGFloat = 100

    private(set) var frame: CGRect
    private(set) var direction: UIPopoverArrowDirection = []
    private(set) var target = CGPoint.zero

    /// It takes the first side on which it fits, and else the one on which it loses least.
    init(size wanted: CGSize, anchor: CGRect?, directions: UIPopoverArrowDirection, room: CGRect, mayOverlap: Bool) {
        frame = Self.fit(wanted, around: (anchor ?? room).middle, in: room)
        guard let anchor else { return }
        let reach = anchor.insetBy(dx: -Self.arrowLength, dy: -Self.arrowLength)
        let sides: [(direction: UIPopoverArrowDirection, room: CGRect)] = [
            (.up, room.divided(atDistance: reach.maxY - room.minY, from: .minYEdge).remainder),
            (.down, room.divided(atDistance: room.maxY - reach.minY, from: .maxYEdge).remainder),
            (.left, room.divided(atDistance: reach.maxX - room.minX, from: .minXEdge).remainder),
            (.right, room.divided(atDistance: room.maxX - reach.minX, from: .maxXEdge).remainder),
        ]

        func area(in room: CGRect) -> CGFloat { min(wanted.width, room.width) * min(wanted.height, room.height) }
        guard
            let best = sides.filter({ directions.contains($0.direction) }).max(by: {
                area(in: $0.room) < area(in: $1.room)
            }),
            best.room.width >= min(wanted.width, Self.leastLength),
            best.room.height >= min(wanted.height, Self.leastLength),
            !mayOverlap || area(in: best.room) == area(in: room)
        else { return }
        frame = Self.fit(wanted, around: anchor.middle, in: best.room)
        direction = best.direction
        target = anchor.middle
    }

    private static func fit(_ wanted: CGSize, around middle: CGPoint, in room: CGRect) -> CGRect {
        let size = CGSize(width: min(wanted.width, room.width), height: min(wanted.height, room.height))
        let x = max(room.minX, min(middle.x - size.width / 2, room.maxX - size.width))
        let y = max(room.minY, min(middle.y - size.height / 2, room.maxY - size.height))
        return CGRect(origin: CGPoint(x: x.rounded(), y: y.rounded()), size: size)
    }
}

/// The point of a popover.
final class PopoverArrow: UIView {
    private static let halfWidth: CGFloat = 16

    private var color = UIColor.clear

    func show(_ placement: PopoverPlacement, color: UIColor) {
        self.color = color
        isHidden = placement.direction.isEmpty
        let frame = placement.frame
        // It keeps off the round corners.
        let inner = frame.insetBy(
            dx: min(Self.halfWidth + 10, frame.width / 2), dy: min(Self.halfWidth + 10, frame.height / 2))
        var base = CGPoint(
            x: placement.target.x.clamped(to: inner.minX...inner.maxX).rounded(),
            y: placement.target.y.clamped(to: inner.minY...inner.maxY).rounded())
        var turns: CGFloat = 0
        switch placement.direction {
        case .up: base.y = frame.minY
        case .down:
            base.y = frame.maxY
            turns = 2
        case .left:
            base.x = frame.minX
            turns = 3
        default:
            base.x = frame.maxX
            turns = 1
        }
        bounds.size = CGSize(width: 2 * Self.halfWidth, height: 2 * PopoverPlacement.arrowLength)
        center = base
        transform = CGAffineTransform(rotationAngle: turns * .pi / 2)
        setNeedsDisplay()
    }

    override func draw(_ rect: CGRect) {
        let shape = UIBezierPath()
        shape.move(to: CGPoint(x: 0, y: bounds.midY + 1))
        shape.addCurve(
            to: CGPoint(x: bounds.midX, y: 0), controlPoint1: CGPoint(x: 8, y: bounds.midY),
            controlPoint2: CGPoint(x: bounds.midX - 4, y: 0))
        shape.addCurve(
            to: CGPoint(x: bounds.maxX, y: bounds.midY + 1), controlPoint1: CGPoint(x: bounds.midX + 4, y: 0),
            controlPoint2: CGPoint(x: bounds.maxX - 8, y: bounds.midY))
        color.setFill()
        shape.fill()
    }
}

extension UIView {
    var uncoveredBounds: CGRect {
        bounds.divided(atDistance: keyboardLayoutGuide.layoutFrame.height, from: .maxYEdge).remainder
    }
}

extension CGRect {
    /// Below the anchor if there is room or more room than above, and in the middle if there is no anchor.
    init(size wanted: CGSize, nextTo anchor: CGRect?, within bounds: CGRect) {
        let gap: CGFloat = 8
        let room = bounds.insetBy(dx: min(12, bounds.width / 2), dy: min(12, bounds.height / 2))
        let size = CGSize(width: min(wanted.width, room.width), height: min(wanted.height, room.height))
        var origin = CGRect(center: (anchor ?? room).middle, size: size).origin
        if let anchor {
            let below = room.maxY - anchor.maxY - gap
            origin.y =
                below >= min(size.height, anchor.minY - room.minY) ? anchor.maxY + gap : anchor.minY - gap - size.height
        }
        origin.x = max(room.minX, min(origin.x, room.maxX - size.width)).rounded()
        origin.y = max(room.minY, min(origin.y, room.maxY - size.height)).rounded()
        self.init(origin: origin, size: size)
    }
}
