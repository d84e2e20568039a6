import FingertipCollections
import FingertipGeometry

/// Finds where moving fingers vanish and come back further on, and whether anything was ever reported in between.
struct StrokeBreaks {
    struct Break {
        let time: TimeInterval
        let from: CGPoint
        let to: CGPoint
        /// The direction in which the finger came.
        let heading: CGPoint

        var box: CGRect { CGRect(origin: from, size: CGSize(width: to.x - from.x, height: to.y - from.y)).standardized }
    }

    /// Breaks that lie in one strip or patch.
    struct Zone {
        enum Shape { case patch, uprightStrip, levelStrip }

        var shape = Shape.patch
        var area: CGRect
        var breaks: [Break]
    }

    private static let side = 128
    private static let limit = 500
    private static let leastSpeed: CGFloat = 0.04

    private var breaks: [Break] = []
    /// Each waits for its finger to go on the same way.
    private var unconfirmed: [Int: Break] = [:]
    private var lifted: [Finger] = []
    private var reported = [Bool](repeating: false, count: side * side)

    mutating func noteDown(_ id: Int, _ finger: Finger, in size: CGSize) {
        mark(finger.place, in: size)
        lifted.removeAll { finger.time - $0.time > 1.5 }
        let fitting = lifted.indices.filter {
            continues(lifted[$0], at: finger.place, time: finger.time, diagonal: size.diagonal)
        }
        guard
            let index = fitting.min(by: {
                lifted[$0].place.distance(to: finger.place) < lifted[$1].place.distance(to: finger.place)
            })
        else { return }
        let old = lifted.remove(at: index)
        unconfirmed[id] = Break(time: old.time, from: old.place, to: finger.place, heading: old.step)
    }

    mutating func noteMove(_ id: Int, from old: Finger, to new: Finger, in size: CGSize) {
        mark(new.place, in: size)
        if let found = unconfirmed.removeValue(forKey: id), new.step.cosine(to: found.heading) > 0,
            breaks.count < Self.limit
        {
            breaks.append(found)
        }
        // Some panels keep the touch, and only fall silent.
        guard new.interval > 3 * old.interval, new.stride > 3 * old.stride,
            continues(old, at: new.place, time: new.time, diagonal: size.diagonal)
        else { return }
        unconfirmed[id] = Break(time: old.time, from: old.place, to: new.place, heading: old.step)
    }

    mutating func noteLift(_ id: Int, _ finger: Finger) {
        unconfirmed[id] = nil
        if finger.reportCount > 2 { lifted = lifted.suffix(15) + [finger] }
    }

    func zones(in size: CGSize) -> [Zone] {
        var zones: [Zone] = []
        for found in breaks where isUnreported(found, in: size) {
            let joined = zones.indices.firstResult { index in
                join(found, to: zones[index], in: size).map { (index, $0) }
            }
            if let (index, zone) = joined {
                zones[index] = zone
            } else {
                zones.append(Zone(area: found.box, breaks: [found]))
            }
        }
        // Fingers that land together make breaks that line up by chance, but other strokes have passed there.
        return zones.filter { $0.shape == .patch || isUnreported($0.area, in: size) }
    }

    /// Whether a finger could have come to a place by going on as it went.
    private func continues(_ finger: Finger, at place: CGPoint, time: TimeInterval, diagonal: CGFloat) -> Bool {
        let leap = place - finger.place
        let distance = leap.length / diagonal
        let pace = distance / max(1e-3, time - finger.time)
        return finger.speed > Self.leastSpeed && finger.interval < 0.06 && (0.015...0.3).contains(distance)
            && distance > 1.8 * finger.stride
            && leap.cosine(to: finger.step) > 0.6 && (0.25...4).contains(pace / finger.speed)
    }

    private func join(_ found: Break, to zone: Zone, in size: CGSize) -> Zone? {
        let box = found.box
        let across = max(box.minX, zone.area.minX)...max(max(box.minX, zone.area.minX), min(box.maxX, zone.area.maxX))
        let down = max(box.minY, zone.area.minY)...max(max(box.minY, zone.area.minY), min(box.maxY, zone.area.maxY))
        let width = across.upperBound - across.lowerBound
        let height = down.upperBound - down.lowerBound
        let both = zone.area.union(box)
        var zone = zone
        zone.breaks.append(found)
        if zone.shape == .patch, max(both.width, both.height) < 0.15 * size.diagonal {
            zone.area = both
        } else if zone.shape != .levelStrip, width > 0.005 * size.diagonal, box.width > 0.3 * box.height {
            zone.shape = .uprightStrip
            zone.area = CGRect(x: across.lowerBound, y: both.minY, width: width, height: both.height)
        } else if zone.shape != .uprightStrip, height > 0.005 * size.diagonal, box.height > 0.3 * box.width {
            zone.shape = .levelStrip
            zone.area = CGRect(x: both.minX, y: down.lowerBound, width: both.width, height: height)
        } else {
            return nil
        }
        return zone
    }

    private func isUnreported(_ found: Break, in size: CGSize) -> Bool {
        cell(of: (found.from + found.to) * 0.5, in: size).map { !reported[$0] } ?? false
    }

    /// Leaves out its rim, along which the last and first reports of the strokes lie.
    private func isUnreported(_ area: CGRect, in size: CGSize) -> Bool {
        let inner = area.insetBy(
            dx: min(area.width / 2, size.width / CGFloat(Self.side)),
            dy: min(area.height / 2, size.height / CGFloat(Self.side)))
        guard let first = cell(of: inner.origin, in: size),
            let last = cell(of: CGPoint(x: inner.maxX, y: inner.maxY), in: size)
        else { return true }
        return !(first...last).contains {
            reported[$0] && (first % Self.side...last % Self.side).contains($0 % Self.side)
        }
    }

    private mutating func mark(_ place: CGPoint, in size: CGSize) {
        if let cell = cell(of: place, in: size) { reported[cell] = true }
    }

    private func cell(of place: CGPoint, in size: CGSize) -> Int? {
        guard CGRect(origin: .zero, size: size).contains(place) else { return nil }
        let index = { (share: CGFloat) in min(Self.side - 1, Int(share * CGFloat(Self.side))) }
        return index(place.y / size.height) * Self.side + index(place.x / size.width)
    }
}

extension CGSize {
    var diagonal: CGFloat { CGPoint(x: width, y: height).length }
}

extension CGPoint {
    fileprivate func cosine(to other: CGPoint) -> CGFloat {
        (x * other.x + y * other.y) / max(1e-9, length * other.length)
    }
}
