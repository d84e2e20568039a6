import FingertipPosix
import FingertipRaster

/// The space that the app's windows fill: its Wayland window, without decorations.
@MainActor @preconcurrency
open class UIScreen: NSObject {
    /// The app's screen.
    open class var main: UIScreen { Environment.current.screen }

    /// The size in points. It changes when the user resizes the window.
    open var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }
    /// Pixels per point, which need not be whole.
    open var scale: CGFloat { compositor.scale }
    /// The same.
    open var nativeScale: CGFloat { scale }
    /// The bounds in pixels.
    open var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }
    /// How often the screen is drawn, as far as that is known.
    open var maximumFramesPerSecond: Int {
        Int((1 / (environment?.timeline.frameInterval ?? 1)).rounded().clamped(to: 1...1000))
    }

    /// Whether the screen is light or dark, roomy or not.
    open var traitCollection: UITraitCollection { UITraitCollection(traits) }

    /// The coordinates of the screen.
    open var coordinateSpace: any UICoordinateSpace { ScreenSpace(screen: self) }

    /// The same, since the screen never turns under the app.
    open var fixedCoordinateSpace: any UICoordinateSpace { coordinateSpace }

    /// Its size in pixels.
    open var currentMode: UIScreenMode? { UIScreenMode(size: nativeBounds.size) }

    /// The same.
    open var preferredMode: UIScreenMode? { currentMode }

    /// Only that.
    open var availableModes: [UIScreenMode] { [UIScreenMode(size: nativeBounds.size)] }

    /// Nil: it mirrors no other.
    open var mirrored: UIScreen? { nil }

    /// False: an app is not told of being filmed.
    open var isCaptured: Bool { false }

    /// Posted when the app has changed the brightness.
    public nonisolated static let brightnessDidChangeNotification = Notification.Name(
        "UIScreenBrightnessDidChangeNotification")

    /// The backlight, from 0 to 1. Where there is none, or it may not be set, setting this warns.
    open var brightness: CGFloat {
        get { backlight?.level ?? wantedBrightness }
        set {
            wantedBrightness = newValue.clamped(to: 0...1)
            do {
                guard let backlight else {
                    return Program.warnOnce("UIScreen.brightness has no effect: the screen has no backlight")
                }
                try backlight.setLevel(wantedBrightness)
                NotificationCenter.default.post(name: Self.brightnessDidChangeNotification, object: self)
            } catch {
                Program.warnOnce("UIScreen.brightness has no effect: \(error); the user must be in the group video")
            }
        }
    }

    /// A test or a headless replay leaves the machine's alone.
    package final lazy var backlight = environment?.isVirtual == false ? Backlight() : nil
    private var wantedBrightness: CGFloat = 1

    /// Only the app's screen.
    open class var screens: [UIScreen] { [main] }

    /// Returns a link that calls a method before each frame, once it has been added to a run loop.
    open func displayLink(withTarget target: Any, selector sel: Selector) -> CADisplayLink? {
        CADisplayLink(target: target, selector: sel)
    }

    /// Returns a view that shows a still picture of the app's windows.
    open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView {
        UIImageView(
            image: UIGraphicsImageRenderer(bounds: bounds).image { _ in
                for window in windows { window.drawHierarchy(in: window.frame, afterScreenUpdates: afterUpdates) }
            })
    }

    package let compositor: Compositor
    package let dispatcher: EventDispatcher
    /// What follows every window in the responder chain.
    package weak var application: (any EventRouting)? { didSet { dispatcher.application = application } }
    /// The part of the surface that is the app's, in the surface's points. The rest holds the decorations.
    package private(set) var area = CGRect.zero
    /// The size of a phone's screen, if the app is shown on one. That is scaled to fit `area`.
    package var phoneSize: CGSize?
    /// Points of the surface for each of the app's.
    private(set) var zoom: CGFloat = 1
    /// Where the windows lie in the compositor's root layer, which is in the app's points.
    private(set) var frame = CGRect.zero
    /// The app's windows, back to front.
    package private(set) var windows: [UIWindow] = []

    package var style = UIUserInterfaceStyle.light { didSet { refreshTraits() } }
    package var readsFromRight = UserLanguage.readsFromRight { didSet { refreshTraits() } }
    package var contentSize = UIContentSizeCategory.large {
        didSet { if contentSize != oldValue { contentSizeDidChange() } }
    }
    /// What the on-screen keyboard covers once it has come to rest.
    package var keyboardFrame = CGRect.null { didSet { if keyboardFrame != oldValue { keyboardDidMove() } } }
    /// The tint of whatever has none of its own.
    package var accentColor: UIColor? { didSet { UIColor.accent.withLock { [accentColor] in $0 = accentColor } } }

    /// Pixels per point, where that is not to be the compositor's.
    package var wantedScale: CGFloat?
    /// How much larger the app is shown for that.
    package private(set) var ownZoom: CGFloat = 1
    package var openLink: ((URL) -> Void)?
    package weak var accessibilityListener: (any AccessibilityListener)?
    /// Hears of each constraint that is broken, and of what it conflicts with.
    package var layoutConflictObserver: ((NSLayoutConstraint, [String]) -> Void)?

    /// Holds the app's windows, so that their frames know nothing of the decorations.
    private let content = CALayer.fixture()
    private(set) weak var environment: Environment?

    /// Makes a screen that shows nothing, for a test to subclass.
    public override init() {
        let environment = Environment(now: 0)
        compositor = Compositor(in: environment)
        dispatcher = EventDispatcher(in: environment)
    }

    fileprivate init(in environment: Environment) {
        self.environment = environment
        compositor = Compositor(in: environment)
        dispatcher = EventDispatcher(in: environment)
        compositor.root.addSublayer(content)
    }

    /// A window behind the app's that fills the whole surface.
    package var backdrop: UIWindow? {
        didSet {
            oldValue?.isHidden = true
            backdrop?.isHidden = false
        }
    }

    package func resize(surface: CGSize, insets: UIEdgeInsets = .zero, scale: CGFloat) {
        area = CGRect(origin: .zero, size: surface).inset(by: insets)
        ownZoom = phoneSize == nil ? (wantedScale ?? scale) / scale : 1
        zoom = phoneSize.map { min(area.width / $0.width, area.height / $0.height).clamped(to: 0.01...100) } ?? ownZoom
        environment?.screenScale = scale * zoom
        compositor.resize(to: surface, scale: scale, zoom: zoom)
        frame =
            phoneSize.map { size in
                let corner = (area.middle - CGPoint(x: size.width, y: size.height) * (zoom / 2)) * scale
                return CGRect(
                    origin: CGPoint(x: corner.x.rounded(), y: corner.y.rounded()) * (1 / (scale * zoom)), size: size)
            } ?? area.applying(CGAffineTransform(scaleX: 1 / zoom, y: 1 / zoom))
        backdrop.map(fitBackdrop)
        content.frame = frame
        refreshTraits()
        for window in windows where window.frame != bounds { window.resize(to: bounds.size) }
    }

    /// From the coordinates of the app's windows to those of the surface.
    package var toSurface: CGAffineTransform {
        CGAffineTransform(scaleX: zoom, y: zoom).translatedBy(x: frame.minX, y: frame.minY)
    }

    package func snapshot() -> Bitmap? { compositor.snapshot(of: pictureRect) }

    /// The app's part of the compositor's root.
    var pictureRect: CGRect { area.applying(CGAffineTransform(scaleX: 1 / zoom, y: 1 / zoom)) }

    package var idiom: UIUserInterfaceIdiom { phoneSize == nil ? .pad : .phone }

    package var isPortrait: Bool { frame.height > frame.width }
    var traits: Traits {
        Traits(
            size: frame.size, scale: scale, style: style, readsFromRight: readsFromRight, idiom: idiom,
            contentSize: contentSize)
    }

    private func refreshTraits() {
        environment?.traits = traits
        for window in dispatcher.windows { window.refreshTraits() }
    }

    /// The decorations keep their size however the app is scaled.
    private func fitBackdrop(_ window: UIWindow) {
        let whole = compositor.root.bounds
        window.bounds.size = CGSize(width: whole.width * zoom, height: whole.height * zoom)
        window.center = whole.middle
        window.transform = CGAffineTransform(scaleX: 1 / zoom, y: 1 / zoom)
    }

    private func keyboardDidMove() {
        for window in windows {
            var followers: [UIView] = []
            window.forEachInSubtree {
                if $0.layoutState?.guides.contains(where: { $0.role == .keyboard }) == true { followers.append($0) }
            }
            for view in followers {
                view.layoutState?.setNeedsRefresh()
                view.setNeedsLayout()
                view.layoutIfNeeded()
            }
        }
    }

    func add(_ window: UIWindow) {
        window.refreshTraits()
        if window === backdrop {
            fitBackdrop(window)
            compositor.root.insertSublayer(window.layer, at: 0)
        } else {
            window.frame = bounds
            bringToFrontOfLevel(window)

        }
        listWindows()
    }

    func bringToFrontOfLevel(_ window: UIWindow) {
        guard window !== backdrop, !window.isHidden else { return }
        windows.removeAll { $0 === window }
        if let index = windows.firstIndex(where: { $0.windowLevel > window.windowLevel }) {
            content.insertSublayer(window.layer, below: windows[index].layer)
            windows.insert(window, at: index)
        } else {
            content.addSublayer(window.layer)
            windows.append(window)
        }
        listWindows()
    }

    func remove(_ window: UIWindow) {
        windows.removeAll { $0 === window }
        window.layer.removeFromSuperlayer()
        if window.isKeyWindow {
            dispatcher.keyWindow = windows.last { $0.isUserInteractionEnabled && $0.canBecomeKey }
            window.resignKey()
            dispatcher.keyWindow?.becomeKey()
        }
        listWindows()
    }

    private func listWindows() { dispatcher.windows = (backdrop.map { [$0] } ?? []) + windows }

    private func contentSizeDidChange() {
        refreshTraits()
        NotificationCenter.default.post(
            name: UIContentSizeCategory.didChangeNotification, object: application,
            userInfo: [UIContentSizeCategory.newValueUserInfoKey: contentSize])
    }
}

extension Environment {
    /// Holds the screen, which cannot be a part itself since apps can subclass it.
    private final class ScreenPart: EnvironmentPart {
        let screen: UIScreen

        init(in environment: Environment) { screen = UIScreen(in: environment) }
    }

    package var screen: UIScreen { part(ScreenPart.self).screen }
}
