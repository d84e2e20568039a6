import FingertipGeometry

/// Reads what libwayland prints under `WAYLAND_DEBUG`, with `wl_touch@7` as before 1.23 or `wl_touch#7` as since.
final class WaylandLogReader: RecordingSource {
    private struct Message {
        let interface: Substring
        let object: Substring
        let name: Substring
        let arguments: [Substring]
        let isWhole: Bool

        init?(_ line: String) {
            guard let call = line.text(after: "]"), let bracket = call.firstIndex(of: "("),
                let words = call[..<bracket].split(separator: " ").last?.split(whereSeparator: "@#.".contains),
                words.count == 3, Int(words[1]) != nil
            else { return nil }
            interface = words[0]
            object = words[1]
            name = words[2]
            let inside = call[bracket...].dropFirst().prefix { $0 != ")" }
            isWhole = inside.endIndex < call.endIndex
            // In some locales a number has a comma of its own, but no space.
            arguments = inside.split(separator: " ").map { $0.hasSuffix(",") ? $0.dropLast() : $0 }
        }

        var numbers: [Double] {
            arguments.compactMap { Double(String($0.map { $0 == "," ? "." : $0 }), in: -1e6...5e9) }
        }
    }

    let deviceName: String? = nil
    private(set) var size = CGSize.zero
    private(set) var knowsScreen = true
    private let lines: LineReader
    /// Where the window lies in its surface, inside any shadow.
    private var origin = CGPoint.zero
    private var log = TouchLog()

    init(_ lines: LineReader, output: inout RecordingOutput) throws(RecordingError) {
        self.lines = lines
        var window: CGRect?
        var screen: CGRect?
        while let line = try lines.next() {
            guard let message = Message(line) else { continue }
            window = Self.window(in: message) ?? window
            if message.interface == "wl_output", message.name == "mode" {
                screen = screen ?? Self.rect(Array(message.numbers.dropFirst().prefix(2)))
            }
            guard message.interface == "wl_touch", message.name == "down" || message.name == "motion" else { continue }
            lines.putBack(line)
            origin = window?.origin ?? .zero
            knowsScreen = window ?? screen != nil
            if let known = window ?? screen { size = known.size } else { size = try extent() }
            if !knowsScreen {
                output.note("the log does not give the window's size, so the extent of the touches stands for it")
            }
            return
        }
        throw RecordingError(path: lines.path, "there are no touches in it: the program got no wl_touch event")
    }

    static func isStart(_ line: String) -> Bool { Message(line).map { $0.interface.contains("_") } == true }

    func read(into output: inout RecordingOutput) throws(RecordingError) -> Bool {
        guard let line = try lines.next() else { return false }
        if Paste.isEllipsis(line) { log.skipEllipsis(&output) }
        guard let message = Message(line) else { return true }
        origin = Self.window(in: message).flatMap { message.name == "configure" ? nil : $0.origin } ?? origin
        // Some programs have two objects, which hear the same.
        if let touch = try touch(in: message) { _ = log.add(touch, to: &output) }
        return true
    }

    private func touch(in message: Message) throws(RecordingError) -> LoggedTouch? {
        let counts: [Substring: Int] = ["down": 5, "motion": 4, "up": 3, "frame": 0, "cancel": 0]
        guard message.interface == "wl_touch", let count = counts[message.name] else { return nil }
        guard message.isWhole, message.numbers.count == count else {
            throw lines.error("expected \(count) numbers in wl_touch.\(message.name)", isIncomplete: true)
        }
        guard count > 0 else {
            return LoggedTouch(source: message.object, step: message.name == "frame" ? .frame : .cancel)
        }
        // All but `motion` start with a serial.
        let numbers = Array(message.numbers.dropFirst(message.name == "motion" ? 0 : 1))
        let place = numbers.count == 4 ? CGPoint(x: numbers[2], y: numbers[3]) - origin : .zero
        let step: LoggedTouch.Step = message.name == "up" ? .up : message.name == "down" ? .down(place) : .move(place)
        return LoggedTouch(source: message.object, step: step, finger: Int(numbers[1]), time: numbers[0] / 1000)
    }

    private func extent() throws(RecordingError) -> CGSize {
        var extent = CGSize(width: 800, height: 480)
        let again = lines.canBeReread ? try lines.reopened() : nil
        while let line = try again?.next() {
            guard let message = Message(line), message.interface == "wl_touch", message.numbers.count >= 4 else {
                continue
            }
            let sides = message.numbers.suffix(2).map { ($0 * 1.05).rounded().clamped(to: Recording.sides) }
            extent = CGSize(width: max(extent.width, sides[0]), height: max(extent.height, sides[1]))
        }
        return extent
    }

    private static func window(in message: Message) -> CGRect? {
        let isConfigure = message.name == "configure" && message.interface.text(after: "xdg_toplevel") != nil
        return isConfigure || message.name == "set_window_geometry" ? rect(message.numbers) : nil
    }

    /// From a size, with or without an origin before it.
    private static func rect(_ numbers: [Double]) -> CGRect? {
        let all = numbers.count == 2 ? [0, 0] + numbers : numbers
        guard all.count == 4, all[2...].allSatisfy(Recording.sides.contains) else { return nil }
        return CGRect(x: all[0], y: all[1], width: all[2], height: all[3])
    }
}
