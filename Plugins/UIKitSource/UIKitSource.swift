import Foundation
import PackagePlugin

/// Compiles the iOS source and the storyboards in a target's `iOS` folder, by way of Swift that is made from them.
@main
struct UIKitSource: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        guard let target = target as? SwiftSourceModuleTarget, !Self.iOSFiles(of: target, kinds: ["swift"]).isEmpty
        else {
            Diagnostics.error("UIKitSource found no Swift file in the folder iOS of the target \(target.name)")
            return []
        }
        let declarations = context.pluginWorkDirectoryURL.appending(path: "declarations.json")
        return [try rewriting(target, declarations: declarations, context: context)]
            + (try compilingInterface(of: target, declarations: declarations, context: context))
            + (try convertingPictures(of: target, context: context))
    }

    private func rewriting(_ target: SwiftSourceModuleTarget, declarations: URL, context: PluginContext) throws
        -> Command
    {
        let sources = Self.iOSFiles(of: target, kinds: ["swift"])
        // What a module declares, such as its optional members, decides how its clients are rewritten.
        let neighbours = target.recursiveTargetDependencies.compactMap { $0 as? SwiftSourceModuleTarget }.map {
            (module: $0.moduleName, sources: Self.iOSFiles(of: $0, kinds: ["swift"]))
        }.filter { !$0.sources.isEmpty }
        let copies = Self.copies(of: sources, in: context.pluginWorkDirectoryURL)
        let rewriter = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../Rewriter").standardized
        let script = rewriter.appending(path: "run")
        // It lies above the folders of all targets, so that they share one build of the rewriter.
        let cache = context.pluginWorkDirectoryURL.appending(path: "../../../../UIKitSource.cache").standardized
        var arguments = [
            script.path, try context.tool(named: "swiftc").url.path, cache.path, "-Onone", declarations.path,
        ]
        arguments += zip(sources, copies).flatMap { [$0.path, $1.path] }
        arguments += neighbours.flatMap { ["--module", $0.module] + $0.sources.map(\.path) }
        return .buildCommand(
            displayName: "Rewriting the iOS source of \(target.name)", executable: URL(filePath: "/bin/sh"),
            arguments: arguments,
            inputFiles: sources + neighbours.flatMap(\.sources) + Self.files(in: rewriter, kinds: ["swift"]) + [script],
            outputFiles: copies)
    }

    /// The outputs have the names that `InterfaceCompiler` gives them.
    private func compilingInterface(of target: SwiftSourceModuleTarget, declarations: URL, context: PluginContext)
        throws -> [Command]
    {
        let files = Self.iOSFiles(of: target, kinds: ["storyboard", "xib"])
        guard !files.isEmpty else { return [] }
        let folder = context.pluginWorkDirectoryURL
        let markers = files.map {
            "\(Self.stem(of: $0).prefix { $0 != "~" }).\($0.pathExtension == "xib" ? "nib" : "storyboardc")"
        }
        let names = files.indices.map { "Interface\($0).swift" } + ["InterfaceCatalog.swift"] + Set(markers).sorted()
        // The declarations are no output of the rewriter's, or SwiftPM would put them in the bundle.
        let sources = Self.iOSFiles(of: target, kinds: ["swift"])
        return [
            .buildCommand(
                displayName: "Compiling the storyboards of \(target.name)",
                executable: try context.tool(named: "FingertipPluginTool").url,
                arguments: ["interface", target.moduleName, declarations.path, folder.path] + files.map(\.path),
                inputFiles: files + sources + Self.copies(of: sources, in: folder),
                outputFiles: names.map { folder.appending(path: $0) })
        ]
    }

    /// The outputs have the names that `VectorAssets` gives them.
    private func convertingPictures(of target: SwiftSourceModuleTarget, context: PluginContext) throws -> [Command] {
        try Self.files(in: target.directoryURL, kinds: ["pdf"]).filter {
            $0.deletingLastPathComponent().pathExtension == "imageset"
        }.map { picture in
            let name = picture.pathComponents.reversed().prefix { !$0.hasSuffix(".xcassets") }.reversed().joined(
                separator: ".")
            let output = context.pluginWorkDirectoryURL.appending(path: "\(name).svg")
            return .buildCommand(
                displayName: "Converting \(picture.lastPathComponent)",
                executable: try context.tool(named: "FingertipPluginTool").url,
                arguments: ["picture", picture.path, output.path],
                environment: ["PATH": "/usr/local/bin:/usr/bin:/bin"],
                inputFiles: [picture], outputFiles: [output])
        }
    }

    private static func iOSFiles(of target: SwiftSourceModuleTarget, kinds: Set<String>) -> [URL] {
        files(in: target.directoryURL.appending(path: "iOS"), kinds: kinds)
    }

    private static func files(in folder: URL, kinds: Set<String>) -> [URL] {
        let files = FileManager.default.enumerator(
            at: folder.resolvingSymlinksInPath(), includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
        return (files?.compactMap { $0 as? URL } ?? []).filter { kinds.contains($0.pathExtension) }.sorted {
            $0.path < $1.path
        }
    }

    private static func stem(of file: URL) -> String { file.deletingPathExtension().lastPathComponent }

    /// The compiler lets a copy point at its original only if their names differ. `main.swift` has to keep its name.
    private static func copies(of sources: [URL], in folder: URL) -> [URL] {
        sources.map {
            folder.appending(path: stem(of: $0) == "main" ? "main.swift" : "\(stem(of: $0)).rewritten.swift")
        }
    }
}
