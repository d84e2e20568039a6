import Foundation
import SwiftParser
import SwiftSyntax

/// A file's syntax tree, with the changes that are to be made to its nodes. Every line keeps its number.
final class SourceFile {
    struct Unreadable: Error, CustomStringConvertible {
        let description: String
    }

    private struct Edit {
        /// At one place, what closes a node comes before what opens the next.
        enum Kind: Comparable { case closing, opening, replacing }

        let range: Range<Int>
        let text: String
        let kind: Kind
    }

    let path: String
    /// Nil for a file of the module that is being rewritten.
    let module: String?
    let tree: SourceFileSyntax
    /// What the rewritten file imports besides.
    var modules = ["FingertipSourceSupport"]
    private(set) var refusals: [String] = []
    private let bytes: [UInt8]
    private let locations: SourceLocationConverter
    private var edits: [Edit] = []
    private var appendix = ""
    private var pruned: Set<SyntaxIdentifier> = []
    private var liveNodes: [Syntax]?

    init(path: String, module: String? = nil) throws(Unreadable) {
        self.path = path
        self.module = module
        do {
            // The Foundation of Swift 6.0 keeps a byte-order mark.
            tree = Parser.parse(
                source: String(try String(contentsOfFile: path, encoding: .utf8).trimmingPrefix("\u{feff}")))
        } catch {
            throw Unreadable(description: "\(path) cannot be read as UTF-8 text: \(error.localizedDescription)")
        }
        bytes = tree.syntaxTextBytes
        locations = SourceLocationConverter(fileName: path, tree: tree)
    }

    var rewritten: String {
        let imports = modules.map { "import \($0)\n" }.joined()
        return "\(imports)\(locationDirective(line: 1))\n\(text(in: 0..<bytes.count, withEnds: true))\n\(appendix)"
    }

    /// The nodes of a kind that have not been pruned, the outer before the inner.
    func nodes<Node: SyntaxProtocol>(_: Node.Type) -> [Node] {
        func flattened(_ node: Syntax) -> [Syntax] {
            pruned.contains(node.id) ? [] : [node] + node.children(viewMode: .sourceAccurate).flatMap(flattened)
        }
        liveNodes = liveNodes ?? flattened(Syntax(tree))
        return liveNodes?.compactMap { $0.as(Node.self) } ?? []
    }

    /// A node as it reads after the changes so far.
    func text(of node: (some SyntaxProtocol)?) -> String { node.map { text(in: $0.span, withEnds: false) } ?? "" }

    // MARK: Changes

    func replace(_ node: some SyntaxProtocol, with text: String) { replace(from: node, through: node, with: text) }

    func replace(from first: some SyntaxProtocol, through last: some SyntaxProtocol, with text: String) {
        let range = first.span.lowerBound..<last.span.upperBound
        let lostLines = bytes[range].count { $0 == UInt8(ascii: "\n") } - text.count(where: \.isNewline)
        edits.append(
            Edit(range: range, text: text + String(repeating: "\n", count: max(0, lostLines)), kind: .replacing))
    }

    func remove(_ node: some SyntaxProtocol) { replace(node, with: "") }

    /// Replaces a node, and hides all that is in it from later steps.
    func prune(_ node: some SyntaxProtocol, leaving text: String = "") {
        replace(node, with: text)
        pruned.insert(node.id)
        liveNodes = nil
    }

    func insert(_ text: String, before node: some SyntaxProtocol) {
        edits.append(Edit(range: node.span.lowerBound..<node.span.lowerBound, text: text, kind: .opening))
    }

    func insert(_ text: String, after node: some SyntaxProtocol) {
        edits.insert(Edit(range: node.span.upperBound..<node.span.upperBound, text: text, kind: .closing), at: 0)
    }

    /// Adds declarations on lines of their own.
    func declare(_ declarations: String, after node: some SyntaxProtocol) {
        // Swift 6.0 crashes on a #sourceLocation inside a function, so there the code has to stay on the line.
        guard node.ancestors(CodeBlockItemSyntax.self).count <= 1 else {
            return insert(" \(Self.onOneLine(declarations));", after: node)
        }
        insert(
            "\n\(declarations)\n\(locationDirective(line: node.endLocation(converter: locations).line))\n", after: node)
    }

    func declare(_ declarations: String, in block: MemberBlockSyntax) { declare(declarations, after: block.leftBrace) }

    /// Adds declarations at the end of the file.
    func append(_ declarations: String) { appendix += "\(declarations)\n" }

    func line(of node: some SyntaxProtocol) -> Int { node.startLocation(converter: locations).line }

    func adopt(_ name: String, in type: some DeclGroupSyntax & NamedDeclSyntax) {
        guard let inherited = type.inheritanceClause else { return insert(": \(name)", after: type.name) }
        insert(", \(name)", after: inherited)
    }

    /// Gives generated code the `#if` conditions of the node that it stands for, and has errors in it point there.
    func standingIn(_ code: String, for node: some SyntaxProtocol) -> String {
        let located = "\(locationDirective(line: line(of: node)))\n\(code)"
        let conditions = node.ancestors(IfConfigClauseSyntax.self).flatMap { clause in
            let earlier = clause.parent?.as(IfConfigClauseListSyntax.self)?.prefix { $0.id != clause.id } ?? []
            return earlier.map { "!(\(text(of: $0.condition)))" }
                + (clause.condition.map { ["(\(text(of: $0)))"] } ?? [])
        }
        return conditions.isEmpty ? located : "#if \(conditions.joined(separator: " && "))\n\(located)\n#endif"
    }

    func refuse(_ node: some SyntaxProtocol, _ message: String) {
        let place = node.startLocation(converter: locations)
        refusals.append("\(path):\(place.line):\(place.column): error: \(message)")
    }

    /// Only what has an `#if` keeps its lines.
    private static func onOneLine(_ code: String) -> String {
        let lines = code.split(separator: "\n").filter { !$0.hasPrefix("#sourceLocation") }
        guard !lines.contains(where: { $0.hasPrefix("#if") }) else { return "\n\(lines.joined(separator: "\n"))" }
        return lines.joined(separator: "; ").replacing("{;", with: "{")
    }

    private func locationDirective(line: Int) -> String {
        // The compiler keeps an escape as it is written, so an apostrophe must not get one.
        let literal = path.debugDescription.replacing("\\'", with: "'")
        return "#sourceLocation(file: \(literal), line: \(line))"
    }

    private func text(in range: Range<Int>, withEnds: Bool) -> String {
        let inside = edits.filter { edit in
            let belongsToNeighbour =
                (edit.kind == .closing && edit.range.lowerBound == range.lowerBound)
                || (edit.kind == .opening && edit.range.lowerBound == range.upperBound)
            return edit.range.lowerBound >= range.lowerBound && edit.range.upperBound <= range.upperBound
                && (withEnds || !belongsToNeighbour)
        }
        let rank = { (edit: Edit) in (edit.range.lowerBound, edit.kind, -edit.range.count) }
        var result: [UInt8] = []
        var done = range.lowerBound
        // A change inside a node that was replaced is passed over.
        for edit in inside.sorted(by: { rank($0) < rank($1) }) where edit.range.lowerBound >= done {
            result += bytes[done..<edit.range.lowerBound] + edit.text.utf8
            done = edit.range.upperBound
        }
        return String(decoding: result + bytes[done..<range.upperBound], as: UTF8.self)
    }
}
