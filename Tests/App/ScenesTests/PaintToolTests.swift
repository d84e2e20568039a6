import FingertipPaintDocument
import FingertipTestSupport
import Testing

@testable import FingertipScenes

@MainActor struct PaintToolTests {
    let screen = TestScreen(root: PaintViewController())

    @Test func aFillStaysInsideItsLinesLeavesNoSeamAndIsUndone() {
        for radius: CGFloat in [200, 60] {
            screen.drag(along: (0...40).map { point(640, 400) + CGPoint(angle: CGFloat($0) / 6) * radius })
        }
        screen.press(.keyboard3)
        screen.tap(.fill)
        screen.tap(at: point(640, 280))
        #expect([point(520, 400), point(640, 400), point(200, 400)].map(screen.color) == [.yellow, .black, .black])
        let acrossTheSeam = (180...205).map { screen.color(at: point(640, 400) + CGPoint(angle: 1) * CGFloat($0)) }
        #expect(acrossTheSeam.allSatisfy { $0.cgColor.red > 0.97 })
        screen.tap(at: point(640, 280))
        screen.tap(.undo)
        #expect(screen.color(at: point(520, 400)) == .black)
    }

    @Test(arguments: Stamp.allCases) func aStampIsPrintedInThePickedColour(stamp: Stamp) {
        screen.tap(.colors(nil))
        screen.settle()
        screen.tap(screen.view(labeled: "Colour FF8C00"))
        screen.settle()
        screen.tap(.stamp(.star))
        screen.settle()
        screen.tap(.stamp(stamp))
        screen.settle()
        screen.tap(at: point(300, 300))
        screen.touch(at: point(600, 300)).cancel()
        #expect(
            [point(284, 300), point(250, 300), point(584, 300)].map(screen.color) == [
                Ink.mixed(0xFF8C00).color, .black, .black,
            ])
    }

    @Test func zoomIsAModeAndPaintingGoesOnInTheEnlargedPicture() {
        screen.tap(at: point(640, 400))
        screen.tap(.zoom)
        screen.pinch(at: point(640, 400), from: 100, to: 400)
        screen.settle()
        #expect(screen.canvas.document.drawing.visible.count == 1)
        #expect(screen.canvas.viewport.scale > 3)
        #expect([point(665, 400), point(690, 400)].map(screen.color) == [.white, .black])
        screen.tap(.zoom)
        screen.together { for index in 0..<10 { _ = screen.touch(at: point(100 + 100 * CGFloat(index), 200)) } }
        #expect((0..<10).allSatisfy { screen.color(at: point(105 + 100 * CGFloat($0), 200)) == .white })
        screen.canvas.dryWetStrokes()
        #expect(screen.canvas.document.drawing.visible.dropFirst().allSatisfy { $0.bounds.width < 7 })
    }

    @Test(arguments: [30.0, 45, 60, 90, 135], [0.0, 0.3, 0.5])
    func aSharpCornerGrowsNoHook(degrees: CGFloat, phase: CGFloat) {
        // Samples 60 points apart, which the corner at the origin may fall between.
        let onward = CGPoint(angle: degrees * .pi / 180)
        let samples = (-4...4).map { (CGFloat($0) + phase) * 60 }.map { $0 < 0 ? point($0, 0) : onward * $0 }
        let straight = samples.subdivided(to: 0.5)
        var smoother = StrokeSmoother()
        var worst: CGFloat = 0
        for sample in samples {
            smoother.add(sample, radius: 4) { dab in worst = max(worst, straight.map(dab.place.gap).min() ?? 0) }
        }
        #expect(worst < 3)
    }

    @Test(arguments: [(360.0, 320.0), (360, 640), (539, 400), (540, 400), (800, 480), (3840, 2160)])
    func everyButtonIsInSightAndLargeEnough(width: CGFloat, height: CGFloat) {
        screen.resize(to: CGSize(width: width, height: height))
        screen.settle()
        let buttons = screen.views(UIControl.self)
        #expect(buttons.count == 19)
        for button in buttons {
            let frame = button.convert(button.bounds, to: nil)
            #expect(screen.window.bounds.contains(frame))
            #expect(min(frame.width, frame.height) >= 44)
            #expect(screen.view(at: frame.middle) === (button.isEnabled ? button : button.superview))
        }
    }

    @Test(arguments: [(800.0, 480.0), (1280, 800)]) func releasedButtonsKeepTheirPlaces(width: CGFloat, height: CGFloat)
    {
        screen.resize(to: CGSize(width: width, height: height))
        let places = ["Undo", "Eraser", "Gallery", "red", "white", "CLEAR"].map {
            screen.middle(of: screen.view(labeled: $0))
        }
        #expect(places.map { $0.x - width / 2 } == [-277, 64, 277, -192, 80, 178])
        #expect(places.map(\.y) == [36, 36, 36, height - 36, height - 36, height - 36])
    }
}
