// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

extension UIApplication {
    public struct OpenExternalURLOptionsKey: Hashable, Sendable {
        public let rawValue: String
        public static let universalLinksOnly = Self(rawValue: "universalLinksOnly")
    }

    /// No other app opens this one, so no delegate is ever given these.
    public struct OpenURLOptionsKey: Hashable, Sendable {
        public let rawValue: String
        public static let sourceApplication = Self(rawValue: "sourceApplication"),
            annotation = Self(rawValue: "annotation")
    }

    /// It cannot be opened.
    public nonisolated static let openSettingsURLString = "app-settings:"

    public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
        await withCheckedContinuation { continuation in
            open(url, options: options) { continuation.resume(returning: $0) }
        }
    }
}

public struct UIBackgroundTaskIdentifier: Hashable, RawRepresentable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
    public static let invalid = Self(rawValue: 0)
}

public enum UIBackgroundRefreshStatus: Int, Sendable { case restricted, denied, available }

public enum UIBackgroundFetchResult: UInt, Sendable { case newData, noData, failed }

open class UIApplicationShortcutItem: NSObject {
    open private(set) var type: String
    open private(set) var localizedTitle: String
    open private(set) var localizedSubtitle: String?
    open private(set) var icon: UIApplicationShortcutIcon?
    open private(set) var userInfo: [String: Any]?

    public init(
        type: String, localizedTitle: String, localizedSubtitle: String? = nil, icon: UIApplicationShortcutIcon? = nil,
        userInfo: [String: Any]? = nil
    ) {
        self.type = type
        self.localizedTitle = localizedTitle
        self.localizedSubtitle = localizedSubtitle
        self.icon = icon
        self.userInfo = userInfo
    }
}

open class UIApplicationShortcutIcon: NSObject {
    public init(systemImageName: String) {}

    public init(templateImageName: String) {}
}
