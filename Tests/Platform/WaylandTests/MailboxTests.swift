import FingertipTestSupport
import Testing

@testable import FingertipWayland
@testable import FingertipWaylandEvents

private func down(at time: UInt32) -> TouchEvent { .down(serial: 0, time: time, surface: nil, id: 0, x: 0, y: 0) }

extension Mailbox {
    fileprivate func add(_ event: TouchEvent) { add(Envelope(target: ObjectID(rawValue: 1), event: event.erased)) }
}

@Test func aFullMailboxDropsOldMotionAndKeepsEveryDownAndTheNewest() {
    let mailbox = Mailbox()
    for time in 0..<200_000 as Range<UInt32> {
        mailbox.add(time.isMultiple(of: 1000) ? down(at: time) : .motion(time: time, id: 0, x: 0, y: 0))
    }
    #expect(!mailbox.isFull)
    var taken: [Envelope] = []
    mailbox.take(into: &taken)
    #expect(taken.count <= Mailbox.capacity)
    #expect(taken.count { if case .touch(.down) = $0.event { true } else { false } } == 200)
    let isNewestKept = if case .touch(.motion(199_999, _, _, _)) = taken.last?.event { true } else { false }
    #expect(isNewestKept)
}

@Test func aMailboxThatCannotBeThinnedAsksForNoMore() {
    let mailbox = Mailbox()
    for time in 0...UInt32(Mailbox.capacity) { mailbox.add(down(at: time)) }
    #expect(mailbox.isFull)
}

@Test func aFullMailboxTakesSevenMegabytes() { #expect(MemoryLayout<Envelope>.stride * Mailbox.capacity <= 7 << 20) }

@Test func kernelKeyCodesMapToTheirUsages() {
    let usages: [UIKeyboardHIDUsage] = [
        .keyboardQ, .keyboard5, .keyboardF11, .keyboardDeleteForward, .keypad0, .keyboardApplication, .keyboardRightGUI,
        .keyboardErrorUndefined,
    ]
    #expect([16, 6, 87, 111, 82, 127, 126, 700].map(UIKeyboardHIDUsage.init(evdevCode:)) == usages)
}

@Test func onlyAShortRunOfWholeFramesSparesALookAtTheSocket() {
    let mailbox = Mailbox()
    #expect(!mailbox.holdsOnlyAFewFrames)
    for time in 0..<UInt32(100) {
        mailbox.add(.motion(time: time, id: 0, x: 0, y: 0))
        #expect(!mailbox.holdsOnlyAFewFrames)
        mailbox.add(.frame)
        #expect(mailbox.holdsOnlyAFewFrames == (time < 31))
    }
}
