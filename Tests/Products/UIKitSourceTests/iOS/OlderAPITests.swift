import FingertipTesting
import Testing
import UIKit

private final class Stamp: UIView {
    var heard: [String] = []

    override var canBecomeFirstResponder: Bool { true }
    override func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { action != #selector(never) }

    @objc func reset(_ sender: UIMenuController) { heard.append("reset") }
    @objc func never() {}
    @objc func stopped(_ name: String, finished: NSNumber, context: UnsafeMutableRawPointer?) {
        heard.append("\(name) \(finished.boolValue)")
    }
}

@MainActor @Suite struct OlderAPITests {
    private let stamp = Stamp(frame: CGRect(x: 100, y: 100, width: 100, height: 100))
    private func show() -> TestScreen {
        let screen = TestScreen(view: UIView())
        screen.window.rootViewController?.view.addSubview(stamp)
        screen.settle()
        return screen
    }

    @Test func changesBetweenBeginAndCommitAreAnimated() throws {
        let screen = show()
        UIView.beginAnimations("fade", context: nil)
        UIView.setAnimationDuration(1)
        UIView.setAnimationDelay(1)
        UIView.setAnimationCurve(.linear)
        UIView.setAnimationDelegate(stamp)
        UIView.setAnimationDidStop(#selector(Stamp.stopped(_:finished:context:)))
        stamp.alpha = 0
        UIView.commitAnimations()
        stamp.center.x = 500
        screen.wait(1.25)
        let shown = try #require(stamp.layer.presentation())
        #expect(abs(shown.opacity - 0.75) < 0.02)
        #expect(shown.position.x == 500)
        #expect(stamp.heard == [])
        screen.wait(1)
        #expect(stamp.heard == ["fade true"])
    }

    @Test func aBeginWithNoCommitEndsWithTheFrame() {
        let screen = show()
        UIView.beginAnimations(nil, context: nil)
        screen.wait(0.1)
        stamp.center.x = 500
        #expect(stamp.layer.presentation()?.position.x == 500)
    }

    @Test func theMenuOffersWhatTheResponderCanDoAndClosesAtATouch() {
        let screen = show()
        let menu = UIMenuController.shared
        menu.menuItems = [
            UIMenuItem(title: "Never", action: #selector(Stamp.never)),
            UIMenuItem(title: "Reset", action: #selector(Stamp.reset(_:))),
        ]
        stamp.becomeFirstResponder()
        menu.showMenu(from: stamp, rect: stamp.bounds)
        #expect(menu.menuFrame.maxY < 100)
        screen.tap(at: CGPoint(x: menu.menuFrame.minX + 5, y: menu.menuFrame.midY))
        #expect(stamp.heard == ["reset"])
        #expect(!menu.isMenuVisible)

        menu.isMenuVisible = true
        screen.tap(at: CGPoint(x: 600, y: 600))
        #expect(!menu.isMenuVisible)
        menu.isMenuVisible = true
        stamp.removeFromSuperview()
        #expect(!menu.isMenuVisible)
    }

    @Test func theNearestFilterKeepsPixelsSquare() {
        let screen = show()
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        stamp.layer.contents =
            UIGraphicsImageRenderer(size: CGSize(width: 2, height: 1), format: format).image { context in
                for (x, color) in [UIColor.red, .blue].enumerated() {
                    color.setFill()
                    context.fill(CGRect(x: x, y: 0, width: 1, height: 1))
                }
            }.cgImage
        #expect(screen.color(at: CGPoint(x: 149, y: 150)) != .red)
        stamp.layer.magnificationFilter = .nearest
        #expect([149, 150].map { screen.color(at: CGPoint(x: $0, y: 150)) } == [.red, .blue])
    }

    @Test func aScaledLabelFitsItsText() {
        let label = UILabel()
        label.text = "Title"
        label.transform = CGAffineTransform(scaleX: 8, y: 8)
        label.frame.origin = CGPoint(x: 10, y: 20)
        label.sizeToFit()
        #expect(label.bounds.size == label.intrinsicContentSize)
        #expect(label.frame.origin == CGPoint(x: 10, y: 20))
    }

    @Test func noPropertyOfATouchIsEstimated() {
        let touch = UITouch()
        #expect(touch.estimatedProperties.union(touch.estimatedPropertiesExpectingUpdates) == [])
        #expect(touch.estimationUpdateIndex == nil)
        #expect(stamp.traitCollection.forceTouchCapability == .unavailable)
    }
}
