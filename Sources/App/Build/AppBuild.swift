import FingertipDescription
import FingertipInterfaceBuilder
import FingertipResources
import Foundation

/// Builds an app into a bundle: each module in turn, then the program, then the resources.
struct AppBuild {
    let app: AppDescription
    let library: Library
    let destination: Destination
    /// The app's own folder in the cache.
    let folder: URL
    /// Places in messages are given from here.
    let projectFolder: URL

    /// Unused functions are dropped. The build's identifier ties a crash in the field to its symbols.
    private static let releaseLinkerFlags = ["--gc-sections", "--icf=safe", "--build-id"].flatMap { ["-Xlinker", $0] }

    /// Refuses what no work on Fingertip's UIKit would let it build.
    static func refuseObjectiveC(in app: AppDescription) throws(Diagnostic) {
        for module in app.modules {
            guard let first = module.objectiveCSources.first else { continue }
            let others = module.objectiveCSources.count > 1 ? " (and \(module.objectiveCSources.count - 1) more)" : ""
            throw Diagnostic(
                .error, "\(module.name) has Objective-C source\(others), and Fingertip builds only Swift and C",
                in: first)
        }
    }

    /// Returns the program. It throws a `Shortfall` if the source does not compile.
    func run() throws -> URL {
        var built: [(module: ModuleDescription, product: ModuleBuild.Product)] = []
        var shortfall = Shortfall(appName: app.name, folder: projectFolder)
        var writer = BundleWriter(bundle)
        for module in app.modules {
            let names = closure(of: module)
            let beneath = built.filter { names.contains($0.module.name) }
            guard beneath.allSatisfy({ $0.product.failure == nil }) else { break }
            let build = ModuleBuild(
                module: module, folder: folder.appending(components: "modules-\(library.fingerprint)", module.name),
                library: library, destination: destination, beneath: beneath,
                isProgram: built.count == app.modules.count - 1)
            let product = try build.run()
            built.append((module, product))
            for entry in product.missingImports {
                shortfall.add(entry.module, to: .frameworks, at: "\(entry.path):\(entry.line)")
            }
            if let failure = product.failure {
                shortfall.add(output: failure)
            } else {
                try addResources(of: build, product, to: &writer)
            }
        }
        let warnings = built.flatMap(\.product.warnings)
        guard built.allSatisfy({ $0.product.failure == nil }) else {
            for warning in warnings {
                if let element = warning.message.prefixMatch(of: /<(\w+)> is not supported/) {
                    shortfall.add(String(element.1), to: .elements, at: warning.place ?? "")
                }
            }
            throw shortfall
        }
        for entry in built.flatMap(\.product.missingImports) {
            Console.tell(
                Diagnostic(
                    .warning, "Fingertip has no \(entry.module), of which the app uses nothing",
                    in: URL(filePath: entry.path), line: entry.line))
        }
        for warning in warnings { Console.tell(warning) }

        if let failure = try link(built.flatMap(\.product.objects)) {
            shortfall.add(output: failure)
            throw shortfall
        }
        try finish(&writer)
        return program
    }

    private var programName: String {
        String(app.name.map { $0 == "/" ? "-" : $0 }.drop { $0 == "." }.prefix(60)).nonEmpty ?? "App"
    }
    private var bundle: URL { folder.appending(path: "\(programName).app") }
    private var program: URL { bundle.appending(path: programName) }

    /// The names of all the modules beneath one.
    private func closure(of module: ModuleDescription) -> Set<String> {
        app.modules.reversed().reduce(into: Set(module.dependencies)) { names, other in
            if names.contains(other.name) { names.formUnion(other.dependencies) }
        }
    }

    private func addResources(of build: ModuleBuild, _ product: ModuleBuild.Product, to writer: inout BundleWriter)
        throws
    {
        let home = build.bundleFolder
        for resource in build.module.resources where !InterfaceCompiler.kinds.contains(resource.kind) {
            guard !build.isProgram || ![programName, "Info.plist"].contains(resource.lastPathComponent) else {
                continue
            }
            try writer.add(resource, to: home)
        }
        for (name, text) in product.resources { try writer.add(Data(text.utf8), as: "./\(home)/\(name)") }
    }

    /// Returns what the linker has printed, if it has failed. A program that is running is not written over.
    private func link(_ objects: [URL]) throws -> String? {
        let hasCPlusPlus = app.modules.flatMap(\.cSources).contains { $0.kind != "c" }
        let libraries = (app.modules.flatMap(\.linkedLibraries) + (hasCPlusPlus ? ["stdc++"] : [])).map { "-l\($0)" }
        let mark = folder.appending(path: "linked")
        let state = Data((objects.fingerprint + libraries.joined()).utf8)
        guard !program.exists || (try? Data(contentsOf: mark)) != state else { return nil }

        let draft = folder.appending(path: "program")
        let outcome = try Tool.run(
            ["swiftc", "-o", draft.path] + objects.map(\.path) + library.linkerFlags + libraries
                + (destination.isRelease ? Self.releaseLinkerFlags + library.flagsForQuickStart() : []), in: folder)
        guard outcome.succeeded else { return outcome.output }
        try FileManager.default.createDirectory(at: bundle, withIntermediateDirectories: true)
        guard rename(draft.path, program.path) == 0 else {
            return "\(program.path): \(String(cString: strerror(errno)))"
        }
        try ProjectFiles.write(state, to: mark)
        return nil
    }

    private func finish(_ writer: inout BundleWriter) throws {
        // A static link leaves out the code that turns an array into an object, unless something names it.
        var info = app.info.mapValues { ($0 as? [Any])?._bridgeToObjectiveC() ?? $0 }
        info["CFBundleExecutable"] = programName
        info["FingertipWarmUps"] = try app.warmUps()._bridgeToObjectiveC()
        // It names the folder of the app's data.
        info["CFBundleIdentifier"] =
            (info["CFBundleIdentifier"] as? String)?.replacing("/", with: "-").drop { $0 == "." }.nonEmpty
        try writer.add(
            try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0), as: "Info.plist")
        writer.keep(programName)
        try writer.removeTheRest()
        for old in ProjectFiles.entries(of: folder)
        where old.lastPathComponent.hasPrefix("modules-") && !old.path.hasSuffix(library.fingerprint) {
            try FileManager.default.removeItem(at: old)
        }
    }
}

extension StringProtocol {
    fileprivate var nonEmpty: String? { isEmpty ? nil : String(self) }
}
