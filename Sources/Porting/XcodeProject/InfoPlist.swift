import FingertipDescription
import Foundation

/// Makes an app's Info.plist from the written one and from build settings, as Xcode does.
struct InfoPlist {
    private static let settingPrefix = "INFOPLIST_KEY_"
    private static let generatedKeys = [
        "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
        "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
        "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE", "CFBundlePackageType": "PRODUCT_BUNDLE_PACKAGE_TYPE",
    ]

    let file: URL?
    private(set) var values: [String: Any] = [:]

    init(_ settings: BuildSettings, in folder: URL) throws(Diagnostic) {
        file = settings["INFOPLIST_FILE"].map(folder.following).map { ProjectFiles.locate($0) ?? $0 }
        if let file {
            let written = try PropertyList.dictionary(in: try ProjectFiles.contents(of: file), from: file)
            values = written.mapValues { Self.expanding($0, with: settings) }
        }
        for (key, setting) in Self.generatedKeys where values[key] as? String ?? "" == "" {
            values[key] = settings[setting]
        }
        if settings.isOn("GENERATE_INFOPLIST_FILE") { addKeys(from: settings) }
        values["UIDeviceFamily"] = settings["TARGETED_DEVICE_FAMILY"]?.split(separator: ",").compactMap {
            Int($0.trimmingCharacters(in: .whitespaces))
        }
        if let images = settings["ASSETCATALOG_COMPILER_LAUNCHIMAGE_NAME"] {
            values["UILaunchImages"] = [["UILaunchImageName": images]]
        }
        values["NSAccentColorName"] = settings["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"]
    }

    private static func expanding(_ value: Any, with settings: BuildSettings) -> Any {
        switch value {
        case let text as String: settings.expanding(text)
        case let list as [Any]: list.map { expanding($0, with: settings) }
        case let dictionary as [String: Any]: dictionary.mapValues { expanding($0, with: settings) }
        default: value
        }
    }

    private mutating func addKeys(from settings: BuildSettings) {
        for name in settings.names where name.hasPrefix(Self.settingPrefix) {
            guard let text = settings[name] else { continue }
            let key = name.dropFirst(Self.settingPrefix.count).replacing("_iPad", with: "~ipad").replacing(
                "_iPhone", with: "~iphone")
            if key.hasSuffix("_Generation") {
                let generated = String(key.dropLast("_Generation".count))
                if text == "YES", values[generated] == nil { values[generated] = [String: Any]() }
            } else if key.hasPrefix("UISupportedInterfaceOrientations") {
                values[String(key)] = settings.list(name)
            } else {
                values[String(key)] = ["YES": true, "NO": false][text] ?? text as Any
            }
        }
    }
}
