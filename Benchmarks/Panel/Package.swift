// swift-tools-version: 5.9
import PackageDescription

let package = Package(name: "Panel", targets: [.executableTarget(name: "Panel")])
