import FingertipDesktop
import FingertipPosix
import FingertipWayland

/// Runs an app in a Wayland window: hands on input, and draws when the pacer says so.
@MainActor
final class LiveSession: Session {
    private let configuration: AppConfiguration
    private let application = UIApplication.shared
    private let loop: EventLoop
    private let stage = Stage(now: MonotonicClock.now)
    private let display: WaylandDisplay
    private let window: WaylandWindow
    private let frame: WindowFrame
    private let replay: LiveReplay?
    private let recorder: Recorder?
    private let video: VideoRecorder?
    private lazy var desktop = DesktopServices(for: stage, configuration: configuration)
    private var trails: TrailPresenter
    private var sleep: ScreenSleep?
    private var cursor = PointerCursor()
    private var isWatchingSocket = false

    init(_ configuration: AppConfiguration) throws(AppError) {
        self.configuration = configuration
        loop = EventLoop(for: application, foundation: FoundationSource(patience: 0.2))
        UIFont.warmUp()
        try stage.startDebuggingIfAsked()
        replay = try LiveReplay(configuration, stage: stage)
        video = try VideoRecorder(path: configuration.videoPath, stage: stage)
        window = try orAppError { try Self.openWindow(configuration) }
        display = window.display
        var sized = configuration
        sized.size = configuration.size ?? replay?.size
        stage.screen.phoneSize = configuration.phoneSize
        stage.screen.wantedScale = configuration.scale
        frame = WindowFrame(window: window, screen: stage.screen, configuration: sized)
        trails = TrailPresenter(screen: stage.screen, surface: window.surface)
        stage.timeline.wallClock = { MonotonicClock.now }
        application.window = window
        stage.typing.services = window
        stage.typing.isDesktopKeyboardRunning = { SessionBus.shared?.hasOnScreenKeyboard == true }
        stage.typing.policy = configuration.onScreenKeyboard
        stage.timeline.advance(to: MonotonicClock.now)
        recorder = try Recorder(path: configuration.recordPath, stage: stage)
    }

    var recordingFailure: AppError? { recorder?.failure }

    func adopt(_ style: UIUserInterfaceStyle) {
        if style == .unspecified { desktop.followAppearance() } else { stage.screen.style = style }
    }

    func run() throws(AppError) {
        loop.add(self)
        loop.add(desktop)
        if let path = configuration.inspectionPath {
            loop.add(InspectionSignal { [stage] in stage.inspectNow(into: path) })
        }
        loop.didWake = stage.frameLog.map { log in { log.beginTurn() } }
        defer {
            loop.remove(self)
            loop.remove(desktop)
            cancelAllInput()
        }
        replay?.begin()
        sleep = configuration.sleepDelay.map { ScreenSleep(after: $0, in: stage.environment) }
        defer { sleep?.end() }
        do throws(AppError) {
            // Before any input, which would find the views not yet laid out.
            try drawIfDue()
            Program.releaseStartupPages()
            HeadStart.schedule(for: stage.screen, warmingUp: application.warmUps)
            desktop.awaitScreenReaders()
            if let watchdog = Watchdog() { loop.add(watchdog) }
            while !isOver { try loop.turn() }
        } catch {
            try? stage.writeScreenshot(to: configuration.screenshotPath)
            throw error
        }
        try video?.finish()
        replay?.end()
        try stage.writeScreenshot(to: configuration.screenshotPath)
        if replay != nil { try stage.writeInspection(to: configuration.inspectionPath) }
    }

    private static func openWindow(_ configuration: AppConfiguration) throws(WaylandError) -> WaylandWindow {
        let window = try WaylandWindow(
            on: WaylandDisplay(), title: configuration.title, appID: configuration.appID,
            isFullscreen: configuration.isFullscreen || configuration.isLocked)
        window.isLocked = configuration.isLocked
        try window.waitUntilConfigured()
        return window
    }

    private var isOver: Bool {
        let isClosed = window.surface.toplevel.isCloseRequested && !configuration.isLocked
        return isClosed || application.isQuitting || replay?.isOver == true
    }

    // MARK: Input

    private func deliverInput() throws(AppError) {
        let frames = window.takeInput()
        let now = MonotonicClock.now
        try orAppError { try trails.present(frames, now: now) }
        stage.timeline.nextPresentation = window.surface.pacer.presentationTime(now: now)
        for input in frames {
            if let shortcut = input.key.flatMap(WindowFrame.Shortcut.init), shortcut != .quit || !configuration.isLocked
            {
                frame.perform(shortcut)
            } else if let path = configuration.inspectionPath, input.key?.code == .keyboardF12 {
                if input.key?.phase == .down { stage.inspectNow(into: path) }
            } else {
                deliver(input, now: now)
            }
        }
        while let input = try replay?.take(dueBy: now) { deliver(input, now: now) }
    }

