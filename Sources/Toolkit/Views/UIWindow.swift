/// The outermost view. It fills the screen, which is the app's Wayland window, and is resized with it.
@MainActor @preconcurrency
open class UIWindow: UIView {
    /// How far to the front a window lies.
    public struct Level: Hashable, Comparable, RawRepresentable, Sendable {
        /// Greater is further to the front.
        public var rawValue: CGFloat

        /// Makes a level.
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// Makes a level.
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        /// The usual levels, from back to front.
        public static let normal = Self(0), statusBar = Self(1000), alert = Self(2000)

        /// Returns whether the first lies behind the second.
        public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }

        /// Returns a level further to the front.
        public static func + (level: Self, step: CGFloat) -> Self { Self(level.rawValue + step) }

        /// Returns a level further to the back.
        public static func - (level: Self, step: CGFloat) -> Self { Self(level.rawValue - step) }
    }

    /// Posted when a window starts to get keys, and when it stops.
    public nonisolated static let didBecomeKeyNotification = Notification.Name("UIWindowDidBecomeKeyNotification"),
        didResignKeyNotification = Notification.Name("UIWindowDidResignKeyNotification")

    /// How far to the front the window lies.
    open var windowLevel = Level.normal {
        didSet {
            if windowLevel.rawValue.isNaN { windowLevel = oldValue }
            if !isHidden, windowLevel != oldValue { host?.bringToFrontOfLevel(self) }
            announceChange()
        }
    }

    private weak var host: UIScreen?
    private lazy var ownUndoManager = UndoManager()

    package private(set) final lazy var focus = Focus(in: self)

    var dispatcher: EventDispatcher? { host?.dispatcher }
    final var keyFocus: KeyFocus?

    /// Makes a hidden window.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    open override var next: UIResponder? { host?.application }

    open override var undoManager: UndoManager? { ownUndoManager }

    /// The screen that the window fills.
    open var screen: UIScreen { host ?? .main }

    /// The controller whose view fills the window.
    open var rootViewController: UIViewController? {
        didSet {
            defer { announceChange() }
            guard rootViewController !== oldValue else { return }
            if let oldValue { retire(oldValue) }
            if !isHidden { installRootView() }
        }
    }

    /// Whether keys come to this window.
    open var isKeyWindow: Bool { dispatcher?.keyWindow === self }

    /// Whether `makeKey()` has an effect.
    open var canBecomeKey: Bool { true }

    /// Has keys come to the window.
    open func makeKey() {
        guard canBecomeKey, !isKeyWindow, let dispatcher else { return }
        let old = dispatcher.keyWindow
        dispatcher.keyWindow = self
        old?.resignKey()
        becomeKey()
    }

    /// Shows the window in front of any others of its level, and has keys come to it.
    open func makeKeyAndVisible() {
        isHidden = false
        host?.bringToFrontOfLevel(self)
        withdrawWhatIsCovered()
        makeKey()
    }

    /// Passes an event on to recognizers and views; override it to see every one. If an override drops the end of a
    /// touch or a press, that is cancelled.
    open func sendEvent(_ event: UIEvent) {
        if keyFocus?.isActivating == false, keyFocus?.view != nil,
            event.allTouches?.contains(where: { $0.phase == .began }) == true
        {
            keyFocus?.clear()
        }
        dispatcher?.acceptOffer(of: event)
    }

    /// The window has started to get keys.
    open func becomeKey() { NotificationCenter.default.post(name: Self.didBecomeKeyNotification, object: self) }

    /// It has stopped.
    open func resignKey() { NotificationCenter.default.post(name: Self.didResignKeyNotification, object: self) }

    /// Moves the focus by the keys that nobody else has taken.
    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let unused = presses.filter { $0.key.map(ownKeyFocus.handle) != true }
        if !unused.isEmpty || presses.isEmpty { super.pressesBegan(unused, with: event) }
    }

    open override var isHidden: Bool {
        get { super.isHidden }
        set {
            guard newValue != isHidden else { return }
            forEachInSubtree { $0.controller?.viewWillChangeVisibility(to: !newValue) }
            super.isHidden = newValue
            if newValue {
                dispatcher?.withoutSettling { forEachInSubtree { $0.didLeave(self) } }
                host?.remove(self)
                for window in screen.windows { window.screenLife.arrive() }
            } else {
                host?.add(self)
                installRootView()
                withdrawWhatIsCovered()
            }
            forEachInSubtree { $0.controller?.viewDidChangeVisibility() }
            dispatcher?.settleWhenIdle()
        }
    }

    /// Where keys start: the first responder, or else the innermost controller, so that it needs no such ceremony.
    var keyResponder: UIResponder {
        if let responder = focus.responder, responder.windowInChain === self { return responder }
        var controller = rootViewController
        while let inner = controller?.ownPresented ?? controller?.children.last(where: \.canHaveFocusNow) {
            controller = inner
        }
        return controller ?? self
    }

    /// Whether another of the app's windows lies over it.
    var isCoveredByWindow: Bool {
        screen.windows.drop { $0 !== self }.dropFirst().contains(where: \.coversScreen)
    }

    /// Follows the screen, after telling the controllers.
    func resize(to size: CGSize) {
        let coordinator = InstantTransition(in: self)
        rootViewController?.viewWillTransition(to: size, with: coordinator)
        frame = CGRect(origin: .zero, size: size)
        coordinator.run()
    }

    /// Converts a place in the Wayland surface, which also holds the decorations.
    func convertFromSurface(_ place: CGPoint) -> CGPoint? {
        guard let host else { return layer.convertFromSuperlayer(place) }
        return layer.convertFromSuperlayer(
            place * (1 / host.zoom) - (host.backdrop === self ? .zero : host.frame.origin))
    }

    /// A window for a banner, or one that lets touches through, leaves the screen under it in use.
    private var coversScreen: Bool {
        let middle = layer.convertFromSuperlayer(screen.bounds.middle)
        return canBecomeKey && middle.flatMap { hitTest($0, with: nil) } != nil
    }

    private func withdrawWhatIsCovered() {
        guard screen.windows.contains(self), coversScreen else { return }
        screenLife.arrive()
        for window in screen.windows.prefix(while: { $0 !== self }) { window.screenLife.withdraw() }
    }

    // Each step of these two calls the app, which may set another root from within.

    private func retire(_ root: UIViewController) {
        screenLife.withdraw()
        guard root !== rootViewController else { return }
        root.abandonPresentations()
        guard root !== rootViewController, let view = root.viewIfLoaded else { return }
        Focus.forgetWishes(in: view)
        // The new root may have taken the old one in.
        if view.superview === self { view.removeFromSuperview() }
    }

    private func installRootView() {
        guard let root = rootViewController, let view = root.view, root === rootViewController, view.superview !== self
        else { return }
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: 0)
        if root !== rootViewController, view.superview === self { view.removeFromSuperview() }
    }

    private func setUp() {
        host = .main
        layer.isHidden = true
        layer.masksToBounds = true
    }
}
