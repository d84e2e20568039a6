import FingertipGeometry

/// The recent course of a moving point, from which its velocity follows.
package struct MotionHistory: Sendable {
    package static let window: TimeInterval = 0.1
    /// A window's worth at 1000 Hz; it also bounds the history of a device whose clock stands still.
    private static let capacity = 128

    package private(set) var points: [(time: TimeInterval, place: CGPoint)] = []

    package init() {}

    package mutating func add(_ place: CGPoint, at time: TimeInterval) {
        if let last = points.last, time < last.time { points.removeAll(keepingCapacity: true) }
        // Dropping old points in batches keeps the cost of a sample constant.
        if points.count == 2 * Self.capacity { points.removeFirst(Self.capacity) }
        points.append((time, place))
    }

    /// The slope of the least-squares line through the `span` before `time`, per second; zero after a pause.
    package func velocity(at time: TimeInterval, over span: TimeInterval = window) -> CGPoint {
        var count = 0.0
        var sumT = 0.0
        var sumTT = 0.0
        var sumP = CGPoint.zero
        var sumTP = CGPoint.zero
        for point in points.reversed() {
            let t = point.time - time
            guard t >= -span - 1e-6 else { break }
            count += 1
            sumT = sumT + t
            sumTT = sumTT + t * t
            sumP = sumP + point.place
            sumTP = sumTP + point.place * t
        }
        let spread = count * sumTT - sumT * sumT
        return spread > 1e-9 ? (sumTP * count - sumP * sumT) * (1 / spread) : .zero
    }
}
