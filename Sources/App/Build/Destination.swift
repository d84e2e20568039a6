import FingertipDescription
import Foundation

/// The machine that an app is built for, and how.
struct Destination {
    #if arch(arm64)
        static let ownArchitecture = "arm64"
    #else
        static let ownArchitecture = "amd64"
    #endif

    /// This one, with a build that is quick to make.
    static let desk = Destination(isRelease: false, sysroot: nil)

    let isRelease: Bool
    /// Debian's files for arm64, where this machine is another.
    let sysroot: URL?

    /// Fetches what building for another processor takes, after asking.
    static func panel(for packaging: RunRequest.Packaging, installation: Installation) throws -> Destination {
        guard let architecture = packaging.architecture, architecture != ownArchitecture else {
            return Destination(isRelease: true, sysroot: nil)
        }
        guard architecture == "arm64",
            try Tool.run(["dpkg", "--search", Tool.locate("swiftc").resolvingSymlinksInPath().path]).succeeded
        else {
            throw Diagnostic(
                .error,
                "run this on an \(architecture) machine"
                    + (architecture == "arm64" ? ", or on Debian 13 with its own swiftlang; a container will do" : ""))
        }
        let root = installation.cache.appending(path: "arm64")
        let lock = try FolderLock(installation.cache)
        defer { withExtendedLifetime(lock) {} }
        if !root.appending(path: "version").exists {
            let question =
                "Download Debian's arm64 libraries and Swift runtime, about 600 MB, and unpack them into \(root.path)?"
            guard packaging.isDownloadAllowed || Console.asks(question) else {
                throw Diagnostic(
                    .error, "building for arm64 needs Debian's files for it; --yes downloads them into \(root.path)")
            }
            Console.tell("Downloading Debian's files for arm64")
        }
        try Tool.output(
            of: [installation.source.appending(path: "scripts/make-sysroot").path, root.path],
            toDo: "fetch Debian's files for arm64")
        return Destination(isRelease: true, sysroot: root)
    }

    var architecture: String { sysroot == nil ? Self.ownArchitecture : "arm64" }

    /// Tells its builds from others in the cache.
    var suffix: String { isRelease ? "-\(architecture)" : "" }

    var swiftFlags: [String] {
        sysroot.map {
            [
                "-target", Self.armTriple, "-sdk", $0.path, "-resource-dir",
                $0.appending(path: "usr/libexec/swift/lib/swift_static").path,
            ]
        } ?? []
    }

    /// What goes before a command that asks pkg-config.
    var environment: [String] {
        sysroot.map {
            [
                "env", "FINGERTIP_SYSROOT=\($0.path)", "PKG_CONFIG_SYSROOT_DIR=\($0.path)",
                "PKG_CONFIG_LIBDIR=\($0.path)/usr/lib/aarch64-linux-gnu/pkgconfig:\($0.path)/usr/share/pkgconfig",
            ]
        } ?? []
    }

    var cCompiler: [String] {
        get throws {
            try sysroot.map {
                [
                    try Self.toolchain.appending(path: "bin/clang").path, "--target=\(Self.armTriple)",
                    "--sysroot=\($0.path)",
                ]
            } ?? ["cc"]
        }
    }

    /// The program that Swift's runtime starts to print a crash.
    var backtracer: URL {
        get throws {
            try (sysroot?.appending(path: "usr/libexec/swift") ?? Self.toolchain).appending(
                path: "libexec/swift/linux/swift-backtrace-static")
        }
    }

    private static let armTriple = "aarch64-unknown-linux-gnu"

    private static var toolchain: URL {
        get throws {
            let text = try Tool.output(of: ["swiftc", "-print-target-info"], toDo: "ask the compiler where it is")
            let paths =
                (try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])?["paths"] as? [String: Any]
            return URL(filePath: paths?["runtimeResourcePath"] as? String ?? "/usr/lib/swift").resolvingSymlinksInPath()
                .following("../..")
        }
    }
}
