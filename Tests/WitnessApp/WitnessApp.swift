import UIKit

// An app for the end-to-end tests: it prints what reaches it, a line each.

func say(_ words: Any...) {
    FileHandle.standardOutput.write(Data((words.map { "\($0)" }.joined(separator: " ") + "\n").utf8))
}

func rounded(_ number: CGFloat) -> String { String(format: "%.2f", number) }

/// Gives the main run loop one block after another, each from within the last.
func performChain(length: Int) {
    RunLoop.main.perform { if length > 1 { performChain(length: length - 1) } else { say("chain") } }
}

final class WitnessView: UIView {
    private let isQuiet = CommandLine.arguments.contains("quiet")
    private var down: Set<UITouch> = []

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        down.formUnion(touches)
        report("began", touches, event)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { report("moved", touches, event) }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        down.subtract(touches)
        report("ended", touches, event)
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        down.subtract(touches)
        report("cancelled", touches, event)
    }

    var downCount: Int { down.count }

    private func report(_ phase: String, _ touches: Set<UITouch>, _ event: UIEvent?) {
        for touch in touches.sorted(by: { $0.location(in: self).x < $1.location(in: self).x }) where !isQuiet {
            let place = touch.location(in: self)
            say(
                phase, place.x, place.y, touch.isEraser ? "eraser" : "\(touch.type)",
                "samples=\(event?.coalescedTouches(for: touch)?.count ?? 0)",
                "force=\(rounded(touch.force / max(1, touch.maximumPossibleForce)))",
                "altitude=\(rounded(touch.altitudeAngle))",
                "azimuth=\(rounded(touch.azimuthAngle(in: self)))", "buttons=\(event?.buttonMask.rawValue ?? 0)",
                "shift=\(event?.modifierFlags.contains(.shift) == true)", "tolerance=\(touch.majorRadiusTolerance)",
                "radius=\(touch.majorRadius)")
        }
    }
}

final class WitnessController: UIViewController {
    private let witness = WitnessView()
    private var frameCount = 0

    override func loadView() {
        view = witness
        view.backgroundColor = .blue
        view.isMultipleTouchEnabled = true
        let tap = UITapGestureRecognizer().addHandler { _ in say("tap") }
        tap.cancelsTouchesInView = false
        tap.allowedTouchTypes = [UITouch.TouchType.direct.rawValue as NSNumber]
        let scroll = UIPanGestureRecognizer().addHandler {
            if $0.state == .ended { say("scroll", $0.translation(in: nil).y) }
        }
        scroll.allowedScrollTypesMask = .all
        scroll.allowedTouchTypes = [NSNumber(value: UITouch.TouchType.indirectPointer.rawValue)]
        scroll.cancelsTouchesInView = false
        view.gestureRecognizers = [tap, scroll]
        if CommandLine.arguments.contains("list") { addList() }
    }

    /// Three stripes of pointer styles, 100 points wide each, beside a list.
    private func addList() {
        let list = UIScrollView(frame: CGRect(x: 400, y: 0, width: 400, height: 600))
        list.contentSize.height = 100_000
        list.delegate = self
        view.gestureRecognizers = []
        view.addSubview(list)
        view.addInteraction(UIPointerInteraction(delegate: self))
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard let press = presses.first, let key = press.key else { return }
        say(press.isRepeat ? "repeat" : "key", key.keyCode, key.characters, key.charactersIgnoringModifiers)
        switch key.keyCode {
        case .keyboardB: Thread.sleep(forTimeInterval: 5)
        case .keyboardC: say("down", witness.downCount)
        case .keyboardF: performChain(length: 50)
        case .keyboardI: UIApplication.shared.isIdleTimerDisabled.toggle()
        case .keyboardT: startEveryKindOfWork()
        default: break
        }
    }

    override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) { say("released") }

    override func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) { say("abandoned") }

    private func startEveryKindOfWork() {
        DispatchQueue.global().async { DispatchQueue.main.async { say("queue") } }
        Task { @MainActor in
            try await Task.sleep(for: .milliseconds(20))
            say("task")
        }
        Timer.scheduledTimer(
            timeInterval: 0.5, target: self, selector: Selector { (target: Self) in target.fire(_:) },
            userInfo: "timer", repeats: false)
        CADisplayLink(target: self, selector: Selector { (target: Self) in target.tick(_:) }).add(
            to: .main, forMode: .common)
    }

    private func fire(_ timer: Timer) { say(timer.userInfo ?? "") }

    private func tick(_ link: CADisplayLink) {
        frameCount += 1
        guard frameCount == 5 else { return }
        link.invalidate()
        say("link")
    }
}

extension WitnessController: UIScrollViewDelegate, UIPointerInteractionDelegate {
    func scrollViewDidEndDragging(_ list: UIScrollView, willDecelerate coasts: Bool) {
        say(coasts ? "thrown" : "placed", rounded(list.contentOffset.y))
    }

    func scrollViewDidEndDecelerating(_ list: UIScrollView) { say("rested", rounded(list.contentOffset.y)) }

    func pointerInteraction(
        _: UIPointerInteraction, regionFor request: UIPointerRegionRequest, defaultRegion: UIPointerRegion
    ) -> UIPointerRegion? {
        UIPointerRegion(rect: CGRect(x: (request.location.x / 100).rounded(.down) * 100, y: 0, width: 100, height: 600))
    }

    func pointerInteraction(_: UIPointerInteraction, styleFor region: UIPointerRegion) -> UIPointerStyle? {
        switch region.rect.minX {
        case 0: UIPointerStyle(shape: .verticalBeam(length: 20))
        case 100: .hidden()
        case 200: UIPointerStyle(shape: .roundedRect(CGRect(x: 0, y: 0, width: 40, height: 20)))
        default: nil
        }
    }
}

@main
class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController =
            switch CommandLine.arguments.last {
            case "form": FormWitness()
            case "ink": InkWitness()
            case "pages": PagesWitness()
            default: WitnessController()
            }
        window?.makeKeyAndVisible()
        return true
    }

    func application(_ application: UIApplication, didFailWithError error: AppError) { say("failed") }

    func applicationWillTerminate(_ application: UIApplication) { say("terminating") }
}
