import FingertipTestSupport
import Testing

@MainActor struct WindowAndControllerTests {
    final class Field: UIView {
        var resignations = 0

        override var canBecomeFirstResponder: Bool { true }

        override func resignFirstResponder() -> Bool {
            resignations += 1
            return false
        }
    }

    final class Child: UIViewController {
        var calls: [String] = []

        override func viewDidLoad() { calls.append("load") }
        override func viewWillAppear(_ animated: Bool) { note("willAppear", animated) }
        override func viewIsAppearing(_ animated: Bool) { note("isAppearing", animated) }
        override func viewDidAppear(_ animated: Bool) { note("didAppear", animated) }
        override func viewWillDisappear(_ animated: Bool) { note("willDisappear", animated) }
        override func viewDidDisappear(_ animated: Bool) { note("didDisappear", animated) }
        override func didMove(toParent parent: UIViewController?) { calls.append(parent == nil ? "left" : "joined") }

        override func willMove(toParent parent: UIViewController?) {
            super.willMove(toParent: parent)
            calls.append(parent == nil ? "willLeave" : "willJoin")
        }

        private func note(_ call: String, _ animated: Bool) {
            calls.append(call + (animated ? "*" : "") + (isMovingToParent ? "+" : isMovingFromParent ? "-" : ""))
        }
    }

    final class Manual: UIViewController {
        override var shouldAutomaticallyForwardAppearanceMethods: Bool { false }
    }

    let screen = TestScreen()

    func makeWindow(_ color: UIColor, level: UIWindow.Level = .normal) -> UIWindow {
        // Using a screen makes it the main one again.
        screen.wait(0)
        let window = UIWindow(frame: .zero)
        window.backgroundColor = color
        window.windowLevel = level
        window.makeKeyAndVisible()
        return window
    }

    @Test func aWindowKnowsNothingOfTheDecorations() {
        let spy = SpyView()
        screen.root.addSubview(spy)
        screen.window.screen.resize(
            surface: CGSize(width: 400, height: 300), insets: UIEdgeInsets(top: 76, left: 32, bottom: 32, right: 32),
            scale: 1)
        screen.touch(at: point(42, 96))
        #expect(screen.window.frame == rect(0, 0, 336, 192))
        #expect(spy.lastTouch?.location(in: nil) == point(10, 20))
    }

    @Test func aWindowThatIsMadeKeyComesToTheFrontOfItsLevel() {
        let red = makeWindow(.red)
        let blue = makeWindow(.blue)
        red.makeKeyAndVisible()
        #expect(screen.color(at: point(5, 5)) == .red)
        let alert = makeWindow(.green, level: .alert)
        blue.makeKeyAndVisible()
        #expect(screen.color(at: point(5, 5)) == .green)
        #expect(UIApplication.shared.windows == [screen.window, red, blue, alert])
        #expect(blue.isKeyWindow)
    }

    @Test func aFirstResponderThatLeavesItsWindowResigns() {
        let field = Field()
        let holder = UIView().holding(field)
        screen.root.addSubview(holder)
        field.becomeFirstResponder()
        screen.window.addSubview(holder)
        #expect(field.isFirstResponder)
        holder.removeFromSuperview()
        screen.root.addSubview(holder)
        #expect(field.resignations == 1)
        #expect(!field.isFirstResponder)
    }

    @Test func aChildOfAParentThatShowsGetsItsCallsInOrder() throws {
        let parent = try #require(screen.window.rootViewController)
        let child = Child()
        parent.addChild(child)
        parent.view.addSubview(child.view)
        child.didMove(toParent: parent)
        screen.settle()
        #expect(child.calls == ["willJoin", "load", "willAppear+", "joined", "isAppearing+", "didAppear+"])
        child.calls = []
        child.willMove(toParent: nil)
        child.view.removeFromSuperview()
        child.removeFromParent()
        #expect(child.calls == ["willLeave", "willDisappear-", "didDisappear-", "left"])
    }

    @Test func aParentMayMakeTheAppearanceCallsItself() {
        let parent = Manual()
        let child = Child()
        screen.window.rootViewController = parent
        parent.addChild(child)
        parent.view.addSubview(child.view)
        screen.settle()
        #expect(child.calls == ["willJoin", "load"])
        child.beginAppearanceTransition(true, animated: true)
        child.endAppearanceTransition()
        #expect(child.calls.dropFirst(2) == ["willAppear*+", "isAppearing*+", "didAppear*+"])
    }

    @Test(arguments: [([], 1), (.allowUserInteraction, 0)] as [(UIView.AnimationOptions, Int)])
    func anAnimatingViewSwallowsATap(options: UIView.AnimationOptions, swallowed: Int) {
        let beneath = SpyView()
        let cover = UIView(frame: rect(0, 0, 100, 100))
        screen.root.addSubview(beneath)
        screen.root.addSubview(cover)
        let log = ActionLog(tapRecognizer(), on: screen.root)
        UIView.animate(withDuration: 1, options: options) { cover.alpha = 0.5 }
        screen.tap(at: point(50, 50))
        #expect(beneath.calls.isEmpty)
        #expect(log.states.count == 1 - swallowed)
    }

    @Test(
        arguments: [([], 25.0), (.overrideInheritedDuration, 50), ([.overrideInheritedCurve, .curveEaseIn], 9.35)]
            as [(UIView.AnimationOptions, CGFloat)])
    func anInnerAnimationInheritsUnlessItOverrides(options: UIView.AnimationOptions, place: CGFloat) throws {
        let view = UIView()
        screen.root.addSubview(view)
        UIView.animate(withDuration: 2, options: .curveLinear) {
            UIView.animate(withDuration: 1, options: options) { view.center.x = 100 }
        }
        screen.wait(0.5)
        #expect(abs(try #require(view.layer.presentation()).position.x - place) < 0.1)
    }
}
