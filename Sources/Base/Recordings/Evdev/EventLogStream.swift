import FingertipCollections
import FingertipGeometry

/// Reads the logs that have a line for each event and no description of the device: those of the kernel's `evbug`, of
/// Android's `getevent -t` with or without `-l`, and of `input-events`.
final class EventLogStream: EvdevStream {
    private struct Line {
        var time: TimeInterval?
        var device: Substring?
        let code: EvdevCode
        let value: Int32
    }

    private static let types: [Substring: UInt16] = ["ev_syn": 0, "ev_key": 1, "ev_rel": 2, "ev_abs": 3, "ev_msc": 4]
    private static let codes: [Substring: EvdevCode] = [
        "syn_report": .report, "syn_mt_report": .contactReport, "syn_dropped": .dropped, "btn_touch": .touch,
        "btn_left": .leftButton, "btn_mouse": .leftButton, "btn_tool_pen": .pen, "btn_digi": .pen,
        "btn_tool_rubber": .eraser,
        "abs_x": .x, "abs_y": .y, "abs_pressure": .pressure, "abs_mt_slot": .slot, "abs_mt_touch_major": .contactMajor,
        "abs_mt_position_x": .contactX, "abs_mt_position_y": .contactY, "abs_mt_tool_type": .contactTool,
        "abs_mt_tracking_id": .trackingID, "abs_mt_distance": .contactDistance,
    ]
    private static let states: [Substring: Int32] = ["up": 0, "released": 0, "down": 1, "pressed": 1, "repeat": 2]

    private(set) var device = EvdevDevice()
    private(set) var notes: [String] = []
    private let lines: LineReader
    /// Such a log may have every device of the machine. The first that tells of a touch is read.
    private var chosen: Substring??
    private var frameTime: TimeInterval?

    init(_ lines: LineReader) throws(RecordingError) {
        self.lines = lines
        while let line = try lines.next() {
            if Self.parse(line) != nil {
                lines.putBack(line)
                return
            }
            if let name = line.text(after: "name    : \"") {
                device.name = EvdevDevice.tidy(name: name.prefix { $0 != "\"" })
            }
        }
    }

    static func isStart(_ line: String) -> Bool { parse(line) != nil || line.text(after: "bustype : BUS_") != nil }

    func next() throws(RecordingError) -> EvdevEvent? {
        while let text = try lines.next() {
            if Paste.isEllipsis(text) { return EvdevEvent(time: 0, code: .ellipsis, value: 0) }
            guard let line = Self.parse(text) else { continue }
            guard let time = line.time else {
                throw lines.error("the events have no times; record them with getevent -lt, or with dmesg and no -T")
            }
            if chosen == nil, line.code.isAxis || line.code == .touch { chosen = .some(line.device) }
            guard chosen == .some(line.device) else {
                if line.code.isAxis, notes.isEmpty {
                    notes.append("the events of a second device, \(quoted(line.device ?? "")), were left out")
                }
                continue
            }
            // Each line has a time of its own, and a frame's is that of its first.
            let start = frameTime ?? time
            frameTime = line.code == .report ? nil : start
            return EvdevEvent(time: start, code: line.code, value: line.value)
        }
        return nil
    }

    private static func parse(_ text: String) -> Line? {
        let words = text.lowercased().split { $0.isWhitespace || "[],".contains($0) }
        guard
            let (start, event) = evbugEvent(in: words)
                ?? words.indices.firstResult(of: { start in event(in: words[start...]).map { (start, $0) } })
        else { return nil }
        var line = event
        line.time = words[..<start].reversed().firstResult(of: time)
        line.device = line.device ?? words[..<start].last { $0.hasPrefix("/dev/") }?.dropLast()
        // Lines of other programs end in three numbers too.
        return line.time != nil || line.device != nil || words[start].hasPrefix("ev") ? line : nil
    }

    private static func evbugEvent(in words: [Substring]) -> (Int, Line)? {
        func field(_ name: Substring) -> Substring? { words.drop { $0 != name }.dropFirst().first }
        guard let start = words.firstIndex(where: { $0.hasPrefix("evbug") }),
            let type = field("type:").flatMap({ UInt16($0) }), let number = field("code:").flatMap({ UInt16($0) }),
            let value = field("value:").flatMap({ Int32($0) })
        else { return nil }
        return (start, Line(device: field("dev:"), code: EvdevCode(type: type, number: number), value: value))
    }

    /// A type, a code and a value, each by its name or its number.
    private static func event(in words: ArraySlice<Substring>) -> Line? {
        func number(_ word: Substring) -> UInt16? {
            word.count == 4 ? UInt16(word, radix: 16) : word.text(after: "code=").flatMap { UInt16($0) }
        }
        var rest = words.lazy.filter { !$0.hasPrefix("(") }.makeIterator()
        guard let first = rest.next(), let type = types[first] ?? number(first), let name = rest.next(),
            let last = rest.next()
        else { return nil }
        let isPadded = last.count == 8
        guard
            let value = states[last]
                ?? (isPadded
                    ? UInt32(last, radix: 16).map(Int32.init(bitPattern:)) : Int32(last.trimmingPrefix("value="))),
            types[first] != nil || (isPadded && number(name) != nil)
        else { return nil }
        return Line(code: codes[name] ?? EvdevCode(type: type, number: number(name) ?? .max), value: value)
    }

    /// Seconds, or a time of day.
    private static func time(_ word: Substring) -> TimeInterval? {
        let parts = word.split(separator: ":").map { Double($0, in: 0...1e11) }
        guard word.contains("."), parts.count == 1 || parts.count == 3 else { return nil }
        return parts.reduce(0) { sum, part in sum.flatMap { sum in part.map { 60 * sum + $0 } } }
    }
}
