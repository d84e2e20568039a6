import FingertipTestSupport
import Testing

@MainActor final class RepeatedActionTests {
    let button = UIButton(frame: rect(0, 0, 100, 100))
    var calls: [String] = []

    func first() { calls.append("first") }
    func second() { calls.append("second") }

    @Test func whatIsAddedTwiceRunsOnce() {
        let action = UIAction { [unowned self] _ in calls.append("closure") }
        let selector = Selector { (target: RepeatedActionTests) in target.first }
        for _ in 0..<2 {
            button.addAction(action, for: .touchUpInside)
            button.addTarget(self, action: selector, for: .touchUpInside)
        }
        button.addTarget(self, action: Selector { (target: RepeatedActionTests) in target.second }, for: .touchUpInside)
        TestScreen(button).tap(at: point(50, 50))
        #expect(calls == ["closure", "first", "second"])
    }

    @Test func soDoesARecognizersTarget() {
        let selector = Selector { (target: RepeatedActionTests) in target.first }
        let tap = UITapGestureRecognizer(target: self, action: selector)
        tap.addTarget(self, action: selector)
        button.addGestureRecognizer(tap)
        TestScreen(button).tap(at: point(50, 50))
        #expect(calls == ["first"])
    }
}
