import FingertipDescription
import FingertipSwiftPackage
import Foundation

/// Modules that are no part of the library, since most apps would pay for them in vain. They are built with an app that
/// needs them.
struct Supplements {
    private static let openCombine = PackageReference.remote(
        "https://github.com/OpenCombine/OpenCombine.git", .nextMinor("0.14.0"))

    /// The folder that has a folder for each.
    let folder: URL
    var packages: SwiftPackages

    mutating func add(to app: inout AppDescription) throws {
        var added: [ModuleDescription] = []
        var usesCombine = false
        let networking = module("FingertipNetworking")
        for index in app.modules.indices where app.modules[index].isWrittenForIOS {
            let texts = app.modules[index].swiftSources.compactMap { try? String(contentsOf: $0, encoding: .utf8) }
            if texts.contains(where: Self.importsCombine) {
                usesCombine = true
                app.modules[index].dependencies.append("Combine")
            }
            if texts.contains(where: Self.needsNetworking) {
                added = [networking]
                app.modules[index].dependencies.append(networking.name)
                app.modules[index].swiftFlags += ["-Xfrontend", "-import-module", "-Xfrontend", networking.name]
            }
        }
        if usesCombine { added += try combine() }
        app.modules = added + app.modules.filter { own in !added.contains { $0.name == own.name } }
    }

    /// A file that asks first can do without.
    private static func importsCombine(_ text: String) -> Bool {
        text.contains("Combine") && !text.contains("canImport(Combine)")
            && text.contains(/(?m)^[ \t]*(@\w+ )?import (\w+ )?Combine\b/.wordBoundaryKind(.simple))
    }

    private static func needsNetworking(_ text: String) -> Bool {
        text.contains("URLSession")
            && [".bytes(", "AsyncBytes", "waitsForConnectivity", "NetworkAccess"].contains(where: text.contains)
    }

    private mutating func combine() throws -> [ModuleDescription] {
        var own = module("Combine")
        own.products = ["OpenCombine", "OpenCombineDispatch", "OpenCombineFoundation"]
        var parts = AppDescription(name: own.name, modules: [own], info: [:])
        parts.packages = [Self.openCombine]
        try packages.complete(&parts)
        for index in parts.modules.indices { parts.modules[index].isWrittenForIOS = false }
        return parts.modules
    }

    private func module(_ name: String) -> ModuleDescription {
        var module = ModuleDescription(name: name)
        module.swiftSources = ProjectFiles.entries(of: folder.appending(path: name))
        module.isWrittenForIOS = false
        return module
    }
}
