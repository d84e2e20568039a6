import FingertipRecordings
import FingertipTestSupport
import Foundation
import Testing

/// Recordings from github.com/whot/evemu-devices, which are other people's data and so not in this repository.
private let folder = ProcessInfo.processInfo.environment["REAL_RECORDINGS"] ?? ""

private let rows = ((try? String(contentsOfFile: "\(folder)/expected.tsv", encoding: .utf8)) ?? "")
    .split(separator: "\n").dropFirst().map { $0.split(separator: "\t").map(String.init) }

/// Commercial panels in ordinary use, from github.com/bentiss/hid-devices.
private let panels = ((try? FileManager.default.contentsOfDirectory(atPath: "\(folder)/panels")) ?? []).sorted().map {
    "\(folder)/panels/\($0)"
}

private let panelTouches = panels.compactMap { try? Touches(Reading(path: $0)) }

// A test that has no arguments to run with is not even reported, so this one stands for the others.
@Test(.enabled(if: FileManager.default.fileExists(atPath: folder), "REAL_RECORDINGS names no folder of recordings"))
func theRecordingsOfRealFingersAreListed() {
    #expect(rows.contains { $0[0].contains("fast-taps") })
    #expect(rows.contains { $0[0].contains("drag") })
}

struct RealFingerTests {
    @Test(arguments: rows) func countsMatchTheKernelsTrackingIDs(row: [String]) throws {
        let analysis = try TouchReport(recordingAt: "\(folder)/\(row[0])", devicePath: "\(folder)/\(row[1])").analysis
        #expect(analysis.touchCount == Int(row[2]) ?? analysis.mostAtOnce)
        #expect(analysis.mostAtOnce == Int(row[3]))
    }

    @Test(arguments: rows) func aSoundScreenIsCalledSound(row: [String]) throws {
        #expect(
            try TouchReport(recordingAt: "\(folder)/\(row[0])", devicePath: "\(folder)/\(row[1])").faults.map(\.finding)
                == [])
    }

    @Test(arguments: rows.isEmpty ? [] : MadeFault.allCases) func nineInTenFaultsThatArePutInAreFound(fault: MadeFault)
        throws
    {
        var random = SeededRandom(seed: 17)
        let short = try rows.map { Touches(try Reading(path: "\(folder)/\($0[0])", devicePath: "\(folder)/\($0[1])")) }
        let copies =
            short.flatMap { touches in (0..<10).compactMap { _ in fault.put(into: touches, &random) } }
            + panelTouches.flatMap { touches in (0..<2).compactMap { _ in fault.put(into: touches, &random) } }
        let found = copies.count { $0.report.faults.contains { $0.kind == fault.kind } }
        print("\(fault): found in \(found) of \(copies.count) copies")
        #expect(10 * found >= 9 * copies.count)
    }

    @Test func nearlyAllOrdinaryPanelsAreCalledSound() throws {
        let faulty = try panels.map { try TouchReport(recordingAt: $0).faults.map(\.finding) }.filter { !$0.isEmpty }
        print("\(faulty.count) of \(panels.count) panels are called faulty: \(faulty)")
        #expect(100 * faulty.count <= 15 * panels.count)
    }

    static let tapsAndDrags = rows.filter { $0[0].contains("fast-taps") || $0[0].contains("drag") }

    @MainActor @Test(arguments: tapsAndDrags)
    func fastTapsAreTapsAndDragsArePans(row: [String]) throws {
        let screen = TestScreen(view: UIView())
        let taps = ActionLog(tapRecognizer(), on: screen.root)
        let pans = ActionLog(UIPanGestureRecognizer(), on: screen.root)
        try screen.play(recordingAt: "\(folder)/\(row[0])", devicePath: "\(folder)/\(row[1])")
        let isDrag = row[0].contains("drag")
        #expect(taps.states.count == (isDrag ? 0 : Int(row[2])))
        #expect(pans.story == (isDrag ? [.began, .changed, .ended] : []))
    }
}
