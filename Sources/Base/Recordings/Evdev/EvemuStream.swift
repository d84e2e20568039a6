/// Reads what `evemu-record` writes, in any version: a description, events, or one after the other.
final class EvemuStream: EvdevStream {
    private(set) var device = EvdevDevice()
    let notes: [String] = []
    private let lines: LineReader
    /// How many bytes of each mask of bits have been read, by event type; the properties count as -1.
    private var maskLengths: [Int: Int] = [:]
    private var upcoming: EvdevEvent?

    init(_ lines: LineReader) throws(RecordingError) {
        self.lines = lines
        upcoming = try readEvent()
    }

    /// Whether a line is the first of such a file.
    static func isStart(_ line: String) -> Bool {
        let words = line.lowercased().split { $0 == " " || $0 == "\t" }
        let isBanner = zip(words, words.dropFirst()).contains { word, next in word.hasSuffix("#") && next == "evemu" }
        if isBanner { return words.last.flatMap { Double($0) } != nil }
        // udevadm and /proc/bus/input/devices have such lines too.
        guard words.first != "n:" else {
            return words.count < 2 || !(words[1].hasPrefix("name=") || (words.count == 2 && words[1].contains("/")))
        }
        // apt's errors begin with "E:" too.
        let isNumberNext = words.dropFirst().first?.allSatisfy { $0.isHexDigit || $0 == "." } == true
        return ["e:", "i:", "a:"].contains(words.first) && words.count > 4 && isNumberNext
    }

    func next() throws(RecordingError) -> EvdevEvent? {
        guard let event = upcoming.take() else { return try readEvent() }
        return event
    }

    private func readEvent() throws(RecordingError) -> EvdevEvent? {
        while let line = try lines.next() {
            do {
                if let event = try parse(line) { return event }
            } catch var error {
                // Any cut can spoil such a line, and a frame without its end is dropped anyway.
                error.isIncompleteLine = true
                throw error
            }
        }
        return nil
    }

    private func parse(_ line: String) throws(RecordingError) -> EvdevEvent? {
        var fields = Fields(line, from: lines)
        let tag = fields.nextWord()
        switch tag {
        case "E:", "e:":
            let time = try fields.take("a time in seconds") { Double($0, in: 0...1e11) }
            let type = try fields.take("a hexadecimal event type") { UInt16($0, radix: 16) }
            let number = try fields.take("a hexadecimal event code") { UInt16($0, radix: 16) }
            let value = try fields.take("a 32-bit value") { Int32($0) }
            try fields.expectEnd()
            return EvdevEvent(time: time, code: EvdevCode(type: type, number: number), value: value)
        case "A:", "a:":
            let number = try fields.take("a hexadecimal axis code") { UInt16($0, radix: 16) }
            var axis = EvdevDevice.Axis(
                minimum: try fields.take("the axis's minimum") { Int32($0) },
                maximum: try fields.take("the axis's maximum") { Int32($0) })
            _ = (fields.nextWord(), fields.nextWord())
            axis.resolution = fields.nextWord().flatMap { Int32($0) } ?? 0
            device.axes[.axis(number)] = axis
        case "N:", "n:":
            device.name = EvdevDevice.tidy(name: line.drop { $0 != ":" }.dropFirst())
        case "P:", "p:":
            device.properties.formUnion(bits(of: -1, in: &fields))
        case "B:", "b:":
            let type = fields.nextWord().flatMap { UInt16($0, radix: 16) } ?? 0
            for bit in bits(of: Int(type), in: &fields) {
                device.declare(EvdevCode(type: type, number: UInt16(clamping: bit)))
            }
        case nil:
            try checkVersion(in: line)
        case _ where Paste.isEllipsis(line):
            return EvdevEvent(time: 0, code: .ellipsis, value: 0)
        case let tag? where !["i:", "l:", "s:"].contains(tag.lowercased()):
            throw lines.error("expected an evemu line such as 'E: 0.5 0003 0035 100', not \(quoted(line))")
        default:
            break
        }
        return nil
    }

    /// A mask goes on from line to line.
    private func bits(of mask: Int, in fields: inout Fields) -> [Int] {
        var bits: [Int] = []
        while let byte = fields.nextWord().flatMap({ UInt8($0, radix: 16) }),
            case let start = 8 * maskLengths[mask, default: 0], start < 1024
        {
            bits += (0..<8).filter { byte >> $0 & 1 == 1 }.map { start + $0 }
            maskLengths[mask, default: 0] += 1
        }
        return bits
    }

    private func checkVersion(in comment: String) throws(RecordingError) {
        guard Self.isStart(comment), let version = comment.split(whereSeparator: \.isWhitespace).last,
            Double(version).map({ $0 >= 2 }) == true
        else { return }
        throw lines.error("evemu format \(quoted(version)) is newer than this program, which reads 1.x; upgrade it")
    }
}
