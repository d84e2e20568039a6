// swift-tools-version: 6.0
import PackageDescription

func systemLibrary(_ name: String, pkgConfig: String?, apt: String) -> Target {
    .systemLibrary(name: name, path: "Sources/SystemLibraries/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

func tests(of module: String, exclude: [String] = []) -> Target {
    .testTarget(name: "\(module)Tests", dependencies: [.byName(name: module), "TestSupport"], exclude: exclude)
}

let package = Package(
    name: "Fingertip",
    products: [
        .library(name: "Fingertip", targets: ["Fingertip"]),
        .library(name: "UIKit", targets: ["UIKit"]),
        .library(name: "FingertipTesting", targets: ["FingertipTesting", "_Testing_UIKit"]),
        .executable(name: "fingertip", targets: ["FingertipCommand"]),
    ],
    targets: [
        systemLibrary("CPixman", pkgConfig: "pixman-1", apt: "libpixman-1-dev"),
        systemLibrary("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
        // fcft's pkg-config file has a -D flag, which SwiftPM refuses; pixman's include path is all that it needs.
        systemLibrary("CFcft", pkgConfig: "pixman-1", apt: "libfcft-dev"),
        systemLibrary("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev"),
        systemLibrary("CXkbCommon", pkgConfig: "xkbcommon", apt: "libxkbcommon-dev"),
        systemLibrary("CWaylandClient", pkgConfig: "wayland-cursor", apt: "libwayland-dev"),
        systemLibrary("CYaml", pkgConfig: "yaml-0.1", apt: "libyaml-dev"),
        systemLibrary("CMtdev", pkgConfig: "mtdev", apt: "libmtdev-dev"),
        systemLibrary("CProcess", pkgConfig: nil, apt: "libc6-dev"),
        .systemLibrary(name: "CUIKitSubmodules", path: "Sources/SystemLibraries/CUIKitSubmodules"),

        .target(name: "CShapeSpans"),
        .target(
            name: "CWaylandProtocols", dependencies: ["CWaylandClient"], path: "protocols", exclude: ["protocols.txt"]),
        .target(
            name: "CWaylandShim", dependencies: ["CWaylandProtocols"],
            linkerSettings: [.linkedLibrary("wayland-client"), .linkedLibrary("wayland-cursor")]),
        .target(name: "PlaneGeometry"),
        .target(name: "TouchInput", dependencies: ["PlaneGeometry"]),
        .target(
            name: "PixmanRaster",
            dependencies: ["PlaneGeometry", "CShapeSpans", "CPixman", "CCairo", "CFcft", "CFontconfig"]),
        .target(name: "LayerTree", dependencies: ["PixmanRaster"]),
        .target(name: "ResponderChain", dependencies: ["LayerTree", "TouchInput"]),
        .target(name: "GestureRecognizers", dependencies: ["ResponderChain"]),
        .target(name: "TouchControls", dependencies: ["GestureRecognizers"]),
        .target(name: "WaylandBackend", dependencies: ["CWaylandShim", "CXkbCommon", "TouchInput", "PixmanRaster"]),
        .target(name: "TouchRecordings", dependencies: ["TouchInput", "CYaml", "CMtdev"]),
        .target(name: "Fingertip", dependencies: ["TouchControls", "WaylandBackend", "TouchRecordings", "CProcess"]),
        .target(name: "UIKit", dependencies: ["Fingertip", "CUIKitSubmodules"]),
        .target(name: "FingertipTesting", dependencies: ["Fingertip"]),
        .target(name: "_Testing_UIKit"),
        // Without package access, the compiler holds these two to the public API.
        .target(name: "Scenes", dependencies: ["Fingertip", "TouchRecordings"], packageAccess: false),
        .executableTarget(name: "FingertipCommand", dependencies: ["Scenes", "CProcess"], packageAccess: false),

        .executableTarget(name: "Everyday", dependencies: ["UIKit"], path: "Examples/Everyday", packageAccess: false),
        .executableTarget(name: "Benchmarks", dependencies: ["FingertipTesting", "Scenes"], path: "Benchmarks"),
        .target(name: "TestSupport", dependencies: ["FingertipTesting", "_Testing_UIKit"], path: "Tests/TestSupport"),
        .executableTarget(name: "WitnessApp", dependencies: ["UIKit"], path: "Tests/WitnessApp", packageAccess: false),
        tests(of: "PlaneGeometry"),
        tests(of: "TouchInput"),
        tests(of: "PixmanRaster"),
        tests(of: "LayerTree"),
        tests(of: "ResponderChain"),
        tests(of: "GestureRecognizers"),
        tests(of: "TouchControls"),
        tests(of: "WaylandBackend"),
        tests(of: "TouchRecordings", exclude: ["Samples"]),
        tests(of: "Scenes", exclude: ["Samples"]),
        tests(of: "UIKit"),
        tests(of: "Everyday"),
    ]
)

// SwiftPM compiles a target again only when a direct dependency changes, so an update could leave a build that does
// not link. Each target therefore also depends on what its dependencies do, which are listed before it.
var dependencyNames: [String: [String]] = [:]
for target in package.targets where target.type != .system {
    let direct = target.dependencies.compactMap { if case .byNameItem(let name, _) = $0 { name } else { nil } }
    let all = Set(direct + direct.flatMap { dependencyNames[$0] ?? [] }).sorted()
    (dependencyNames[target.name], target.dependencies) = (all, all.map { .byName(name: $0) })
}
