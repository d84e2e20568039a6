import FingertipDescription
import Foundation

/// Turns Swift packages into modules of an app. SwiftPM reads and fetches them; we compile them, as iOS source.
package struct SwiftPackages {
    private typealias Package = (folder: URL, manifest: Manifest)

    private let resolver: PackageResolver
    private var packages: [Package] = []
    private var modules: [ModuleDescription] = []
    private var reached: Set<String> = []
    private var inputs: [URL] = []

    /// `scratch` takes the checkouts. `pins` is the project's Package.resolved.
    package init(localCopies: [String: URL], scratch: URL, pins: URL?) {
        let byIdentity = Dictionary(localCopies.map { ($0.key.lowercased(), $0.value) }) { first, _ in first }
        resolver = PackageResolver(localCopies: byIdentity, scratch: scratch, pins: pins)
    }

    /// Reads the program of a package.
    package mutating func app(in folder: URL, target name: String?) throws -> AppDescription {
        let manifest = try Manifest.read(in: folder, scratch: resolver.scratch)
        let programs = manifest.targets.filter { $0.type == "executable" }.map(\.name)
        let chosen = try programs.chosenTarget(name, in: folder.appending(path: "Package.swift"))
        packages = [(folder, manifest)] + (try resolver.load(manifest.references))
        _ = try add(named: chosen, from: packages[0])
        // With no identifier it keeps the folders and the defaults that it has when SwiftPM builds it.
        var app = AppDescription(name: chosen, modules: modules, info: [:])
        app.info["CFBundleDevelopmentRegion"] = manifest.defaultLocalization
        app.inputs = inputs
        return app
    }

    /// Adds the modules of the products that an app's targets use.
    package mutating func complete(_ app: inout AppDescription) throws {
        packages = try resolver.load(app.packages)
        for index in app.modules.indices {
            for product in app.modules[index].products {
                app.modules[index].dependencies += try add(named: product, from: nil)
            }
        }
        app.modules = modules + app.modules
        app.inputs += inputs
    }

    /// Adds a target of the asking package, or else a product of any. Returns the names of its modules.
    private mutating func add(named name: String, from asker: Package?) throws -> [String] {
        if let asker, let target = asker.manifest.targets.first(where: { $0.name == name }) {
            return [try add(PackageTarget(target, of: asker.manifest, in: asker.folder), of: asker)]
        }
        for package in packages {
            guard let product = package.manifest.products.first(where: { $0.name == name }) else { continue }
            let targets = package.manifest.targets.filter { product.targets.contains($0.name) }
            return try targets.map { try add(PackageTarget($0, of: package.manifest, in: package.folder), of: package) }
        }
        guard PackageResolver.ownProducts.contains(name) else {
            throw Diagnostic(
                .error, "no package of the project has the product \(name); --package NAME=FOLDER gives a local copy")
        }
        return []
    }

    private mutating func add(_ target: PackageTarget, of package: Package) throws -> String {
        let name = target.target.name.asIdentifier
        guard reached.insert(name).inserted else { return name }
        let manifestFile = package.folder.appending(path: "Package.swift")
        guard ["regular", "executable", "system"].contains(target.target.type) else {
            throw Diagnostic(
                .error, "\(name) is a \(target.target.type) target, which Fingertip cannot build", in: manifestFile)
        }
        var module = target.module()
        for dependency in target.dependencyNames { module.dependencies += try add(named: dependency, from: package) }
        modules.append(module)
        inputs += [manifestFile, target.folder]
        return name
    }
}
