/// A place between two characters.
@MainActor @preconcurrency
open class UITextPosition: NSObject {
    /// In UTF-16, as `NSRange` counts.
    let offset: Int

    init(_ offset: Int) { self.offset = offset }

    /// Makes a place, for a subclass.
    public override init() { offset = -1 }

    /// Returns whether two are the same place.
    open override func isEqual(_ object: Any?) -> Bool {
        offset < 0 ? super.isEqual(object) : (object as? UITextPosition)?.offset == offset
    }

    /// A hash that agrees with `isEqual(_:)`.
    open override var hash: Int { offset }
}

/// The text between two places.
@MainActor @preconcurrency
open class UITextRange: NSObject {
    /// The earlier place.
    open private(set) var start: UITextPosition
    /// The later place.
    open private(set) var end: UITextPosition

    /// Makes a range, for a subclass.
    public override init() {
        start = UITextPosition(0)
        end = start
    }

    init(_ range: NSRange) {
        start = UITextPosition(range.lowerBound)
        end = UITextPosition(range.upperBound)
    }

    /// Whether it is a caret.
    open var isEmpty: Bool { start == end }

    var utf16Range: NSRange { NSRange(start.offset..<end.offset) }
}
