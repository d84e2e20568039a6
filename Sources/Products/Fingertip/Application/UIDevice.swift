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

    private static func text(_ field: some BitwiseCopyable) -> String {
        withUnsafeBytes(of: field) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
