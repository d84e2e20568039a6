import FingertipTestSupport
import Testing

@MainActor struct TwoScreensTests {
    let view = UIView(rect(0, 0, 20, 20), color: .red)
    let first: TestScreen
    let second: TestScreen

    init() {
        first = TestScreen(view)
        second = TestScreen(scale: 2)
    }

    @Test func anAnimationRunsOnTheClockOfItsViewsScreen() {
        second.wait(0)
        var isFinished = false
        UIView.animate(withDuration: 1, options: .curveLinear) {
            view.center.x = 110
        } completion: {
            isFinished = $0
        }
        second.wait(5)
        #expect(!isFinished)
        first.wait(0.5)
        #expect((view.layer.presentation()?.position.x ?? 0) ~= 60)
        first.wait(0.6)
        #expect(isFinished)
    }

    @Test func scrollingRunsOnTheClockOfItsViewsScreen() {
        second.wait(0)
        let scrollView = UIScrollView(frame: rect(0, 0, 100, 100))
        scrollView.contentSize = CGSize(width: 100, height: 1000)
        view.addSubview(scrollView)
        scrollView.setContentOffset(point(0, 300), animated: true)
        second.settle()
        #expect(scrollView.contentOffset == .zero)
        first.settle()
        #expect(scrollView.contentOffset == point(0, 300))
    }

    @Test func eachScreenHasItsOwnScale() {
        second.wait(0)
        #expect(UIGraphicsImageRendererFormat().scale == 2)
        first.wait(0)
        #expect(UIGraphicsImageRendererFormat().scale == 1)
        #expect(UIScreen.main === first.window.screen)
    }

    @Test func turningAnimationsOffOnOneLeavesTheOtherAlone() {
        second.wait(0)
        UIView.setAnimationsEnabled(false)
        UIView.animate(withDuration: 1) { view.center.x = 110 }
        #expect(view.layer.presentation()?.position.x == 10)
        first.wait(0)
        #expect(UIView.areAnimationsEnabled)
        second.wait(0)
        #expect(!UIView.areAnimationsEnabled)
    }

    @Test func aTimerThatUsesTheOtherScreenStaysOnItsOwn() {
        var screens: [ObjectIdentifier] = []
        first.wait(0)
        DelayedAction(after: 1) { second.wait(1) }
        DelayedAction(after: 2) { screens.append(ObjectIdentifier(UIScreen.main)) }
        first.wait(3)
        #expect(screens == [ObjectIdentifier(first.window.screen)])
    }
}

@MainActor @Test func animationsThatAreTurnedOffBeforeThereIsAScreenAreOffOnTheNext() {
    Environment(now: 0).activateIfIdle()
    UIView.setAnimationsEnabled(false)
    withExtendedLifetime(TestScreen()) {
        #expect(!UIView.areAnimationsEnabled)
        withExtendedLifetime(TestScreen()) { #expect(UIView.areAnimationsEnabled) }
    }
}
