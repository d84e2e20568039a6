import FingertipDescription
import Foundation

/// Compiles the C and C++ of one module, and lets its Swift see their headers.
struct CBuild {
    /// A bridging header often includes these for no more than the types of C.
    private static let appleHeaders = ["Foundation/Foundation.h", "UIKit/UIKit.h", "CoreFoundation/CoreFoundation.h"]
    private static let plainHeaders = ["stdbool.h", "stddef.h", "stdint.h", "stdlib.h"]

    let module: ModuleDescription
    let folder: URL
    let beneath: [ModuleDescription]
    let destination: Destination

    func run(adding product: inout ModuleBuild.Product) throws {
        if let headers = module.publicHeaders { product.importFlags = try importFlags(for: headers) }
        guard !module.cSources.isEmpty else { return }
        let flags = try headerFlags()
        let headers = (module.headerFolders + module.cSources.map { $0.deletingLastPathComponent() }).flatMap(
            ProjectFiles.entries
        ).filter { $0.kind.hasPrefix("h") }
        for source in module.cSources {
            // Its name changes with all that it is made from.
            let object = folder.appending(
                path: "\(source.stem).\((([source] + headers).fingerprint + flags.joined()).stableHash).o")
            product.objects.append(object)
            guard !object.exists else { continue }
            let outcome = try Tool.run(
                destination.cCompiler + [
                    "-c", "-fPIC", "-O2", "-g", "-w", "-D_Nullable=", "-D_Nonnull=", source.path, "-o", object.path,
                ]
                    + flags)
            if !outcome.succeeded { product.failure = (product.failure ?? "") + outcome.output }
        }
    }

    func swiftFlags() throws -> [String] {
        guard let header = module.bridgingHeader else { return [] }
        guard header.exists else {
            throw Diagnostic(.error, "the project names this bridging header, but it does not exist", in: header)
        }
        return ["-import-objc-header", header.path, "-disable-bridging-pch"]
            + (try headerFlags()).flatMap { ["-Xcc", $0] }
    }

    private func headerFlags() throws -> [String] {
        let standIns = folder.appending(path: "include")
        for name in Self.appleHeaders {
            try ProjectFiles.write(
                Self.plainHeaders.map { "#include <\($0)>\n" }.joined(), to: standIns.appending(path: name))
        }
        // A project's own time.h, say, must not take the place of the system's.
        let own = module.headerFolders.flatMap { ["-iquote", $0.path, "-idirafter", $0.path] }
        return own + (beneath.compactMap(\.publicHeaders) + [standIns]).map { "-I\($0.path)" }
            + module.cDefinitions.map { "-D\($0)" }
    }

    private func importFlags(for headers: URL) throws -> [String] {
        var map = headers.appending(path: "module.modulemap")
        if !map.exists {
            map = folder.appending(path: "module.modulemap")
            try ProjectFiles.write(
                "module \(module.name) {\n    umbrella \(headers.path.literal)\n    export *\n}\n", to: map)
        }
        return ["-Xcc", "-fmodule-map-file=\(map.path)", "-Xcc", "-I\(headers.path)"]
    }
}
