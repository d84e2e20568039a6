/// What the app's Info.plist says about starting it.
@MainActor
struct AppInfo {

    private let values: [String: Any]

    /// That of an app which the plugin or `fingertip run` has built. Any other has none, and is spared the look.
    init(delegateClass: AnyClass) {
        let isFromIOS = delegateClass is any DescribedObject.Type
        let written = isFromIOS ? Bundle.main.infoDictionary ?? [:] : [:]
        // A Swift package has no Info.plist, so its storyboard goes by the usual name.
        let isMainImplied = isFromIOS && written["CFBundleIdentifier"] == nil && UIStoryboard.exists(named: "Main")
        values = written.merging(isMainImplied ? ["UIMainStoryboardFile": "Main"] : [:]) { first, _ in first }
    }

    /// Whether the app has scenes, and so leaves the window to their delegate.
    var hasSceneManifest: Bool { values["UIApplicationSceneManifest"] != nil }
    var applicationClass: UIApplication.Type? {
        (values["NSPrincipalClass"] as? String).flatMap(NSClassFromString) as? UIApplication.Type
    }
    var warmUps: [HeadStart.WarmUp] {
        (values["FingertipWarmUps"] as? [String] ?? []).compactMap(HeadStart.WarmUp.init)
    }

    var mainStoryboard: UIStoryboard? { storyboard(value("UIMainStoryboardFile")) }

    var accentColor: UIColor? {
        (values["NSAccentColorName"] as? String).flatMap { UIColor.fromCatalog(named: $0, in: .main) }
    }

    func apply(to configuration: inout AppConfiguration) {
        guard let identifier = values["CFBundleIdentifier"] as? String else { return }
        configuration.appID = identifier
        let translated = StringTables.table("InfoPlist", in: .main, for: UserLanguage.preferred)
        let names = ["CFBundleDisplayName", "CFBundleName"].compactMap { translated[$0] ?? values[$0] as? String }
        configuration.title = names.first { !$0.isEmpty } ?? configuration.title
        let styles: [String?: UIUserInterfaceStyle] = ["light": .light, "dark": .dark]
        configuration.userInterfaceStyle =
            styles[(values["UIUserInterfaceStyle"] as? String)?.lowercased()] ?? configuration.userInterfaceStyle
        guard isForPhoneOnly else { return }
        let size = phoneSize
        let orientations = value("UISupportedInterfaceOrientations") as? [String] ?? []
        let isWide = !orientations.isEmpty && !orientations.contains { $0.contains("Portrait") }
        configuration.phoneSize = isWide ? CGSize(width: size.height, height: size.width) : size
        configuration.minimumSize = CGSize(width: 240, height: 240)
    }

    /// Fills in what the manifest has for a configuration of that name, or else for the first.
    func complete(_ configuration: UISceneConfiguration) {
        let manifest = values["UIApplicationSceneManifest"] as? [String: Any]
        let all =
            (manifest?["UISceneConfigurations"] as? [String: Any])?[configuration.role.rawValue] as? [[String: Any]]
            ?? []
        let entry = all.first { $0["UISceneConfigurationName"] as? String == configuration.name } ?? all.first
        configuration.delegateClass =
            configuration.delegateClass ?? (entry?["UISceneDelegateClassName"] as? String).flatMap(NSClassFromString)
        configuration.storyboard =
            configuration.storyboard ?? storyboard(entry?["UISceneStoryboardFile"])
            ?? (entry == nil ? mainStoryboard : nil)
    }

    /// An iPhone with no notch. As on iOS, an app with no launch screen for that gets the screen of an older one.
    private var phoneSize: CGSize {
        if ["UILaunchStoryboardName", "UILaunchScreen"].contains(where: { values[$0] != nil }) {
            return CGSize(width: 375, height: 667)
        }
        let hasTallImage =
            values["UILaunchImages"] != nil
            || FileManager.default.fileExists(atPath: Bundle.main.bundlePath + "/Default-568h@2x.png")
        return CGSize(width: 320, height: hasTallImage ? 568 : 480)
    }

    private var isForPhoneOnly: Bool {
        (values["UIDeviceFamily"] as? [Int]).map { $0.contains(1) && !$0.contains(2) } == true
    }

    private func value(_ key: String) -> Any? { values[key + (isForPhoneOnly ? "~iphone" : "~ipad")] ?? values[key] }

    private func storyboard(_ name: Any?) -> UIStoryboard? {
        guard let name = name as? String, !name.isEmpty else { return nil }
        return UIStoryboard(name: name.replacing(".storyboard", with: ""), bundle: nil)
    }
}
