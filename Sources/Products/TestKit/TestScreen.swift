import Fingertip

/// A screen for tests: your views on a virtual clock, touched by synthetic fingers, with no compositor.
///
/// Places are in the window's coordinates. Each screen has its own clock, scale and animations. What names no view,
/// such as `UIScreen.main` or a new `DelayedAction`, means the screen that was made or used last.
@MainActor
public final class TestScreen {
    /// The window that holds your views.
    public let window: UIWindow

    /// Whether `gestureLog` is kept.
    public var logsGestures = false {
        didSet {
            guard logsGestures != oldValue else { return }
            stage.screen.dispatcher.log =
                logsGestures ? GestureLog(on: stage.timeline) { [weak self] in self?.gestureLog.append($0) } : nil
        }
    }
    /// The lines that `FINGERTIP_DEBUG=gestures` would have printed while `logsGestures` was on.
    public private(set) var gestureLog: [String] = []
    /// The modifier keys that are held during the touches from now on.
    public var modifierFlags: UIKeyModifierFlags {
        get { frames.modifiers }
        set { frames.modifiers = newValue }
    }

    package let stage: Stage
    var frames = FrameAssembler()
    var lastSlot = 0
    let printer = TestPrinter()
    private var isGathering = false
    private var picture: SlidingPicture?

    /// Shows a controller's view.
    public init(
        root: @autoclosure () -> UIViewController, size: CGSize = CGSize(width: 1280, height: 800), scale: CGFloat = 1
    ) {
        stage = Stage()
        stage.environment.part(Spooler.self).service = printer
        stage.screen.resize(surface: size, scale: scale)
        window = UIWindow(frame: stage.screen.bounds)
        window.rootViewController = root()
        window.makeKeyAndVisible()
        drawFrame()
    }

    /// Shows a view that fills the window.
    public convenience init(view: UIView, size: CGSize = CGSize(width: 1280, height: 800), scale: CGFloat = 1) {
        let controller = UIViewController()
        controller.view = view
        self.init(root: controller, size: size, scale: scale)
    }

    /// The seconds that have passed on the virtual clock.
    public var now: TimeInterval { stage.timeline.now }

    /// Lets time pass: timers fire and animations run, and the test does not sleep.
    public func wait(_ duration: TimeInterval) {
        use { stage.advanceVirtually(to: now + duration.clamped(to: 0...1e9), frame: drawFrame) }
    }

    /// Lets time pass until every animation and timer is done, or for ten seconds.
    public func settle() {
        use { stage.advanceVirtually(to: now + Stage.settlingLimit, until: { stage.isIdle }, frame: drawFrame) }
    }

    /// Gives the window another size or scale, as the user might.
    public func resize(to size: CGSize, scale: CGFloat? = nil) {
        use {
            stage.screen.resize(surface: size, scale: scale ?? stage.screen.scale)
            picture = nil
            drawFrame()
        }
    }

    /// Returns the view that a touch at `point` would hit, or nil if an animation would swallow the touch.
    public func view(at point: CGPoint) -> UIView? {
        use {
            window.layoutIfNeeded()
            let hit = window.hitTest(point, with: nil)
            return hit?.swallower == nil ? hit : nil
        }
    }

    /// Delivers everything that fingers do in `changes` as one frame.
    public func together<Result>(_ changes: () -> Result) -> Result {
        let wasGathering = isGathering
        isGathering = true
        let result = changes()
        isGathering = wasGathering
        deliver()
        return result
    }

    /// Plays a recording, stretched to the window, and lets its animations finish. A window that has the size of the
    /// recording follows its resizes.
    public func play(recordingAt path: String, devicePath: String? = nil) throws(AppError) {
        let replay = try Replay(path: path, devicePath: devicePath)
        replay.start = now
        let followsResizes = replay.recording.size == window.bounds.size
        while let time = replay.nextTime {
            wait(time - now)
            switch try replay.take(onto: window.frame) {
            case .input(let frame): stage.screen.dispatcher.dispatch(frame)
            case .resize(let size, _) where followsResizes: resize(to: size)
            default: break
            }
        }
        settle()
    }

    /// Returns the colour on the screen at `point`.
    public func color(at point: CGPoint) -> UIColor {
        let place = PixelBox(enclosing: CGRect(origin: point * stage.screen.scale, size: .zero))
        return UIColor(rgb: Int(drawPixels()?[place.minX, place.minY] ?? 0))
    }

    /// Returns a picture of the screen.
    public func screenshot() -> UIImage {
        drawPixels()?.copy().map { UIImage(cgImage: CGImage($0), scale: stage.screen.scale) } ?? UIImage()
    }

    /// Draws a frame and returns the screen, repaired only where it was damaged, as a window's buffer is.
    package func drawPixels() -> Bitmap? {
        use(drawFrame)
        picture = picture ?? SlidingPicture(bounds: stage.screen.compositor.bounds)
        if let picture { stage.screen.compositor.repair(picture) }
        return picture?.bitmap
    }

    func deliver() {
        guard !isGathering else { return }
        wait(0)
        for frame in frames.takeFrames() { stage.screen.dispatcher.dispatch(frame) }
    }

    private func use<Result>(_ body: () -> Result) -> Result {
        stage.environment.activateIfIdle()
        return stage.environment.enter(body)
    }

    private func drawFrame() {
        stage.drawFrame { picture?.stale.add($0) }
    }
}
