import FingertipPosix
import FingertipTestSupport
import Testing

@testable import Fingertip

private final class Bell: EventSource {
    let wakeEvent = WakeEvent()
    var deadline = TimeInterval.infinity
    var readiness: [Bool] = []
    var onWake: () -> Void = {}

    func prepareToWait() -> Wait { Wait(readable: wakeEvent.descriptor, deadline: deadline) }

    func didWake(isReady: Bool) {
        readiness.append(isReady)
        wakeEvent.clear()
        onWake()
    }
}

@MainActor struct EventLoopTests {
    private let loop = EventLoop()
    private let bells = (0..<20).map { _ in Bell() }

    init() { for bell in bells { loop.add(bell) } }

    @Test func anyOfManySourcesEndsTheWait() throws {
        bells[13].wakeEvent.signal()
        try loop.turn()
        #expect(bells.map(\.readiness) == bells.indices.map { [$0 == 13] })
        bells[4].deadline = 0
        try loop.turn()
        #expect(bells.allSatisfy { $0.readiness.last == false })
    }

    @Test func aSourceThatIsRemovedDuringATurnHearsNoMore() throws {
        bells[0].onWake = { [unowned loop, removed = bells[1]] in loop.remove(removed) }
        try loop.turn(until: 0)
        #expect(bells[1].readiness.isEmpty)
        #expect(bells[2].readiness == [false])
    }
}
