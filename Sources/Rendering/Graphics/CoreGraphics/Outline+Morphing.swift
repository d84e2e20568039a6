import FingertipGeometry

extension Outline {
    /// One step of an outline, as a cubic curve.
    package struct Segment {
        package let start, first, second, end: CGPoint
        var startsSubpath = false
        var closesSubpath = false

        package func point(at t: CGFloat) -> CGPoint {
            let s = 1 - t
            let near = start * (s * s * s) + first * (3 * s * s * t)
            return near + second * (3 * s * t * t) + end * (t * t * t)
        }
    }

    package var segments: [Segment] {
        var segments: [Segment] = []
        var origin = CGPoint.zero
        var current = CGPoint.zero
        var isStart = true
        func add(_ first: CGPoint, _ second: CGPoint, to end: CGPoint) {
            segments.append(Segment(start: current, first: first, second: second, end: end, startsSubpath: isStart))
            current = end
            isStart = false
        }
        func addLine(to end: CGPoint) {
            add(current + (end - current) * (1 / 3), current + (end - current) * (2 / 3), to: end)
        }
        for element in elements {
            switch element {
            case .move(let point):
                origin = point
                current = point
                isStart = true
            case .line(let end): addLine(to: end)
            case .curve(let first, let second, let end): add(first, second, to: end)
            case .close:
                if current.distance(to: origin) > 1e-9 { addLine(to: origin) }
                if !isStart { segments[segments.count - 1].closesSubpath = true }
                isStart = true
            }
        }
        return segments
    }

    /// The outline partway to another. Segments pair up in order, and those that are left over grow from the end.
    package func morphed(into other: Outline, share: CGFloat) -> Outline {
        let own = segments
        let others = other.segments
        guard share != 0, share != 1, let ownEnd = own.last?.end, let otherEnd = others.last?.end else {
            return share < 0.5 ? self : other
        }
        func segment(_ index: Int, of segments: [Segment], end: CGPoint) -> Segment {
            index < segments.count ? segments[index] : Segment(start: end, first: end, second: end, end: end)
        }
        var result = Outline()
        for index in 0..<max(own.count, others.count) {
            let from = segment(index, of: own, end: ownEnd)
            let to = segment(index, of: others, end: otherEnd)
            func mixed(_ point: KeyPath<Segment, CGPoint>) -> CGPoint {
                from[keyPath: point] + (to[keyPath: point] - from[keyPath: point]) * share
            }
            if from.startsSubpath || to.startsSubpath { result.move(to: mixed(\.start)) }
            result.addCurve(to: mixed(\.end), mixed(\.first), mixed(\.second))
            if own.count >= others.count ? from.closesSubpath : to.closesSubpath { result.close() }
        }
        return result
    }
}
