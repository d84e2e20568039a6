import CoreGraphics
import Darwin
import FingertipTesting
import Testing
import UIKit

private final class Token: NSObject, NSCopying {
    var number: NSInteger = 1

    func copy(with zone: NSZone? = nil) -> Any {
        let copy = Token()
        copy.number = number
        return copy
    }
}

private final class Proxy: NSObject {
    let onTick: () -> Void

    init(onTick: @escaping () -> Void) { self.onTick = onTick }

    @objc func tick() { onTick() }
}

private func isSame(_ one: NSObject, as other: NSObject) -> Bool { Set([one, other]).count == 1 && one == other }

@MainActor struct ValidCodeTests {
    @Test func anObjectParameterIsAnObject() {
        let view = UIView()
        #expect(isSame(view, as: view))
        #expect(!isSame(view, as: UIColor.red))
    }

    @Test func aColourLiteralIsTheColourThatIsWanted() {
        let layer = CALayer()
        let color = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)
        layer.borderColor = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)
        #expect(color == UIColor.red)
        #expect(layer.borderColor == color.cgColor)
    }

    @Test func namesWithApplesModulesInFront() {
        let place: CoreGraphics.CGPoint = Foundation.CGPoint(x: CoreGraphics.round(2.6), y: Darwin.sqrt(16))
        #expect(place == CGPoint(x: 3, y: 4))
    }

    @Test func emptyInitializers() {
        #expect(!Timer().isValid)
        #expect(NSAttributedString().length == 0)
        #expect(CGVector() == .zero)
    }

    @Test func defaultsAnswerByKey() throws {
        let defaults = try #require(UserDefaults(suiteName: "fingertip-tests-keys"))
        defaults.register(defaults: ["word": "yes"])
        #expect(defaults.value(forKey: "word") as? String == "yes")
    }

    @Test func copies() {
        let token = Token()
        token.number = 3
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 2, height: 2))
        let pathCopy = path.copy() as? UIBezierPath
        path.removeAllPoints()
        #expect((token.copy() as? Token)?.number == 3)
        #expect(pathCopy?.bounds.width == 2)
        #expect((CABasicAnimation(keyPath: "opacity").copy() as? CABasicAnimation)?.keyPath == "opacity")
        #expect(UIColor.red.copy() as? UIColor == .red)
    }

    @Test func networkingNeedsNoImport() throws {
        let request = URLRequest(url: try #require(URL(string: "http://localhost/menu")))
        #expect(request.httpMethod == "GET")
    }

    @Test func aDisplayLinkHoldsItsTargetUntilItIsInvalidated() {
        let screen = TestScreen(root: UIViewController())
        var ticks = 0
        weak var gone: Proxy?
        let link: CADisplayLink
        do {
            let proxy = Proxy { ticks += 1 }
            gone = proxy
            link = CADisplayLink(target: proxy, selector: #selector(Proxy.tick))
        }
        link.add(to: .main, forMode: .common)
        screen.wait(0.5)
        link.invalidate()
        #expect(ticks >= 29)
        #expect(gone == nil)
    }
}
