// swift-tools-version: 6.0
import PackageDescription

/// A target, by its folder and by the last parts of the folders of those that it uses.
///
/// SwiftPM wants a target's name to be unique among all of an app's packages, so `Base/Geometry` is named
/// `FingertipGeometry`, and `CYaml` is named `CFingertipYaml`.
struct Module {
    let path: String
    let uses: [String]

    init(_ path: String, _ uses: [String] = []) {
        self.path = path
        self.uses = uses
    }

    var folder: String { String(path.split(separator: "/").last ?? "") }

    static func name(for folder: String) -> String {
        if ["UIKit", "_Testing_UIKit"].contains(folder) || folder.hasPrefix("Fingertip") { return folder }
        let isC = folder.hasPrefix("C") && folder.dropFirst().first?.isUppercase == true
        return isC ? "CFingertip\(folder.dropFirst())" : "Fingertip\(folder)"
    }
}

let library = [
    Module("Base/Geometry"),
    Module("Base/Collections"),
    Module("Base/Solver", ["Collections"]),
    Module("Base/Unhidden"),
    Module("Base/Posix", ["CProcess"]),
    Module("Base/Environment", ["Geometry", "Posix"]),
    Module("Base/Objects", ["Environment"]),
    Module("Base/Input", ["Geometry"]),
    Module("Base/Recordings", ["Input", "Collections", "Objects", "CYaml", "CMtdev", "CZlib"]),

    Module("Rendering/CPixelKernels"),
    Module("Rendering/CShapeSpans"),
    Module(
        "Rendering/Raster",
        ["Geometry", "Posix", "CPixelKernels", "CShapeSpans", "CPixman", "CCairo", "CImageCodecs", "CZlib"]),
    Module("Rendering/Graphics", ["Raster", "Collections", "Objects", "CCairo"]),
    Module("Rendering/Snapshots", ["Graphics"]),
    Module("Rendering/CoreImage", ["Graphics", "CQRencode"]),
    Module("Rendering/Typography", ["Graphics", "Collections", "CPango", "CFontconfig"]),
    Module("Rendering/Layers", ["Typography"]),

    Module("Toolkit", ["Layers", "Input", "Solver"]),

    Module("Platform/CWaylandShim", ["CWaylandProtocols"]),
    Module("Platform/WaylandEvents", ["Posix", "CWaylandShim"]),
    Module("Platform/Wayland", ["WaylandEvents", "Input", "Collections", "Raster", "CWaylandShim", "CXkbCommon"]),
    Module("Platform/Desktop", ["Posix", "CAtk"]),
    Module("Platform/AccessibilityBridge", ["Toolkit", "CAtk"]),
    Module("Platform/Media", ["Objects", "Raster", "CGStreamer"]),
    Module("Platform/Printing", ["Posix", "CCups"]),

    Module(
        "Products/Fingertip",
        [
            "Toolkit", "CoreImage", "Wayland", "Desktop", "Printing", "AccessibilityBridge", "Recordings", "Unhidden",
            "CProcess",
        ]),
    Module("Products/UIKit", ["Fingertip", "CUIKitSubmodules"]),
    Module("Products/AVFoundation", ["UIKit", "Media"]),
    Module("Products/SourceSupport", ["UIKit", "AVFoundation", "CIcu"]),
    Module("Products/TestKit", ["Fingertip", "Media", "Snapshots"]),
    Module("Products/Testing", ["TestKit"]),
    Module("Products/_Testing_UIKit"),
]

/// From an iOS project to what swiftc builds. None of it is linked into an app.
let porting = [
    Module("Porting/Description"),
    Module("Porting/InterfaceBuilder", ["Description"]),
    Module("Porting/Resources", ["Description"]),
    Module("Porting/XcodeProject", ["Description"]),
    Module("Porting/SwiftPackage", ["Description"]),
    Module("App/Build", ["InterfaceBuilder", "Resources", "XcodeProject", "SwiftPackage"]),
]
let portingPrograms = [
    Module("Porting/PluginTool", ["InterfaceBuilder", "Resources"]), Module("App/Builder", ["Build"]),
]

/// `fingertip drive`. None of it is linked into an app.
let driving = [
    Module("Platform/Nesting", ["Posix", "Input", "CProcess", "CWaylandServer", "CWaylandProtocols"]),
    Module("Platform/Driving", ["Nesting", "Recordings", "Raster", "CProcess"]),
]

