import FingertipPosix
import FingertipWayland
import Glibc

/// The running app: the last responder before its delegate. Subclass it to see every event.
@MainActor @preconcurrency
open class UIApplication: UIResponder, EventRouting {
    /// A key of the launch options, of which there are none.
    public struct LaunchOptionsKey: Hashable, Sendable {
        /// The name of the key.
        public let rawValue: String

        /// The keys that apps look for.
        public static let url = Self(rawValue: "url"), sourceApplication = Self(rawValue: "sourceApplication"),
            shortcutItem = Self(rawValue: "shortcutItem"), remoteNotification = Self(rawValue: "remoteNotification"),
            userActivityDictionary = Self(rawValue: "userActivityDictionary")
    }

    /// Whether an app is in front of its user.
    public enum State: Int, Sendable {
        /// Its window is the active one.
        case active
        /// Its window is not the active one.
        case inactive
        /// It is on its way out. Touches that are cancelled now were cut short by that, and not by a gesture.
        case background
    }

    private static var instance: UIApplication?

    /// The app.
    open class var shared: UIApplication { instance ?? UIApplication() }

    /// Returns the app for "sharedApplication", which is how libraries that app extensions can use get at it.
    open class func value(forKey key: String) -> Any? { key == "sharedApplication" ? shared : nil }
    /// The same, or a property of the app.
    open class func value(forKeyPath keyPath: String) -> Any? {
        let keys = keyPath.split(separator: ".", maxSplits: 1).map(String.init)
        let first = keys.first.flatMap { value(forKey: $0) }
        return keys.count < 2 ? first : (first as? NSObject)?.value(forKeyPath: keys[1])
    }

    /// Hears of the app's life, and is the end of the responder chain.
    open private(set) var delegate: (any UIApplicationDelegate)?
    /// The visible windows, back to front.
    open var windows: [UIWindow] { UIScreen.main.windows }
    /// The window that gets keys.
    open var keyWindow: UIWindow? { UIScreen.main.dispatcher.keyWindow }

    /// Whether the screen is kept from blanking, where the compositor offers that.
    open var isIdleTimerDisabled = false { didSet { window?.keepsScreenOn = isIdleTimerDisabled } }

    /// Whether the app is in front of its user.
    open internal(set) var applicationState = State.active

    var isQuitting = false
    /// A browser would take the public out of an app that has the whole screen.
    private var mayOpenLinks = false
    private var lastTask = 0
    var scene: UIWindowScene?
    var warmUps: [HeadStart.WarmUp] = []
    weak var window: WaylandWindow? { didSet { window?.keepsScreenOn = isIdleTimerDisabled } }

    /// Makes the application, which becomes the shared one. `@main` and `UIApplicationMain` call it for you.
    public override init() {
        super.init()
        Self.instance = self
    }

    open override var next: UIResponder? { delegate as? UIResponder }

