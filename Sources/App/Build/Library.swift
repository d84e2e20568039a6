import FingertipDescription
import Foundation

/// Fingertip, built once for a machine, so that an app needs no more than swiftc.
///
/// Its folder in the cache has the modules, one archive, the rewriter, and the flags that go with them. It is built
/// again when our source or the compiler has changed.
struct Library: Codable {
    /// Those of an optimized build with SwiftPM, roughly: each module's share of the time, by when it is reached.
    private static let milestones: KeyValuePairs = [
        "FingertipGeometry": 0.03, "FingertipRaster": 0.1, "FingertipGraphics": 0.16, "FingertipTypography": 0.22,
        "FingertipLayers": 0.3, "FingertipToolkit": 0.62, "Fingertip ": 0.68, "FingertipSourceSupport": 0.72,
    ]

    let folder: URL
    let fingerprint: String
    let rewriter: URL
    let compilerFlags: [String]
    let linkerFlags: [String]

    /// Builds it unless the cache has it.
    static func prepared(from installation: Installation, for destination: Destination) throws -> Library {
        // For work on Fingertip itself, which then builds in a fraction of the time.
        let isDebug = !destination.isRelease && ProcessInfo.processInfo.environment["FINGERTIP_LIBRARY"] == "debug"
        let folder = installation.cache.appending(
            components: "library",
            "\(installation.source.path) \(isDebug)".stableHash + (destination.sysroot == nil ? "" : destination.suffix)
        )
        let sources =
            ["Package.swift", "protocols", "Plugins/Rewriter"]
            + ["Base", "Rendering", "Toolkit", "Platform", "Products", "SystemLibraries"].map { "Sources/\($0)" }
        let fingerprint =
            (sources.map(installation.source.following) + [try Tool.locate("swiftc").resolvingSymlinksInPath()])
            .fingerprint

        let lock = try FolderLock(folder)
        defer { withExtendedLifetime(lock) {} }
        let record = folder.appending(path: "library.json")
        if let known = try? JSONDecoder().decode(Library.self, from: Data(contentsOf: record)),
            known.fingerprint == fingerprint
        {
            return known
        }
        try? FileManager.default.removeItem(at: record)
        let library = try build(
            from: installation, for: destination, in: folder, fingerprint: fingerprint, isDebug: isDebug)
        try ProjectFiles.write(try JSONEncoder().encode(library), to: record)
        return library
    }

    /// What makes a program that is shipped start sooner, as in scripts/build-release: it has fewer libraries to load, and
    /// its relocations are packed where the C library can read that.
    func flagsForQuickStart() throws -> [String] {
        let glibc = try Tool.output(of: ["getconf", "GNU_LIBC_VERSION"], toDo: "ask for the C library's version")
        let canPack = glibc.compare("glibc 2.36", options: .numeric) != .orderedAscending
        return ["-L", folder.appending(path: "archives").path]
            + (canPack ? ["-Xlinker", "-z", "-Xlinker", "pack-relative-relocs"] : [])
    }

    /// Whether an app can import a module, with what the library and the toolchain have.
    func supplies(_ module: String) -> Bool {
        let ofToolchain: Set = [
            "Swift", "Dispatch", "Glibc", "FoundationNetworking", "FoundationXML", "FoundationEssentials",
            "Observation",
            "RegexBuilder", "Synchronization", "Distributed", "_Concurrency", "_StringProcessing",
        ]
        return ofToolchain.contains(module) || folder.appending(components: "modules", "\(module).swiftmodule").exists
    }

