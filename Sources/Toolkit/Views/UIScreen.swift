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

    package let compositor: Compositor
    package let dispatcher: EventDispatcher
    /// What follows every window in the responder chain.
    package weak var application: (any EventRouting)? { didSet { dispatcher.application = application } }
    /// Where the windows lie in the surface, which also holds the decorations.
    package private(set) var frame = CGRect.zero
    /// The app's windows, back to front.
    package private(set) var windows: [UIWindow] = []

    package var style = UIUserInterfaceStyle.light { didSet { refreshTraits() } }
    package var readsFromRight = UserLanguage.readsFromRight { didSet { refreshTraits() } }
    /// What the on-screen keyboard covers once it has come to rest.
    package var keyboardFrame = CGRect.null { didSet { if keyboardFrame != oldValue { keyboardDidMove() } } }
    package weak var accessibilityListener: (any AccessibilityListener)?
    /// Hears of each constraint that is broken, and of what it conflicts with.
    package var layoutConflictObserver: ((NSLayoutConstraint, [String]) -> Void)?

    /// Holds the app's windows, so that their frames know nothing of the decorations.
    private let content = CALayer.fixture()
    private weak var environment: Environment?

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
        environment?.screenScale = scale
        compositor.resize(to: surface, scale: scale)
        frame = compositor.root.bounds.inset(by: insets)
        backdrop?.frame = compositor.root.bounds
        content.frame = frame
        refreshTraits()
        for window in windows where window.frame != bounds { window.resize(to: bounds.size) }
    }

    package var isPortrait: Bool { frame.height > frame.width }
    var traits: Traits { Traits(size: frame.size, scale: scale, style: style, readsFromRight: readsFromRight) }

    private func refreshTraits() {
        environment?.traits = traits
        for window in dispatcher.windows { window.refreshTraits() }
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
            window.frame = compositor.root.bounds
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
        if window.isKeyWindow { dispatcher.keyWindow = windows.last { $0.isUserInteractionEnabled && $0.canBecomeKey } }
        listWindows()
    }

    private func listWindows() { dispatcher.windows = (backdrop.map { [$0] } ?? []) + windows }
}

extension Environment {
    /// Holds the screen, which cannot be a part itself since apps can subclass it.
    private final class ScreenPart: EnvironmentPart {
        let screen: UIScreen

        init(in environment: Environment) { screen = UIScreen(in: environment) }
    }

    package var screen: UIScreen { part(ScreenPart.self).screen }
}
