import FingertipDescription
import Foundation

/// The packages that an app needs on a panel: what it links, and what it loads or reads when it runs.
struct Dependencies {
    private static let always = [
        "fonts-inter", "fonts-dejavu-core", "fontconfig", "librsvg2-2", "bootstrap-icons", "xkb-data", "libx11-data",
        "tzdata",
    ]
    private static let forKiosk = ["weston", "seatd", "systemd-sysv", "udev", "libsystemd0", "mawk | awk"]

    /// What is loaded only by source that has one of some words. Printing and sound also need a server or a driver.
    private static let byUse: [(words: [String], packages: [String], onKiosk: [String])] = [
        (
            ["AVAudio", "AVPlayer", "AVQueuePlayer", "AVAsset", "AVURLAsset", "AudioServices"],
            ["gstreamer1.0-plugins-good", "gstreamer1.0-libav"], ["gstreamer1.0-alsa"]
        ),
        (["QRCodeGenerator", "qrCodeGenerator"], ["libqrencode4"], []),
        (["markdown:", "AttributedString(localized", "AttributedString(contentsOf"], ["cmark-gfm"], []),
        (["UIPrint"], ["libcups2t64 | libcups2"], ["cups"]),
        (["CGPDFDocument"], ["poppler-utils"], []),
        (["URLSession", "AVPlayer"], ["ca-certificates"], []),
    ]

    let required: [String]
    let recommended = ["fonts-noto-color-emoji", "libatk-bridge2.0-0t64 | libatk-bridge2.0-0"]

    init(of app: AppDescription, program: URL, isKiosk: Bool) throws {
        let source = app.modules.flatMap(\.swiftSources).compactMap { try? String(contentsOf: $0, encoding: .utf8) }
            .joined().filter { !$0.isWhitespace }
        let used = Self.byUse.filter { $0.words.contains(where: source.contains) }
        let loaded = Self.always + used.flatMap(\.packages) + (isKiosk ? Self.forKiosk + used.flatMap(\.onKiosk) : [])
        required = try Self.linked(by: program) + loaded
    }

    /// A release of Debian has the same packages for every processor, so this machine's stand for the panel's.
    private static func linked(by program: URL) throws -> [String] {
        let names = try Tool.output(of: ["readelf", "--dynamic", program.path], toDo: "read the program").matches(
            of: /\(NEEDED\).*\[(lib.*)\]/
        ).map { "*-linux-gnu/\($0.1)" }
        let owners = try Tool.output(
            of: ["dpkg-query", "--search"] + names, toDo: "find the packages of the libraries that the app links")
        let packages = Set(
            owners.split(separator: "\n").filter { !$0.hasPrefix("diversion") }.map { String($0.prefix { $0 != ":" }) }
        ).filter { !$0.hasSuffix("-cross") }
        let versions = try Tool.output(
            of: ["dpkg-query", "--show", "--showformat=${Package} ${Version}\n"] + packages, toDo: "find their versions"
        )
        // Without Debian's own revision, which differs between processors and with every fix.
        return Set(versions.matches(of: /(\S+) ([0-9:.]*[0-9])\S*/).map { "\($0.1) (>= \($0.2))" }).sorted()
    }
}
