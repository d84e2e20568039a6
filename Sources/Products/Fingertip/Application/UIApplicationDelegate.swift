import FingertipPosix
import Glibc

/// Hears of an app's life. Mark an `NSObject` or a `UIResponder` that adopts it `@main`. Every member has a default.
@MainActor @preconcurrency
public protocol UIApplicationDelegate: AnyObject {
    /// The title, size and so on of the app's window. `FINGERTIP_` environment variables can override it.
    static var configuration: AppConfiguration { get }
    /// The class of the scene's delegate, unless the configuration of the scene names one. It stands for Info.plist.
    static var sceneDelegateClass: AnyClass? { get }

    /// The class of the application, if it is a subclass of yours. It stands for `NSPrincipalClass` in Info.plist.
    static var applicationClass: UIApplication.Type { get }

    /// The app has begun to start, and has the window of its main storyboard. The result is ignored.
    func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool

    /// The screen has its size: make a window and show it. The result is ignored.
    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool

    /// Returns a configuration whose `delegateClass` is to make the window. By default there is none.
    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration
    /// The window has become the active one.
    func applicationDidBecomeActive(_ application: UIApplication)

    /// The window is no longer the active one.
    func applicationWillResignActive(_ application: UIApplication)

    /// The app cannot go on, as when the compositor has died. Its touches have been cancelled.
    func application(_ application: UIApplication, didFailWithError error: AppError)

    /// The app is about to end, whatever the reason.
    func applicationWillTerminate(_ application: UIApplication)
    /// The app is about to end, and has no scene delegate to be told that it leaves the screen.
    func applicationDidEnterBackground(_ application: UIApplication)
    /// The app has asked for remote notifications.
    func application(_ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: any Error)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIApplicationDelegate {
    public static var configuration: AppConfiguration { AppConfiguration() }
    public static var sceneDelegateClass: AnyClass? { nil }
    public static var applicationClass: UIApplication.Type { UIApplication.self }
    /// The window that the delegate declares. As in UIKit, the outer optional is nil if it declares none.
    @_disfavoredOverload public var window: UIWindow?? {
        Property(named: "window", of: self).map { $0.value as? UIWindow }
    }
    public func application(
        _ application: UIApplication, willFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        OptionalMethod.ask(self, application, options, otherwise: true)
    }
    public func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    )
        -> Bool
    { OptionalMethod.ask(self, application, options, otherwise: true) }
    public func application(
        _ application: UIApplication, configurationForConnecting session: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        OptionalMethod.ask(self, application, session, options, otherwise: session.configuration)
    }

    public func applicationDidBecomeActive(_ application: UIApplication) { OptionalMethod.tell(self, application) }
    public func applicationWillResignActive(_ application: UIApplication) { OptionalMethod.tell(self, application) }
    public func application(_ application: UIApplication, didFailWithError error: AppError) {
        OptionalMethod.tell(self, application, error)
    }
    public func applicationWillTerminate(_ application: UIApplication) { OptionalMethod.tell(self, application) }

    public func applicationDidEnterBackground(_ application: UIApplication) { OptionalMethod.tell(self, application) }

    public func application(
        _ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: any Error
    ) { OptionalMethod.tell(self, application, error) }
}

extension UIApplicationDelegate where Self: NSObject {
    /// Runs the app. If it fails, one line names the cause and the exit status is 1.
    public static func main() { UIApplication.main(delegateClass: self) }
}
