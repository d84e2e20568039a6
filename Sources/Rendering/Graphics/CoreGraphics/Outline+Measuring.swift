import FingertipGeometry

extension Outline {
    /// Each subpath as points, close enough together that straight lines between them pass for the curves.
    package var polylines: [[CGPoint]] {
        var lines: [[CGPoint]] = []
        var line: [CGPoint] = []
        for element in elements {
            switch element {
            case .move(let point):
                if !line.isEmpty { lines.append(line) }
                line = [point]
            case .line(let point): line.append(point)
            case .close: line += line.prefix(1)
            case .curve(let first, let second, let end):
                line += Self.points(from: line.last ?? end, first, second, to: end)
            }
        }
        return line.isEmpty ? lines : lines + [line]
    }

    /// Points along a cubic curve, without its start.
    private static func points(from start: CGPoint, _ first: CGPoint, _ second: CGPoint, to end: CGPoint) -> [CGPoint] {
        let length = start.distance(to: first) + first.distance(to: second) + second.distance(to: end)
        let steps = Int((2 * length.squareRoot()).clamped(to: 4...128))
        let curve = Segment(start: start, first: first, second: second, end: end)
        return (1...steps).map { curve.point(at: CGFloat($0) / CGFloat(steps)) }
    }

    package var bounds: CGRect { polylines.joined().reduce(.null) { $0.union(CGRect(origin: $1, size: .zero)) } }

    func contains(_ point: CGPoint, using rule: CGPathFillRule) -> Bool {
        var winding = 0
        for line in polylines {
            for (from, to) in zip(line, line.dropFirst() + line.prefix(1))
            where (from.y <= point.y) != (to.y <= point.y) {
                let crossing = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
                if crossing > point.x { winding += to.y > from.y ? 1 : -1 }
            }
        }
        return rule == .winding ? winding != 0 : !winding.isMultiple(of: 2)
    }

    /// The part between two fractions of the length.
    package func trimmed(from start: CGFloat, to end: CGFloat) -> Outline {
        if start <= 0, end >= 1 { return self }
        let segments = polylines.flatMap { zip($0, $0.dropFirst()) }
        let total = segments.map { from, to in from.distance(to: to) }.reduce(0, +)
        var result = Outline()
        var passed: CGFloat = 0
        for (from, to) in segments {
            let length = from.distance(to: to)
            let enter = ((start * total - passed) / length).clamped(to: 0...1)
            let leave = ((end * total - passed) / length).clamped(to: 0...1)
            passed += length
            guard length > 0, enter < leave else { continue }
            if result.currentPoint != from { result.move(to: from + (to - from) * enter) }
            result.addLine(to: leave == 1 ? to : from + (to - from) * leave)
        }
        return result
    }
}
