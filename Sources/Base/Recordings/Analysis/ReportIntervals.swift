import FingertipGeometry

/// The times between a finger's reports, in buckets of a tenth of a millisecond.
struct ReportIntervals {
    private var buckets: [Int: (count: Int, sum: TimeInterval)] = [:]
    private(set) var count = 0

    mutating func add(_ interval: TimeInterval) {
        guard (1e-4..<1).contains(interval) else { return }
        let bucket = buckets[Int(interval * 1e4 + 0.5)] ?? (0, 0)
        buckets[Int(interval * 1e4 + 0.5)] = (bucket.count + 1, bucket.sum + interval)
        count += 1
    }

    /// From the intervals near the median.
    var rate: Double? {
        guard let median else { return nil }
        let usual = buckets.sorted { $0.key < $1.key }.filter { 2 * $0.key >= median && 2 * $0.key <= 3 * median }.map(
            \.value)
        return Double(usual.reduce(0) { $0 + $1.count }) / usual.reduce(0) { $0 + $1.sum }
    }

    /// The share that took over two and a half times the usual, and over 25 ms.
    var lateShare: Double {
        guard let median else { return 0 }
        return Double(buckets.filter { 2 * $0.key > 5 * median && $0.key > 250 }.reduce(0) { $0 + $1.value.count })
            / Double(count)
    }

    private var median: Int? {
        var passed = 0
        return buckets.sorted { $0.key < $1.key }.first {
            passed += $0.value.count
            return passed > count / 2
        }?.key
    }
}
