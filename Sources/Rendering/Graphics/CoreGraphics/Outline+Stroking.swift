// cairo cannot give a stroke back as a path.
extension Outline {
    /// A finer pattern is taken as solid.
    private static let dashLimit: CGFloat = 100_000

    /// What a pen would paint: a piece for each segment, joint and end. All turn the same way, so the winding rule unites them.
    func stroked(by pen: StrokeStyle) -> Outline {
        var result = Outline()
        let radius = pen.width / 2
        for line in dashed(by: pen).polylines where radius > 0 {
            let points = line.reduce(into: [CGPoint]()) { if $0.last != $1 { $0.append($1) } }
            let steps = zip(points, points.dropFirst()).map {
                (from: $0, to: $1, way: ($1 - $0) * (radius / $0.distance(to: $1)))
            }
            let isClosed = points.count > 2 && points.first == points.last
            for step in steps { result.addBar(from: step.from, to: step.to, side: step.way.turned) }
            for (before, after) in zip(steps, steps.dropFirst() + steps.prefix(isClosed ? 1 : 0)) {
                result.addJoint(at: before.to, from: before.way, to: after.way, pen: pen)
            }
            guard !isClosed, line.count > 1, let first = points.first, let last = points.last else { continue }
            let usual = CGPoint(x: radius, y: 0)
            result.addCap(at: first, facing: (steps.first?.way ?? usual) * -1, cap: pen.cap)
            result.addCap(at: last, facing: steps.last?.way ?? usual, cap: pen.cap)
        }
        return result
    }

    func dashed(by pen: StrokeStyle) -> Outline {
        let dashes = pen.dashes + (pen.dashes.count.isMultiple(of: 2) ? [] : pen.dashes)
        let period = dashes.reduce(0, +)
        let lines = polylines
        let length = lines.flatMap { zip($0, $0.dropFirst()) }.reduce(0) { $0 + $1.0.distance(to: $1.1) }
        guard period > 0, period.isFinite, dashes.allSatisfy({ $0 >= 0 }), pen.dashPhase.isFinite,
            length / period < Self.dashLimit
        else { return self }
        var result = Outline()
        for line in lines {
            var index = 0
            // How much of the present dash or gap is still to come.
            var rest = dashes[0] - (pen.dashPhase - period * (pen.dashPhase / period).rounded(.down))
            while rest < 0 {
                index += 1
                rest += dashes[index % dashes.count]
            }
            if index.isMultiple(of: 2) { result.move(to: line[0]) }
            for (from, to) in zip(line, line.dropFirst()) {
                let length = from.distance(to: to)
                while rest < length {
                    let place = from + (to - from) * (rest / length)
                    if index.isMultiple(of: 2) { result.addLine(to: place) } else { result.move(to: place) }
                    index += 1
                    rest += dashes[index % dashes.count]
                }
                rest -= length
                if index.isMultiple(of: 2) { result.addLine(to: to) }
            }
        }
        return result
    }

    private mutating func addBar(from start: CGPoint, to end: CGPoint, side: CGPoint) {
        addPiece([start + side, end + side, end - side, start - side])
    }

    private mutating func addCap(at end: CGPoint, facing way: CGPoint, cap: CGLineCap) {
        if cap == .round { addDisc(at: end, radius: way.length) }
        if cap == .square { addBar(from: end, to: end + way, side: way.turned) }
    }

    private mutating func addJoint(at corner: CGPoint, from before: CGPoint, to after: CGPoint, pen: StrokeStyle) {
        guard pen.join != .round else { return addDisc(at: corner, radius: pen.width / 2) }
        let outwards: CGFloat = before.x * after.y > before.y * after.x ? -1 : 1
        let first = before.turned * outwards
        let second = after.turned * outwards
        let middle = (first + second) * 0.5
        let mitre = pen.width / 2 / middle.length
        let tip = pen.join == .miter && mitre <= pen.miterLimit ? middle * (mitre * mitre) : middle
        addPiece([corner, corner + first, corner + tip, corner + second])
    }

    private mutating func addDisc(at center: CGPoint, radius: CGFloat) {
        append(Outline(ellipseIn: CGRect(center: center, size: CGSize(width: 2 * radius, height: 2 * radius))))
    }

    private mutating func addPiece(_ corners: [CGPoint]) {
        let area = zip(corners, corners.dropFirst() + corners.prefix(1)).reduce(0) { (sum: CGFloat, edge) in
            sum + edge.0.x * edge.1.y - edge.1.x * edge.0.y
        }
        addLines(between: area < 0 ? corners.reversed() : corners)
        close()
    }
}

extension CGPoint {
    /// By a right angle.
    fileprivate var turned: CGPoint { CGPoint(x: -y, y: x) }
}