    /// Scrolls to the top for a Home key that nobody else wanted.
    open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        if presses.contains(where: { $0.key?.keyCode == .keyboardHome && !$0.isRepeat }) { scrollToTop() }
        super.pressesBegan(presses, with: event)
    }

    /// The app's scene, while the app runs.
    open var connectedScenes: Set<UIScene> { scene.map { [$0] } ?? [] }

    /// The way in which the user's language reads.
    open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        UIScreen.main.readsFromRight ? .rightToLeft : .leftToRight
    }

    /// How large the user wants text to be.
    open var preferredContentSizeCategory: UIContentSizeCategory { UIScreen.main.contentSize }

    open var isStatusBarHidden: Bool { true }

    open var statusBarFrame: CGRect { .zero }

    open var statusBarOrientation: UIInterfaceOrientation { UIScreen.main.isPortrait ? .portrait : .landscapeRight }

    /// Passes an event on to its window. An override sees every touch and key, those on the keyboard too.
    open func sendEvent(_ event: UIEvent) { UIScreen.main.dispatcher.passToWindow(event) }

    /// Calls a method of a target or, for nil, of the first in the responder chain that has it. Returns whether there was one.
    @discardableResult
    open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        UIScreen.main.deliverAction(action, to: target, from: sender, for: event)
    }

    /// Returns whether the desktop may be asked to open an address: one of the web or for mail, from an app in a window.
    open func canOpenURL(_ url: URL) -> Bool {
        mayOpenLinks && ["http", "https", "mailto"].contains(url.scheme?.lowercased()) && Helper.exists("xdg-open")
    }

    /// Has the desktop open an address, and tells whether it was asked.
    open func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:],
        completionHandler completion: ((Bool) -> Void)? = nil
    ) {
        let isOpened =
            canOpenURL(url) && options[.universalLinksOnly] as? Bool != true
            && Helper.start(["xdg-open", url.absoluteString])
        if !isOpened {
            Program.warnOnce(
                "a link was not opened: that takes a web or mail address, xdg-open, and an app in a window")
        }
        DelayedAction(after: 0) { completion?(isOpened) }
    }

    // MARK: Services that a panel lacks

    /// An app is never suspended, so it has all the time that it wants.
    open var backgroundTimeRemaining: TimeInterval { .greatestFiniteMagnitude }

    /// Returns a new identifier. The task never expires.
    open func beginBackgroundTask(withName taskName: String? = nil, expirationHandler handler: (() -> Void)? = nil)
        -> UIBackgroundTaskIdentifier
    {
        lastTask += 1
        return UIBackgroundTaskIdentifier(rawValue: lastTask)
    }

    /// Ends such a task, which has held nothing back.
    open func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier) {}

    /// An app is never started to refresh itself.
    open var backgroundRefreshStatus: UIBackgroundRefreshStatus { .restricted }

    /// Files are never locked away.
    open var isProtectedDataAvailable: Bool { true }

    /// An app has one scene.
    open var supportsMultipleScenes: Bool { false }

    /// The session of that scene.
    open var openSessions: Set<UISceneSession> { Set(connectedScenes.map(\.session)) }

    /// Tells the delegate that it has failed.
    open func registerForRemoteNotifications() {
        DelayedAction(after: 0) { [self] in
            delegate?.application(
                self,
                didFailToRegisterForRemoteNotificationsWithError: AppError("there are no remote notifications here"))
        }
    }

    /// Undoes that.
    open func unregisterForRemoteNotifications() {}

    /// Always false.
    open var isRegisteredForRemoteNotifications: Bool { false }

    /// Asks for the events of a remote control, of which none come.
    open func beginReceivingRemoteControlEvents() {}

    /// Undoes that.
    open func endReceivingRemoteControlEvents() {}

    /// Always false.
    open var supportsAlternateIcons: Bool { false }

    /// Always nil.
    open var alternateIconName: String? { nil }

    /// Fails, as on a device that has no other icons.
    open func setAlternateIconName(_ alternateIconName: String?, completionHandler: (((any Error)?) -> Void)? = nil) {
        completionHandler?(CocoaError(.featureUnsupported))
    }

    /// Returns every orientation.
    open func supportedInterfaceOrientations(for window: UIWindow?) -> UIInterfaceOrientationMask { .all }

    /// Whether shaking undoes. A panel cannot be shaken.
    open var applicationSupportsShakeToEdit = true

    /// The number on an icon that no home screen shows.
    open var applicationIconBadgeNumber = 0

    /// The menu of that icon.
    open var shortcutItems: [UIApplicationShortcutItem]?

    /// Ignored, as since iOS 13.
    open var isNetworkActivityIndicatorVisible = false

    /// Ends the app, as closing its window does.
    public func quit() { isQuitting = true }

    /// Runs an app until it quits; `@main` on a delegate does this for you. The delegate is made once there is a screen.
    public func run(_ delegate: @autoclosure () -> any UIApplicationDelegate, configuration: AppConfiguration)
        throws(AppError)
    {
        MainThread.noteFirstThread()
        try configuration.validateGeometry()
        try configuration.validateOutputs()
        let session: any Session =
            configuration.isHeadless ? try HeadlessSession(configuration) : try LiveSession(configuration)
        UIScreen.main.contentSize = configuration.contentSizeCategory
        mayOpenLinks = !configuration.isLocked && !configuration.isFullscreen && !configuration.isHeadless
        isQuitting = false
        applicationState = .inactive
        defer { applicationState = .active }
        let delegate = delegate()
        self.delegate = delegate
        defer { self.delegate = nil }
        launch(delegate, in: session, style: configuration.userInterfaceStyle)
        defer { terminate() }
        do {
            try session.run()
        } catch {
            self.delegate?.application(self, didFailWithError: error)
            throw error
        }

        if let failure = session.recordingFailure { throw failure }
    }

    /// Runs an app whose delegate is made here. If it fails, one line names the cause and the exit status is 1.
    package static func main(
        delegateClass: any (NSObject & UIApplicationDelegate).Type, applicationClass: UIApplication.Type? = nil
    ) {
        do {
            let info = AppInfo(delegateClass: delegateClass)
            _ = (applicationClass ?? info.applicationClass ?? delegateClass.applicationClass).instantiate()
            var configuration = delegateClass.configuration
            info.apply(to: &configuration)
            try configuration.readEnvironment()
            try shared.run(delegateClass.instantiate() as! any UIApplicationDelegate, configuration: configuration)
        } catch {
            Program.warn("\(error)")
            exit(1)
        }
    }

    func scrollToTop() { if let keyWindow { UIScrollView.scrollToTop(in: keyWindow) } }

}
