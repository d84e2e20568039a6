/// One showing of an app's interface. An app has one here: its Wayland window.
open class UIScene: UIResponder {
    /// Whether a scene is in front of its user.
    public enum ActivationState: Int, Sendable {
        case unattached = -1
        case foregroundActive, foregroundInactive, background
    }

    /// Why a scene is connected, of which there is nothing to tell here.
    @MainActor @preconcurrency
    open class ConnectionOptions: NSObject {}

    /// What the scene belongs to.
    open private(set) var session: UISceneSession
    /// Hears of the scene's life.
    open var delegate: (any UISceneDelegate)?
    /// Whether it is in front of its user.
    open internal(set) var activationState = ActivationState.unattached

    /// A name for the scene.
    open var title: String! = ""

    init(session: UISceneSession) {
        self.session = session
        super.init()
        session.scene = self
    }

    open override var next: UIResponder? { UIApplication.shared }

    /// A second title, which a Mac shows and an iPad does not.
    open var subtitle = "" { didSet { announceChange() } }

}

/// A scene with windows.
open class UIWindowScene: UIScene {
    /// The space that its windows fill.
    open var screen: UIScreen { .main }

    /// The coordinates of its screen.
    open var coordinateSpace: any UICoordinateSpace { screen.coordinateSpace }

    /// Its visible windows, back to front.
    open var windows: [UIWindow] { screen.windows }
    /// The window that gets keys.
    open var keyWindow: UIWindow? { screen.dispatcher.keyWindow }
    /// The traits of its screen.
    open var traitCollection: UITraitCollection { screen.traitCollection }

    /// Portrait if the screen is taller than it is wide.
    open var interfaceOrientation: UIInterfaceOrientation { screen.isPortrait ? .portrait : .landscapeRight }

    open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }

}

/// What a scene belongs to.
@MainActor @preconcurrency
open class UISceneSession: NSObject {
    /// What a scene is for.
    public struct Role: Hashable, RawRepresentable, Sendable {
        /// The name of the role.
        public let rawValue: String
        /// Makes a role.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The app's own window.
        public static let windowApplication = Self(rawValue: "UIWindowSceneSessionRoleApplication")
    }

    /// What its scene is for.
    open private(set) var role = Role.windowApplication
    /// How its scene was made.
    open internal(set) var configuration = UISceneConfiguration(name: nil, sessionRole: .windowApplication)
    /// Its scene.
    open internal(set) weak var scene: UIScene?
}

/// Says what to make for a scene.
@MainActor @preconcurrency
open class UISceneConfiguration: NSObject {
    /// A name for your own use.
    open private(set) var name: String?
    /// What the scene is for.
    open private(set) var role: UISceneSession.Role
    /// The class of its delegate, a `UIResponder` that adopts `UISceneDelegate`.
    open var delegateClass: AnyClass?
    /// The storyboard whose initial controller the scene shows.
    open var storyboard: UIStoryboard?

    /// Makes a configuration.
    public init(name: String?, sessionRole: UISceneSession.Role) {
        self.name = name
        role = sessionRole
    }
}

/// Hears of a scene's life. Every method is optional.
@MainActor @preconcurrency
public protocol UISceneDelegate: AnyObject {
    /// The scene is there: make a window for it.
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions)
    /// It is about to be shown.
    func sceneWillEnterForeground(_ scene: UIScene)
    /// Its window has become the active one.
    func sceneDidBecomeActive(_ scene: UIScene)
    /// Its window is no longer the active one.
    func sceneWillResignActive(_ scene: UIScene)
    /// It is no longer shown, since the app is ending.
    func sceneDidEnterBackground(_ scene: UIScene)
    /// It is gone.
    func sceneDidDisconnect(_ scene: UIScene)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UISceneDelegate {
    public func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        OptionalMethod.tell(self, scene, session, options)
    }
    public func sceneWillEnterForeground(_ scene: UIScene) { OptionalMethod.tell(self, scene) }
    public func sceneDidBecomeActive(_ scene: UIScene) { OptionalMethod.tell(self, scene) }
    public func sceneWillResignActive(_ scene: UIScene) { OptionalMethod.tell(self, scene) }
    public func sceneDidEnterBackground(_ scene: UIScene) { OptionalMethod.tell(self, scene) }
    public func sceneDidDisconnect(_ scene: UIScene) { OptionalMethod.tell(self, scene) }
}

/// Hears of the life of a scene with windows.
@MainActor @preconcurrency
public protocol UIWindowSceneDelegate: UISceneDelegate {}

extension UIWindowSceneDelegate {
    /// The window that the delegate declares. As in UIKit, the outer optional is nil if it declares none.
    @_disfavoredOverload public var window: UIWindow?? {
        Property(named: "window", of: self).map { $0.value as? UIWindow }
    }
}

extension UIWindow {
    /// Makes a hidden window that fills a scene.
    public convenience init(windowScene: UIWindowScene) { self.init(frame: windowScene.screen.bounds) }

    /// The app's scene, while the app runs. Setting it to nil hides the window.
    public var windowScene: UIWindowScene? {
        get { UIApplication.shared.scene }
        set { if newValue == nil { isHidden = true } }
    }
}
