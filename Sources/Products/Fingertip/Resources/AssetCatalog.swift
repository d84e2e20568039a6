import FingertipPosix

/// Reads the image sets of `.xcassets` folders, as Xcode leaves them in a project.
enum AssetCatalog {
    private struct Contents: Decodable {
        struct Image: Decodable {
            let filename: String?
            let scale: String?
            let idiom: String?
            let appearances: [[String: String]]?
            let resizing: Resizing?
        }

        struct Resizing: Decodable {
            struct Center: Decodable { let mode: String? }

            enum CodingKeys: String, CodingKey {
                case center
                case capInsets = "cap-insets"
            }

            let center: Center?
            let capInsets: [String: CGFloat]?
        }

        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey {
                case renderingIntent = "template-rendering-intent"
                case providesNamespace = "provides-namespace"
            }

            let renderingIntent: String?
            let providesNamespace: Bool?
        }

        let images: [Image]?
        let properties: Properties?
    }

    /// Folders nest no deeper than this, even if a link makes a loop of them.
    private static let depthLimit = 8

    static func variants(of name: String, in folder: String) -> [NamedImages.Variant] {
        let catalogs = FileSystem.contents(of: folder).filter { $0.hasSuffix(".xcassets") }.sorted()
        guard let set = catalogs.lazy.compactMap({ imageSet(named: name, in: $0, depth: 0) }).first,
            let contents = contents(of: set)
        else { return [] }
        let modes: [String?: UIImage.RenderingMode] = ["template": .alwaysTemplate, "original": .alwaysOriginal]
        let light = (contents.images ?? []).filter { $0.filename != nil && ($0.appearances ?? []).isEmpty }
        let forTablets = light.filter { $0.idiom == "ipad" }
        return (forTablets.isEmpty ? light : forTablets).map { image in
            NamedImages.Variant(
                path: "\(set)/\(image.filename ?? "")", scale: image.scale.flatMap { CGFloat($0.dropLast()) } ?? 1,
                renderingMode: modes[contents.properties?.renderingIntent] ?? .automatic, caps: image.resizing.map(caps)
            )
        }
    }

    private static func caps(of resizing: Contents.Resizing) -> (UIEdgeInsets, UIImage.ResizingMode) {
        func cap(_ side: String) -> CGFloat { resizing.capInsets?[side] ?? 0 }
        let insets = UIEdgeInsets(top: cap("top"), left: cap("left"), bottom: cap("bottom"), right: cap("right"))
        return (insets, resizing.center?.mode == "stretch" ? .stretch : .tile)
    }

    private static func imageSet(named name: String, in group: String, depth: Int) -> String? {
        let own = "\(group)/\(name).imageset"
        if FileSystem.exists(own) { return own }
        guard depth < depthLimit else { return nil }
        let groups = FileSystem.contents(of: group).filter { !$0.hasSuffix(".imageset") && !$0.hasSuffix(".json") }
        for inner in groups.sorted() {
            let prefix =
                contents(of: inner)?.properties?.providesNamespace == true ? FileSystem.name(of: inner) + "/" : ""
            guard name.hasPrefix(prefix) else { continue }
            if let set = imageSet(named: String(name.dropFirst(prefix.count)), in: inner, depth: depth + 1) {
                return set
            }
        }
        return nil
    }

    private static func contents(of folder: String) -> Contents? {
        let path = "\(folder)/Contents.json"
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        let decoder = JSONDecoder()
        // Xcode takes comments and trailing commas too.
        decoder.allowsJSON5 = true
        do {
            return try decoder.decode(Contents.self, from: data)
        } catch {
            Program.warn("\(path) is not the JSON of an asset catalogue")
            return nil
        }
    }
}
