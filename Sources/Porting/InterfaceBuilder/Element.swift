import FingertipDescription
import Foundation
import FoundationXML

/// An element of a storyboard or a xib.
final class Element {
    let name: String
    let attributes: [String: String]
    let line: Int
    /// Its place in the file, counting elements.
    let serial: Int
    fileprivate(set) var children: [Element] = []
    fileprivate(set) var text = ""
    private(set) weak var parent: Element?

    fileprivate init(name: String, attributes: [String: String], line: Int, serial: Int, parent: Element?) {
        self.name = name
        self.attributes = attributes
        self.line = line
        self.serial = serial
        self.parent = parent
    }

    /// Reads a file, and returns its root.
    static func parse(_ data: Data, from file: URL) throws(Diagnostic) -> Element {
        try TreeBuilder(file: file).build(from: data)
    }

    subscript(attribute: String) -> String? { attributes[attribute] }

    /// What connections and constraints know it by.
    var id: String { self["id"] ?? "#\(serial)" }
    /// The property of its parent that it is the value of.
    var key: String? { self["key"] }
    /// Itself first.
    var lineage: [Element] { Array(sequence(first: self, next: \.parent)) }
    /// Itself and all in it, in the order of the file.
    var subtree: [Element] { [self] + children.flatMap(\.subtree) }

    func isOn(_ attribute: String) -> Bool { self[attribute] == "YES" }
    func child(named name: String) -> Element? { children.first { $0.name == name } }
    func child(key: String) -> Element? { children.first { $0.key == key } }
    /// What a child such as `subviews` lists.
    func list(_ name: String) -> [Element] { child(named: name)?.children ?? [] }

    /// Nil for anything but a number that Swift can write, and that a screen could have a use for.
    func number(_ attribute: String) -> Double? {
        self[attribute].flatMap(Double.init).flatMap { $0.isFinite && abs($0) < 1e15 ? $0 : nil }
    }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
    /// Each view takes two levels. Xcode's own samples stay under 30.
    private static let depthLimit = 200
    private static let countLimit = 200_000

    private let file: URL
    private var root: Element?
    private var open: [Element] = []
    private var count = 0
    private var failure: Diagnostic?

    init(file: URL) { self.file = file }

    func build(from data: Data) throws(Diagnostic) -> Element {
        // Xcode writes no entities, and ones that name each other can fill any memory.
        if let entity = data.range(of: Data("<!ENTITY".utf8)) {
            throw Diagnostic(
                .error, "it declares an entity, which no storyboard has", in: file,
                line: Self.lastLine(of: data[..<entity.lowerBound]))
        }
        let parser = XMLParser(data: data)
        parser.delegate = self
        let isSound = !data.isEmpty && parser.parse() && parser.parserError == nil
        if let failure { throw failure }
        guard isSound, open.isEmpty, let root else {
            let inside = open.last.map { ", inside the <\($0.name)> of line \($0.line)" } ?? ""
            throw Diagnostic(
                .error, "it is cut short, or is not XML\(inside)", in: file, line: max(1, parser.lineNumber))
        }
        return root
    }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        guard open.count < Self.depthLimit else {
            return stop(parser, "it nests deeper than the limit of \(Self.depthLimit)")
        }
        guard count < Self.countLimit else {
            return stop(parser, "it has more than the limit of \(Self.countLimit) elements")
        }
        count += 1
        let element = Element(
            name: name, attributes: attributes, line: parser.lineNumber, serial: count, parent: open.last)
        open.last?.children.append(element)
        root = root ?? element
        open.append(element)
    }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
        _ = open.popLast()
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) { open.last?.text += text }

    func parser(_ parser: XMLParser, foundCDATA data: Data) { open.last?.text += String(decoding: data, as: UTF8.self) }

    private func stop(_ parser: XMLParser, _ message: String) {
        failure = failure ?? Diagnostic(.error, message, in: file, line: parser.lineNumber)
        parser.abortParsing()
    }

    private static func lastLine(of data: Data) -> Int { data.count { $0 == UInt8(ascii: "\n") } + 1 }
}
