import FingertipDescription
import FingertipInterfaceBuilder
import FingertipResources
import Foundation

/// The steps of the plugin `UIKitSource` that follow the rewriter.
///
///     interface MODULE DECLARATIONS OUTPUT-FOLDER FILE...
///     picture PDF OUTPUT
@main
enum PluginTool {
    static func main() {
        let arguments = Array(CommandLine.arguments.dropFirst())
        let files = arguments.map { URL(filePath: $0) }
        do {
            switch arguments.first {
            case "interface" where arguments.count > 4:
                let declarations = try JSONDecoder().decode(Declarations.self, from: Data(contentsOf: files[2]))
                let output = try InterfaceCompiler(module: arguments[1], declarations: declarations).compile(
                    Array(files[4...]))
                for (name, text) in output.sources.merging(output.resources, uniquingKeysWith: { first, _ in first }) {
                    try ProjectFiles.write(text, to: files[3].appending(path: name))
                }
                for warning in output.warnings { print(warning) }
            case "picture" where arguments.count == 3:
                try VectorAssets.convert(files[1], to: files[2])
            default:
                throw Diagnostic(.error, "this program is for the plugin UIKitSource")
            }
        } catch {
            print(error as? Diagnostic ?? Diagnostic(.error, error.localizedDescription))
            exit(1)
        }
    }
}
