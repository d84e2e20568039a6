import FingertipDescription
import FingertipInterfaceBuilder
import FingertipResources
import Foundation

/// Compiles one module of an app, in a folder of its own. Only what has changed since last time is compiled again.
struct ModuleBuild {
    struct Product {
        var objects: [URL] = []
        /// What a module that imports this one passes to the compiler.
        var importFlags: [String] = []
        /// Files for the bundle, by their names.
        var resources: [String: String] = [:]
        var warnings: [Diagnostic] = []
        var missingImports: [Declarations.Import] = []
        /// What the tools have printed, if one has failed.
        var failure: String?
    }

    /// As in scripts/build-release.
    private static let compiledMetadataFlags = ["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"]

    let module: ModuleDescription
    let folder: URL
    let library: Library
    let destination: Destination
    /// All that it depends on, however indirectly.
    let beneath: [(module: ModuleDescription, product: Product)]
    let isProgram: Bool

    /// The folder in the app's bundle that has the module's resources.
    var bundleFolder: String { isProgram ? "" : "\(module.name).bundle" }

    func run() throws -> Product {
        var product = Product()
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let cBuild = CBuild(module: module, folder: folder, beneath: beneath.map(\.module), destination: destination)
        try cBuild.run(adding: &product)
        guard !module.swiftSources.isEmpty else { return product }

        var sources = module.swiftSources
        var declarations = Declarations()
        if module.isWrittenForIOS { (sources, declarations) = try rewrite(adding: &product) }
        try refuseSwiftUI(declarations)
        product.missingImports = declarations.imports.filter { entry in
            !library.supplies(entry.module) && !(beneath.map(\.module.name) + [module.name]).contains(entry.module)
        }
        sources += try generateSources(declarations, adding: &product)
        try compile(sources, flags: try cBuild.swiftFlags() + standIns(for: product.missingImports), adding: &product)
        product.importFlags += ["-I", folder.path] + (try standIns(for: product.missingImports))
        return product
    }

    // MARK: Making Swift

    /// The compiler lets a copy point at its original only if their names differ. `main.swift` has to keep its name.
    private func rewrite(adding product: inout Product) throws -> ([URL], Declarations) {
        let copies = module.swiftSources.map { source in
            folder.appending(
                path: source.stem == "main" ? "main.swift" : "\(source.stem).\(source.path.stableHash.prefix(4)).swift")
        }
        let record = folder.appending(path: "declarations.json")
        let neighbours = beneath.map(\.module).filter { $0.isWrittenForIOS && !$0.swiftSources.isEmpty }
        let mark = folder.appending(path: "rewritten")
        let state = Data(
            (module.swiftSources + neighbours.flatMap(\.swiftSources) + [library.rewriter]).fingerprint.utf8)
        if (try? Data(contentsOf: mark)) != state {
            try? FileManager.default.removeItem(at: record)
            try? FileManager.default.removeItem(at: mark)
            var command = [library.rewriter.path, record.path]
            for (source, copy) in zip(module.swiftSources, copies) { command += [source.path, copy.path] }
            for neighbour in neighbours {
                command += ["--module", neighbour.name] + neighbour.swiftSources.map(\.path)
            }
            let outcome = try Tool.run(command)
            guard record.exists else {
                throw Diagnostic(.error, String(outcome.output.trimmingPrefix("error: ").prefix(400)))
            }
            if outcome.succeeded { try ProjectFiles.write(state, to: mark) } else { product.failure = outcome.output }
        }
        return (copies, try JSONDecoder().decode(Declarations.self, from: Data(contentsOf: record)))
    }

    private func refuseSwiftUI(_ declarations: Declarations) throws(Diagnostic) {
        guard let use = declarations.imports.first(where: { $0.module == "SwiftUI" }) else { return }
        throw Diagnostic(
            .error, "\(module.name) uses SwiftUI, and Fingertip runs only UIKit", in: URL(filePath: use.path),
            line: use.line)
    }

