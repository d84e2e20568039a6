import FingertipTestSupport
import Testing

/// Runs a program, and returns what it has printed.
@discardableResult
func run(_ command: String...) throws -> String { try run(command) }

func run(_ command: [String]) throws -> String {
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = command
    process.standardOutput = output
    process.standardError = FileHandle.nullDevice
    try process.run()
    let bytes = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    #expect(process.terminationStatus == 0, "\(command)")
    return String(decoding: bytes, as: UTF8.self)
}

extension Scratch {
    func holding(_ data: Data, as name: String) throws -> URL {
        let url = URL(filePath: "\(path)/\(name)")
        try data.write(to: url)
        return url
    }

    func encoding(_ pipeline: String, as name: String) throws -> URL {
        _ = try run(
            ["gst-launch-1.0", "-q"] + pipeline.split(separator: " ").map(String.init) + [
                "!", "filesink", "location=\(path)/\(name)",
            ])
        return URL(filePath: "\(path)/\(name)")
    }

    /// A tone of one second.
    func sound(_ encoder: String = "wavenc", as name: String = "tone.wav") throws -> URL {
        try encoding(
            "audiotestsrc num-buffers=10 samplesperbuffer=4410 ! audio/x-raw,rate=44100,channels=1 ! audioconvert ! \(encoder)",
            as: name)
    }

    /// 64 × 48 pixels, in each colour for half a second.
    func video(_ colors: UIColor..., as name: String = "clip.webm") throws -> URL {
        let pixels = colors.flatMap {
            repeatElement(($0.cgColor.components ?? []).map { UInt8($0 * 255) }, count: 5 * 64 * 48).joined()
        }
        let raw = try holding(Data(pixels), as: "raw")
        return try encoding(
            "filesrc location=\(raw.path) ! rawvideoparse format=rgbx width=64 height=48 framerate=10/1 ! videoconvert ! vp8enc ! webmmux",
            as: name)
    }
}
