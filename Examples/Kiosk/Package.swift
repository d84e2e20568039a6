// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Kiosk",
    defaultLocalization: "en",
    dependencies: [.package(name: "fingertip", path: "../..")],
    targets: [
        .executableTarget(
            name: "Kiosk", dependencies: [.product(name: "UIKit", package: "fingertip")],
            exclude: ["iOS"], resources: [.process("Resources")], swiftSettings: [.swiftLanguageMode(.v5)],
            plugins: [.plugin(name: "UIKitSource", package: "fingertip")]),
        .testTarget(
            name: "KioskTests", dependencies: ["Kiosk", .product(name: "FingertipTesting", package: "fingertip")],
            swiftSettings: [.swiftLanguageMode(.v5)]),
    ]
)
