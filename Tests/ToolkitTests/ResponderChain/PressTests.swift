import FingertipTestSupport
import Testing

@MainActor struct PressTests {
    final class Listener: UIViewController {
        var phases: [UIPress.Phase] = []

        override func pressesBegan(_ presses: Set<UIPress>, with _: UIPressesEvent?) { phases += presses.map(\.phase) }
        override func pressesEnded(_ presses: Set<UIPress>, with _: UIPressesEvent?) { phases += presses.map(\.phase) }
        override func pressesCancelled(_ presses: Set<UIPress>, with _: UIPressesEvent?) {
            phases += presses.map(\.phase)
        }
    }

    let listener: Listener
    let screen: TestScreen

    init() {
        let listener = Listener()
        self.listener = listener
        screen = TestScreen(root: listener)
    }

    func log(_ recognizer: UIGestureRecognizer) -> ActionLog {
        recognizer.allowedPressTypes = [UIPress.PressType.select.rawValue]
        return ActionLog(recognizer, on: listener.view)
    }

    @Test func aRecognizerTakesOnlyThePressesThatItAllows() {
        let taps = log(tapRecognizer())
        let touchOnly = ActionLog(tapRecognizer(), on: listener.view)
        screen.press(.keyboardEscape)
        #expect(taps.states.isEmpty)
        #expect(listener.phases == [.began, .ended])
        screen.press(.keyboardReturnOrEnter)
        #expect(taps.states == [.ended])
        #expect(touchOnly.states.isEmpty)
        #expect(listener.phases == [.began, .ended, .began, .cancelled])
    }

    @Test func theDelegateCanKeepAPressFromARecognizer() {
        let tap = tapRecognizer()
        let taps = log(tap)
        let delegate = ScriptedDelegate(of: tap)
        delegate.receivesPresses = false
        screen.press(.keyboardReturnOrEnter)
        #expect(taps.states.isEmpty)
        #expect(listener.phases == [.began, .ended])
        #expect(tap.delegate === delegate)
    }

    @Test func pressesAreArbitratedAsTouchesAre() {
        let single = tapRecognizer()
        let double = tapRecognizer(taps: 2)
        let hold = UILongPressGestureRecognizer()
        let logs = [single, double, hold].map(log)
        single.require(toFail: double)
        screen.press(.keyboardReturnOrEnter, for: 0.1)
        screen.press(.keyboardReturnOrEnter, for: 0.1)
        screen.settle()
        #expect(logs.map(\.states) == [[], [.ended], []])
        screen.press(.keyboardReturnOrEnter, for: 0.6)
        screen.press(.keyboardReturnOrEnter)
        screen.settle()
        #expect(logs.map(\.states) == [[.ended], [.ended], [.began, .ended]])
        #expect([single, double, hold].allSatisfy { $0.state == .possible })
        #expect(listener.phases.count == 8)
    }
}
