import Foundation
import SwiftSyntax

/// Rewrites the iOS source of one module so that it compiles where there is no Objective-C.
@main
enum Rewriter {
    /// The arguments are as `run` describes them. What is refused is written all the same, so that the compiler can
    /// list what else is missing.
    static func main() {
        let groups = CommandLine.arguments.dropFirst().split(separator: "--module").map(Array.init)
        let pairs = Array(groups[0].dropFirst())
        do {
            let files = try stride(from: 0, to: pairs.count, by: 2).map { try SourceFile(path: pairs[$0]) }
            let neighbours = try groups.dropFirst().flatMap { group in
                try group.dropFirst().map { try SourceFile(path: $0, module: group[0]) }
            }
            let declarations = rewrite(files, beside: neighbours)
            try JSONEncoder().encode(declarations).write(to: URL(filePath: groups[0][0]))
            for (index, file) in files.enumerated() { try save(file.rewritten, to: pairs[2 * index + 1]) }
            let refusals = files.flatMap(\.refusals)
            guard refusals.isEmpty else { fail(refusals.joined(separator: "\n")) }
        } catch {
            fail("error: \(error)")
        }
    }

    private static func rewrite(_ files: [SourceFile], beside neighbours: [SourceFile]) -> Declarations {
        for file in files + neighbours {
            Platform(file: file).settleConditions()
            Availability(file: file).dropWhatCannotRun()
        }
        let index = Index(own: files, neighbours: neighbours)
        FloatTwins(index: index).merge()
        let partsOfFoundation = Platform.partsOfFoundation(usedIn: files)
        for file in files {
            file.modules += partsOfFoundation
            Initializers(file: file, index: index).rewrite()
            Refusals(file: file).check()
            Platform(file: file).replaceImports()
            Platform(file: file).replaceQualifiers(index: index)
            Platform(file: file).localizeFormatters(index: index)
            Annotations(file: file, index: index).rewrite()
            KeyPaths(file: file, index: index).rewrite()
            MetatypeCalls(file: file, index: index).rewrite()
            Selectors(file: file, index: index).rewrite()
            OptionalCalls(file: file, index: index).rewrite()
            ObjectMessages(file: file, index: index).rewrite()
        }
        DynamicProperties(index: index).rewrite()
        // These copy signatures, which have to be rewritten by then.
        for file in files { OptionalRequirements(file: file).rewrite() }
        Descriptions(index: index).rewrite()
        Overrides(index: index).rewrite()
        return Outlets(index: index).rewrite()
    }

    /// A copy that is left alone is not compiled again.
    private static func save(_ text: String, to path: String) throws {
        let data = Data(text.utf8)
        if FileManager.default.contents(atPath: path) != data { try data.write(to: URL(filePath: path)) }
    }

    private static func fail(_ message: String) -> Never {
        FileHandle.standardError.write(Data("\(message)\n".utf8))
        exit(1)
    }
}
