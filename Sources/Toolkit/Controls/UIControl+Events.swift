extension UIControl {
    /// Where content lies across a control.
    public enum ContentHorizontalAlignment: Sendable { case center, left, right, leading, trailing, fill }

    /// Where content lies down a control.
    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }

    /// What a control can tell its targets.
    public struct Event: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// A finger came down; and, besides that, it was a second or later tap.
        public static let touchDown = Self(rawValue: 1), touchDownRepeat = Self(rawValue: 1 << 1)
        /// It moved inside, moved outside, came back in, or went out.
        public static let touchDragInside = Self(rawValue: 1 << 2), touchDragOutside = Self(rawValue: 1 << 3),
            touchDragEnter = Self(rawValue: 1 << 4), touchDragExit = Self(rawValue: 1 << 5)
        /// It lifted inside, lifted outside, or was cancelled.
        public static let touchUpInside = Self(rawValue: 1 << 6), touchUpOutside = Self(rawValue: 1 << 7),
            touchCancel = Self(rawValue: 1 << 8)
        /// The user changed the value.
        public static let valueChanged = Self(rawValue: 1 << 12)
        /// The control did what it is for: a button was tapped, or a value changed.
        public static let primaryActionTriggered = Self(rawValue: 1 << 13)
        /// A text field began to be edited; its text changed; the editing ended; Return ended it.
        public static let editingDidBegin = Self(rawValue: 1 << 16), editingChanged = Self(rawValue: 1 << 17),
            editingDidEnd = Self(rawValue: 1 << 18), editingDidEndOnExit = Self(rawValue: 1 << 19)
        /// All the events of a text field.
        public static let allEditingEvents = Self(rawValue: 0xf0000)
        /// Every touch event, and every event.
        public static let allTouchEvents = Self(rawValue: 0xfff), allEvents = Self(rawValue: 0xffff_ffff)
    }

    /// The condition of a control, by which its look is chosen.
    public struct State: OptionSet, Hashable, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// At rest, pressed, disabled and chosen.
        public static let normal: Self = [], highlighted = Self(rawValue: 1), disabled = Self(rawValue: 2),
            selected = Self(rawValue: 4)

        /// With the keys' focus.
        public static let focused = Self(rawValue: 8)
    }
}

/// Whether a control behaves as on an iPad or as on a Mac.
public enum UIBehavioralStyle: UInt, Sendable { case automatic, pad, mac }
