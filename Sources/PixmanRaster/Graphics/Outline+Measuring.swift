import PlaneGeometry

extension Outline {
    /// Each subpath as points, close enough together that straight lines between them pass for the curves.
    var polylines: [[CGPoint]] {
        var lines: [[CGPoint]] = []
        for element in elements {
            let last = lines.count - 1
            switch element {
            case .move(let point): lines.append([point])
            case .line(let point): lines[last].append(point)
            case .close: lines[last].append(lines[last][0])
            case .curve(let first, let second, let end):
                let from = lines[last][lines[last].count - 1]
                let length = from.distance(to: first) + first.distance(to: second) + second.distance(to: end)
                let steps = Int((2 * length.squareRoot()).clamped(to: 4...128))
                for step in 1...steps {
                    let t = CGFloat(step) / CGFloat(steps)
                    let s = 1 - t
                    let near = from * (s * s * s) + first * (3 * s * s * t)
                    lines[last].append(near + second * (3 * s * t * t) + end * (t * t * t))
                }
            }
        }
        return lines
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
        let total = segments.reduce(0) { $0 + $1.0.distance(to: $1.1) }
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
