import FingertipRecordings
import FingertipTestSupport
import Testing

private func report(_ text: String) throws -> TouchReport {
    try withFile(text.utf8) { try TouchReport(recordingAt: $0) }
}

/// An evtest log of a single-touch panel, from its description's second part on. A frame is its time, x, y and BTN_TOUCH's values.
private func log(ranges: (Int, Int) = (799, 479), _ frames: [(time: Double, x: Int, y: Int, presses: [Int])]) -> String
{
    let head =
        "Supported events:\nEvent type 1\nEvent code 330\nEvent type 3\nEvent code 0\nMin 0\nMax \(ranges.0)\nEvent code 1\nMin 0\nMax \(ranges.1)\n"
    return head
        + frames.flatMap { frame in
            let events: [String] =
                ["type 3, code 0, value \(frame.x)", "type 3, code 1, value \(frame.y)"]
                + frame.presses.map { "type 1, code 330, value \($0)" } + ["-------------- EV_SYN ------------"]
            return events.map { "Event: time \(frame.time), \($0)\n" }
        }.joined()
}

private func taps(_ places: [(Int, Int)], every pause: Double = 1) -> [(time: Double, x: Int, y: Int, presses: [Int])] {
    places.enumerated().flatMap { index, place -> [(time: Double, x: Int, y: Int, presses: [Int])] in
        let start = Double(index) * pause
        return [(start, place.0, place.1, [1]), (start + 0.12, place.0, place.1, [0])]
    }
}

@Test func placesBeyondTheRangesShowSwappedAxes() throws {
    #expect(
        try report(log(taps([(455, 20), (450, 780), (25, 775), (30, 25)]))).faults.map(\.title) == [
            "The axes are swapped"
        ])
    #expect(try report(log(taps([(20, 20), (820, 490), (810, 25), (30, 485)]))).faults.isEmpty)
}

@Test func touchesInOneTinyCornerShowARangeThatIsTooWide() throws {
    let faults = try report(log(ranges: (65535, 65535), taps([(6, 5), (795, 4), (793, 476), (5, 474), (400, 240)])))
        .faults
    #expect(
        faults.map(\.finding) == [
            "All 5 touches lie in the first 1.3% of both ranges. Ordinary use does not give that."
        ])
}

@Test func pressesThatLeapAsTheyLiftAreAFault() throws {
    let frames = (0..<3).flatMap { press in
        [0, 1, 2, 3, 10, 60, 130, 130].enumerated().map {
            step, shift -> (time: Double, x: Int, y: Int, presses: [Int]) in
            (Double(2 * press) + Double(step) / 20, 300, 400 - shift, [step == 7 ? 0 : 1])
        }
    }
    #expect(try report(log(frames)).faults.map(\.kind) == ["leap"])
}

@Test func touchesInTheLastPixelAreGhostsAndNoDropouts() throws {
    #expect(
        try report(log(taps(Array(repeating: (799, 479), count: 6), every: 0.15))).faults.map(\.kind) == ["ghost_tap"])
}

@Test func aPressAndALiftInOneFrameAreAFault() throws {
    #expect(try report(log((0..<9).map { (Double($0) / 100, 200, 200, [1, 0]) })).faults.map(\.kind) == ["no_touch"])
}

