import FingertipPosix

/// Turns what cmark-gfm has parsed into an attributed string.
struct MarkdownReader {
    private typealias Node = OpaquePointer
    private typealias Text = UnsafePointer<CChar>

    /// What holds for all that is inside a node.
    private struct Surroundings {
        var blocks: [PresentationIntent.IntentType] = []
        var intent: InlinePresentationIntent = []
        var link: URL?
        /// Of the next item of a list.
        var ordinal = 1
    }

    /// cmark has no mode without blocks. But none begins on a single line that starts with this, the space of Ogham, and it
    /// counts as a space beside an emphasis.
    private static let lineEnd = "\u{1680}"
    /// Blocks that lie deeper are not listed, since each run has a list of its own.
    private static let depthLimit = 32
    /// The extensions bring the parser with them. Each release has a name of its own.
    private static let library = Result {
        let name = "libcmark-gfm-extensions.so"
        let library = try SharedLibrary(
            "\(name).0.29.0.gfm.13", "\(name).0.29.0.gfm.6", name,
            having: "cmark_gfm_core_extensions_ensure_registered", neededFor: "Markdown", from: "cmark-gfm")
        library["cmark_gfm_core_extensions_ensure_registered", (@convention(c) () -> Void).self]()
        return library
    }

    private let library: SharedLibrary
    private let baseURL: URL?

    init(baseURL: URL?) throws {
        library = try Self.library.get()
        self.baseURL = baseURL
    }

    func read(_ markdown: String, as syntax: AttributedString.MarkdownParsingOptions.InterpretedSyntax)
        -> AttributedString
    {
        let lines = markdown.trimmingPrefix("\u{feff}").split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let source =
            switch syntax {
            case .full: lines.joined(separator: "\n")
            case .inlineOnly:
                Self.lineEnd + markdown.split(whereSeparator: \.isWhitespace).joined(separator: " ") + Self.lineEnd
            case .inlineOnlyPreservingWhitespace:
                Self.lineEnd + lines.joined(separator: " " + Self.lineEnd) + " " + Self.lineEnd
            }
        guard let document = parse(source) else { return AttributedString(markdown) }
        defer { library["cmark_node_free", (@convention(c) (Node) -> Void).self](document) }
        var runs = runs(in: document)
        if syntax != .full, !runs.isEmpty {
            runs[0].text.removeFirst()
            runs[runs.count - 1].text.removeLast(min(runs[runs.count - 1].text.count, syntax == .inlineOnly ? 1 : 2))
        }
        return runs.reduce(into: AttributedString()) { result, run in
            var attributes = AttributeContainer()
            attributes.presentationIntent = syntax == .full ? PresentationIntent(components: run.within.blocks) : nil
            attributes.inlinePresentationIntent = run.within.intent.isEmpty ? nil : run.within.intent
            attributes.link = run.within.link
            result.append(
                AttributedString(
                    syntax == .full ? run.text : run.text.replacing(" " + Self.lineEnd, with: "\n"),
                    attributes: attributes))
        }
    }

    private func parse(_ source: String) -> Node? {
        let parser = library["cmark_parser_new", (@convention(c) (Int32) -> OpaquePointer).self](0)
        defer { library["cmark_parser_free", (@convention(c) (OpaquePointer) -> Void).self](parser) }
        for name in ["strikethrough", "autolink"] {
            let syntax = library["cmark_find_syntax_extension", (@convention(c) (Text) -> OpaquePointer).self](name)
            _ = library[
                "cmark_parser_attach_syntax_extension", (@convention(c) (OpaquePointer, OpaquePointer) -> Int32).self](
                    parser, syntax)
        }
        library["cmark_parser_feed", (@convention(c) (OpaquePointer, Text, Int) -> Void).self](
            parser, source, source.utf8.count)
        return library["cmark_parser_finish", (@convention(c) (OpaquePointer) -> Node?).self](parser)
    }

    /// With no recursion, since a text may nest as deep as it is long.
    private func runs(in document: Node) -> [(text: String, within: Surroundings)] {
        let firstChild: @convention(c) (Node) -> Node? = library["cmark_node_first_child"]
        let next: @convention(c) (Node) -> Node? = library["cmark_node_next"]
        var runs: [(text: String, within: Surroundings)] = []
        var unread = [(node: Optional(document), around: Surroundings())]
        var blockCount = 0
        while let (node, around) = unread.popLast() {
            guard let node else { continue }
            var following = around
            following.ordinal += 1
            var inside = around
            let type = text("type_string", of: node) ?? ""
            if let kind = blockKind(of: node, type: type, ordinal: around.ordinal),
                inside.blocks.count < Self.depthLimit
            {
                blockCount += 1
                inside.blocks.insert(.init(kind: kind, identity: blockCount), at: 0)
            }
            if type == "list" { inside.ordinal = max(1, number("list_start", of: node)) }
            if type == "link" {
                inside.link = text("url", of: node).flatMap { URL(string: $0, relativeTo: baseURL)?.absoluteURL }
            }
            inside.intent.formUnion(Self.intents[type] ?? [])
            if let text = Self.fixedTexts[type] ?? text("literal", of: node), !text.isEmpty {
                runs.append((text, inside))
            }
            unread += [(next(node), following), (firstChild(node), inside)]
        }
        return runs
    }

    private static let fixedTexts = ["softbreak": " ", "linebreak": "\n", "thematic_break": "⸻"]
    private static let intents: [String: InlinePresentationIntent] = [
        "emph": .emphasized, "strong": .stronglyEmphasized, "code": .code, "strikethrough": .strikethrough,
        "softbreak": .softBreak, "linebreak": .lineBreak, "html_inline": .inlineHTML, "html_block": .blockHTML,
    ]

    private func blockKind(of node: Node, type: String, ordinal: Int) -> PresentationIntent.Kind? {
        switch type {
        case "paragraph": .paragraph
        case "heading": .header(level: number("heading_level", of: node))
        case "list": number("list_type", of: node) == 1 ? .unorderedList : .orderedList
        case "item": .listItem(ordinal: ordinal)
        case "block_quote": .blockQuote
        case "thematic_break": .thematicBreak
        case "code_block": .codeBlock(languageHint: text("fence_info", of: node).flatMap { $0.isEmpty ? nil : $0 })
        default: nil
        }
    }

    private func text(_ field: String, of node: Node) -> String? {
        library["cmark_node_get_\(field)", (@convention(c) (Node) -> Text?).self](node).map { String(cString: $0) }
    }

    private func number(_ field: String, of node: Node) -> Int {
        Int(library["cmark_node_get_\(field)", (@convention(c) (Node) -> Int32).self](node))
    }
}
