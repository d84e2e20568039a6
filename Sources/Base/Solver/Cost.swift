/// What one unit of a variable costs. Any weight at a priority outweighs all weights at lower ones.
struct Cost {
    private typealias Level = (priority: Float, weight: Double)

    /// The highest priority first, and no weight of zero.
    private var levels: [Level] = []

    init() {}

    init(priority: Float) { levels = [(priority, 1)] }

    var isZero: Bool { levels.isEmpty }
    var isNegative: Bool { levels.first.map { $0.weight < 0 } ?? false }

    mutating func add(_ other: Cost, times factor: Double) {
        for level in other.levels {
            let index = levels.firstIndex { $0.priority <= level.priority } ?? levels.count
            if index == levels.count || levels[index].priority != level.priority {
                levels.insert((level.priority, 0), at: index)
            }
            levels[index].weight += level.weight * factor
            if abs(levels[index].weight) <= 1e-8 { levels.remove(at: index) }
        }
    }

    func divided(by divisor: Double) -> Cost {
        var result = Cost()
        result.add(self, times: 1 / divisor)
        return result
    }

    static func < (a: Cost, b: Cost) -> Bool {
        var difference = a
        difference.add(b, times: -1)
        return difference.isNegative
    }
}