    private func generateSources(_ declarations: Declarations, adding product: inout Product) throws -> [URL] {
        let files = module.resources.filter { InterfaceCompiler.kinds.contains($0.kind) }
        let interface = try InterfaceCompiler(module: module.name, declarations: declarations).compile(files)
        product.resources = interface.resources
        product.warnings += interface.warnings

        var sources = interface.sources
        let hasOwnBundle = module.packageName != nil && !module.resources.isEmpty
        if hasOwnBundle {
            let place = "Bundle(path: Bundle.main.bundlePath + \("/\(bundleFolder)".literal)) ?? .main"
            sources["ModuleBundle.swift"] =
                "import Foundation\n\nextension Bundle { static let module: Bundle = \(place) }\n"
        }
        let catalogues = module.resources.filter { $0.kind == "xcassets" }
        if module.isWrittenForIOS, !catalogues.isEmpty {
            let text = try module.swiftSources.map { try String(contentsOf: $0, encoding: .utf8) }.joined()
            let code = AssetSymbols(catalogues: catalogues).code(for: text, bundle: hasOwnBundle ? ".module" : ".main")
            if !code.isEmpty { sources["AssetSymbols.swift"] = code }
        }
        return try sources.sorted(by: <).map { name, code in
            let file = folder.appending(components: "generated", name)
            try ProjectFiles.write(code, to: file)
            return file
        }
    }

    /// With an empty module in the place of a missing one, the compiler goes on to say what else the app needs.
    private func standIns(for imports: [Declarations.Import]) throws -> [String] {
        try Set(imports.map(\.module)).sorted().flatMap { name in
            let map = folder.deletingLastPathComponent().appending(components: "missing", "\(name).modulemap")
            try ProjectFiles.write("module \(name) {}\n", to: map)
            return ["-Xcc", "-fmodule-map-file=\(map.path)"]
        }
    }

    // MARK: Compiling

    private func compile(_ sources: [URL], flags: [String], adding product: inout Product) throws {
        func output(for source: URL, _ kind: String) -> URL {
            folder.appending(path: "\(source.stem).\(source.path.stableHash.prefix(4)).\(kind)")
        }
        var outputs = ["": ["swift-dependencies": folder.appending(path: "module.swiftdeps").path]]
        for source in sources {
            outputs[source.path] = [
                "object": output(for: source, "o").path, "swift-dependencies": output(for: source, "swiftdeps").path,
            ]
        }
        let map = folder.appending(path: "outputs.json")
        try ProjectFiles.write(try JSONSerialization.data(withJSONObject: outputs, options: .sortedKeys), to: map)

        var command = [
            "swiftc", "-c", "-module-name", module.name, "-swift-version", module.swiftVersion,
            "-gline-tables-only",
        ]
        let cores = ProcessInfo.processInfo.activeProcessorCount
        command +=
            destination.isRelease
            ? ["-O", "-whole-module-optimization", "-num-threads", "\(cores)"] + Self.compiledMetadataFlags
            : ["-Onone", "-incremental", "-enable-batch-mode", "-j\(cores)"]
        // A backtrace follows the frame pointers, and would skip all of the app without them.
        command += ["-Xcc", "-fno-omit-frame-pointer", "-output-file-map", map.path]
        // Warnings are for Xcode to give, which knows Apple's deprecations.
        command += [
            "-suppress-warnings", "-continue-building-after-errors", "-diagnostic-style=llvm", "-no-color-diagnostics",
        ]
        if !isProgram {
            command += ["-emit-module", "-emit-module-path", folder.appending(path: "\(module.name).swiftmodule").path]
        }
        if !isProgram || !sources.contains(where: { $0.lastPathComponent == "main.swift" }) {
            command.append("-parse-as-library")
        }
        if let package = module.packageName {
            command += ["-package-name", package, "-DSWIFT_PACKAGE"] + (destination.isRelease ? [] : ["-DDEBUG"])
        }
        command += library.compilerFlags + module.swiftFlags + flags + beneath.flatMap(\.product.importFlags)

        let outcome = try Tool.run(command + sources.map(\.path), in: folder)
        if !outcome.succeeded { product.failure = (product.failure ?? "") + outcome.output }
        product.objects += sources.map { output(for: $0, "o") }
    }
}
