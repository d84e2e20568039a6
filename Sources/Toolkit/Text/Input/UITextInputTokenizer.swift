/// A unit of text.
public enum UITextGranularity: Int, Sendable { case character, word, sentence, paragraph, line, document }

/// A way through a text.
public struct UITextDirection: RawRepresentable, Hashable, Sendable {
    /// That of the storage or layout direction.
    public let rawValue: Int

    /// Makes a direction.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// A way in the order in which the text is stored.
    public static func storage(_ direction: UITextStorageDirection) -> Self { Self(rawValue: direction.rawValue) }

    /// A way on the screen.
    public static func layout(_ direction: UITextLayoutDirection) -> Self { Self(rawValue: direction.rawValue) }
    var isForward: Bool { [.storage(.forward), .layout(.right), .layout(.down)].contains(self) }
}

/// Finds the units of a text.
@MainActor @preconcurrency
public protocol UITextInputTokenizer: AnyObject {
    /// Returns the unit that a place is in, or that begins there going in a direction.
    func rangeEnclosingPosition(
        _ position: UITextPosition, with granularity: UITextGranularity, inDirection direction: UITextDirection
    ) -> UITextRange?
    /// Returns the next place at which a unit begins or ends.
    func position(
        from position: UITextPosition, toBoundary granularity: UITextGranularity, inDirection direction: UITextDirection
    ) -> UITextPosition?
    /// Returns whether a unit ends at a place, going in a direction.
    func isPosition(
        _ position: UITextPosition, atBoundary granularity: UITextGranularity, inDirection direction: UITextDirection
    ) -> Bool
    /// Returns whether there is a unit at a place, going in a direction.
    func isPosition(
        _ position: UITextPosition, withinTextUnit granularity: UITextGranularity,
        inDirection direction: UITextDirection
    ) -> Bool
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
/// Finds units by looking at the characters. A line counts as a paragraph.
@MainActor @preconcurrency
open class UITextInputStringTokenizer: NSObject, UITextInputTokenizer {
    private static let patterns: [UITextGranularity: String] = [
        .character: #"\X"#, .word: #"\w+(['’]\w+)*"#, .sentence: #"[^.!?\s][^.!?\n]*[.!?]*[ ]*"#, .paragraph: ".+",
        .line: ".+", .document: "(?s).+",
    ]
    private weak var input: (any UITextInput)?

    /// Makes a tokenizer of a text.
    public init(textInput: any UITextInput) { input = textInput }

    open func rangeEnclosingPosition(
        _ position: UITextPosition, with granularity: UITextGranularity, inDirection direction: UITextDirection
    ) -> UITextRange? {
        let index = offset(of: position) - (direction.isForward ? 0 : 1)
        guard let unit = units(granularity).first(where: { $0.contains(index) }), let start = place(unit.lowerBound),
            let end = place(unit.upperBound)
        else { return nil }
        return input?.textRange(from: start, to: end)
    }

    open func position(
        from position: UITextPosition, toBoundary granularity: UITextGranularity, inDirection direction: UITextDirection
    ) -> UITextPosition? {
        let index = offset(of: position)
        let ends = units(granularity).flatMap { [$0.lowerBound, $0.upperBound] }
        return (direction.isForward ? ends.first { $0 > index } : ends.last { $0 < index }).flatMap(place)
    }

    open func isPosition(
        _ position: UITextPosition, atBoundary granularity: UITextGranularity, inDirection direction: UITextDirection
    ) -> Bool {
        units(granularity).map(direction.isForward ? \.upperBound : \.lowerBound).contains(offset(of: position))
    }

    open func isPosition(
        _ position: UITextPosition, withinTextUnit granularity: UITextGranularity,
        inDirection direction: UITextDirection
    ) -> Bool {
        rangeEnclosingPosition(position, with: granularity, inDirection: direction) != nil
    }

    private func offset(of position: UITextPosition) -> Int {
        input.map { $0.offset(from: $0.beginningOfDocument, to: position) } ?? 0
    }

    private func place(_ offset: Int) -> UITextPosition? {
        input.flatMap { $0.position(from: $0.beginningOfDocument, offset: offset) }
    }

    private func units(_ granularity: UITextGranularity) -> [NSRange] {
        guard let input,
            let text = input.textRange(from: input.beginningOfDocument, to: input.endOfDocument).flatMap(input.text)
        else { return [] }
        return text.ranges(matching: Self.patterns[granularity] ?? "")
    }
}
