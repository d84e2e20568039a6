import FingertipDescription
import Foundation

/// Turns the PDF pictures of asset catalogues into SVG, which an app can draw at any scale.
///
/// Poppler does that as a program, since its licence keeps it out of users' apps.
package enum VectorAssets {
    package static func pictures(in catalogue: URL) -> [URL] {
        ProjectFiles.files(under: catalogue).filter {
            $0.kind == "pdf" && $0.deletingLastPathComponent().kind == "imageset"
        }
    }

    /// The name under which the library looks for it, at the top of the bundle: its path in the catalogue, with dots.
    package static func convertedName(of picture: URL) -> String {
        picture.pathComponents.reversed().prefix { !$0.hasSuffix(".xcassets") }.reversed().joined(separator: ".")
            + ".svg"
    }

    package static func convert(_ picture: URL, to output: URL) throws {
        try Tool.output(
            of: ["pdftocairo", "-svg", "-f", "1", "-l", "1", picture.path, output.path], toDo: "convert \(picture.path)"
        )
    }
}
