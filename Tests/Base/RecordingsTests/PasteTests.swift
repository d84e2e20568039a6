import FingertipRecordings
import FingertipTestSupport
import Foundation
import Testing

private let evtest = """
    Input driver version is 1.0.1
    Input device name: "Panel  "7""
      Event type 1 (EV_KEY)
        Event code 330 (BTN_TOUCH)
      Event type 3 (EV_ABS)
        Event code 53 (ABS_MT_POSITION_X)
          Min        0
          Max      799
        Event code 54 (ABS_MT_POSITION_Y)
          Max      479
    Testing ... (interrupt to exit)
    Event: time 17.100000, type 3 (EV_ABS), code 57 (ABS_MT_TRACKING_ID), value 12
    Event: time 17.100000, type 3 (EV_ABS), code 53 (ABS_MT_POSITION_X), value 300
    Event: time 17.100000, type 3 (EV_ABS), code 54 (ABS_MT_POSITION_Y), value 200
    Event: time 17.100000, type 4 (EV_MSC), code 4 (MSC_SCAN), value d0042
    Event: time 17.100000, -------------- SYN_REPORT ------------
    Event: time 17.190000, type 3 (Absolute), code 57 (Tracking ID), value -1
    Event: time 17.190000, -------------- Report Sync ------------
    """

private let debugEvents = """
    -event2   DEVICE_ADDED     Panel          seat0 default group1  cap:t  size 160x96mm ntouches 5 calib
     event2   TOUCH_DOWN       +1.100s\t0 (0) 37.50/ 5.00 (60.00/ 4.80mm)
     event2   TOUCH_FRAME      +1.100s
     event4   KEYBOARD_KEY     +1.150s\t*** (-1) pressed
     event2   TOUCH_MOTION   2 +1.160s\t0 (0) 50.00/50.00 (80.00/48.00mm)
     event2   TOUCH_UP         +1.190s
    """

private let waylandDebug = """
    [ 712.001] xdg_toplevel@9.configure(800, 480, array[4])
    [ 712.002]  -> xdg_surface@8.set_window_geometry(10, 20, 800, 480)
    [ 800.100] wl_touch@12.down(7, 5000, wl_surface@3, 0, 110.50000000, 220.00000000)
    [ 800.100] wl_touch@14.down(7, 5000, wl_surface@3, 0, 110.50000000, 220.00000000)
    [ 800.101] wl_touch@12.frame()
    (app:7): Gtk-WARNING **: something else
    [ 816.100] wl_touch@12.motion(5016, 0, 130.00000000, 220.00000000)
    [ 890.100] wl_touch@12.up(8, 5090, 0)
    """

private func eachLine(_ text: String, _ change: (Int, Substring) -> String) -> String {
    text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().map { change($0 + 1, $1) }.joined(
        separator: "\n")
}

@Test func evtestIsRead() throws {
    let reading = try Reading(evtest)
    #expect(reading.story == ["began 1 300,200", "ended 1 300,200"])
    #expect(reading.device == "Panel \"7\"")
    #expect(reading.size == CGSize(width: 800, height: 480))
    #expect(reading.notes.isEmpty)
}

@Test func debugEventsAreRead() throws {
    let reading = try Reading(debugEvents)
    #expect(reading.story == ["began 1 480,38", "moved 1 640,384", "ended 1 640,384"])
    #expect(reading.changes.map(\.sample.time) == [0, 0.06, 0.09])
    #expect(reading.device == "Panel")
    #expect(
        try Reading(debugEvents + "\n event9 TOUCH_DOWN +2.0s 0 (0) 1.0/1.0").notes == [
            "a second touchscreen, 'event9', was left out"
        ])
    #expect(failure(" event3  POINTER_MOTION_ABSOLUTE +1.0s 3.0/4.0").contains("for a mouse"))
}

@Test func aWaylandLogIsReadInEverySpelling() throws {
    let reading = try Reading(waylandDebug)
    #expect(reading.story == ["began 1 100,200", "moved 1 120,200", "ended 1 120,200"])
    #expect(reading.size == CGSize(width: 800, height: 480))
    #expect(try Reading(waylandDebug.replacing("@", with: "#").replacing("] ", with: "] {Default Queue} ")) == reading)
    #expect(
        try Reading(waylandDebug.replacing(".50000000", with: ",50000000").replacing(".00000000", with: ",00000000"))
            == reading)
}

private let cleanFiles = [evtest, debugEvents, waylandDebug] + sampleNames.compactMap { try? sample($0) }

@Test(arguments: cleanFiles)
func aPasteReadsAsTheCleanFile(text: String) throws {
    let before =
        "P: /devices/i2c-1/input5\nN: input/event5\nE: ID_INPUT=1\nI: Bus=0018 Vendor=0416 Product=1 Version=1\nN: Name=\"Panel\"\n"
    let pastes = [
        before + text, "```\n\(text)\n```\nWhat now?", text + "\n^C\nada@pi:~ $ uname -r\n6.1.0\n",
        text + "\n[root@box tmp]# \n",
        eachLine(text) { "> \($1)" }, eachLine(text) { ">> \($1)" },
        eachLine(text) { String(format: "%6d\t", $0) + $1 }, eachLine(text) { "\($0): \($1)" },
    ]
    let clean = try Reading(text)
    for paste in pastes { #expect(try Reading(paste) == clean, "\(paste.prefix(200))") }
}

@Test func aBrokenLineOfALogIsNamedAndAGapIsNoted() throws {
    #expect(
        failure(evtest.replacing("code 54 (ABS_MT_POSITION_Y), value 200", with: "co")).hasPrefix(
            "14: expected an event's"))
    #expect(
        failure(waylandDebug.replacing("5016, 0, 130.00000000, 220.00000000)", with: "50")).hasPrefix(
            "7: expected 4 numbers"))
    let cut = try Reading(evtest.replacing("Event: time 17.190000, type", with: "[...]\nEvent: time 17.190000, type"))
    #expect(cut.story == ["began 1 300,200", "cancelled 1 300,200"])
    #expect(cut.notes == ["lines were left out of it, so a touch may be missing"])
}
