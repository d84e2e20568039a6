/// Whether a bar is light or dark.
public enum UIBarStyle: Int, Sendable {
    case `default`, black
    /// The older name of `black`.
    public static var blackTranslucent: Self { .black }
    var interfaceStyle: UIUserInterfaceStyle { self == .black ? .dark : .unspecified }
}

/// The height of a bar for which a look is meant. That for `default` is always shown.
public enum UIBarMetrics: Int, Sendable {
    case `default`, compact
    case defaultPrompt = 101
    case compactPrompt
}

/// Where a bar lies.
public enum UIBarPosition: Int, Sendable { case any, bottom, top, topAttached }

/// A bar that knows where it lies.
@MainActor @preconcurrency
public protocol UIBarPositioning: AnyObject {
    /// Where it lies.
    var barPosition: UIBarPosition { get }
}

/// Says where a bar lies.
@MainActor @preconcurrency
public protocol UIBarPositioningDelegate: AnyObject {
    /// Returns that, or `any` for the usual place. A bar that is attached to the top reaches up over the safe area.
    func position(for bar: any UIBarPositioning) -> UIBarPosition
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIBarPositioningDelegate {
    public func position(for bar: any UIBarPositioning) -> UIBarPosition {
        OptionalMethod.ask(self, bar, otherwise: .any)
    }
}

extension UIOffset {
    var point: CGPoint { CGPoint(x: horizontal, y: vertical) }
}