@Test(arguments: [
    """
    Jan  1 10:00:00 panel kernel: [  309.500000] evbug: Event. Dev: input2, Type: 1, Code: 28, Value: 0
    [  310.000000] evbug: Event. Dev: input7, Type: 3, Code: 0, Value: 200
    [  310.000000] evbug: Event. Dev: input7, Type: 3, Code: 1, Value: 300
    [  310.000000] evbug: Event. Dev: input7, Type: 1, Code: 330, Value: 1
    [  310.000000] evbug: Event. Dev: input7, Type: 0, Code: 0, Value: 0
    [  310.050000] usb 1-1: new device
    [  310.120000] evbug: Event. Dev: input7, Type: 1, Code: 330, Value: 0
    [  310.120000] evbug: Event. Dev: input7, Type: 0, Code: 0, Value: 0
    """,
    """
    [ 77.100000] EV_ABS ABS_MT_TRACKING_ID 00000003
    [ 77.100000] EV_ABS ABS_MT_POSITION_X 000000c8
    [ 77.100000] EV_ABS ABS_MT_POSITION_Y 0000012c
    [ 77.100000] EV_SYN SYN_REPORT 00000000
    [ 77.220000] EV_ABS ABS_MT_TRACKING_ID ffffffff
    [ 77.220000] EV_SYN SYN_REPORT 00000000 rate 8
    """,
    """
    add device 1: /dev/input/event2
    [ 77.100000] /dev/input/event2: 0003 0039 00000003
    [ 77.100000] /dev/input/event2: 0003 0035 000000c8
    [ 77.100000] /dev/input/event2: 0003 0036 0000012c
    [ 77.100000] /dev/input/event2: 0000 0000 00000000
    [ 77.220000] /dev/input/event2: 0003 0039 ffffffff
    [ 77.220000] /dev/input/event2: 0000 0000 00000000
    """,
    """
    09:30:01.100000: EV_ABS ABS_X 200
    09:30:01.100010: EV_ABS ABS_Y 300
    09:30:01.100020: EV_KEY BTN_TOUCH (0x14a) pressed
    09:30:01.100030: EV_SYN code=0 value=0
    09:30:01.220000: EV_KEY BTN_TOUCH (0x14a) released
    09:30:01.220010: EV_SYN code=0 value=0
    """,
])
func aLogOfEventsIsReadHoweverItWasPasted(text: String) throws {
    for pasted in [text, "It does this:\n> " + text.uppercased().replacing("\n", with: "\r\n\r\n> ")] {
        let analysis = try report(pasted).analysis
        #expect(analysis.touchCount == 1)
        #expect(analysis.duration == 0.12)
    }
}

@Test func aLogWithNoTimesSaysHowToGetThem() { #expect(failure("EV_ABS ABS_X 000000c8\n").contains("getevent -lt")) }

@Test(arguments: 0..<8) func theMatrixMendsEachFaultOnAnOutputWithThisTransform(transform: Int) throws {
    // Where a place of the picture lies on the glass, as Weston has it for each transform.
    func onGlass(_ p: CGPoint, _ transform: Int) -> CGPoint {
        let x = p.x
        let y = p.y
        let left = 1 - x
        let up = 1 - y
        return [
            point(x, y), point(y, left), point(left, up), point(up, x), point(left, y), point(y, x), point(x, up),
            point(up, left),
        ][transform]
    }
    func inPicture(_ p: CGPoint) -> CGPoint { onGlass(p, [0, 3, 2, 1, 4, 5, 6, 7][transform]) }
    for fault in 1...8 {
        func sensed(_ p: CGPoint) -> CGPoint {
            fault < 8 ? onGlass(onGlass(p, transform), fault) : onGlass(p, transform) * 0.8 + point(0.15, 0)
        }
        var check = GuidedCheck(size: CGSize(width: 1000, height: 1000))
        check.monitor.transform = transform
        while check.step == .targets, let target = check.target {
            check.add(.down, finger: 0, at: inPicture(sensed(target * 0.001)) * 1000, time: 0)
            check.add(.up, finger: 0, at: inPicture(sensed(target * 0.001)) * 1000, time: 0.1)
        }
        let m = try #require(check.faults.first?.settings.last).line.split(separator: " ").compactMap { Double($0) }
        let raw = sensed(point(0.3, 0.9))
        let x: Double = m[0] * raw.x + m[1] * raw.y + m[2]
        let y: Double = m[3] * raw.x + m[4] * raw.y + m[5]
        #expect(inPicture(point(x, y)).distance(to: point(0.3, 0.9)) < 0.003)

        check.monitor.hasNeighbours = true
        #expect(check.faults.first?.settings.last?.line.contains("map_to_output") == (fault == 8))
    }
}
