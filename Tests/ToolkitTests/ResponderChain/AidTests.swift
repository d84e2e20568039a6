import FingertipPosix
import FingertipTestSupport
import Testing
import UIKit

@MainActor
struct AidTests {
    @Test func aViewWithNoWidthIsAmbiguous() {
        let box = UIView()
        let screen = TestScreen(box)
        box.translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
            box.leftAnchor.constraint(equalTo: screen.root.leftAnchor),
            box.topAnchor.constraint(equalTo: screen.root.topAnchor), box.heightAnchor.constraint(equalToConstant: 20),
        ])
        #expect(box.hasAmbiguousLayout)
        let before = box.frame
        box.exerciseAmbiguityInLayout()
        #expect(box.frame.width != before.width)
        #expect(box.frame.height == 20)
        box.widthAnchor.constraint(equalToConstant: 50).isActive = true
        #expect(!box.hasAmbiguousLayout)
    }

    @Test func aRestingFingerEnlargesAButtonAtTheLargestSizes() {
        var taps = 0
        let button = UIButton(rect(0, 0, 60, 40)) { taps += 1 }
        button.showsLargeContentViewer = true
        button.largeContentTitle = "Basket"
        button.largeContentImage = .solid(.red)
        button.scalesLargeContentImage = true
        button.addInteraction(UILargeContentViewerInteraction())
        let screen = TestScreen(button)
        screen.window.screen.contentSize = .accessibilityLarge
        let finger = screen.touch(at: point(20, 20))
        screen.wait(1)
        #expect(screen.labels.contains("Basket"))
        #expect(screen.box(of: .red).width == 110)
        finger.lift()
        screen.settle()
        #expect(taps == 1)
        #expect(screen.box(of: .red).isNull)
    }

    @Test func keysScrollWhatIsInFront() {
        let scroll = UIScrollView(frame: rect(0, 0, 400, 300))
        scroll.contentSize.height = 2000
        let screen = TestScreen(scroll)
        screen.press(.keyboardDownArrow)
        screen.press(.keyboardPageDown)
        screen.settle()
        #expect(scroll.contentOffset.y == 300)
        scroll.allowsKeyboardScrolling = false
        screen.press(.keyboardUpArrow)
        #expect(scroll.contentOffset.y == 300)
    }

    @Test func smallContentLiesWhereItIsAligned() {
        let scroll = UIScrollView(frame: rect(0, 0, 400, 300)).holding(UIView(rect(0, 0, 100, 100), color: .red))
        scroll.contentSize = CGSize(width: 100, height: 100)
        let screen = TestScreen(scroll)
        scroll.contentAlignmentPoint = point(0.5, 1)
        #expect(screen.box(of: .red) == rect(150, 200, 100, 100))
    }

    @Test func brightnessSetsTheBacklightButNeverToDark() throws {
        let scratch = try Scratch()
        try FileManager.default.createDirectory(atPath: scratch.path + "/panel", withIntermediateDirectories: true)
        for name in ["max_brightness", "brightness"] {
            try Data("200\n".utf8).write(to: URL(filePath: "\(scratch.path)/panel/\(name)"))
        }
        let screen = TestScreen()
        screen.window.screen.backlight = Backlight(in: scratch.path)
        UIScreen.main.brightness = 0.25
        #expect(try String(contentsOfFile: scratch.path + "/panel/brightness", encoding: .utf8) == "50\n")
        UIScreen.main.brightness = -1
        #expect(UIScreen.main.brightness == 1.0 / 200)
    }

    @Test func aShadingAsksItsFunctionForEachColour() throws {
        var callbacks = CGFunctionCallbacks(
            version: 0,
            evaluate: { _, place, color in
                for (index, part) in [place[0] < 0.5 ? 1.0 : 0, 0, 0, 1].enumerated() { color[index] = part }
            }, releaseInfo: nil)
        let function = try #require(
            CGFunction(
                info: nil, domainDimension: 1, domain: [0, 1], rangeDimension: 4, range: nil, callbacks: &callbacks))
        let shading = try #require(
            CGShading(
                axialSpace: CGColorSpaceCreateDeviceRGB(), start: .zero, end: point(100, 0), function: function,
                extendStart: false, extendEnd: false))
        #expect(UIImage.drawn(100, 10) { $0.drawShading(shading) }.box { $0.isNear(.red) } == rect(0, 0, 50, 10))
    }
}
