import FingertipRecordings
import FingertipTestSupport
import Foundation

let sampleNames = ["version1.trace", "two-fingers.evemu", "two-fingers.yml"]

func sample(_ name: String) throws -> String {
    try String(
        contentsOf: URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Samples/\(name)"),
        encoding: .utf8)
}

func withFile<Result>(_ bytes: some Sequence<UInt8>, _ body: (String) throws -> Result) throws -> Result {
    let url = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try Data(bytes).write(to: url)
    defer { try? FileManager.default.removeItem(at: url) }
    return try body(url.path)
}

struct Reading: Equatable {
    var device: String?
    var size: CGSize
    var entries: [Recording.Entry] = []
    var notes: [String]

    init(path: String, devicePath: String? = nil) throws {
        let recording = try Recording(path: path, devicePath: devicePath)
        while let entry = try recording.next() { entries.append(entry) }
        device = recording.deviceName
        size = recording.size
        notes = recording.notes
    }

    init(_ text: String) throws { self = try withFile(text.utf8) { try Reading(path: $0) } }

    var changes: [ContactChange] {
        entries.flatMap { entry -> [ContactChange] in if case .input(let frame) = entry { frame.changes } else { [] } }
    }

    /// Such as "began 1 100,200".
    var story: [String] {
        changes.map { "\($0.phase) \($0.contact.id) \(Int($0.sample.location.x)),\(Int($0.sample.location.y))" }
    }
}

/// The error of reading `text`, without the name of the file.
func failure(_ text: String) -> String {
    do { return "read \(try Reading(text).story)" } catch { return String("\(error)".drop { $0 != ":" }.dropFirst()) }
}

/// An evemu recording of a 1000 × 1000 device; each frame is `code=value` words, in hexadecimal and decimal.
func evemu(axes: [String] = ["35", "36"], _ frames: String...) -> String {
    var text = "N: Test\n" + axes.map { "A: \($0) 0 999 0 0\n" }.joined()
    for (index, frame) in frames.enumerated() {
        for word in "\(frame) report".split(separator: " ") {
            let parts = word.split(separator: "=")
            let special = ["report": "0 0 0", "next": "0 2 0", "dropped": "0 3 0"][String(word)]
            text +=
                "E: \(1000 + Double(index) / 100) \(special ?? "\(parts[0].count == 3 ? 1 : 3) \(parts[0]) \(parts[1])")\n"
        }
    }
    return text
}
