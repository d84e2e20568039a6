// swift-tools-version: 6.0
import PackageDescription

func systemLibrary(_ name: String, pkgConfig: String?, apt: String) -> Target {
    .systemLibrary(name: name, path: "Sources/SystemLibraries/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt])])
}

let package = Package(
    name: "Fingertip",
    targets: [
        systemLibrary("CPixman", pkgConfig: "pixman-1", apt: "libpixman-1-dev"),
        systemLibrary("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev"),
        // fcft's pkg-config file has a -D flag, which SwiftPM refuses; pixman's include path is all that it needs.
        systemLibrary("CFcft", pkgConfig: "pixman-1", apt: "libfcft-dev"),
        systemLibrary("CXkbCommon", pkgConfig: "xkbcommon", apt: "libxkbcommon-dev"),
        systemLibrary("CWaylandClient", pkgConfig: "wayland-cursor", apt: "libwayland-dev"),

        .target(name: "CShapeSpans"),
        .target(name: "PlaneGeometry"),
        .target(name: "TouchInput", dependencies: ["PlaneGeometry"]),
        .target(name: "PixmanRaster", dependencies: ["PlaneGeometry", "CShapeSpans", "CPixman", "CCairo", "CFcft"]),
        .target(name: "LayerTree", dependencies: ["PixmanRaster"]),
        .target(name: "ResponderChain", dependencies: ["LayerTree", "TouchInput"]),
        .target(name: "GestureRecognizers", dependencies: ["ResponderChain"]),
        .target(name: "TouchControls", dependencies: ["GestureRecognizers"]),
    ]
)
