// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// What a controller can wish of a status bar and of the screen's turning. An iPad ignores these wishes too while it
// shows an app in a window.

public enum UIStatusBarStyle: Int, Sendable {
    case `default`, lightContent
    case darkContent = 3
}

public enum UIStatusBarAnimation: Int, Sendable { case none, fade, slide }

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let portrait = Self(rawValue: 2), portraitUpsideDown = Self(rawValue: 4)
    public static let landscapeRight = Self(rawValue: 8), landscapeLeft = Self(rawValue: 16)
    public static let landscape = Self(rawValue: 24), allButUpsideDown = Self(rawValue: 26), all = Self(rawValue: 30)
}

/// Which way up an interface is.
public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    /// Whether it is taller than wide.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// Whether it is wider than tall.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}
