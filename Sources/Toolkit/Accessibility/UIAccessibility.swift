/// Speaks to a screen reader.
@MainActor @preconcurrency
public enum UIAccessibility {
    /// A kind of news for a screen reader.
    public struct Notification: Hashable, RawRepresentable, Sendable {
        /// The number of the kind.
        public let rawValue: UInt32
        /// Makes a kind from its number.
        public init(rawValue: UInt32) { self.rawValue = rawValue }

        /// Much has changed, or a little. The argument is an element to go to, or a text to speak.
        public static let screenChanged = Self(rawValue: 1000), layoutChanged = Self(rawValue: 1001)
        /// The argument is a text to speak.
        public static let announcement = Self(rawValue: 1008), pageScrolled = Self(rawValue: 1009)
    }

    /// Whether a screen reader or another client of AT-SPI may be listening.
    public static var isVoiceOverRunning: Bool { UIScreen.main.accessibilityListener != nil }

    /// Tells the screen reader, if there is one.
    public static func post(notification: Notification, argument: Any?) {
        guard let listener = UIScreen.main.accessibilityListener else { return }
        if let text = argument as? String { return listener.announce(text) }
        if argument is UIResponder || notification == .screenChanged {
            listener.moveFocus(to: argument as? UIResponder)
        }
    }

    /// Converts a rectangle in a view to the coordinates of `accessibilityFrame`.
    public static func convertToScreenCoordinates(_ rect: CGRect, in view: UIView) -> CGRect {
        view.convert(rect, to: nil)
    }
}

/// What the toolkit needs of whoever speaks to screen readers.
@MainActor
package protocol AccessibilityListener: AnyObject {
    func announce(_ text: String)
    /// For nil, to the first element of the screen.
    func moveFocus(to element: UIResponder?)
}

/// Something for a screen reader that is no view, such as a part of a drawing.
open class UIAccessibilityElement: UIResponder {
    /// What lists it among its `accessibilityElements`.
    open weak var accessibilityContainer: AnyObject? { didSet { announceChange() } }
    /// Where it lies in its container, if that is a view and `accessibilityFrame` has not been set.
    open var accessibilityFrameInContainerSpace = CGRect.null { didSet { announceChange() } }

    /// Makes an element.
    public init(accessibilityContainer container: Any) {
        accessibilityContainer = container as AnyObject
        super.init()
        isAccessibilityElement = true
    }
}

/// Something that a screen reader offers to do with an element, besides activating it.
@MainActor @preconcurrency
open class UIAccessibilityCustomAction: NSObject {
    /// Does it, and returns whether that worked.
    public typealias Handler = (UIAccessibilityCustomAction) -> Bool

    /// What it is called.
    open var name: String
    /// What does it.
    open var actionHandler: Handler?

    /// Makes an action that calls a closure.
    public init(name: String, actionHandler: @escaping Handler) {
        self.name = name
        self.actionHandler = actionHandler
    }

    /// Makes an action that calls a method of a target, which is held weakly.
    public init(name: String, target: Any?, selector: Selector) {
        self.name = name
        actionHandler = { [weak target = target as AnyObject?] action in
            target.flatMap(selector.method).map { $0(action, nil) as? Bool ?? true } ?? false
        }
    }
}
