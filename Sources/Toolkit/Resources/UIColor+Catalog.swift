import FingertipCollections
import FingertipPosix
import Synchronization

/// A colour as an asset catalogue has it.
struct CatalogColor: Decodable {
    /// Xcode writes one from 0 to 1 with a point, and one from 0 to 255 without, or in hexadecimal.
    private struct Component: Decodable {
        let value: CGFloat

        init(from decoder: any Decoder) throws {
            let field = try decoder.singleValueContainer()
            guard let text = try? field.decode(String.self) else {
                value = try field.decode(CGFloat.self)
                return
            }
            let number = Double(text.trimmingCharacters(in: .whitespaces)).flatMap { $0.isFinite ? $0 : nil } ?? 0
            value =
                text.contains(".") || (decoder.codingPath.last?.stringValue == "alpha" && number <= 1)
                ? number : number / 255
        }
    }

    private enum CodingKeys: String, CodingKey {
        case space = "color-space"
        case components, reference
    }

    private let space: String?
    private let components: [String: Component]?
    /// The name of one of the system's colours.
    private let reference: String?

    var color: UIColor? {
        guard let parts = components?.mapValues(\.value) else { return reference.flatMap(UIColor.system) }
        let alpha = parts["alpha"] ?? 1
        var channels = ["red", "green", "blue"].map { parts[$0] ?? parts["white"] ?? 0 }
        if space == "display-p3" {
            return UIColor(displayP3Red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
        }
        if space == "extended-linear-srgb" {
            channels = channels.map { $0 <= 0.0031308 ? $0 * 12.92 : 1.055 * pow($0, 1 / 2.4) - 0.055 }
        }
        return UIColor(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
    }
}

extension UIColor {
    /// By the bundle's path and the name.
    private static let catalogColors = Mutex<[[String]: UIColor]>([:])

    /// Reads a colour set of the app's asset catalogues. It follows the appearance if it has a dark form.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// Reads a colour set of a bundle. With traits, the colour is fixed to them.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let color = Self.fromCatalog(named: name, in: bundle ?? .main) else {
            Program.warnOnce("the app has no colour named '\(name)'")
            return nil
        }
        if color.isDynamic, traitCollection == nil {
            self.init(resolving: color.cgColor(for:))
        } else {
            self.init(cgColor: traitCollection.map { color.cgColor(for: $0.traits) } ?? color.cgColor)
        }
    }

    package static func fromCatalog(named name: String, in bundle: Bundle) -> UIColor? {
        let key = [bundle.bundlePath, name]
        if let known = catalogColors.withLock({ $0[key] }) { return known }
        let set = bundle.resourceFolders.firstResult { AssetCatalog.set(named: name, kind: "colorset", in: $0) }
        let forms = [UIUserInterfaceStyle.light, .dark].map {
            AssetCatalog.entries(set?.contents.colors, style: $0).first?.color?.color
        }
        guard let light = forms[0] ?? forms[1], let dark = forms[1] ?? forms[0] else { return nil }
        let color = light == dark ? light : UIColor(resolving: { ($0.style == .dark ? dark : light).cgColor(for: $0) })
        catalogColors.withLock { $0[key] = color }
        return color
    }

    fileprivate static func system(named name: String) -> UIColor? {
        let colors: [Substring: UIColor] = [
            "black": .black, "white": .white, "darkText": .darkText, "lightText": .lightText, "label": .label,
            "secondaryLabel": .secondaryLabel, "tertiaryLabel": .tertiaryLabel, "quaternaryLabel": .quaternaryLabel,
            "placeholderText": .placeholderText, "link": .link, "separator": .separator,
            "opaqueSeparator": .opaqueSeparator,
            "systemRed": .systemRed, "systemOrange": .systemOrange, "systemYellow": .systemYellow,
            "systemGreen": .systemGreen,
            "systemMint": .systemMint, "systemTeal": .systemTeal, "systemCyan": .systemCyan, "systemBlue": .systemBlue,
            "systemIndigo": .systemIndigo, "systemPurple": .systemPurple, "systemPink": .systemPink,
            "systemBrown": .systemBrown,
            "systemGray": .systemGray, "systemGray2": .systemGray2, "systemGray3": .systemGray3,
            "systemGray4": .systemGray4,
            "systemGray5": .systemGray5, "systemGray6": .systemGray6, "systemBackground": .systemBackground,
            "secondarySystemBackground": .secondarySystemBackground,
            "tertiarySystemBackground": .tertiarySystemBackground,
            "systemGroupedBackground": .systemGroupedBackground,
            "secondarySystemGroupedBackground": .secondarySystemGroupedBackground,
            "tertiarySystemGroupedBackground": .tertiarySystemGroupedBackground, "systemFill": .systemFill,
            "secondarySystemFill": .secondarySystemFill, "tertiarySystemFill": .tertiarySystemFill,
            "quaternarySystemFill": .quaternarySystemFill,
        ]
        return colors[name.dropLast("Color".count)]
    }
}
