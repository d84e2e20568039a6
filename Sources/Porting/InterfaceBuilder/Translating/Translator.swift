import FingertipDescription
import Foundation

/// Writes the Swift for one storyboard or xib.
///
/// Each object becomes a function that asks a `NibReader` for it, and sets its properties in a closure. The toolkit
/// runs that closure inside `init(coder:)`, so a subclass finds itself set up after `super.init`, as on iOS.
///
/// Objects are made a part at a time: a scene's controller, its view, each prototype cell. A part's function makes
/// its objects and then its connections. A connection belongs to the later part of its two ends.
///
/// Nothing from the file reaches the code but as a string literal, a number, a name from `Kind`'s tables, or the name
/// of a class that the app declares. So the code compiles whatever the file holds. What cannot be translated gives
/// a warning, and a view or a controller of an unknown kind becomes a labelled placeholder.
final class Translator {
    let file: URL
    let document: Element
    let classes: AppClasses
    let elementsByID: [String: Element]
    /// What the file knew of each picture and named colour when it was saved.
    let resources: [Element]
    private(set) var warnings: [Diagnostic] = []
    /// The statements that connect each part, by the serial of its root.
    var connections: [Int: [String]] = [:]
    /// The identifiers of the views that some constraint is about.
    private(set) lazy var constrainedIDs = Set(
        document.subtree.filter { $0.name == "constraint" }.flatMap {
            [$0["firstItem"] ?? $0.parent?.parent?.id, $0["secondItem"]].compactMap(\.self)
        })

    private var functions: [String] = []
    private var parts: [(root: Element, objects: [String])] = []
    private var warned: Set<String> = []

    init(_ document: Element, from file: URL, classes: AppClasses) {
        self.document = document
        self.file = file
        self.classes = classes
        elementsByID = Dictionary(document.subtree.filter { $0["id"] != nil }.map { ($0.id, $0) }) { first, _ in first }
        resources = document.list("resources")
    }

    /// Returns an enum whose `content` is an `InterfaceFile.Content`.
    func translate(as typeName: String) throws(Diagnostic) -> String {
        let content = file.kind == "xib" ? nibContent() : try storyboardContent()
        for (root, objects) in parts {
            let statements =
                ["let objects: [NSObject] = [\(objects.joined(separator: ", "))]"]
                + connections[root.serial, default: []]
            addFunction("part\(root.serial)", returning: "[NSObject]", statements + ["return objects"])
        }
        return """
            import FingertipSourceSupport

            @MainActor enum \(typeName) {
                static var content: FingertipToolkit.InterfaceFile.Content { \(content) }

            \(functions.joined(separator: "\n\n"))
            }

            """
    }

    // MARK: Code

    /// Returns the call of the new function.
    @discardableResult
    func addFunction(_ name: String, returning type: String, _ statements: [String]) -> String {
        let head = "    private static func \(name)(_ nib: FingertipToolkit.NibReader) -> \(type) {"
        functions.append(([head] + statements.map { "        \($0)" } + ["    }"]).joined(separator: "\n"))
        return "\(name)(nib)"
    }

    /// Returns a closure that makes a part.
    func addPart(for root: Element, objects: [String]) -> String {
        parts.append((root, objects))
        return "{ part\(root.serial)($0) }"
    }

    /// The root of the part in which an element is made: a prototype, a controller's view, a scene, or the document.
    func partRoot(of element: Element) -> Element {
        element.lineage.first { $0.isPrototype || $0.name == "scene" || ($0.key == "view" && file.kind != "xib") }
            ?? document
    }

    // MARK: Warnings

    /// Those with one `subject` are given once for the file.
    func warn(at element: Element, _ message: String, subject: String? = nil) {
        guard warned.insert(subject ?? "\(element.serial) \(message)").inserted else { return }
        warnings.append(Diagnostic(.warning, message, in: file, line: element.line))
    }

    /// As Xcode's outline calls the scene that an element is in.
    func sceneName(of element: Element) -> String {
        guard let controller = element.lineage.first(where: { $0.name == "scene" })?.sceneController else {
            return file.lastPathComponent
        }
        let name =
            controller["userLabel"] ?? controller["title"] ?? controller["customClass"]
            ?? controller["storyboardIdentifier"]
        return "the scene '\(name ?? controller.name)'"
    }

    // MARK: Files

    private func nibContent() -> String {
        let all = document.list("objects")
        for owner in all where owner["placeholderIdentifier"] == "IBFilesOwner" { connect(owner) }
        return ".nib(\(addPart(for: document, objects: all.filter { $0.name != "placeholder" }.compactMap(object))))"
    }

    private func storyboardContent() throws(Diagnostic) -> String {
        try refuseCircularRelationships()
        let scenes = document.list("scenes").filter { $0.name == "scene" }.compactMap { scene -> String? in
            guard let controller = scene.sceneController else { return nil }
            let head = "\(controller.id.literal), identifier: \(controller["storyboardIdentifier"].literal)"
            if controller.name == "viewControllerPlaceholder" {
                return
                    ".init(\(head), storyboard: \(controller["storyboardName"].literal), referencing: \(controller["referencedIdentifier"].literal))"
            }
            let others = scene.list("objects").filter {
                $0 !== controller && !["placeholder", "exit"].contains($0.name)
            }
            return ".init(\(head), part: \(addPart(for: scene, objects: ([controller] + others).compactMap(object))))"
        }
        return
            ".storyboard(initial: \(document["initialViewController"].literal), scenes: [\n\(scenes.map { "        \($0),\n" }.joined())    ])"
    }

    /// A controller that held itself would be made without end.
    private func refuseCircularRelationships() throws(Diagnostic) {
        let segues = document.subtree.filter { $0.name == "segue" && $0["kind"] == "relationship" }
        let bySource = Dictionary(grouping: segues) { $0.parent?.parent?.id ?? "" }
        for segue in segues {
            var reached: Set<String> = []
            var unread = [segue["destination"] ?? ""]
            while let next = unread.popLast() {
                guard next != segue.parent?.parent?.id else {
                    throw Diagnostic(
                        .error, "this relationship puts a controller inside itself", in: file, line: segue.line)
                }
                if reached.insert(next).inserted {
                    unread += bySource[next, default: []].compactMap { $0["destination"] }
                }
            }
        }
    }
}

extension Element {
    /// Whether it is a cell, a header or a footer that is made anew each time that its list needs one.
    var isPrototype: Bool {
        parent?.name == "prototypes" || (parent?.name == "cells" && parent?.parent?.name == "collectionView")
            || (name == "collectionReusableView" && parent?.name == "collectionView")
    }

    var sceneController: Element? { list("objects").first { $0["sceneMemberID"] == "viewController" } }
}
