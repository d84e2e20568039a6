import FingertipRecordings
import FingertipTestSupport
import Testing

@Test func protocolAContactsAreMatchedByDistanceWhateverTheirOrder() throws {
    let reading = try Reading(
        evemu("35=100 36=100 next", "35=800 36=800 next 35=105 36=100 next", "35=805 36=800 next", "14a=0"))
    #expect(
        reading.story == [
            "began 1 100,100", "moved 1 105,100", "began 2 800,800", "ended 1 105,100", "moved 2 805,800",
            "ended 2 805,800",
        ])
}

@Test func protocolAUsesTrackingIDsWhereThereAreAny() throws {
    let reading = try Reading(evemu("39=5 35=100 36=100 next", "39=6 35=101 36=100 next", "next"))
    #expect(reading.story == ["began 1 100,100", "ended 1 100,100", "began 2 101,100", "ended 2 101,100"])
}

@Test func aNewTrackingIDInASlotIsANewTouchAtThePlaceThatTheSlotRemembers() throws {
    #expect(
        try Reading(evemu("39=1 35=10 36=20", "39=2 35=30")).story == [
            "began 1 10,20", "ended 1 10,20", "began 2 30,20",
        ])
}

@Test func aFingerThatWasAlreadyDownIsATouch() throws {
    #expect(
        try Reading(evemu("35=10 36=20", "35=11", "39=-1", "35=500")).story == [
            "began 1 10,20", "moved 1 11,20", "ended 1 11,20",
        ])
}

@Test func droppedEventsSpoilOnlyTheirFrameAndLeaveNothingStuck() throws {
    let reading = try Reading(evemu("39=1 35=10 36=20 14a=1", "35=900 dropped 36=900", "35=12", "14a=0"))
    #expect(reading.story == ["began 1 10,20", "moved 1 12,20", "ended 1 12,20"])
    #expect(reading.notes[0].contains("SYN_DROPPED"))
}

@Test func aSingleTouchScreenFollowsItsButton() throws {
    let reading = try Reading(evemu(axes: ["0", "1"], "14a=1 0=10 1=20", "0=15", "14a=0", "0=500"))
    #expect(reading.story == ["began 1 10,20", "moved 1 15,20", "ended 1 15,20"])
}

@Test(arguments: [("140", Contact.Tool.pen), ("141", .eraser)]) func aPenHoversAndPresses(
    button: String, tool: Contact.Tool
) throws {
    let reading = try Reading(
        evemu(axes: ["0", "1", "18"], "\(button)=1 0=10 1=20", "14a=1 18=999 1a=45", "14a=0 18=0", "\(button)=0"))
    let touches = reading.changes.filter { $0.contact.role == .touch }
    #expect(touches.map(\.phase) == [.began, .ended])
    #expect(reading.changes.allSatisfy { $0.contact.tool == tool })
    #expect(touches[0].sample.pressure == 1)
    #expect(touches[0].sample.altitude ~= .pi / 4)
    #expect(reading.changes[0].contact.role == .hover)
}

@Test func withNoDescriptionTheDataGivesTheExtentUnlessOneIsSupplied() throws {
    let events = evemu(axes: [], "39=1 35=100 36=100", "35=900 36=700")
    let alone = try Reading(events)
    #expect(alone.story == ["began 1 40,30", "moved 1 840,630"])
    #expect(alone.notes[0].contains("extent"))
    let described = try withFile(events.utf8) { path in
        try withFile(evemu().utf8) { try Reading(path: path, devicePath: $0) }
    }
    #expect(described.story == ["began 1 100,100", "moved 1 900,700"])
    #expect(described.notes.isEmpty)
}

@Test func aRecordingWithNoTouchesSaysSo() throws {
    #expect(try Reading(evemu("")).notes == ["there are no touches in this recording"])
}
