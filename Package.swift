// swift-tools-version: 6.0
import PackageDescription

// A target lists every module beneath it, and not only those that it imports: SwiftPM compiles a target again only
// when a direct dependency changes, so an update could otherwise leave a build that does not link.
// scripts/check-imports holds the lists to that.
let base: [Target.Dependency] = ["AppEnvironment", "OrderedObjects", "PlaneGeometry", "Posix"]
let kernels: [Target.Dependency] = ["CPixelKernels", "CShapeSpans"]
let raster = kernels + ["PixmanRaster"]
let rendering = base + raster + ["Graphics", "Typography", "LayerTree"]
let views = rendering + ["TouchInput", "LayoutSolver", "ResponderChain"]
let scrolling = views + ["GestureRecognizers", "TouchControls", "Scrolling"]
let toolkit = scrolling + ["Typing", "Navigation", "Lists"]
let wayland: [Target.Dependency] = ["CWaylandProtocols", "CWaylandShim", "WaylandEvents"]
let desktop: [Target.Dependency] = ["DesktopBus", "AccessibilityBridge"]
let library = toolkit + wayland + desktop + ["WaylandBackend", "TouchRecordings", "CFoundationLink", "Fingertip"]
let withFoundation = library + ["AttributedText", "TextEntry", "Unhidden"]
let uikit = withFoundation + ["UIKit"]
let iOS = uikit + ["UIKitSourceSupport"]
let scenes = library + ["PaintDocument", "Scenes"]
let forCommand: [Target.Dependency] = ["Snapshots", "Driving", "CProcess"]
let testing: [Target.Dependency] = ["Snapshots", "FingertipTesting", "_Testing_UIKit", "TestSupport"]

