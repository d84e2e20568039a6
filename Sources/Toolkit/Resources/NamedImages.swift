import FingertipCollections
import FingertipPosix
import Synchronization

/// Finds images by name, and keeps the latest.
enum NamedImages {
    /// One of the files of an image.
    struct Variant {
        let path: String
        let scale: CGFloat
        var renderingMode = UIImage.RenderingMode.automatic
        /// In pixels.
        var caps: (insets: UIEdgeInsets, mode: UIImage.ResizingMode)?
    }

    private struct Key: Hashable {
        let bundlePath: String
        let name: String
        let screenScale: CGFloat
        let idiom: UIUserInterfaceIdiom
    }

    private static let types = ["png", "jpg", "jpeg", "webp", "gif"]
    /// 64 MB.
    private static let pixelLimit = 16 << 20
    /// The one that was used longest ago is first.
    private static let cache = Mutex<[(key: Key, image: UIImage)]>([])

    static func image(named name: String, in bundle: Bundle) -> UIImage? {
        let key = Key(
            bundlePath: bundle.bundlePath, name: name, screenScale: Environment.current.screenScale,
            idiom: Environment.current.traits.idiom)
        let known = cache.withLock { $0.last { $0.key == key }?.image }
        guard let image = known ?? load(key, from: bundle) else { return nil }
        cache.withLock { entries in
            entries.removeAll { $0.key == key }
            entries.append((key, image))
            var pixelCount = entries.reduce(0) { $0 + $1.image.pixelCount }
            while pixelCount > pixelLimit, entries.count > 1 { pixelCount -= entries.removeFirst().image.pixelCount }
        }
        return image
    }

    private static func load(_ key: Key, from bundle: Bundle) -> UIImage? {
        guard !key.name.isEmpty else { return nil }
        // Old code names the file that has since moved into a catalogue.
        let names =
            [key.name]
            + (key.name.hasSuffix(".png") || key.name.hasSuffix(".jpg") ? [String(key.name.dropLast(4))] : [])
        let folders = bundle.resourceFolders
        let set = folders.firstResult { folder in
            names.firstResult { AssetCatalog.set(named: $0, kind: "imageset", in: folder) }
        }
        if let set, let image = image(of: set, for: key, in: bundle) { return image }
        func looseImage(in folder: String) -> UIImage? { best(of: looseVariants(for: key, in: folder), for: key) }
        return folders.firstResult(of: looseImage) ?? bundle.localizedFolders.firstResult(of: looseImage)
    }

    private static func image(of set: AssetCatalog.AssetSet, for key: Key, in bundle: Bundle) -> UIImage? {
        let forms = [UIUserInterfaceStyle.light, .dark].map { style in
            AssetCatalog.entries(set.contents.images, style: style).compactMap { variant(for: $0, of: set, in: bundle) }
        }
        let light = best(of: forms[0], for: key)
        guard forms[0].map(\.path) != forms[1].map(\.path), let dark = best(of: forms[1], for: key) else {
            return light
        }
        return light?.paired(withDark: dark) ?? dark
    }

    /// The least that is sharp enough comes first, and then the sharpest of the rest.
    private static func best(of variants: [Variant], for key: Key) -> UIImage? {
        let sharp = variants.filter { $0.scale >= key.screenScale }.sorted { $0.scale < $1.scale }
        let blurred = variants.filter { $0.scale < key.screenScale }.sorted { $0.scale > $1.scale }
        for variant in sharp + blurred {
            if let image = read(variant, screenScale: key.screenScale) { return image }
        }
        return nil
    }

    private static func variant(for entry: AssetCatalog.Entry, of set: AssetCatalog.AssetSet, in bundle: Bundle)
        -> Variant?
    {
        guard let file = set.path(of: entry),
            let path = file.lowercased().hasSuffix(".pdf") ? converted(pdf: file, in: bundle) : file
        else { return nil }
        let modes: [String?: UIImage.RenderingMode] = ["template": .alwaysTemplate, "original": .alwaysOriginal]
        let caps = entry.resizing.map { resizing -> (UIEdgeInsets, UIImage.ResizingMode) in
            func cap(_ side: String) -> CGFloat { resizing.capInsets?[side] ?? 0 }
            let insets = UIEdgeInsets(top: cap("top"), left: cap("left"), bottom: cap("bottom"), right: cap("right"))
            return (insets, resizing.center?.mode == "stretch" ? .stretch : .tile)
        }
        return Variant(
            path: path, scale: entry.scale.flatMap { CGFloat($0.dropLast()) } ?? 1,
            renderingMode: modes[set.contents.properties?.renderingIntent] ?? .automatic, caps: caps)
    }

    /// The build puts an SVG at the top of the bundle, named for the path of the PDF in its catalogue.
    private static func converted(pdf path: String, in bundle: Bundle) -> String? {
        let name = path.split(separator: "/").reversed().prefix { !$0.hasSuffix(".xcassets") }.reversed().joined(
            separator: ".")
        let found = bundle.resourceFolders.map { "\($0)/\(name).svg" }.first(where: FileSystem.exists)
        if found == nil {
            Program.warnOnce("\(path) has not been converted; `fingertip run` and the plugin UIKitSource do that")
        }
        return found
    }

    /// Files for the kind of device come before those for any.
    private static func looseVariants(for key: Key, in folder: String) -> [Variant] {
        let file = URL(fileURLWithPath: key.name.hasPrefix("/") ? key.name : "\(folder)/\(key.name)")
        let hasType = types.contains(file.pathExtension.lowercased())
        let stem = hasType ? file.deletingPathExtension().path : file.path
        let suffixes: [(text: String, scale: CGFloat)] = [("@3x", 3), ("@2x", 2), ("", 1)]
        for device in [key.idiom == .phone ? "~iphone" : "~ipad", ""] {
            let variants = (hasType ? [file.pathExtension] : types).flatMap { type in
                suffixes.map { suffix in
                    Variant(
                        path: "\(stem)\(suffix.text)\(device).\(type)",
                        scale: suffixes.first { (stem + suffix.text).hasSuffix($0.text) }?.scale ?? 1)
                }
            }.filter { Bundle.hasEntry($0.path) }
            if !variants.isEmpty { return variants }
        }
        return []
    }

    /// A drawing gets at least twice the pixels of its size, since it is often shown larger.
    private static func picture(of variant: Variant, screenScale: CGFloat) -> UIImage? {
        guard variant.path.lowercased().hasSuffix(".svg") else {
            return UIImage(contentsOfFile: variant.path, scale: variant.scale)
        }
        let scale = max(2, screenScale.rounded(.up))
        return SVGPicture.bitmap(ofFile: variant.path, scale: scale / variant.scale).map {
            UIImage(cgImage: CGImage($0), scale: scale)
        }
    }

    private static func read(_ variant: Variant, screenScale: CGFloat) -> UIImage? {
        let image = picture(of: variant, screenScale: screenScale)?.withRenderingMode(variant.renderingMode)
        guard let (pixels, mode) = variant.caps else { return image }
        let points = UIEdgeInsets(
            top: pixels.top / variant.scale, left: pixels.left / variant.scale, bottom: pixels.bottom / variant.scale,
            right: pixels.right / variant.scale)
        return image?.resizableImage(withCapInsets: points, resizingMode: mode)
    }
}

extension UIImage {
    fileprivate var pixelCount: Int { cgImage?.bounds.area ?? 0 }
}