    private func deliver(_ input: InputFrame, now: TimeInterval) {
        // After a busy spell, timers fire between the frames of the backlog as they would have. A device whose clock
        // is not ours gives no such guide.
        let isOnOurClock = (stage.timeline.now - 0.1...max(now, stage.timeline.now)).contains(input.time)
        stage.timeline.advance(to: isOnOurClock ? input.time : now)
        window.surface.pacer.inputArrived(at: now, sampleCount: input.sampleCount, contactCount: input.contactCount)
        recorder?.record(input)
        sleep?.noteUse()
        stage.screen.dispatcher.dispatch(input)
    }

    private func followCompositor() {
        let wasPortrait = stage.screen.isPortrait
        let isActive = window.surface.toplevel.state.isActive
        frame.update()
        if stage.screen.isPortrait != wasPortrait {
            NotificationCenter.default.post(name: UIDevice.orientationDidChangeNotification, object: UIDevice.current)
        }
        window.surface.prepare(for: frame.layout)
        recorder?.recordSize()
        stage.typing.followServices()
        application.setActive(isActive)
        desktop.bridge?.setActive(isActive)
    }

    private func cancelAllInput() {
        application.applicationState = .background
        display.dropDevices()
        for input in window.takeInput() { stage.screen.dispatcher.dispatch(input) }
    }

    // MARK: Drawing

    private var nextDrawTime: TimeInterval? {
        let isOwed = window.surface.owesFrame(for: frame.layout)
        guard isOwed || stage.needsFrame, window.surface.canDraw(frame.layout) else { return nil }
        return isOwed ? 0 : window.surface.pacer.nextDrawTime(now: stage.timeline.now)
    }

    private func drawIfDue() throws(AppError) {
        let start = MonotonicClock.now
        guard !isOver, let due = nextDrawTime, due <= start else { return }
        stage.timeline.frameInterval = window.surface.pacer.period ?? stage.timeline.frameInterval
        stage.timeline.advance(to: start)
        try stage.drawFrame { (damage) throws(AppError) in try show(damage, begunAt: start) }
    }

    private func show(_ damage: Region, begunAt start: TimeInterval) throws(AppError) {
        desktop.bridge?.setNeedsRefresh()
        if !damage.isEmpty { video?.screenDidChange() }
        // With nothing to show but more to come, the commit is for the frame callback, which sets the pace.
        let commits = !damage.isEmpty || stage.needsFrame || window.surface.owesFrame(for: frame.layout)
        if commits {
            try orAppError {
                try window.surface.present(damage, layout: frame.layout, repair: stage.screen.compositor.repair)
            }
        }
        window.surface.pacer.drew(pixelCount: damage.area, from: start, to: MonotonicClock.now, committed: commits)
        if !damage.isEmpty { stage.frameLog?.endTurn(painting: damage.area) }
    }
}

extension LiveSession: EventSource {
    func prepareToWait() -> Wait {
        stage.frameLog?.endTurn(awaitingFrame: stage.needsFrame)
        let drawTime = nextDrawTime
        cursor.follow(stage.screen)
        window.cursor = cursor.look
        window.focusedText = stage.typing.focusedText
        let socket = display.prepareToWait()
        // While the pacer holds a frame back, input can wait in the socket and be handled in one go.
        let holdEnd = drawTime == 0 ? nil : window.surface.pacer.holdsUntil(now: stage.timeline.now)
        isWatchingSocket = socket != nil && holdEnd == nil
        guard socket != nil, !isOver else { return Wait(deadline: 0) }

        var wait = Wait(descriptor: isWatchingSocket ? socket : nil)
        for time in [holdEnd ?? drawTime, stage.timeline.nextTimerDeadline, display.nextDeadline, replay?.nextTime] {
            wait.deadline = min(wait.deadline, time ?? .infinity)
        }
        return wait
    }

    func didWake(isReady: Bool) throws(AppError) {
        try orAppError { try display.dispatch(isReadable: isReady || !isWatchingSocket) }
        try deliverInput()
        stage.timeline.advance(to: MonotonicClock.now)
        followCompositor()
        try drawIfDue()
        guard !stage.needsFrame else { return }
        window.surface.prepareNextFrame(repair: stage.screen.compositor.repair)
        trails.prepare(now: stage.timeline.now)
    }
}
