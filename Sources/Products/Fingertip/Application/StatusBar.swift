// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// An app has no status bar, as on an iPad where it is hidden. So its notifications never come.

extension UIApplication {

    public nonisolated static let willChangeStatusBarFrameNotification = Notification.Name(
        "UIApplicationWillChangeStatusBarFrameNotification")
    public nonisolated static let didChangeStatusBarFrameNotification = Notification.Name(
        "UIApplicationDidChangeStatusBarFrameNotification")

}

public struct UIStatusBarManager: Sendable {
    public var isStatusBarHidden: Bool { true }
    public var statusBarFrame: CGRect { .zero }
}
