import WaylandBackend

/// The running app: the last responder before its delegate.
@MainActor
public final class UIApplication: UIResponder {
    /// A key of the launch options, of which there are none.
    public struct LaunchOptionsKey: Hashable, Sendable {
        /// The name of the key.
        public let rawValue: String
    }

    /// The app.
    public static let shared = UIApplication()

    /// Hears of the app's life, and is the end of the responder chain.
    public private(set) var delegate: (any UIApplicationDelegate)?
    /// The visible windows, back to front.
    public var windows: [UIWindow] { UIScreen.main.windows }
    /// The window that gets keys.
    public var keyWindow: UIWindow? { UIScreen.main.dispatcher.keyWindow }

    /// Gives the timers of a run loop other than ours their turn, and returns how long until the next.
    package var serveForeignTimers: (() -> TimeInterval?)?
    var isQuitting = false
    weak var window: WaylandWindow?

    private override init() {}

    public override var next: UIResponder? { delegate as? UIResponder }

    /// Ends the app, as closing its window does.
    public func quit() { isQuitting = true }

    /// Runs an app until it quits. `@main` on a delegate does this for you.
    public func run(_ delegate: any UIApplicationDelegate, configuration: AppConfiguration) throws(AppError) {
        try configuration.validate()
        (self.delegate, isQuitting) = (delegate, false)
        defer { self.delegate = nil }
        if configuration.isHeadless {
            try HeadlessSession(configuration).run()
        } else {
            try LiveSession(configuration).run()
        }
    }

    /// Launches the delegate, runs `body`, and tells the delegate how that ended.
    func live(_ body: () throws(AppError) -> Void) throws(AppError) {
        _ = delegate?.application(self, didFinishLaunchingWithOptions: nil)
        defer { delegate?.applicationWillTerminate(self) }
        do {
            try body()
        } catch {
            delegate?.application(self, didFailWithError: error)
            throw error
        }
    }
}
