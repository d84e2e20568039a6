import FingertipAccessibilityBridge
import FingertipDesktop
import FingertipPosix

/// What a live app has to do with the desktop besides Wayland: its appearance, and screen readers. It opens a bus only
/// for an app that follows the appearance, or in a session that has a bus for accessibility.
@MainActor
final class DesktopServices: EventSource {
    private let stage: Stage
    private let configuration: AppConfiguration
    private var usesGLib = false
    private var watch: AccessibilityBusWatch?
    private var deadline = TimeInterval.infinity
    private(set) var bridge: AccessibilityBridge?

    init(for stage: Stage, configuration: AppConfiguration) {
        self.stage = stage
        self.configuration = configuration
    }

    func followAppearance() {
        guard let bus = SessionBus.shared else { return }
        usesGLib = true
        bus.followColorScheme { [weak screen = stage.screen] isDark in screen?.style = isDark ? .dark : .light }
    }

    func awaitScreenReaders() {
        let isAskedFor = configuration.exposesAccessibility ?? Program.variable("AT_SPI_BUS_ADDRESS").map { _ in true }
        guard isAskedFor == nil else { return isAskedFor == true ? startBridge() : () }
        watch = SessionBus.exists ? AccessibilityBusWatch() : nil
        lookForAccessibilityBus()
    }

    func prepareToWait() -> Wait {
        var wait = watch.map { Wait(readable: $0.descriptor) } ?? Wait()
        guard usesGLib else { return wait }
        let (descriptors, timeout) = GLibLoop.prepare()
        deadline = MonotonicClock.now + timeout
        wait.others = descriptors
        wait.deadline = deadline
        return wait
    }

    func didWake(isReady: Bool) {
        guard isReady || deadline <= MonotonicClock.now else { return }
        lookForAccessibilityBus()
        guard usesGLib else { return }
        stage.timeline.advance(to: MonotonicClock.now)
        GLibLoop.dispatch()
    }

    private func lookForAccessibilityBus() {
        guard watch?.isThere() == true else { return }
        watch = nil
        usesGLib = true
        SessionBus.shared?.whenAccessibilityIsOn { [weak self] in self?.startBridge() }
    }

    private func startBridge() {
        usesGLib = true
        bridge =
            bridge
            ?? AccessibilityBridge.start(for: stage.screen, name: configuration.appID, title: configuration.title)
    }
}
