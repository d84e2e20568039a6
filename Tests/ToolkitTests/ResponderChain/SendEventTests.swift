import FingertipTestSupport
import Testing

@MainActor struct SendEventTests {
    final class Sieve: UIWindow {
        var dropped: UITouch.Phase?
        var seen: [String] = []

        override func sendEvent(_ event: UIEvent) {
            let phase = event.allTouches?.first?.phase
            seen.append(phase.map { "\($0)" } ?? "\(event.type)")
            if phase == nil || phase != dropped { super.sendEvent(event) }
        }
    }

    let screen = TestScreen()
    let window = Sieve(frame: .zero)
    let view = SpyView()

    init() { window.holding(view).makeKeyAndVisible() }

    func stroke() {
        let finger = screen.touch(at: point(50, 50))
        finger.move(to: point(90, 50))
        finger.lift()
    }

    @Test func aWindowSeesEveryEventThatGoesThroughIt() {
        stroke()
        screen.press(.keyboardA)
        #expect(window.seen == ["began", "moved", "ended", "presses", "presses"])
        #expect(view.phases == [.began, .moved, .ended])
    }

    @Test(
        arguments: [(.began, []), (.moved, [.began, .ended]), (.ended, [.began, .moved, .cancelled])]
            as [(UITouch.Phase, [UITouch.Phase])])
    func noTouchSticksWhateverAWindowDrops(dropped: UITouch.Phase, heard: [UITouch.Phase]) {
        window.dropped = dropped
        stroke()
        #expect(view.phases == heard)
        window.dropped = nil
        stroke()
        #expect(view.phases == heard + [.began, .moved, .ended])
    }
}