let app = [
    Module("App/PaintDocument", ["Environment"]),
    Module("App/Scenes", ["Fingertip", "PaintDocument"]),
]
let command = Module("App/Command", ["Scenes", "Snapshots", "Driving", "Description", "CProcess"])

let programs = [
    Module("Benchmarks/Motion", ["AVFoundation"]),
    Module("Tests/RunLoopApp", ["Fingertip"]),
    Module("Tests/WitnessApp", ["UIKit"]),
]
let rigParent = Module("Tests/RigParent", ["Nesting"])
let benchmarks = Module("Benchmarks/Offscreen", ["UIKit", "Scenes", "Testing"])
/// Their source is in a folder `iOS`, and goes through the plugin.
let iOSPrograms = [
    Module("Examples/Everyday", ["SourceSupport"]), Module("Examples/Hotel", ["SourceSupport"]),
    Module("Tests/PanelApp", ["SourceSupport"]),
]
let testSupport = Module("Tests/TestSupport", ["Testing", "_Testing_UIKit"])

let tests = [
    Module("Base/GeometryTests"), Module("Base/CollectionsTests"), Module("Base/SolverTests"),
    Module("Base/PosixTests"), Module("Base/EnvironmentTests"), Module("Base/InputTests"),
    Module("Base/RecordingsTests"), Module("Rendering/RasterTests"), Module("Rendering/GraphicsTests"),
    Module("Rendering/TypographyTests", ["CPango"]), Module("Rendering/LayersTests"),
    Module("ToolkitTests", ["UIKit"]), Module("Platform/WaylandTests"), Module("Products/FingertipTests"),
    Module("Products/UIKitTests", ["UIKit"]), Module("Products/KioskServiceTests", ["SourceSupport"]),
    Module("App/PaintDocumentTests", ["Scenes"]),
    Module("App/ScenesTests", ["Scenes"]), Module("EverydayTests", ["Everyday"]), Module("HotelTests", ["Hotel"]),
    Module("Porting/PortingTests", ["Build", "SourceSupport"]),
]
let iOSTests = Module("Products/UIKitSourceTests", ["SourceSupport"])

// MARK: Targets

let modules = library + porting + driving + app + iOSPrograms + [testSupport]

/// With all that lies beneath them: SwiftPM compiles a target again only when a direct dependency changes, so an
/// update could otherwise leave a build that does not link.
@MainActor func dependencies(on folders: [String]) -> [Target.Dependency] {
    var found: Set<String> = []
    var unread = folders
    while let folder = unread.popLast() {
        if found.insert(folder).inserted { unread += modules.first { $0.folder == folder }?.uses ?? [] }
    }
    return found.sorted().map { .target(name: Module.name(for: $0)) }
}

@MainActor func target(_ module: Module, in root: String = "Sources/", packageAccess: Bool = true) -> Target {
    .target(
        name: Module.name(for: module.folder), dependencies: dependencies(on: module.uses), path: root + module.path,
        packageAccess: packageAccess)
}

@MainActor func program(_ module: Module, in root: String = "", packageAccess: Bool = false) -> Target {
    .executableTarget(
        name: Module.name(for: module.folder), dependencies: dependencies(on: module.uses), path: root + module.path,
        packageAccess: packageAccess)
}

@MainActor func test(_ module: Module) -> Target {
    let hasSamples = ["RecordingsTests", "PaintDocumentTests"].contains(module.folder)
    return .testTarget(
        name: Module.name(for: module.folder), dependencies: dependencies(on: module.uses + ["TestSupport"]),
        path: "Tests/\(module.path)", exclude: hasSamples ? ["Samples"] : [])
}

func withPlugin(_ target: Target) -> Target {
    target.exclude = ["iOS"] + (target.name == "FingertipHotel" ? ["Hotel.xcodeproj", "Server", "make-media"] : [])
    target.swiftSettings = [.swiftLanguageMode(.v5)]
    target.plugins = ["FingertipSourcePlugin"]
    return target
}

