/// Which layers have taken the time since it was last asked. There is one only while somebody is debugging.
@MainActor package final class FrameProfile {
    package enum Phase: String, CaseIterable {
        case layout, drawing, compositing
    }

    /// Time that a layer has taken itself, without that of others within it.
    package struct Charge {
        package let layer: CALayer
        package let phase: Phase
        package var time: TimeInterval
    }

    package static var current: FrameProfile?

    private let clock: () -> TimeInterval
    private var charges: [Charge] = []
    /// The charges that are under way, the innermost last.
    private var open: [Int] = []
    private var lastReading: TimeInterval = 0
    private var costs: [(layer: CALayer, cost: Int)] = []

    package init(clock: @escaping () -> TimeInterval) { self.clock = clock }

    package func takeCharges() -> [Charge] {
        guard open.isEmpty else { return [] }
        return exchange(&charges, with: [])
    }

    func enter(_ phase: Phase, of layer: CALayer) {
        settle()
        open.append(charges.count)
        charges.append(Charge(layer: layer, phase: phase, time: 0))
    }

    func leave() {
        settle()
        _ = open.popLast()
    }

    /// Notes what a layer has added to a display list.
    func note(cost: Int, of layer: CALayer) { costs.append((layer, cost)) }

    /// Strips are painted for all layers at once, so their time is shared out by what each is expected to cost.
    func painting(_ root: CALayer, _ body: () -> Void) {
        let index = charges.count
        costs = []
        enter(.compositing, of: root)
        body()
        leave()
        let total = costs.reduce(0) { $0 + $1.cost }
        guard total > 0 else { return }
        let time = exchange(&charges[index].time, with: 0)
        for (layer, cost) in exchange(&costs, with: []) {
            charges.append(Charge(layer: layer, phase: .compositing, time: time * Double(cost) / Double(total)))
        }
    }

    private func settle() {
        let now = clock()
        if let index = open.last { charges[index].time += now - lastReading }
        lastReading = now
    }
}
