import FingertipRecordings
import FingertipTestSupport
import Foundation
import Testing

private let declaresTouch =
    String(repeating: "B: 01 00 00 00 00 00 00 00 00\n", count: 5) + "B: 01 01 04 00 00 00 00 00 00\n"

private func describing(_ lines: String, _ recording: String) -> String {
    recording.replacing("N: Test\n", with: "N: Test\n\(lines)")
}

private func libinput(_ devices: (name: String, udev: String)...) -> String {
    let entries = devices.map {
        """
        - node: /dev/input/event1
          evdev:
            name: "\($0.name)"
            absinfo:
              53: [0, 799, 0, 0, 0]
              54: [0, 399, 0, 0, 0]
            properties: [1]
          udev:
            properties:
            - \($0.udev)
          events:
          - evdev:
            - [0, 0, 3, 57, 1]
            - [0, 0, 3, 53, 200]
            - [0, 0, 3, 54, 40]
            - [0, 0, 0, 0, 0]

        """
    }
    return "version: 1\nndevices: \(devices.count)\n# Autorestart timeout: 2\ndevices:\n" + entries.joined()
}

@Test func aPenThatDeclaresItsTipIsDownOnlyWhileThatIsSet() throws {
    let pen = evemu(axes: ["00", "01", "18"], "140=1 00=5 01=5 18=3", "00=9 18=0", "14a=1 18=50", "14a=0")
    let touches = try Reading(describing(declaresTouch, pen)).changes.filter { $0.contact.role == .touch }
    #expect(touches.map(\.sample.time) == [0.02, 0.03])
}

@Test func aTiltAxisFromZeroUpIsUprightInItsMiddle() throws {
    let pen = describing(
        "A: 1a 0 126 0 0\nA: 1b 0 126 0 0\n", evemu(axes: ["00", "01"], "140=1 14a=1 00=5 01=5 1a=63 1b=63"))
    #expect(try Reading(pen).changes.last?.sample.altitude ?? 0 ~= .pi / 2)
}

@Test func aPalmIsCancelledAndListedAndAHoverIsNoTouch() throws {
    let palm = evemu("39=1 35=3 36=4", "37=2 35=5", "37=0 35=6", "39=-1")
    #expect(try Reading(palm).story == ["began 1 3,4", "cancelled 1 3,4"])
    let report = try withFile(palm.utf8) { try TouchReport(recordingAt: $0) }
    #expect(report.analysis.suspects.map(\.kind) == [.palm])
    #expect(!report.isFaulty)
    #expect(try Reading(evemu("39=1 3b=1 35=3 36=4", "35=5", "3b=0", "3b=1")).story == ["began 1 5,4", "ended 1 5,4"])
}

@Test func slotsWinOverReportsOfContacts() throws {
    let both = evemu(axes: ["2f", "35", "36"], "2f=0 39=1 35=3 36=4 next", "35=5 next", "39=-1 next")
    #expect(try Reading(both).story == ["began 1 3,4", "moved 1 5,4", "ended 1 5,4"])
}

@Test func theFirstSlotNeedNotBeZero() throws {
    let reading = try Reading(evemu("39=1 35=3 36=4", "2f=0 39=2 35=50 36=50", "2f=1 35=5 36=6", "39=-1 2f=0 39=-1"))
    #expect(reading.story == ["began 1 3,4", "began 2 50,50", "moved 1 5,6", "ended 1 5,6", "ended 2 50,50"])
}

@Test func theResolutionSetsTheAspectAndATouchpadIsNoted() throws {
    let reading = try Reading(
        describing("P: 05 00\nA: 35 0 999 0 0 5\nA: 36 0 999 0 0 10\n", evemu(axes: [], "39=1 35=500 36=500")))
    #expect(reading.size == CGSize(width: 1000, height: 500))
    #expect(reading.story == ["began 1 500,250"])
    #expect(reading.notes == ["this is a touchpad, and not a screen"])
}

@Test func aLibinputRecordIsCalibratedAndNamesWhatItLeavesOut() throws {
    let mirrored = (name: "Ada's \"big\" panel", udev: "LIBINPUT_CALIBRATION_MATRIX=-1 0 1 0 1 0")
    let reading = try Reading(libinput(mirrored, ("Other", "ID_INPUT=1")) + " ... timeout\n")
    #expect(reading.story == ["began 1 600,40"])
    #expect(reading.device == mirrored.name)
    #expect(reading.notes == ["a second touchscreen, 'Other', was left out"])
    #expect(failure(libinput(mirrored).replacing("[1]", with: "[1")).contains("this is not YAML: did not find"))
}
