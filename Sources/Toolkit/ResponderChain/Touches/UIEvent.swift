/// All the touches at one moment.
@MainActor @preconcurrency
open class UIEvent: NSObject {
    /// What kind of input an event carries. Hovers, scrolls and transforms reach only the recognizers that ask for
    /// them in `shouldReceive(_:)`, as the touches of imaginary fingers.
    public enum EventType: Sendable { case touches, presses, hover, scroll, transform }

    /// Buttons of a mouse.
    public struct ButtonMask: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: Int

        /// Makes a set from its bits.
        public init(rawValue: Int) { self.rawValue = rawValue }

        /// The main button, and the one that opens menus.
        public static let primary = Self(rawValue: 1), secondary = Self(rawValue: 2)

        /// Returns a button by its number: 1 is the primary one, 2 the secondary and 3 the middle.
        public static func button(_ buttonNumber: Int) -> Self {
            (1..<Int.bitWidth).contains(buttonNumber) ? Self(rawValue: 1 << (buttonNumber - 1)) : []
        }
    }

    /// What kind of input the event carries.
    @exclusivity(unchecked) open private(set) var type: EventType
    /// When the device reported it.
    open internal(set) var timestamp: TimeInterval = 0
    /// The modifier keys that are held.
    open internal(set) var modifierFlags: UIKeyModifierFlags = []
    /// Oldest first.
    var touches: [UITouch] = []

    init(_ type: EventType) { self.type = type }

    /// Makes an event with no touches, for a test.
    public override init() { type = .touches }

    /// Every touch, those that rest too.
    open var allTouches: Set<UITouch>? { touches.isEmpty ? nil : Set(touches) }

    /// The mouse buttons that are down, or that were just let go.
    open var buttonMask: ButtonMask { ButtonMask(touches.map(\.buttonMask)) }

    /// Whether what has just come down, if anything, is more than a mouse's other buttons.
    package var isPrimary: Bool { touches.allSatisfy { $0.phase != .began || $0.isPrimary } }

    var isFromWheel: Bool { touches.last?.contact.tool == .wheel }

    /// Returns the touches that a view is getting.
    open func touches(for view: UIView) -> Set<UITouch>? { touches { $0.view === view && $0.route.isAdmitted } }

    /// Returns the touches that a recognizer is following.
    open func touches(for recognizer: UIGestureRecognizer) -> Set<UITouch>? {
        touches { recognizer.follows($0) }
    }

    /// Returns a copy of `touch` for every sample since the last delivery, oldest first and the present one last.
    open func coalescedTouches(for touch: UITouch) -> [UITouch]? { touch.makeCoalescedTouches() }

    /// Returns guesses at where `touch` will be when the next frame is shown, and halfway there; none while it rests or
    /// turns sharply. Where the compositor does not tell that time, and in tests, they look 8 and 16 ms ahead.
    open func predictedTouches(for touch: UITouch) -> [UITouch]? { touch.predictedTouches }

    private func touches(where matches: (UITouch) -> Bool) -> Set<UITouch>? {
        let matching = touches.filter(matches)
        return matching.isEmpty ? nil : Set(matching)
    }
}

extension UIEvent.EventType {
    init(_ role: Contact.Role) {
        switch role {
        case .touch: self = .touches
        case .hover: self = .hover
        case .scroll: self = .scroll
        case .transform: self = .transform
        }
    }
}

extension InputFrame {
    func hasChanges(of type: UIEvent.EventType) -> Bool {
        changes.contains { UIEvent.EventType($0.contact.role) == type }
    }
}

extension UIEvent {
    /// What a shake or a remote control would tell.
    public enum EventSubtype: Int, Sendable {
        case none, motionShake
        case remoteControlPlay = 100
        case remoteControlPause, remoteControlStop, remoteControlTogglePlayPause, remoteControlNextTrack,
            remoteControlPreviousTrack
    }

    /// Always `none`.
    public var subtype: EventSubtype { .none }
}
