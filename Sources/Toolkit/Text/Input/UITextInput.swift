/// A way through a text, in the order in which it is stored.
public enum UITextStorageDirection: Int, Sendable { case forward, backward }

/// A way through a text on the screen.
public enum UITextLayoutDirection: Int, Sendable {
    case right = 2
    case left, up, down
}

/// The part of a selection that lies on some lines.
@MainActor @preconcurrency
open class UITextSelectionRect: NSObject {
    /// Where it lies.
    open private(set) var rect = CGRect.zero

    /// Whether the selection starts in it.
    open private(set) var containsStart = false

    /// Whether it ends in it.
    open private(set) var containsEnd = false

    /// Makes an empty one, for a subclass.
    public override init() {}

    init(_ rect: CGRect, containsStart: Bool, containsEnd: Bool) {
        self.rect = rect
        self.containsStart = containsStart
        self.containsEnd = containsEnd
    }
}

/// A text with places in it, a selection, and room for what an input method is composing.
@MainActor @preconcurrency
public protocol UITextInput: UIKeyInput {
    /// The place before the first character.
    var beginningOfDocument: UITextPosition { get }

    /// The place after the last.
    var endOfDocument: UITextPosition { get }

    /// The selection, or the caret.
    var selectedTextRange: UITextRange? { get set }

    /// What an input method is composing.
    var markedTextRange: UITextRange? { get }

    /// Returns the text of a range.
    func text(in range: UITextRange) -> String?
    /// Changes the text of a range.
    func replace(_ range: UITextRange, withText text: String)
    /// Shows text as being composed.
    func setMarkedText(_ markedText: String?, selectedRange: NSRange)
    /// Makes that final.
    func unmarkText()
    /// Returns the range between two places.
    func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange?
    /// Returns a place some UTF-16 units on, or nil if that is outside the text.
    func position(from position: UITextPosition, offset: Int) -> UITextPosition?
    /// Returns which of two places comes first.
    func compare(_ position: UITextPosition, to other: UITextPosition) -> ComparisonResult
    /// Returns how many UTF-16 units lie from one place to another.
    func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int
    /// Returns where the caret would stand for a place.
    func caretRect(for position: UITextPosition) -> CGRect
    /// Returns the place that a tap at a point would choose.
    func closestPosition(to point: CGPoint) -> UITextPosition?
    /// Finds words, sentences and the like.
    var tokenizer: any UITextInputTokenizer { get }
}

extension UITextInput {
    /// Finds words, sentences and the like in the whole text.
    public var tokenizer: any UITextInputTokenizer { UITextInputStringTokenizer(textInput: self) }

    /// Returns a place some characters to the side, or some lines up or down.
    public func position(from position: UITextPosition, in direction: UITextLayoutDirection, offset: Int)
        -> UITextPosition?
    {
        guard direction == .up || direction == .down else {
            return self.position(from: position, offset: direction == .left ? 0 &- offset : offset)
        }
        let caret = caretRect(for: position)
        return closestPosition(
            to: caret.middle + CGPoint(x: 0, y: caret.height * CGFloat(offset) * (direction == .up ? -1 : 1)))
    }

    /// Returns the end of a range that lies furthest in a direction.
    public func position(within range: UITextRange, farthestIn direction: UITextLayoutDirection) -> UITextPosition? {
        direction == .left || direction == .up ? range.start : range.end
    }

    /// Returns the range from a place to the end of its line in a direction.
    public func characterRange(byExtending position: UITextPosition, in direction: UITextLayoutDirection)
        -> UITextRange?
    {
        let far = CGPoint(x: direction == .left || direction == .up ? -1e6 : 1e6, y: caretRect(for: position).midY)
        return closestPosition(to: far).flatMap { textRange(from: position, to: $0) }
    }

    /// Returns the place of a range that is nearest to a point.
    public func closestPosition(to point: CGPoint, within range: UITextRange) -> UITextPosition? {
        closestPosition(to: point).map {
            compare($0, to: range.start) == .orderedAscending
                ? range.start : compare($0, to: range.end) == .orderedDescending ? range.end : $0
        }
    }

    /// Returns the character at a point.
    public func characterRange(at point: CGPoint) -> UITextRange? {
        guard let place = closestPosition(to: point) else { return nil }
        let direction: UITextStorageDirection = point.x < caretRect(for: place).midX ? .backward : .forward
        return tokenizer.rangeEnclosingPosition(place, with: .character, inDirection: .storage(direction))
    }

    /// Returns where a range lies on its first line.
    public func firstRect(for range: UITextRange) -> CGRect { selectionRects(for: range).first?.rect ?? .null }

    /// Returns where a range lies: on its first line, on the lines between, and on its last.
    public func selectionRects(for range: UITextRange) -> [UITextSelectionRect] {
        let start = caretRect(for: range.start)
        let end = caretRect(for: range.end)

        func span(_ a: CGRect, _ b: CGRect) -> CGRect {
            CGRect(x: min(a.midX, b.midX), y: a.minY, width: abs(a.midX - b.midX), height: a.height)
        }
        guard end.midY > start.maxY else {
            return [UITextSelectionRect(span(start, end), containsStart: true, containsEnd: true)]
        }

        func edge(of line: CGRect, at x: CGFloat) -> CGRect {
            closestPosition(to: CGPoint(x: x, y: line.midY)).map(caretRect) ?? line
        }
        let first = span(start, edge(of: start, at: 1e6))
        let last = span(edge(of: end, at: -1e6), end)
        let between = CGRect(
            x: last.minX, y: first.maxY, width: max(first.maxX, last.maxX) - last.minX,
            height: max(0, last.minY - first.maxY))
        return [UITextSelectionRect(first, containsStart: true, containsEnd: false)]
            + (between.height > 1 ? [UITextSelectionRect(between, containsStart: false, containsEnd: false)] : [])
            + [UITextSelectionRect(last, containsStart: false, containsEnd: true)]
    }
}
