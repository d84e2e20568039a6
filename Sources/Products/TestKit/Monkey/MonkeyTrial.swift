import Fingertip
import FingertipRecordings

/// One playing of a monkey's input to a subject, with the checks along the way and at the end.
@MainActor
struct MonkeyTrial {
    struct Leak: Error, CustomStringConvertible {
        let controller: UIViewController.Type

        var description: String { "a \(controller) has left the screen, and has not been freed" }
    }

    struct DeafScreen: Error, CustomStringConvertible {
        let description = "a plain tap on a button does nothing"
    }

    private struct Sighting { weak var controller: UIViewController? }

    /// A tap may only close a menu or a swiped row, or come just as a timer changes the screen.
    private static let probeTapLimit = 3

    private let subject: any MonkeySubject
    private let start: TimeInterval
    private var sightings: [ObjectIdentifier: Sighting] = [:]

    init(of subject: any MonkeySubject) {
        self.subject = subject
        start = subject.screen.now
    }

    private var screen: TestScreen { subject.screen }

    mutating func play(_ entry: Recording.Entry) throws {
        screen.wait(start + entry.time - screen.now)
        switch entry {
        case .resize(let size, _): screen.resize(to: size)
        case .input(let frame):
            screen.stage.screen.dispatcher.dispatch(frame.applying(.identity, delay: start).withForeignIDs)
            if !frame.changes.isEmpty, frame.changes.allSatisfy({ $0.phase == .moved }) { return }
        }
        for controller in shownControllers {
            sightings[ObjectIdentifier(controller)] = Sighting(controller: controller)
        }
        try subject.check()
    }

    func finish() throws {
        screen.settle()
        try subject.check()
        let shown = Set(shownControllers)
        let survivors = sightings.values.compactMap(\.controller).filter { !shown.contains($0) && !isKept($0) }
        if let leaked = survivors.map({ type(of: $0) }).min(by: { "\($0)" < "\($1)" }) {
            throw Leak(controller: leaked)
        }
        // A trace that was cut off at a failure may leave fingers down, which rightly keep others out.
        guard screen.stage.screen.dispatcher.touchCount == 0 else { return }
        guard (0..<Self.probeTapLimit).contains(where: { _ in probeTakesTap() }) else { throw DeafScreen() }
    }

    /// Those that a window leads to, whether or not they are in sight.
    private var shownControllers: [UIViewController] {
        func family(of controller: UIViewController) -> [UIViewController] {
            [controller]
                + (controller.children + [controller.ownPresented].compactMap(\.self)).flatMap { family(of: $0) }
        }
        return screen.stage.screen.windows.compactMap(\.rootViewController).flatMap { family(of: $0) }
    }

    private func isKept(_ controller: UIViewController) -> Bool {
        subject.keeps(controller) || controller.parent.map(isKept) == true
    }

    /// Lays a button on the screen that is in front, and taps it.
    private func probeTakesTap() -> Bool {
        screen.settle()
        let window = screen.stage.screen.dispatcher.keyWindow ?? screen.window
        // Clear of the bars and the keyboard.
        let place = CGPoint(x: window.bounds.midX, y: (window.bounds.height * 0.35).rounded())
        guard let hit = window.hitTest(place, with: nil) else { return false }
        let host =
            sequence(first: hit, next: \.superview).first { $0.next is UIViewController || $0.superview === window }
            ?? window
        var wasTapped = false
        let probe = UIButton(
            frame: CGRect(center: host.convert(place, from: window), size: CGSize(width: 20, height: 20)))
        probe.addAction(UIAction { _ in wasTapped = true }, for: .touchUpInside)
        host.addSubview(probe)
        screen.tap(at: place)
        screen.wait(1)
        probe.removeFromSuperview()
        return wasTapped
    }
}