func systemLibrary(_ folder: String, pkgConfig: String? = nil, apt: [String] = []) -> Target {
    .systemLibrary(
        name: Module.name(for: folder), path: "Sources/SystemLibraries/\(folder)", pkgConfig: pkgConfig,
        providers: [.apt(apt)])
}

let headers = Context.packageDirectory + "/Sources/SystemLibraries"

var targets: [Target] = [

    .target(
        name: "CFingertipWaylandProtocols", dependencies: ["CFingertipWaylandClient"], path: "protocols",
        exclude: ["protocols.txt", "cursor-shape-v1.xml"],
        linkerSettings: [.linkedLibrary("wayland-client"), .linkedLibrary("wayland-cursor")]),
    systemLibrary("CPixman", pkgConfig: "pixman-1", apt: ["libpixman-1-dev"]),
    systemLibrary("CCairo", pkgConfig: "cairo", apt: ["libcairo2-dev"]),
    systemLibrary("CPango", pkgConfig: "\(headers)/CPango/headers.pc", apt: ["libpango1.0-dev"]),
    systemLibrary("CAtk", pkgConfig: "\(headers)/CAtk/headers.pc", apt: ["libatk1.0-dev"]),
    systemLibrary(
        "CImageCodecs", pkgConfig: "libturbojpeg",
        apt: ["libturbojpeg0-dev", "libisal-dev", "libwebp-dev", "libexif-dev", "libgif-dev", "liblcms2-dev"]),
    systemLibrary("CFontconfig", pkgConfig: "fontconfig", apt: ["libfontconfig-dev"]),
    systemLibrary("CXkbCommon", pkgConfig: "xkbcommon", apt: ["libxkbcommon-dev"]),
    systemLibrary("CWaylandClient", pkgConfig: "wayland-cursor", apt: ["libwayland-dev"]),
    systemLibrary("CYaml", pkgConfig: "yaml-0.1", apt: ["libyaml-dev"]),
    systemLibrary("CMtdev", pkgConfig: "mtdev", apt: ["libmtdev-dev"]),
    systemLibrary("CZlib", pkgConfig: "zlib", apt: ["zlib1g-dev"]),
    systemLibrary("CProcess"),
    systemLibrary("CIcu"),
    // These are loaded at run time.
    systemLibrary("CGStreamer"),
    systemLibrary("CQRencode"),
    systemLibrary("CCups"),
    systemLibrary("CUIKitSubmodules"),
]
targets += library.map { target($0) }

// `fingertip run` links apps with this.
var products: [Product] = [
    .library(name: "FingertipForApps", type: .static, targets: ["UIKit", "FingertipSourceSupport"])
]

// It builds that from an install too, which has only the library's source.
if Context.environment["FINGERTIP_ONLY_LIBRARY"] == nil {
    targets.append(
        .plugin(
            name: "FingertipSourcePlugin", capability: .buildTool(), dependencies: ["FingertipPluginTool"],
            path: "Plugins/UIKitSource"))
    targets += (porting + driving).map { target($0) }
    targets += [systemLibrary("CWaylandServer", pkgConfig: "wayland-server", apt: ["libwayland-dev"])]
    targets += portingPrograms.map { program($0, in: "Sources/", packageAccess: true) }
    // Without package access, the compiler holds the app to what is public.
    targets += app.map { target($0, packageAccess: false) }
    targets += [
        program(command, in: "Sources/"), program(benchmarks, packageAccess: true), target(testSupport, in: ""),
        program(rigParent, packageAccess: true),
    ]
    targets += programs.map { program($0) }
    targets += iOSPrograms.map { withPlugin(program($0)) }
    targets += tests.map(test)
    targets.append(withPlugin(test(iOSTests)))
    products += [
        .library(name: "Fingertip", targets: ["Fingertip"]),
        .library(name: "UIKit", targets: ["UIKit", "FingertipSourceSupport"]),
        .library(name: "FingertipTesting", targets: ["FingertipTesting", "_Testing_UIKit"]),
        .executable(name: "fingertip", targets: ["FingertipCommand"]),
        .executable(name: "fingertip-builder", targets: ["FingertipBuilder"]),
        .executable(name: "Everyday", targets: ["FingertipEveryday"]),
        .plugin(name: "UIKitSource", targets: ["FingertipSourcePlugin"]),
    ]
}

let package = Package(name: "Fingertip", products: products, targets: targets)
