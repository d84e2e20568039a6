import FingertipGeometry
import Glibc

/// Lines and curves as a value: what `CGPath`, `UIBezierPath` and a context's current path all hold.
package struct Outline: Equatable, Sendable {
    package enum Element: Equatable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case curve(CGPoint, CGPoint, to: CGPoint)
        case close

        /// Its control points, and then its end.
        var points: [CGPoint] {
            switch self {
            case .move(let point), .line(let point): [point]
            case .curve(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
    }

    package private(set) var elements: [Element] = []
    private(set) var currentPoint: CGPoint?
    private var start: CGPoint = .zero

    package init() {}

    mutating func removeAll() {
        elements.removeAll(keepingCapacity: true)
        currentPoint = nil
    }

    package mutating func move(to point: CGPoint) {
        guard point.isFinite else { return }
        elements.append(.move(point))
        start = point
        currentPoint = point
    }

    package mutating func addLine(to point: CGPoint) {
        guard currentPoint != nil, point.isFinite else { return move(to: point) }
        elements.append(.line(point))
        currentPoint = point
    }

    mutating func addLines(between points: [CGPoint]) {
        guard let first = points.first else { return }
        move(to: first)
        for point in points.dropFirst() { addLine(to: point) }
    }

    mutating func addCurve(to end: CGPoint, _ first: CGPoint, _ second: CGPoint) {
        guard currentPoint != nil, end.isFinite, first.isFinite, second.isFinite else { return move(to: end) }
        elements.append(.curve(first, second, to: end))
        currentPoint = end
    }

    mutating func addQuadCurve(to end: CGPoint, _ control: CGPoint) {
        let from = currentPoint ?? end
        addCurve(to: end, from + (control - from) * (2 / 3), end + (control - end) * (2 / 3))
    }

    mutating func close() {
        guard currentPoint != nil else { return }
        elements.append(.close)
        currentPoint = start
    }

    /// Adds `other` through a transform; if `joined`, a line leads to its start.
    mutating func append(_ other: Outline, through transform: CGAffineTransform = .identity, joined: Bool = false) {
        for (index, element) in other.elements.enumerated() {
            switch element {
            case .move(let point) where joined && index == 0: addLine(to: point.applying(transform))
            case .move(let point): move(to: point.applying(transform))
            case .line(let point): addLine(to: point.applying(transform))
            case .curve(let first, let second, let end):
                addCurve(to: end.applying(transform), first.applying(transform), second.applying(transform))
            case .close: close()
            }
        }
    }

    /// The smallest rectangle that holds every point, control points too.
    var hull: CGRect {
        elements.flatMap(\.points).reduce(.null) { $0.union(CGRect(origin: $1, size: .zero)) }
    }

    /// The same shape, with each subpath traced from its end.
    func reversed() -> Outline {
        var result = Outline()
        var steps: [(from: CGPoint, element: Element)] = []
        var place = CGPoint.zero
        func finishSubpath() {
            if !steps.isEmpty { result.move(to: place) }
            for (from, element) in steps.reversed() {
                if case .curve(let first, let second, _) = element {
                    result.addCurve(to: from, second, first)
                } else {
                    result.addLine(to: from)
                }
            }
            place = steps.first?.from ?? place
            steps = []
        }
        for element in elements {
            switch element {
            case .move: finishSubpath()
            case .line, .curve: steps.append((place, element))
            case .close:
                finishSubpath()
                result.close()
            }
            place = element.points.last ?? place
        }
        finishSubpath()
        return result
    }

    func applying(_ transform: CGAffineTransform) -> Outline {
        var result = Outline()
        result.append(self, through: transform)
        return result
    }
}

extension Outline {
    /// The arc that rounds the corner between two lines, or just the corner if they do not make one.
    init(roundingCorner corner: CGPoint, from start: CGPoint, to end: CGPoint, radius: CGFloat) {
        let back = atan2(start.y - corner.y, start.x - corner.x)
        let opening = (atan2(end.y - corner.y, end.x - corner.x) - back).asShortestTurn
        guard abs(sin(opening)) > 1e-9, radius > 0, start != corner, end != corner else {
            self.init()
            move(to: corner)
            return
        }
        let middle = back + opening / 2
        let center = corner + CGPoint(x: cos(middle), y: sin(middle)) * (radius / abs(sin(opening / 2)))
        let side: CGFloat = opening > 0 ? .pi / 2 : -.pi / 2
        self.init(
            arcAbout: center, radius: radius, from: back - side, to: back + opening + side - 4 * side,
            increasing: opening < 0)
    }

    init(rect: CGRect) {
        addLines(between: [
            CGPoint(x: rect.minX, y: rect.minY), CGPoint(x: rect.maxX, y: rect.minY),
            CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: rect.minX, y: rect.maxY),
        ])
        close()
    }

    init(ellipseIn rect: CGRect) {
        let circle = Outline(arcAbout: .zero, radius: 1, from: 0, to: 2 * .pi, increasing: true)
        append(circle, through: .init(a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY))
        close()
    }

    init(roundedRect rect: CGRect, corner: CGSize, at corners: UIRectCorner = .allCorners) {
        let x = min(corner.width, rect.width / 2)
        let y = min(corner.height, rect.height / 2)
        guard x > 0, y > 0 else {
            self.init(rect: rect)
            return
        }
        self.init()
        for (index, corner) in [UIRectCorner.topRight, .bottomRight, .bottomLeft, .topLeft].enumerated() {
            let (x, y) = corners.contains(corner) ? (x, y) : (0, 0)
            let isRight = corner == .topRight || corner == .bottomRight
            let isTop = corner == .topRight || corner == .topLeft
            let center = CGPoint(x: isRight ? rect.maxX - x : rect.minX + x, y: isTop ? rect.minY + y : rect.maxY - y)
            let angle = CGFloat(index - 1) * .pi / 2
            let arc = Outline(arcAbout: .zero, radius: 1, from: angle, to: angle + .pi / 2, increasing: true)
            append(arc, through: .init(a: x, b: 0, c: 0, d: y, tx: center.x, ty: center.y), joined: true)
        }
        close()
    }

    /// Makes an arc that runs towards greater angles, which is clockwise on the screen, or towards lesser ones.
    init(arcAbout center: CGPoint, radius: CGFloat, from start: CGFloat, to end: CGFloat, increasing: Bool) {
        let direction: CGFloat = increasing ? 1 : -1
        var sweep = (end - start) * direction
        guard sweep.isFinite else { return }
        if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi }
        sweep = min(sweep, 2 * .pi)
        let count = max(1, Int((sweep / (.pi / 2) - 1e-9).rounded(.up)))
        let step = direction * sweep / CGFloat(count)
        let handle = 4 / 3 * tan(step / 4)
        func point(_ angle: CGFloat, tangent: CGFloat) -> CGPoint {
            center + CGPoint(x: cos(angle) - tangent * sin(angle), y: sin(angle) + tangent * cos(angle)) * radius
        }
        move(to: point(start, tangent: 0))
        for index in 0..<count {
            let from = start + step * CGFloat(index)
            let to = start + step * CGFloat(index + 1)
            addCurve(to: point(to, tangent: 0), point(from, tangent: handle), point(to, tangent: -handle))
        }
    }
}
