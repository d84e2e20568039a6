import FingertipDescription
import Foundation

/// The names that Xcode gives an app's assets in Swift: `UIImage(resource: .logo)` and `UIColor.brand`.
package struct AssetSymbols {
    private enum Kind: String, CaseIterable {
        case color = "Color"
        case image = "Image"
    }

    /// Swift would take an asset of such a name in place of UIKit's colour, all over the app.
    private static let takenNames: Set = [
        "black", "blue", "brown", "clear", "cyan", "darkGray", "darkText", "gray", "green", "label", "lightGray",
        "lightText", "link", "magenta", "orange", "purple", "red", "separator", "white", "yellow",
    ]

    private var assets: [(kind: Kind, name: String)] = []

    package init(catalogues: [URL]) {
        for catalogue in catalogues {
            for set in ProjectFiles.files(under: catalogue, isWhole: { $0.kind.hasSuffix("set") }) {
                guard let kind: Kind = ["colorset": .color, "imageset": .image][set.kind] else { continue }
                assets.append((kind, set.stem))
            }
        }
    }

    /// Only names that `source` uses and does not declare are made, so that none can clash with the app's own.
    package func code(for source: String, bundle: String) -> String {
        var lines: [String] = []
        var made: Set<String> = []
        for (kind, name) in assets {
            let symbol = Self.symbol(for: name, of: kind)
            guard !symbol.isEmpty, source.hasBytes(of: ".\(symbol)"), made.insert(kind.rawValue + symbol).inserted
            else { continue }
            let resource = "FingertipSourceSupport.\(kind.rawValue)Resource"
            lines.append(
                "extension \(resource) { static var `\(symbol)`: Self { Self(name: \(name.literal), bundle: \(bundle)) } }"
            )
            guard !Self.takenNames.contains(symbol),
                !["let", "var"].contains(where: { source.hasBytes(of: "\($0) \(symbol)") })
            else { continue }
            let type = "UI\(kind.rawValue)"
            lines.append("extension \(type) { static var `\(symbol)`: \(type) { \(type)(resource: .`\(symbol)`) } }")
        }
        return lines.isEmpty ? "" : "import FingertipSourceSupport\n\n\(lines.joined(separator: "\n"))\n"
    }

    /// "Brand Blue Color" is `brandBlue`.
    private static func symbol(for name: String, of kind: Kind) -> String {
        let words = name.split { !$0.isLetter && !($0.isASCII && $0.isNumber) }
        var joined = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
        if joined.hasSuffix(kind.rawValue), joined != kind.rawValue { joined.removeLast(kind.rawValue.count) }
        // An abbreviation is lowered as a whole: "URLBar" is `urlBar`.
        let capitals = joined.prefix(while: \.isUppercase).count
        let next = joined.dropFirst(capitals).first
        let lowered = capitals > 1 && next?.isLowercase == true ? capitals - 1 : capitals
        return (joined.first?.isNumber == true ? "_" : "") + joined.prefix(lowered).lowercased()
            + joined.dropFirst(lowered)
    }
}
