import FingertipRecordings
import FingertipTestSupport
import Testing

private func analysis(_ lines: [String]) throws -> TouchAnalysis {
    try withFile((["fingertip 1", "size 1280 800"] + lines).joined(separator: "\n").utf8) {
        try TouchReport(recordingAt: $0).analysis
    }
}

private func drag(from start: Int = 0, to end: Int) -> [String] {
    (start..<end).map { "\(Double($0) / 100) \($0 == 0 ? "down" : "move") 0 \(100 + 5 * $0) 100" }
}

@Test func aSoundDragHasItsRateAndNoSuspects() throws {
    let result = try analysis(drag(to: 50) + ["3 move 0 350 100", "3.1 up 0"])
    #expect(result.reportRate ?? 0 ~= 100)
    #expect(result.longestGap?.length ?? 0 ~= 0.01)
    #expect(result.suspects.isEmpty)
    #expect(result.duration == 3.1)
}

@Test func aGapInAMovingFingerIsFound() throws {
    let gap = try #require(analysis(drag(to: 20) + drag(from: 30, to: 50)).longestGap)
    #expect(gap.length ~= 0.11)
    #expect(gap.time ~= 0.19)
    #expect(gap.place == point(195, 100))
}

@Test(arguments: [
    (["0.3 down 1 900 700", "0.308 up 1"], TouchAnalysis.Suspect.Kind.ghostTap, 0.3, point(900, 700)),
    (["0.2 move 0 800 600"], .jump, 0.2, point(800, 600)),
    (["0.2 up 0", "0.22 down 1 210 100"], .dropout, 0.2, point(195, 100)),
])
func eachSuspectHasItsTimeAndPlace(
    lines: [String], kind: TouchAnalysis.Suspect.Kind, time: TimeInterval, place: CGPoint
) throws {
    let suspects = try analysis(drag(to: 20) + lines).suspects
    #expect(suspects.map(\.kind) == [kind])
    #expect(suspects.first?.time == time)
    #expect(suspects.first?.place == place)
}

@Test func aStormOfTouchesIsCountedInFullAndListedInPart() throws {
    let result = try analysis(
        (0..<90).flatMap { frame in
            (0..<12).map { "\(Double(frame) / 100) up \($0)" }
                + (0..<12).map { "\(Double(frame) / 100) down \($0) \(100 * $0) 9" }
        })
    #expect(result.touchCount == 1080)
    #expect(result.mostAtOnce == 12)
    #expect(result.suspectCount == 1068)
    #expect(result.suspects.count == 100)
}
