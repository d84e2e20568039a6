/// The light behind a panel, as the kernel offers it.
package struct Backlight {
    private let folder: String
    private let steps: Double

    /// Finds the first, if there is one.
    package init?(in devices: String = "/sys/class/backlight") {
        guard let folder = FileSystem.contents(of: devices).min(),
            let steps = Self.number(in: "\(folder)/max_brightness"), steps >= 1
        else { return nil }
        self.folder = folder
        self.steps = steps
    }

    /// From 0 to 1.
    package var level: Double? { Self.number(in: "\(folder)/brightness").map { $0 / steps } }

    /// As on iOS, the least level still shows the picture: on many panels the kernel's 0 is dark.
    package func setLevel(_ level: Double) throws(SystemError) {
        try File("\(folder)/brightness", for: .outputStream).write(
            Array("\(Int(max(1, (level * steps).rounded())))\n".utf8))
    }

    /// Turns it on or off, and leaves its level as it is.
    package func setLit(_ isLit: Bool) throws(SystemError) {
        try File("\(folder)/bl_power", for: .outputStream).write(Array((isLit ? "0\n" : "4\n").utf8))
    }

    private static func number(in path: String) -> Double? {
        (try? File(path, for: .read).read(upTo: 16)).flatMap {
            Double(String(decoding: $0.prefix { $0 != 10 }, as: UTF8.self))
        }
    }
}