let package = Package(
    name: "Fingertip",
    products: [
        .library(name: "Fingertip", targets: ["Fingertip"]),
        .library(name: "UIKit", targets: ["UIKit", "UIKitSourceSupport"]),
        .library(name: "FingertipTesting", targets: ["FingertipTesting", "_Testing_UIKit"]),
        .executable(name: "fingertip", targets: ["FingertipCommand"]),
        .plugin(name: "UIKitSource", targets: ["UIKitSource"]),
    ],
    targets: [
        // Base
        .target(name: "PlaneGeometry", path: "Sources/Base/PlaneGeometry"),
        .target(name: "LayoutSolver", path: "Sources/Base/LayoutSolver"),
        .target(name: "OrderedObjects", path: "Sources/Base/OrderedObjects"),
        .target(name: "Unhidden", path: "Sources/Base/Unhidden"),
        .target(name: "Posix", dependencies: ["CProcess"], path: "Sources/Base/Posix"),
        .target(name: "AppEnvironment", dependencies: ["PlaneGeometry", "Posix"], path: "Sources/Base/AppEnvironment"),
        .target(name: "TouchInput", dependencies: ["PlaneGeometry"], path: "Sources/Base/TouchInput"),
        .target(
            name: "TouchRecordings",
            dependencies: ["PlaneGeometry", "Posix", "TouchInput", "CYaml", "CMtdev", "CZlib"],
            path: "Sources/Base/TouchRecordings"),

        // Rendering
        .target(name: "CPixelKernels", path: "Sources/Rendering/CPixelKernels"),
        .target(name: "CShapeSpans", path: "Sources/Rendering/CShapeSpans"),
        .target(
            name: "PixmanRaster",
            dependencies: kernels + ["PlaneGeometry", "Posix", "CPixman", "CCairo", "CImageCodecs"],
            path: "Sources/Rendering/PixmanRaster"),
        .target(
            name: "Graphics", dependencies: base + raster + ["CCairo"],
            path: "Sources/Rendering/Graphics"),
        .target(
            name: "Typography",
            dependencies: base + raster + ["Graphics", "CPango", "CFontconfig"],
            path: "Sources/Rendering/Typography"),
        .target(
            name: "AttributedText", dependencies: base + raster + ["Graphics", "Typography"],
            path: "Sources/Rendering/AttributedText"),
        .target(
            name: "LayerTree", dependencies: base + raster + ["Graphics", "Typography"],
            path: "Sources/Rendering/LayerTree"),

        .target(name: "Snapshots", dependencies: base + raster + ["Graphics"], path: "Sources/Rendering/Snapshots"),

        // Toolkit
        .target(
            name: "ResponderChain", dependencies: rendering + ["TouchInput", "LayoutSolver"],
            path: "Sources/Toolkit/ResponderChain"),
        .target(name: "GestureRecognizers", dependencies: views, path: "Sources/Toolkit/GestureRecognizers"),
        .target(
            name: "TouchControls", dependencies: views + ["GestureRecognizers"],
            path: "Sources/Toolkit/TouchControls"),
        .target(
            name: "Scrolling", dependencies: views + ["GestureRecognizers", "TouchControls"],
            path: "Sources/Toolkit/Scrolling"),
        .target(name: "Typing", dependencies: scrolling, path: "Sources/Toolkit/Typing"),
        .target(name: "Navigation", dependencies: scrolling, path: "Sources/Toolkit/Navigation"),
        .target(name: "Lists", dependencies: scrolling + ["Navigation"], path: "Sources/Toolkit/Lists"),
        .target(
            name: "TextEntry", dependencies: scrolling + ["Typing", "Navigation", "AttributedText"],
            path: "Sources/Toolkit/TextEntry"),

        // Platform
        .target(
            name: "CWaylandProtocols", dependencies: ["CWaylandClient"], path: "protocols",
            exclude: ["protocols.txt", "cursor-shape-v1.xml"]),
        .target(
            name: "CWaylandShim", dependencies: ["CWaylandProtocols"], path: "Sources/Platform/CWaylandShim",
            linkerSettings: [.linkedLibrary("wayland-client"), .linkedLibrary("wayland-cursor")]),
        .target(
            name: "WaylandEvents", dependencies: ["Posix", "CWaylandProtocols", "CWaylandShim"],
            path: "Sources/Platform/WaylandEvents"),
        .target(
            name: "WaylandBackend",
            dependencies: wayland + raster + ["PlaneGeometry", "Posix", "TouchInput", "CXkbCommon"],
            path: "Sources/Platform/WaylandBackend"),
        .target(name: "DesktopBus", dependencies: ["Posix", "CAtk"], path: "Sources/Platform/DesktopBus"),
        .target(
            name: "AccessibilityBridge", dependencies: views + ["CAtk"], path: "Sources/Platform/AccessibilityBridge"),
        .target(
            name: "Driving",
            dependencies: raster + ["PlaneGeometry", "Posix", "TouchInput", "TouchRecordings", "CProcess"],
            path: "Sources/Platform/Driving"),
        .target(name: "CFoundationLink", path: "Sources/Platform/CFoundationLink"),

        // Products
        .target(
            name: "Fingertip",
            dependencies: toolkit + wayland + desktop + [
                "WaylandBackend", "TouchRecordings", "CFoundationLink", "CProcess",
            ],
            path: "Sources/Products/Fingertip"),
        .target(name: "UIKit", dependencies: withFoundation + ["CUIKitSubmodules"], path: "Sources/Products/UIKit"),
        .target(name: "UIKitSourceSupport", dependencies: uikit, path: "Sources/Products/UIKitSourceSupport"),
        .plugin(name: "UIKitSource", capability: .buildTool()),
        .target(
            name: "FingertipTesting", dependencies: library + ["Snapshots"], path: "Sources/Products/FingertipTesting"),
        .target(name: "_Testing_UIKit", path: "Sources/Products/_Testing_UIKit"),

        // App. Without package access, the compiler holds it to what is public.
        .target(name: "PaintDocument", dependencies: base, path: "Sources/App/PaintDocument", packageAccess: false),
        .target(
            name: "Scenes", dependencies: library + ["PaintDocument"], path: "Sources/App/Scenes", packageAccess: false),
        .executableTarget(
            name: "FingertipCommand", dependencies: scenes + forCommand, path: "Sources/App/FingertipCommand",
            packageAccess: false),

        // Examples, benchmarks and tests
        .executableTarget(
            name: "Everyday", dependencies: iOS, path: "Examples/Everyday", exclude: ["iOS"], packageAccess: false,
            swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["UIKitSource"]),
        .executableTarget(
            name: "Benchmarks", dependencies: uikit + ["PaintDocument", "Scenes", "Snapshots", "FingertipTesting"],
            path: "Benchmarks/Offscreen"),
        .executableTarget(name: "Motion", dependencies: library, path: "Benchmarks/Motion", packageAccess: false),
        .executableTarget(name: "RunLoopApp", dependencies: library, path: "Tests/RunLoopApp", packageAccess: false),
        .executableTarget(name: "WitnessApp", dependencies: uikit, path: "Tests/WitnessApp", packageAccess: false),
        .executableTarget(
            name: "PanelApp", dependencies: iOS, path: "Tests/PanelApp", exclude: ["iOS"], packageAccess: false,
            swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["UIKitSource"]),
        .target(
            name: "TestSupport", dependencies: library + ["Snapshots", "FingertipTesting", "_Testing_UIKit"],
            path: "Tests/TestSupport"),
        .testTarget(name: "PlaneGeometryTests", dependencies: library + testing, path: "Tests/Base/PlaneGeometryTests"),
        .testTarget(
            name: "OrderedObjectsTests", dependencies: library + testing, path: "Tests/Base/OrderedObjectsTests"),
        .testTarget(name: "LayoutSolverTests", dependencies: library + testing, path: "Tests/Base/LayoutSolverTests"),
        .testTarget(name: "PosixTests", dependencies: library + testing, path: "Tests/Base/PosixTests"),
        .testTarget(
            name: "AppEnvironmentTests", dependencies: library + testing, path: "Tests/Base/AppEnvironmentTests"),
        .testTarget(name: "TouchInputTests", dependencies: library + testing, path: "Tests/Base/TouchInputTests"),
        .testTarget(
            name: "TouchRecordingsTests", dependencies: library + testing, path: "Tests/Base/TouchRecordingsTests",
            exclude: ["Samples"]),
        .testTarget(
            name: "PixmanRasterTests", dependencies: library + testing, path: "Tests/Rendering/PixmanRasterTests"),
        .testTarget(name: "GraphicsTests", dependencies: library + testing, path: "Tests/Rendering/GraphicsTests"),
        .testTarget(
            name: "TypographyTests", dependencies: library + testing + ["CPango"],
            path: "Tests/Rendering/TypographyTests"),
        .testTarget(name: "LayerTreeTests", dependencies: library + testing, path: "Tests/Rendering/LayerTreeTests"),
        .testTarget(
            name: "ResponderChainTests", dependencies: library + testing, path: "Tests/Toolkit/ResponderChainTests"),
        .testTarget(
            name: "GestureRecognizersTests", dependencies: library + testing,
            path: "Tests/Toolkit/GestureRecognizersTests"),
        .testTarget(
            name: "TouchControlsTests", dependencies: library + testing, path: "Tests/Toolkit/TouchControlsTests"),
        .testTarget(name: "ScrollingTests", dependencies: library + testing, path: "Tests/Toolkit/ScrollingTests"),
        .testTarget(name: "NavigationTests", dependencies: library + testing, path: "Tests/Toolkit/NavigationTests"),
        .testTarget(name: "ListsTests", dependencies: uikit + testing, path: "Tests/Toolkit/ListsTests"),
        .testTarget(name: "TextEntryTests", dependencies: uikit + testing, path: "Tests/Toolkit/TextEntryTests"),
        .testTarget(
            name: "WaylandBackendTests", dependencies: library + testing, path: "Tests/Platform/WaylandBackendTests"),
        .testTarget(name: "FingertipTests", dependencies: library + testing, path: "Tests/Products/FingertipTests"),
        .testTarget(name: "UIKitTests", dependencies: uikit + testing, path: "Tests/Products/UIKitTests"),
        .testTarget(
            name: "UIKitSourceTests", dependencies: iOS + testing, path: "Tests/Products/UIKitSourceTests",
            exclude: ["iOS"], swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["UIKitSource"]),
        .testTarget(
            name: "PaintDocumentTests", dependencies: scenes + testing, path: "Tests/App/PaintDocumentTests",
            exclude: ["Samples"]),
        .testTarget(name: "ScenesTests", dependencies: scenes + testing, path: "Tests/App/ScenesTests"),
        .testTarget(name: "EverydayTests", dependencies: iOS + ["Everyday"] + testing, path: "Tests/EverydayTests"),

        // System libraries
        .systemLibrary(
            name: "CPixman", path: "Sources/SystemLibraries/CPixman", pkgConfig: "pixman-1",
            providers: [.apt(["libpixman-1-dev"])]),
        .systemLibrary(
            name: "CCairo", path: "Sources/SystemLibraries/CCairo", pkgConfig: "cairo",
            providers: [.apt(["libcairo2-dev"])]),
        .systemLibrary(
            name: "CPango", path: "Sources/SystemLibraries/CPango",
            pkgConfig: Context.packageDirectory + "/Sources/SystemLibraries/CPango/headers.pc",
            providers: [.apt(["libpango1.0-dev"])]),
        .systemLibrary(
            name: "CAtk", path: "Sources/SystemLibraries/CAtk",
            pkgConfig: Context.packageDirectory + "/Sources/SystemLibraries/CAtk/headers.pc",
            providers: [.apt(["libatk1.0-dev"])]),
        .systemLibrary(
            name: "CImageCodecs", path: "Sources/SystemLibraries/CImageCodecs", pkgConfig: "libturbojpeg",
            providers: [.apt(["libturbojpeg0-dev", "libwebp-dev", "libexif-dev"])]),
        .systemLibrary(
            name: "CFontconfig", path: "Sources/SystemLibraries/CFontconfig", pkgConfig: "fontconfig",
            providers: [.apt(["libfontconfig-dev"])]),
        .systemLibrary(
            name: "CXkbCommon", path: "Sources/SystemLibraries/CXkbCommon", pkgConfig: "xkbcommon",
            providers: [.apt(["libxkbcommon-dev"])]),
        .systemLibrary(
            name: "CWaylandClient", path: "Sources/SystemLibraries/CWaylandClient", pkgConfig: "wayland-cursor",
            providers: [.apt(["libwayland-dev"])]),
        .systemLibrary(
            name: "CYaml", path: "Sources/SystemLibraries/CYaml", pkgConfig: "yaml-0.1",
            providers: [.apt(["libyaml-dev"])]),
        .systemLibrary(
            name: "CMtdev", path: "Sources/SystemLibraries/CMtdev", pkgConfig: "mtdev",
            providers: [.apt(["libmtdev-dev"])]),
        .systemLibrary(
            name: "CZlib", path: "Sources/SystemLibraries/CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
        .systemLibrary(name: "CProcess", path: "Sources/SystemLibraries/CProcess"),
        .systemLibrary(name: "CUIKitSubmodules", path: "Sources/SystemLibraries/CUIKitSubmodules"),
    ]
)
