/// Follows the default `AppleLanguages`, which is how an iOS app chooses a language for itself.
///
/// iOS waits for the next launch. A panel is rarely launched and serves many guests, so here it takes effect at once.
enum AppLanguage {
    static let key = "AppleLanguages"

    /// Takes up the choice of an earlier run. An app that has saved no settings is spared reading them.
    @MainActor static func restore() {
        if DefaultsFile.exists(for: AppFolders.appName) { follow(StoredDefaults.shared) }
    }

    static func follow(_ defaults: UserDefaults) {
        guard UserLanguage.choose(defaults.stringArray(forKey: key) ?? []) else { return }
        guard MainThread.isCurrent else { return DispatchQueue.main.async { refreshScreen() } }
        MainActor.assumeIsolated { refreshScreen() }
    }

    @MainActor private static func refreshScreen() {
        UIScreen.main.readsFromRight = UserLanguage.readsFromRight
        Environment.current.part(InputSession.self).reloadInputViews()
        NotificationCenter.default.post(name: NSLocale.currentLocaleDidChangeNotification, object: nil)
    }
}
