import FingertipRecordings
import FingertipTestSupport
import Testing

@testable import FingertipScenes

/// A person who does as the check asks, on a panel that may be faulty.
@MainActor private struct Tester {
    let controller = CheckViewController(isGuided: true)
    let screen: TestScreen
    /// Where the panel says that a finger is.
    var reported: (CGPoint) -> CGPoint = { $0 }
    var deadArea = CGRect.null

    init() {
        let controller = controller
        screen = TestScreen(root: controller)
    }

    var faults: [Fault] { controller.report?.faults ?? [] }

    func tap(_ place: CGPoint) { screen.press(at: reported(place), for: 0.1) }

    func press(_ label: String) throws { tap(try #require(screen.view(labeled: label)).frameInWindow.middle) }

    func tapTargets() {
        for place in [point(102, 80), point(1178, 80), point(1178, 720), point(102, 720), point(282, 176)] {
            tap(place + point(4, -3))
        }
    }

    func sweep() {
        for y in stride(from: 44.0, to: 800, by: 89) {
            var finger: TestFinger?
            for x in stride(from: 10.0, to: 1280, by: 12) {
                if deadArea.contains(point(x, y)) {
                    finger.take()?.lift()
                } else if let finger {
                    finger.move(to: reported(point(x, y)))
                } else {
                    finger = screen.touch(at: reported(point(x, y)))
                }
                screen.wait(0.01)
            }
            finger?.lift()
            screen.wait(0.5)
        }
    }

    func takeAllSteps() throws {
        tapTargets()
        sweep()
        if screen.view(labeled: "Sweep the screen") != nil { try press("Next") }
        screen.press(at: reported(point(256, 400)), for: 3.2)
        try press("5")
        let fingers = (0..<3).map { screen.touch(at: reported(point(100 + 90 * Double($0), 700))) }
        screen.wait(0.5)
        for finger in fingers { finger.lift() }
        try press("Next")
    }
}

@MainActor @Suite struct CheckTests {
    private var tester = Tester()

    @Test func aScreenWithTooFewFingersHasNoOtherFault() throws {
        try tester.takeAllSteps()
        tester.screen.wait(9)
        #expect(tester.faults.map(\.finding) == ["It followed 3 at once, and should follow 5."])
        #expect(tester.screen.view(labeled: "This screen is faulty") != nil)
    }

    @Test func everyStepCanBeSkipped() throws {
        for label in ["Skip", "Next", "Skip", "Next", "Skip"] { try tester.press(label) }
        #expect(tester.screen.view(labeled: "Nothing was checked") != nil)
        #expect(tester.controller.report?.notes == ["nothing was checked"])
    }

    @Test(
        arguments: [
            ([-1, 0, 1, 0, 1, 0], "mirrored left to right", "-1 0 1 0 1 0"),
            ([0, -1, 1, 1, 0, 0], "turned a quarter to the right", "0 1 0 -1 0 1"),
            ([-1, 0, 1, 0, -1, 1], "turned upside down", "-1 0 1 0 -1 1"),
            ([0.9, 0, 0.09, 0, 1, 0], "offset", "1.110 0 -0.103 0 1 0.004"),
        ] as [([CGFloat], String, String)])
    mutating func wrongAxesGetTheirMatrixAndTheButtonsStillWork(panel m: [CGFloat], name: String, matrix: String) throws
    {
        tester.reported = {
            point(
                1280 * (m[0] * $0.x / 1280 + m[1] * $0.y / 800 + m[2]),
                800 * (m[3] * $0.x / 1280 + m[4] * $0.y / 800 + m[5]))
        }
        tester.tapTargets()
        for label in ["Next", "Skip", "Next", "Skip"] { try tester.press(label) }
        #expect(tester.faults.map(\.title) == ["The axes are \(name)"])
        #expect(tester.faults.first?.settings[1].line == "input type:touch calibration_matrix \(matrix)")
    }

    @Test mutating func aDeadStripGhostsAndAStuckContactAreFound() throws {
        tester.deadArea = rect(900, 0, 120, 800)
        try tester.takeAllSteps()
        _ = tester.screen.touch(at: point(50, 50))
        tester.screen.wait(3)
        tester.screen.press(at: point(1100, 700), for: 0.06)
        tester.screen.wait(6)
        #expect(tester.faults.map(\.kind) == ["dead_zone", "ghost_tap", "stuck", "few_fingers"])
        #expect(tester.faults[0].areas[0].contains(point(960, 400)))

    }
}
