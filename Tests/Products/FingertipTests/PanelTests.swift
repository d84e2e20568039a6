import Fingertip
import FingertipTestSupport
import Testing

@MainActor
struct PanelTests {
    @Test func theTouchesThatWakeTheScreenPressNothing() {
        var taps = 0
        let screen = TestScreen(root: Page(showing: UIButton(rect(0, 0, 400, 400)) { taps += 1 }))
        let sleep = ScreenSleep(after: 60, in: Environment.current)
        func tap() {
            sleep.noteUse()
            screen.tap(at: point(100, 100))
            sleep.noteUse()
            screen.wait(0.15)
        }
        screen.wait(50)
        tap()
        screen.wait(50)
        #expect(taps == 1)
        #expect(screen.color(at: point(9, 9)) == .white)
        screen.wait(11)
        #expect(screen.color(at: point(9, 9)) == .black)
        tap()
        tap()
        #expect(taps == 1)
        #expect(screen.color(at: point(9, 9)) == .white)
        screen.wait(0.5)
        tap()
        #expect(taps == 2)
    }

    @Test func aRestingFingerOrTheAppKeepsItAwake() {
        let screen = TestScreen(root: Page())
        let sleep = ScreenSleep(after: 60, in: Environment.current)
        let finger = screen.touch(at: point(9, 9))
        screen.wait(200)
        finger.lift()
        sleep.noteUse()
        UIApplication.shared.isIdleTimerDisabled = true
        screen.wait(200)
        UIApplication.shared.isIdleTimerDisabled = false
        #expect(screen.color(at: point(9, 9)) == .white)
        screen.wait(61)
        #expect(screen.color(at: point(9, 9)) == .black)
        sleep.end()
    }
}