    private static func build(
        from installation: Installation, for destination: Destination, in folder: URL, fingerprint: String,
        isDebug: Bool
    )
        throws -> Library
    {
        var bar = ProgressBar("Building Fingertip's library, once for this machine")
        let source = installation.source
        let workplace = installation.isClone ? source : folder
        let builder =
            isDebug
            ? [source.appending(path: "scripts/swiftpm").path, "build"]
            : [source.appending(path: "scripts/build-release").path]
        let scratch = destination.sysroot == nil ? ".build" : ".build/arm64"
        let places = installation.isClone ? [] : ["--package-path", source.path, "--scratch-path", scratch]
        let outcome = try Tool.run(
            destination.environment + ["env", "FINGERTIP_ONLY_LIBRARY=1"] + builder + places + [
                "--product", "FingertipForApps",
            ], in: workplace
        ) { output in
            for (module, fraction) in milestones where output.contains("Compiling \(module)") { bar.show(fraction) }
        }
        guard outcome.succeeded else {
            let log = folder.appending(path: "build.log")
            try ProjectFiles.write(outcome.output, to: log)
            throw Diagnostic(
                .error,
                "Fingertip's library could not be built; see \(log.path), and run \(source.path)/scripts/install-dependencies"
            )
        }
        bar.show(0.75)
        let maps = try collect(
            from: workplace.following("\(scratch)/\(isDebug ? "debug" : "release")"), into: folder,
            isForeign: destination.sysroot != nil)
        // scripts/build-release has looked for the C++ library's archive.
        let archives = workplace.following(".build/archives")
        if destination.sysroot == nil, archives.exists, !folder.appending(path: "archives").exists {
            try FileManager.default.copyItem(at: archives, to: folder.appending(path: "archives"))
        }
        if !installation.isClone { try FileManager.default.removeItem(at: folder.appending(path: ".build")) }

        let script = source.appending(path: "Plugins/Rewriter/run").path
        let command = [
            "sh", script, try Tool.locate("swiftc").path, installation.cache.appending(path: "rewriter").path, "-O",
        ]
        let rewriter = try Tool.output(of: command, toDo: "build the rewriter").trimmingCharacters(in: .newlines)
        bar.show(0.92)
        let runtime = isDebug ? [] : ["-static-stdlib"] + destination.swiftFlags
        let library = Library(
            folder: folder, fingerprint: fingerprint, rewriter: URL(filePath: rewriter),
            compilerFlags: [
                "-I", folder.appending(path: "modules").path, "-module-cache-path",
                folder.appending(path: "module-cache").path,
            ] + (try headerFlags(source: source, maps: maps, environment: destination.environment)) + runtime,
            linkerFlags: linkerFlags(folder: folder) + runtime)
        try library.warmUp()
        bar.show(1)
        return library
    }

    /// Returns the module maps that SwiftPM has written for our C targets.
    private static func collect(from products: URL, into folder: URL, isForeign: Bool) throws -> [URL] {
        let files = FileManager.default
        let modules = folder.appending(path: "modules")
        for stale in [modules, folder.appending(path: "module-cache")] { try? files.removeItem(at: stale) }
        try files.createDirectory(at: modules, withIntermediateDirectories: true)
        for module in ProjectFiles.entries(of: products.appending(path: "Modules")) where module.kind == "swiftmodule" {
            guard !module.stem.contains("Test") else { continue }
            try files.copyItem(at: module, to: modules.appending(path: module.lastPathComponent))
        }
        // Our debugging information would take most of the time of each link. A build for another processor has none.
        let archive = products.appending(path: "libFingertipForApps.a")
        try Tool.output(
            of: (isForeign ? ["cp"] : ["objcopy", "--strip-debug"]) + [
                archive.path, folder.appending(path: "libFingertip.a").path,
            ],
            toDo: "copy the library")
        return try ProjectFiles.entries(of: products).filter {
            $0.lastPathComponent.hasPrefix("CFingertip") && $0.kind == "build"
        }.map { target in
            let copy = modules.appending(path: "\(target.stem).modulemap")
            try files.copyItem(at: target.appending(path: "module.modulemap"), to: copy)
            return copy
        }
    }

    private static let packages = [
        "pangocairo", "atk", "gio-2.0", "pixman-1", "fontconfig", "libturbojpeg", "xkbcommon", "wayland-cursor",
        "yaml-0.1", "mtdev", "zlib",
    ]

    /// What lets the compiler find our C modules and the system's headers.
    static func headerFlags(source: URL, maps: [URL], environment: [String] = []) throws -> [String] {
        let systemMaps = ProjectFiles.entries(of: source.appending(path: "Sources/SystemLibraries")).map {
            $0.appending(path: "module.modulemap")
        }
        let headers = try Tool.output(
            of: environment + ["pkg-config", "--cflags-only-I"] + packages,
            toDo: "find the headers of the system's libraries")
        let forClang =
            (maps + systemMaps).map { "-fmodule-map-file=\($0.path)" }
            + headers.split(whereSeparator: \.isWhitespace).map(String.init)
            + ["-I\(source.path)/protocols/include"]
        return forClang.flatMap { ["-Xcc", $0] }
    }

    /// Nothing refers to an object file that has only conformances, so the linker has to take them all.
    private static func linkerFlags(folder: URL) -> [String] {
        let archive = [
            "--whole-archive", folder.appending(path: "libFingertip.a").path, "--no-whole-archive", "--as-needed",
        ]
        return ["-use-ld=lld"] + archive.flatMap { ["-Xlinker", $0] } + [
            "-lwayland-client", "-lwayland-cursor", "-l_FoundationICU",
        ]
    }

    /// The compiler keeps what it has read of the C headers, which would otherwise slow the first app's build.
    private func warmUp() throws {
        let file = folder.appending(path: "WarmUp.swift")
        try ProjectFiles.write("import FingertipSourceSupport\n", to: file)
        try Tool.output(
            of: ["swiftc", "-typecheck", "-swift-version", "5", "-g", file.path] + compilerFlags,
            toDo: "try the library")
    }
}
