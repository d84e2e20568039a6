import FingertipDescription
import Foundation

/// The objects of a project.pbxproj, which name one another by their identifiers.
final class ProjectArchive {
    /// One object. Whatever is missing, or is of another type, reads as nil or as empty.
    struct Object {
        let id: String
        let archive: ProjectArchive
        fileprivate let fields: [String: Any]

        var type: String { self["isa"] ?? "" }
        subscript(key: String) -> String? { fields[key] as? String }
        func strings(_ key: String) -> [String] { fields[key] as? [String] ?? [] }
        func dictionary(_ key: String) -> [String: Any] { fields[key] as? [String: Any] ?? [:] }
        func object(_ key: String) -> Object? { self[key].flatMap(archive.object) }
        func objects(_ key: String) -> [Object] { strings(key).compactMap(archive.object) }
        /// Where a file or a group lies. Nil for what belongs to Apple's SDK, or is built.
        var location: URL? { archive.locations[id] }
    }

    let file: URL
    private let objects: [String: Any]
    private let rootID: String
    private var locations: [String: URL] = [:]

    convenience init(project: URL) throws(Diagnostic) {
        let file = project.appending(path: "project.pbxproj")
        try self.init(try ProjectFiles.contents(of: file), from: file)
    }

    init(_ data: Data, from file: URL) throws(Diagnostic) {
        self.file = file
        let list = try PropertyList.dictionary(in: data, from: file)
        objects = list["objects"] as? [String: Any] ?? [:]
        rootID = list["rootObject"] as? String ?? ""
        guard root.type == "PBXProject" else {
            throw Diagnostic(.error, "it holds no Xcode project", in: file, line: 1)
        }
        locateFiles()
    }

    var root: Object { object(rootID) ?? Object(id: rootID, archive: self, fields: [:]) }
    var project: URL { file.deletingLastPathComponent() }
    /// Xcode's `SRCROOT`.
    var folder: URL { project.deletingLastPathComponent().following(root["projectDirPath"] ?? "") }
    /// The files and groups that Xcode's navigator shows.
    var locatedObjects: [Object] { locations.keys.sorted().compactMap(object) }

    func object(_ id: String) -> Object? {
        (objects[id] as? [String: Any]).map { Object(id: id, archive: self, fields: $0) }
    }

    private func locateFiles() {
        let folder = folder
        var unread = root.object("mainGroup").map { [(item: $0, parent: folder)] } ?? []
        var seen: Set<String> = []
        while let (item, parent) = unread.popLast() {
            guard seen.insert(item.id).inserted else { continue }
            let bases = ["<group>": parent, "SOURCE_ROOT": folder, "<absolute>": folder]
            // No disk has a longer path, and groups in groups could make one grow without end.
            let location = bases[item["sourceTree"] ?? "<group>"].map { $0.following(item["path"] ?? "") }
                .flatMap { $0.path.utf8.count < 4096 ? $0 : nil }
            locations[item.id] = location
            unread += item.objects("children").map { ($0, location ?? folder) }
        }
    }
}
