import FingertipCollections
import FingertipPosix

/// Reads the sets of `.xcassets` folders, as Xcode leaves them in a project.
enum AssetCatalog {
    /// The folder of one asset.
    struct AssetSet {
        let path: String
        let contents: Contents

        func path(of entry: Entry) -> String? { entry.filename.map { "\(path)/\($0)" } }
    }

    struct Contents: Decodable {
        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey {
                case renderingIntent = "template-rendering-intent"
                case providesNamespace = "provides-namespace"
            }

            let renderingIntent: String?
            let providesNamespace: Bool?
        }

        let images, colors, data: [Entry]?
        let properties: Properties?
    }

    /// One form of an asset.
    struct Entry: Decodable {
        struct Resizing: Decodable {
            struct Center: Decodable { let mode: String? }

            enum CodingKeys: String, CodingKey {
                case center
                case capInsets = "cap-insets"
            }

            let center: Center?
            let capInsets: [String: CGFloat]?
        }

        let filename, scale, idiom: String?
        let appearances: [[String: String]]?
        let resizing: Resizing?
        let color: CatalogColor?
    }

    /// Folders nest no deeper than this, even if a link makes a loop of them.
    private static let depthLimit = 8

    /// - Parameter kind: The extension of the set's folder, such as `imageset`.
    static func set(named name: String, kind: String, in folder: String) -> AssetSet? {
        let catalogs = Bundle.entries(of: folder).filter { $0.hasSuffix(".xcassets") }.sorted()
        guard let path = catalogs.firstResult(of: { path(ofSet: "\(name).\(kind)", in: $0, depth: 0) }) else {
            return nil
        }
        return contents(of: path).map { AssetSet(path: path, contents: $0) }
    }

    /// The entries for an appearance, and for the kind of device. One for an iPhone is better than none on an iPad.
    static func entries(_ all: [Entry]?, style: UIUserInterfaceStyle) -> [Entry] {
        let usable = (all ?? []).filter { $0.filename != nil || $0.color != nil }
        let wanted = [[["appearance": "luminosity", "value": style == .dark ? "dark" : "light"]], []]
        let suited =
            wanted.lazy.map { appearances in usable.filter { $0.appearances ?? [] == appearances } }.first {
                !$0.isEmpty
            } ?? []
        let idioms =
            Environment.current.traits.idiom == .phone
            ? ["iphone", "universal", "ipad"] : ["ipad", "universal", "iphone"]
        return idioms.lazy.map { idiom in suited.filter { $0.idiom ?? "universal" == idiom } }.first { !$0.isEmpty }
            ?? []
    }

    private static func path(ofSet name: String, in group: String, depth: Int) -> String? {
        let own = "\(group)/\(name)"
        if FileSystem.exists(own) { return own }
        guard depth < depthLimit else { return nil }
        let groups = FileSystem.contents(of: group).filter {
            ![".imageset", ".colorset", ".dataset", ".json"].contains(where: $0.hasSuffix)
        }
        for inner in groups.sorted() {
            let prefix =
                contents(of: inner)?.properties?.providesNamespace == true ? FileSystem.name(of: inner) + "/" : ""
            guard name.hasPrefix(prefix) else { continue }
            if let set = path(ofSet: String(name.dropFirst(prefix.count)), in: inner, depth: depth + 1) { return set }
        }
        return nil
    }

    private static func contents(of folder: String) -> Contents? {
        readXcodeJSON(Contents.self, at: "\(folder)/Contents.json", describedAs: "an asset catalogue")
    }
}

/// Returns nil if there is no such file, and warns as well if it is damaged.
func readXcodeJSON<Value: Decodable>(_: Value.Type, at path: String, describedAs kind: String) -> Value? {
    guard let data = FileManager.default.contents(atPath: path) else { return nil }
    let decoder = JSONDecoder()
    // Xcode takes comments and trailing commas too.
    decoder.allowsJSON5 = true
    do {
        return try decoder.decode(Value.self, from: data)
    } catch {
        Program.warnOnce("\(path) is not the JSON of \(kind)")
        return nil
    }
}
