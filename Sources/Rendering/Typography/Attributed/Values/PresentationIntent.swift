/// The blocks of a Markdown text that some words stand in. As on iOS, it is for the app to style and to separate them.
public struct PresentationIntent: Hashable, Sendable {
    /// A kind of block.
    public enum Kind: Hashable, Sendable {
        case paragraph, orderedList, unorderedList, blockQuote, thematicBreak
        case header(level: Int)
        case listItem(ordinal: Int)
        case codeBlock(languageHint: String?)
    }

    /// One block.
    public struct IntentType: Hashable, Sendable {
        /// Its kind.
        public let kind: Kind
        /// Tells it from the other blocks of the text.
        public let identity: Int
    }

    /// The innermost first.
    public let components: [IntentType]

    /// How many lists are among them.
    public var indentationLevel: Int { components.count { $0.kind == .orderedList || $0.kind == .unorderedList } }
}
