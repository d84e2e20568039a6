import FingertipTestSupport
import Testing

@MainActor struct GestureLogTests {
    let spy = SpyView()
    let screen: TestScreen

    init() {
        screen = TestScreen(spy)
        screen.logsGestures = true
    }

    func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer, named name: String) -> Recognizer {
        recognizer.name = name
        spy.addGestureRecognizer(recognizer)
        return recognizer
    }

    func expectLine(ending: String) {
        #expect(screen.gestureLog.contains { $0.hasSuffix(ending) }, "\(screen.gestureLog)")
    }

    @Test func itTellsTheWholeStoryOfADrag() {
        spy.gestureRecognizers = [UITapGestureRecognizer(), UIPanGestureRecognizer()]
        screen.drag(from: point(50, 50), to: point(110, 50), duration: 0.05)
        #expect(
            screen.gestureLog == [
                "0.000 touch 1 began at (50.0, 50.0) on SpyView",
                "0.000   UIPanGestureRecognizer on SpyView: follows touch 1",
                "0.000   UITapGestureRecognizer on SpyView: follows touch 1",
                "0.008   UIPanGestureRecognizer on SpyView: possible → began",
                "0.008   UITapGestureRecognizer on SpyView: possible → failed: lost to UIPanGestureRecognizer on SpyView",
                "0.017   UIPanGestureRecognizer on SpyView: began → changed",
                "0.050 touch 1 ended at (110.0, 50.0)",
                "0.050   UIPanGestureRecognizer on SpyView: changed → ended",
            ])
    }

    @Test func itSaysWhoWaitsForWhomAndWhyThatFailed() {
        add(tapRecognizer(), named: "one").require(toFail: add(tapRecognizer(taps: 2), named: "two"))
        screen.tap(at: point(50, 50))
        screen.settle()
        expectLine(ending: #""one" on SpyView: waits for UITapGestureRecognizer "two" on SpyView to fail"#)
        expectLine(ending: #""two" on SpyView: possible → failed: no further tap came in time"#)
        expectLine(ending: #""one" on SpyView: possible → ended"#)
    }

    @Test func itNamesEachWayOfBeingKeptOut() {
        let deaf = ScriptedDelegate(of: add(tapRecognizer(), named: "deaf"))
        let shy = ScriptedDelegate(of: add(UIPanGestureRecognizer(), named: "shy"))
        deaf.receivesTouches = false
        shy.begins = false
        add(tapRecognizer(), named: "off").isEnabled = false
        _ = add(tapRecognizer(), named: "plain")
        withExtendedLifetime([deaf, shy]) { screen.drag(from: point(50, 50), to: point(150, 50)) }
        expectLine(ending: #""deaf" on SpyView: does not get touch 1: refused by its delegate"#)
        expectLine(ending: #""shy" on SpyView: possible → failed: refused by its delegate"#)
        expectLine(ending: #""off" on SpyView: does not get touch 1: it is disabled"#)
        expectLine(ending: #""plain" on SpyView: possible → failed: moved too far"#)
    }

    @Test func nothingIsKeptWhileItIsOff() {
        screen.logsGestures = false
        screen.tap(at: point(50, 50))
        #expect(screen.gestureLog.isEmpty)
    }
}
