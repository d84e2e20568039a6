import FingertipPosix
import Glibc

/// Which way up a device is held.
public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    /// Whether it is taller than wide.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// Whether it is wider than tall.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    /// Whether it lies flat.
    public var isFlat: Bool { self == .faceUp || self == .faceDown }
    /// Whether an interface can be that way up.
    public var isValidInterfaceOrientation: Bool { isPortrait || isLandscape }
}

/// The machine that the app runs on.
@MainActor @preconcurrency
open class UIDevice: NSObject {
    private static let device = UIDevice()

    /// This machine.
    open class var current: UIDevice { device }

    private var system = utsname()

    private override init() { uname(&system) }

    /// Its host name.
    open var name: String { Self.text(system.nodename) }
    /// The name of its kernel.
    open var systemName: String { Self.text(system.sysname) }
    /// The release of its kernel.
    open var systemVersion: String { Self.text(system.release) }
    /// The kind of its processor.
    open var model: String { Self.text(system.machine) }
    /// The same as `model`.
    open var localizedModel: String { model }
    /// A pad, unless the app is for iPhone only.
    open var userInterfaceIdiom: UIUserInterfaceIdiom { UIScreen.main.idiom }
    /// Portrait if the app's window is taller than it is wide.
    open var orientation: UIDeviceOrientation { UIScreen.main.isPortrait ? .portrait : .landscapeLeft }

    /// Whether changes of orientation are posted, which they always are.
    open var isGeneratingDeviceOrientationNotifications: Bool { true }
    /// Asks for those notifications, which come anyway.
    open func beginGeneratingDeviceOrientationNotifications() {}
    /// Undoes that. As on iOS, they go on coming, since the toolkit has asked for them too.
    open func endGeneratingDeviceOrientationNotifications() {}

    /// Tells this app on this machine from any other. It lasts for as long as the app's own folder.
    open private(set) lazy var identifierForVendor: UUID? = {
        let file = AppFolders.home.appending(path: "identifier")
        if let known = (try? String(contentsOf: file, encoding: .utf8)).flatMap(UUID.init) { return known }
        let new = UUID()
        return (try? new.uuidString.write(to: file, atomically: true, encoding: .utf8)).map { new }
    }()

    /// What the battery is doing.
    public enum BatteryState: Int, Sendable { case unknown, unplugged, charging, full }

    /// Whether the battery is read.
    open var isBatteryMonitoringEnabled = false

    /// What it is doing; unknown if there is none.
    open var batteryState: BatteryState {
        ["Discharging": .unplugged, "Charging": .charging, "Full": .full, "Not charging": .full][battery("status")]
            ?? .unknown
    }

    /// How full it is, from 0 to 1; -1 if there is none.
    open var batteryLevel: Float { battery("capacity").flatMap(Float.init).map { $0 / 100 } ?? -1 }

    /// It stays false, as on a device with no such sensor.
    open var isProximityMonitoringEnabled: Bool {
        get { false }
        set {}
    }

    /// Always false.
    open var proximityState: Bool { false }

    /// Always true.
    open var isMultitaskingSupported: Bool { true }

    /// Would click, if the user had turned that on.
    open func playInputClick() {}

    private func battery(_ name: String) -> String? {
        func read(_ path: String) -> String? {
            (try? String(contentsOfFile: path, encoding: .utf8))?.trimmingCharacters(in: .newlines)
        }
        guard isBatteryMonitoringEnabled else { return nil }
        // A pen or a mouse has a battery too, whose scope is that device.
        let supply = FileSystem.contents(of: "/sys/class/power_supply").first {
            read($0 + "/type") == "Battery" && read($0 + "/scope") != "Device"
        }
        return supply.flatMap { read("\($0)/\(name)") }
    }

    private static func text(_ field: some BitwiseCopyable) -> String {
        withUnsafeBytes(of: field) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
