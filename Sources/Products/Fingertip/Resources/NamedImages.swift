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
    }

    private static let types = ["png", "jpg", "jpeg", "webp"]
    /// 64 MB.
    private static let pixelLimit = 16 << 20
    /// The one that was used longest ago is first.
    private static let cache = Mutex<[(key: Key, image: UIImage)]>([])

    static func image(named name: String, in bundle: Bundle) -> UIImage? {
        let key = Key(bundlePath: bundle.bundlePath, name: name, screenScale: Environment.current.screenScale)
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
        for folder in bundle.resourceFolders {
            let variants = AssetCatalog.variants(of: key.name, in: folder) + looseVariants(of: key.name, in: folder)
            // The least that is sharp enough comes first, and then the sharpest of the rest.
            let sharp = variants.filter { $0.scale >= key.screenScale }.sorted { $0.scale < $1.scale }
            let blurred = variants.filter { $0.scale < key.screenScale }.sorted { $0.scale > $1.scale }
            for variant in sharp + blurred {
                if let image = read(variant) { return image }
            }
        }
        return nil
    }

    private static func looseVariants(of name: String, in folder: String) -> [Variant] {
        let file = URL(fileURLWithPath: "\(folder)/\(name)")
        let hasType = types.contains(file.pathExtension.lowercased())
        let stem = hasType ? file.deletingPathExtension().path : file.path
        let suffixes: [(text: String, scale: CGFloat)] = [("@3x", 3), ("@2x", 2), ("", 1)]
        let paths = (hasType ? [file.pathExtension] : types).flatMap { type in suffixes.map { (stem + $0.text, type) } }
        return paths.filter { FileSystem.exists("\($0).\($1)") }.map { stem, type in
            Variant(path: "\(stem).\(type)", scale: suffixes.first { stem.hasSuffix($0.text) }?.scale ?? 1)
        }
    }

    private static func read(_ variant: Variant) -> UIImage? {
        let image = UIImage(contentsOfFile: variant.path, scale: variant.scale)?.withRenderingMode(
            variant.renderingMode)
        guard let (pixels, mode) = variant.caps else { return image }
        let points = UIEdgeInsets(
            top: pixels.top / variant.scale, left: pixels.left / variant.scale, bottom: pixels.bottom / variant.scale,
            right: pixels.right / variant.scale)
        return image?.resizableImage(withCapInsets: points, resizingMode: mode)
    }
}

extension UIImage {
    fileprivate var pixelCount: Int { cgImage?.bitmap.bounds.area ?? 0 }
}
