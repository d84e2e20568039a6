import FingertipTestSupport
import Testing
import UIKit

@MainActor struct InspectionTests {
    @Test func aViewPrintsWithItsFrameAndNoSecret() {
        let label = UILabel(frame: rect(1, 2.5, 30, 40))
        label.text = "Two\nlines"
        label.alpha = 0.5
        let field = UITextField()
        field.text = "1234"
        field.isSecureTextEntry = true
        let parent = UIView(frame: rect(0, 0, 9, 9)).holding(label, field)
        #expect(
            parent.recursiveDescription.split(separator: "\n").prefix(2) == [
                "<UIView: frame = (0 0; 9 9)>",
                "   | <UILabel: frame = (1 2.5; 30 40); text = 'Two lines'; alpha = 0.5; takes no touches>",
            ])
        #expect(!parent.recursiveDescription.contains("1234"))
        parent.holdsSecret = true
        #expect(!"\(label)".contains("Two"))
    }

    @Test func viewsThatCannotWorkAreMarked() throws {
        let parent = UIView(frame: rect(100, 0, 100, 150)).holding(UIView(frame: rect(50, 0, 100, 30)), UIView())
        parent.clipsToBounds = true
        let open = parent.constrained(UIView())
        open.widthAnchor.constraint(equalToConstant: 20).isActive = true
        open.heightAnchor.constraint(equalToConstant: 20).isActive = true
        open.addGestureRecognizer(UITapGestureRecognizer())
        let screen = TestScreen(parent)
        screen.settle()
        let views = Array(InspectedView.all(on: screen.window.screen).suffix(4))
        #expect(views.map(\.flaws) == [[], [.outside], [.empty], [.ambiguous]])
        #expect(views[1].place ~= rect(0.375, 0, 0.25, 0.1))
        #expect(views[1].seenPlace ~= rect(0.375, 0, 0.125, 0.1))
        #expect(views[3].facts.map(\.heading) == ["View", "Constraints", "Recognizers"])
        #expect(views[3].facts.last?.lines == ["UITapGestureRecognizer, possible"])
    }

    @Test func aSlowFrameNamesTheViewsThatTookTheTime() {
        final class Slow: UIView {
            var time: TimeInterval = 0
            override func layoutSubviews() { time += 0.02 }
            override func draw(_ rect: CGRect) { time += 0.005 }
        }
        let slow = Slow(frame: rect(0, 0, 10, 10))
        var said: [String] = []
        let log = FrameLog(tellsOfAll: false, clock: { slow.time }, write: { said.append($0) })
        defer { FrameProfile.current = nil }
        let screen = TestScreen(slow)
        screen.settle()
        log.endTurn(painting: 100)
        log.endTurn(painting: 1)
        #expect(
            said == [
                """
                frame 1: 25.0 ms, 100 pixels
                  layout: 20.0 ms
                    20.0 ms <Slow: frame = (0 0; 10 10)>
                  drawing: 5.0 ms
                    5.0 ms <Slow: frame = (0 0; 10 10)>
                  compositing: 0.0 ms
                  events and the rest: 0.0 ms
                """
            ])
    }

    @Test(arguments: [true, false]) func workLongBeforeAFrameCountsOnlyIfThatFrameWasAwaited(isAwaited: Bool) {
        var now = 0.0
        var said: [String] = []
        let log = FrameLog(tellsOfAll: true, clock: { now }, write: { said.append($0) })
        defer { FrameProfile.current = nil }
        now += 0.005
        log.endTurn(awaitingFrame: isAwaited)
        now += 0.1
        log.beginTurn()
        now += 0.001
        log.endTurn(painting: 7)
        #expect(said == ["frame 1: \(isAwaited ? 6.0 : 1.0) ms, 7 pixels"])
    }
}
