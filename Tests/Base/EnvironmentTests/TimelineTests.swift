import FingertipTestSupport
import Testing

@MainActor @Test(arguments: 0..<5) func actionsFireByDeadlineAndThenByAgeUnlessCancelled(seed: Int) {
    let screen = TestScreen()
    var random = SeededRandom(seed: seed)
    var fired: [Int] = []
    let delays = (0..<500).map { _ in Double(1 + random.below(40)) }
    let actions = delays.enumerated().map { index, delay in DelayedAction(after: delay) { fired.append(index) } }
    let cancelled = Set(delays.indices.filter { _ in random.chance(0.3) })
    for index in cancelled.sorted() { actions[index].cancel() }
    screen.wait(50)
    #expect(fired == delays.indices.filter { !cancelled.contains($0) }.sorted { (delays[$0], $0) < (delays[$1], $1) })
}
