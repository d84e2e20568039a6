import FingertipDescription
import Foundation

/// Turns the storyboards and xibs of a module into Swift.
///
/// Each file becomes a source file, and one more lists them in a class. The bundle gets a small file for each, such as
/// `Main.storyboardc`, which holds the name of that class. So the library finds a storyboard as it finds any resource.
package struct InterfaceCompiler {
    package struct Output: Sendable {
        /// Both by the names of their files.
        package var sources: [String: String] = [:]
        package var resources: [String: String] = [:]
        package var warnings: [Diagnostic] = []
    }

    package static let kinds: Set = ["storyboard", "xib"]
    private static let catalogName = "InterfaceCatalog"

    private let module: String
    private let declarations: Declarations

    package init(module: String, declarations: Declarations) {
        self.module = module
        self.declarations = declarations
    }

    /// The plugin has to name the outputs before they are made, so it repeats these names.
    package func compile(_ files: [URL]) throws(Diagnostic) -> Output {
        var output = Output()
        var entries: [String] = []
        let catalog = "\(module)_\(Self.catalogName)"
        for (index, file) in files.enumerated() {
            let type = "\(module)_Interface\(index)"
            let (code, warnings) = try translate(try ProjectFiles.contents(of: file), from: file, as: type)
            output.sources["Interface\(index).swift"] = imports + code
            output.warnings += warnings
            let name = file.stem.split(separator: "~").map(String.init)
            let idiom = ["ipad": ".pad", "iphone": ".phone"][name.dropFirst().last] ?? "nil"
            output.resources["\(name.first ?? "").\(file.kind == "xib" ? "nib" : "storyboardc")"] =
                "\(module).\(catalog)"
            entries.append(
                ".init(\(name.first.literal), language: \(file.language.literal), idiom: \(idiom), content: \(type).content),"
            )
        }
        guard !files.isEmpty else { return output }
        let extensions = declarations.extensions.map {
            "ClassDescription.extend(\($0.type).self) { \($0.type).\($0.method)(&$0) }"
        }
        output.sources["\(Self.catalogName).swift"] = """
            \(imports)import FingertipSourceSupport

            public final class \(catalog): FingertipToolkit.InterfaceCatalog {
                public static func makeFiles() -> [FingertipToolkit.InterfaceFile] {
            \(extensions.map { "        \($0)\n" }.joined())        return [
            \(entries.map { "            \($0)\n" }.joined())        ]
                }
            }

            """
        return output
    }

    func translate(_ data: Data, from file: URL, as type: String) throws(Diagnostic) -> (
        code: String, warnings: [Diagnostic]
    ) {
        let document = try Element.parse(data, from: file)
        guard document.name == "document" else {
            let cause =
                document.name == "archive"
                ? "it has the format of Xcode 4; open and save it in a later Xcode" : "it is not a \(file.kind)"
            throw Diagnostic(.error, cause, in: file, line: document.line)
        }
        let translator = Translator(document, from: file, classes: AppClasses(declarations))
        let code = try translator.translate(as: type)
        return (code, translator.warnings.sorted { $0.line ?? 0 < $1.line ?? 0 })
    }

    private var imports: String {
        Set(declarations.classes.compactMap(\.module) + declarations.extensions.compactMap(\.module)).sorted().map {
            "import \($0)\n"
        }.joined()
    }
}
