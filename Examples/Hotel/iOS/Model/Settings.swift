import Foundation

/// What the staff can change.
enum Settings {
    static let staffCode = "2468"

    static var server: URL {
        get {
            let given = ProcessInfo.processInfo.environment["HOTEL_SERVER"].flatMap { URL(string: $0) }
            return given ?? UserDefaults.standard.url(forKey: "server") ?? URL(string: "http://127.0.0.1:8642")!
        }
        set { UserDefaults.standard.set(newValue, forKey: "server") }
    }

    /// With none, the guest is asked.
    static var printer: URL? {
        get { UserDefaults.standard.url(forKey: "printer") }
        set { UserDefaults.standard.set(newValue, forKey: "printer") }
    }

    static var isMuted: Bool {
        get { UserDefaults.standard.bool(forKey: "isMuted") }
        set { UserDefaults.standard.set(newValue, forKey: "isMuted") }
    }
}
