import FingertipTestSupport
import Testing

/// Feeds events such as "down 0" and "frame", and describes the frames as "began 1, moved 1 | ended 1".
private func frames(_ events: String...) -> String {
    var assembler = FrameAssembler()
    for words in events.map({ $0.split(separator: " ") }) {
        let slot = Slot(id: words.last.flatMap { Int($0) } ?? 0)
        switch words[0] {
        case "down": assembler.down(slot, Sample(time: 0, location: .zero))
        case "move": assembler.move(slot, to: point(1, 1), time: 0)
        case "up": assembler.up(slot, time: 0)
        case "cancel": assembler.cancelAll(time: 0)
        default: assembler.endFrame()
        }
    }
    return assembler.takeFrames().map { $0.changes.map { "\($0.phase) \($0.contact.id)" }.joined(separator: ", ") }
        .joined(separator: " | ")
}

@Test func aTouchEndsThoughNoFrameEverComes() { #expect(frames("down 0", "up 0") == "began 1, ended 1") }

@Test func cancelEndsEveryTouchAndTheirIDsWorkAgain() {
    #expect(
        frames("down 0", "down 1", "frame", "cancel", "down 0", "down 1")
            == "began 1, began 2 | cancelled 1, cancelled 2 | began 3, began 4")
}

@Test func motionAndUpForAnIDThatIsNotDownAreIgnored() {
    #expect(frames("move 3", "up 3", "frame", "down 1") == "began 1")
}

@Test func downForAnIDThatIsStillDownCancelsTheOldTouch() {
    #expect(frames("down 0", "frame", "down 0") == "began 1 | cancelled 1 | began 2")
}

@Test func upAndDownInOneFrameAreTwoTouchesInOrder() {
    #expect(frames("down 0", "frame", "up 0", "down 0", "frame") == "began 1 | ended 1 | began 2")
}

@Test func anyIDIsATouchLikeAnyOther() {
    #expect(frames("down 4000", "frame", "move 4000", "up 4000") == "began 1 | moved 1, ended 1")
}

@Test func waitingMotionIsCoalescedButNotAcrossABeginning() {
    let result = frames("down 0", "frame", "move 0", "frame", "move 0", "frame", "down 1", "frame", "move 0")
    #expect(result == "began 1 | moved 1, moved 1 | began 2 | moved 1")
}

@Test(arguments: [Double.nan, .infinity, 1e300]) func placesThatAreNoPlacesAreDropped(x: Double) {
    var assembler = FrameAssembler()
    assembler.down(Slot(id: 0), Sample(time: 0, location: point(x, 0)))
    assembler.down(Slot(id: 1), Sample(time: 0, location: .zero))
    assembler.move(Slot(id: 1), to: point(0, x), time: 0)
    #expect(assembler.takeFrames().flatMap(\.changes).map(\.phase) == [.began])
}

@Test func contactsPastTheLimitAreIgnored() {
    var assembler = FrameAssembler()
    for id in 0..<1000 { assembler.down(Slot(id: id), Sample(time: 0, location: .zero)) }
    #expect(assembler.takeFrames().flatMap(\.changes).count == FrameAssembler.contactLimit)
}

@Test func cancellingOneDeviceLeavesTheOthers() {
    var assembler = FrameAssembler()
    for device in 0..<2 { assembler.down(Slot(device: device, id: 0), Sample(time: 0, location: .zero)) }
    assembler.cancelAll(device: 1, time: 0)
    #expect(assembler.contact(in: Slot(device: 0, id: 0)) != nil)
    #expect(assembler.contact(in: Slot(device: 1, id: 0)) == nil)
}
