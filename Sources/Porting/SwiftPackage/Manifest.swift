import FingertipDescription
import Foundation

/// What `swift package dump-package` says of a Package.swift. An enum's case is there the only key of an object.
struct Manifest: Decodable {
    struct Product: Decodable {
        let name: String
        let targets: [String]
    }

    struct Target: Decodable {
        struct Resource: Decodable {
            let path: String
            let rule: JSON
        }

        let name: String
        let type: String
        let path: String?
        let exclude: [String]
        let sources: [String]?
        let resources: [Resource]?
        let publicHeadersPath: String?
        let dependencies: [JSON]
        let settings: [JSON]
        let pluginUsages: [JSON]?
    }

    let name: String
    let products: [Product]
    let targets: [Target]
    let dependencies: [JSON]
    let toolsVersion: JSON
    let swiftLanguageVersions: [String]?
    let defaultLocalization: String?

    /// Evaluating a manifest takes a second, so the answer is kept in `scratch` for as long as the file is the same.
    static func read(in folder: URL, scratch: URL) throws -> Manifest {
        let source = try ProjectFiles.contents(of: folder.appending(path: "Package.swift"))
        let kept = scratch.appending(
            path: "manifests/\((folder.path + String(decoding: source, as: UTF8.self)).stableHash).json")
        if !kept.exists {
            let command = [
                "swift", "package", "--package-path", folder.path, "--scratch-path",
                scratch.appending(path: "manifests").path, "dump-package",
            ]
            try ProjectFiles.write(try Tool.output(of: command, toDo: "read \(folder.path)/Package.swift"), to: kept)
        }
        return try JSONDecoder().decode(Manifest.self, from: Data(contentsOf: kept))
    }

    var references: [PackageReference] {
        dependencies.compactMap { dependency in
            if let path = dependency["fileSystem"][0]["path"].text { return .local(URL(filePath: path)) }
            let source = dependency["sourceControl"][0]
            let location = source["location"]
            let address =
                location["remote"][0]["urlString"].text ?? location["remote"][0].text ?? location["local"][0].text
            return address.map { .remote($0, Self.requirement(source["requirement"])) }
        }
    }

    var swiftVersion: String {
        let byTools = toolsVersion["_version"].text?.prefix(3) ?? "5"
        let version = swiftLanguageVersions?.max() ?? (byTools == "4.2" ? "4.2" : String(byTools.prefix(1)))
        return max(version, "4")
    }

    private static func requirement(_ json: JSON) -> PackageReference.Requirement {
        if let version = json["exact"][0].text { return .exact(version) }
        if let branch = json["branch"][0].text { return .branch(branch) }
        if let revision = json["revision"][0].text { return .revision(revision) }
        return .range(json["range"][0]["lowerBound"].text ?? "", json["range"][0]["upperBound"].text ?? "")
    }
}

/// Any JSON. Following a key or an index that is not there gives `nothing`.
enum JSON: Decodable {
    case string(String)
    case array([JSON])
    case object([String: JSON])
    case nothing

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        self =
            (try? .string(value.decode(String.self))) ?? (try? .array(value.decode([JSON].self)))
            ?? (try? .object(value.decode([String: JSON].self))) ?? .nothing
    }

    var text: String? { if case .string(let text) = self { text } else { nil } }
    var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
    var members: [String: JSON] { if case .object(let members) = self { members } else { [:] } }

    subscript(key: String) -> JSON { members[key] ?? .nothing }
    subscript(index: Int) -> JSON { elements.indices.contains(index) ? elements[index] : .nothing }

    /// Whether the condition of a dependency or a setting holds for a debug build for iOS.
    var holds: Bool {
        let platforms = self["platformNames"].elements.compactMap(\.text)
        return (platforms.isEmpty || platforms.contains("ios")) && self["config"].text != "release"
    }
}
