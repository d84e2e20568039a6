import FingertipGeometry

/// Reads what `libinput debug-events` prints.
final class DebugEventsReader: RecordingSource {
    private static let longSide: CGFloat = 1280

    private(set) var deviceName: String?
    private(set) var size = CGSize(width: longSide, height: 800)
    private let lines: LineReader
    private var devices: [Substring: (name: String, millimetres: CGSize?)] = [:]
    private var log = TouchLog()

    init(_ lines: LineReader) throws(RecordingError) {
        self.lines = lines
        var hint = "touch the screen while it runs"
        while let line = try lines.next() {
            guard let (source, kind, rest) = Self.parts(of: line) else { continue }
            if kind == "DEVICE_ADDED", devices.count < 256 { devices[source] = Self.device(rest) }
            if kind == "POINTER_MOTION_ABSOLUTE" {
                hint = "libinput takes the device for a mouse; record it with evtest"
            }
            if kind.hasPrefix("TABLET_TOOL") { hint = "only a pen was used; record it with evtest" }
            guard kind == "TOUCH_DOWN" || kind == "TOUCH_MOTION" else { continue }
            deviceName = devices[source]?.name
            let numbers = Self.numbers(in: rest)
            let implied =
                numbers.count == 6 ? CGSize(width: numbers[4] / numbers[2], height: numbers[5] / numbers[3]) : nil
            if let shape = devices[source]?.millimetres ?? implied, (0.1...10).contains(shape.width / shape.height) {
                size = shape.scaled(toLongSide: Self.longSide)
            }
            lines.putBack(line)
            return
        }
        throw RecordingError(path: lines.path, "there are no touches in it: \(hint)")
    }

    static func isStart(_ line: String) -> Bool { parts(of: line) != nil }

    func read(into output: inout RecordingOutput) throws(RecordingError) -> Bool {
        guard let line = try lines.next() else { return false }
        if Paste.isEllipsis(line) { log.skipEllipsis(&output) }
        guard let (source, kind, rest) = Self.parts(of: line), kind.hasPrefix("TOUCH_") else { return true }
        let time = rest.split(whereSeparator: \.isWhitespace).first { $0.hasSuffix("s") }.flatMap {
            Double($0.dropLast().drop { $0 == "+" }, in: -1e9...1e9)
        }
        let numbers = Self.numbers(in: rest)
        let hasPlace = kind == "TOUCH_DOWN" || kind == "TOUCH_MOTION"
        guard time != nil, !hasPlace || numbers.count >= 4 else {
            throw lines.error(
                "expected a time, a slot and a place, not \(quoted(rest.drop(while: \.isWhitespace)))",
                isIncomplete: true)
        }
        let place = hasPlace ? CGPoint(x: size.width * numbers[2] / 100, y: size.height * numbers[3] / 100) : .zero
        let steps: [Substring: LoggedTouch.Step] = [
            "TOUCH_DOWN": .down(place), "TOUCH_MOTION": .move(place), "TOUCH_UP": .up, "TOUCH_CANCEL": .cancel,
        ]
        if !log.add(
            LoggedTouch(source: source, step: steps[kind] ?? .frame, finger: numbers.first.map(Int.init), time: time),
            to: &output)
        {
            output.note("a second touchscreen, '\(devices[source]?.name ?? String(source))', was left out")
        }
        return true
    }

    /// Such as "event7", "TOUCH_UP" and what follows, wherever in the line they are.
    private static func parts(of line: String) -> (source: Substring, kind: Substring, rest: Substring)? {
        var rest = line[...]
        while let after = rest.text(after: "event") {
            let source = after.prefix(while: \.isASCIIDigit)
            let kind = after[source.endIndex...].drop(while: \.isWhitespace).prefix { $0.isUppercase || $0 == "_" }
            let families = ["DEVICE_", "TOUCH_", "POINTER_", "TABLET_", "KEYBOARD_", "GESTURE_"]
            if !source.isEmpty, families.contains(where: kind.hasPrefix) {
                return ("event" + source, kind, after[kind.endIndex...])
            }
            rest = after
        }
        return nil
    }

    /// After the time: the slot, the seat's slot, x and y in percent, and x and y in millimetres.
    private static func numbers(in text: Substring) -> [Double] {
        (text.text(after: "s") ?? "").split { !$0.isASCIIDigit && $0 != "." && $0 != "-" }.compactMap {
            Double($0, in: -1e5...1e5)
        }
    }

    private static func device(_ text: Substring) -> (name: String, millimetres: CGSize?) {
        let words = text.split(whereSeparator: \.isWhitespace)
        let sides = text.text(after: " size ")?.prefix { $0 != "m" }.split(separator: "x").compactMap {
            Double($0, in: 1...1e5)
        }
        let name = EvdevDevice.tidy(name: words.prefix { !$0.hasPrefix("seat") }.joined(separator: " "))
        return (name, sides.flatMap { $0.count == 2 ? CGSize(width: $0[0], height: $0[1]) : nil })
    }
}

extension CGSize {
    /// In whole points.
    func scaled(toLongSide side: CGFloat) -> CGSize {
        let scale = side / max(width, height)
        return CGSize(width: max(1, (width * scale).rounded()), height: max(1, (height * scale).rounded()))
    }
}
