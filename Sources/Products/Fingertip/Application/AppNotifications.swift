extension UIApplication {
    /// Posted after the delegate has been told the same.
    public nonisolated static let
        didFinishLaunchingNotification = Notification.Name("UIApplicationDidFinishLaunchingNotification"),
        didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification"),
        willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification"),
        willTerminateNotification = Notification.Name("UIApplicationWillTerminateNotification")
    /// Never posted, as on an iPad that has memory to spare.
    public nonisolated static let didReceiveMemoryWarningNotification = Notification.Name(
        "UIApplicationDidReceiveMemoryWarningNotification")
    /// Posted once as the app starts, and once as it ends.
    public nonisolated static let
        willEnterForegroundNotification = Notification.Name("UIApplicationWillEnterForegroundNotification"),
        didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification")
}

extension UIScene {
    /// Posted after the delegate has been told the same.
    public nonisolated static let willConnectNotification = Notification.Name("UISceneWillConnectNotification"),
        willEnterForegroundNotification = Notification.Name("UISceneWillEnterForegroundNotification"),
        didActivateNotification = Notification.Name("UISceneDidActivateNotification"),
        willDeactivateNotification = Notification.Name("UISceneWillDeactivateNotification"),
        didEnterBackgroundNotification = Notification.Name("UISceneDidEnterBackgroundNotification"),
        didDisconnectNotification = Notification.Name("UISceneDidDisconnectNotification")
}

extension UIDevice {
    /// Posted when the app's window turns from wide to tall, or back.
    public nonisolated static let orientationDidChangeNotification = Notification.Name(
        "UIDeviceOrientationDidChangeNotification")
}
