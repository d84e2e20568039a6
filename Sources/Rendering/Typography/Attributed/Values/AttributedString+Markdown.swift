extension AttributedString {
    /// How to read Markdown.
    public struct MarkdownParsingOptions: Sendable {
        /// Whether lists, headings and other blocks count, and whether spaces and the ends of lines are kept.
        public enum InterpretedSyntax: Sendable { case full, inlineOnly, inlineOnlyPreservingWhitespace }
        /// Any text is Markdown, so neither is ever needed.
        public enum FailurePolicy: Sendable { case throwError, returnPartiallyParsedIfPossible }

        /// Which syntax counts.
        public var interpretedSyntax: InterpretedSyntax
        /// A hint that changes nothing here.
        public var failurePolicy: FailurePolicy
        /// A hint that changes nothing here: Apple's `^[text](attributes)` is not read.
        public var allowsExtendedAttributes: Bool

        /// Makes options.
        public init(
            allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
            failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
        ) {
            self.allowsExtendedAttributes = allowsExtendedAttributes
            self.interpretedSyntax = interpretedSyntax
            self.failurePolicy = failurePolicy
        }
    }

    /// Reads Markdown. It throws only if cmark-gfm is not installed.
    public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
        self = try MarkdownReader(baseURL: baseURL).read(markdown, as: options.interpretedSyntax)
    }

    /// Reads Markdown in UTF-8.
    public init(markdown: Data, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
        try self.init(markdown: String(decoding: markdown, as: UTF8.self), options: options, baseURL: baseURL)
    }

    /// Reads a file of it.
    public init(contentsOf url: URL, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
        try self.init(markdown: Data(contentsOf: url), options: options, baseURL: baseURL)
    }
}
