/// Reads what `evtest` prints, old or new, with or without its description of the device.
final class EvtestStream: EvdevStream {
    private(set) var device = EvdevDevice()
    private(set) var notes: [String] = []
    private let lines: LineReader
    private var upcoming: EvdevEvent?
    private var hasEvents = false
    /// The type or the code that the description has come to.
    private var described = EvdevCode.report
    /// A line that could not be read, which is forgiven if it turns out to be the last.
    private var flaw: RecordingError?

    init(_ lines: LineReader) throws(RecordingError) {
        self.lines = lines
        upcoming = try readEvent()
    }

    static func isStart(_ line: String) -> Bool {
        // evemu-record has the same description in its comments.
        let isDescription = ["Input driver version is", "Input device name:", "Input device ID:"].contains {
            line.text(after: $0) != nil
        }
        let isListing =
            line.text(after: "Supported events:") != nil || line.text(after: "Event type ")?.leadingInteger != nil
        return (isDescription && line.text(after: "# Input") == nil) || (isListing && !line.contains("#"))
            || (eventText(in: line).flatMap(event)) != nil
    }

    func next() throws(RecordingError) -> EvdevEvent? {
        guard let event = upcoming.take() else { return try readEvent() }
        return event
    }

    private func readEvent() throws(RecordingError) -> EvdevEvent? {
        while let line = try lines.next() {
            if let text = Self.eventText(in: line) {
                guard let event = Self.event(text) else {
                    flaw = flaw ?? lines.error("expected an event's type, code and value, not \(quoted(text))")
                    continue
                }
                if let flaw { throw flaw }
                hasEvents = true
                return event
            } else if !hasEvents {
                describe(line)
            } else if Paste.isEllipsis(line) {
                flaw = nil
                return EvdevEvent(time: 0, code: .ellipsis, value: 0)
            } else if let name = Self.name(in: line), name != device.name {
                notes.append("it goes on at line \(lines.number) with another device, '\(name)', which was left out")
                while try lines.next() != nil {}
            }
        }
        if flaw.take() != nil { notes.append("the last event is cut short and was left out") }
        return nil
    }

    private func describe(_ line: String) {
        let number = { (marker: String) in line.text(after: marker)?.leadingInteger }
        if let name = Self.name(in: line) {
            device = EvdevDevice(name: name)
        } else if let type = number("Event type ") {
            described = EvdevCode(type: UInt16(truncatingIfNeeded: type), number: 0)
        } else if let code = number("Event code ") {
            described = EvdevCode(type: described.type, number: UInt16(truncatingIfNeeded: code))
            if described.isAxis {
                device.axes[described] = EvdevDevice.Axis(minimum: 0, maximum: 0)
            } else {
                device.declare(described)
            }
        } else if let property = number("Property type ") {
            device.properties.insert(Int(property))
        } else if let value = number("Value ") {
            device.axes[described]?.value = value
        } else if let minimum = number("Min ") {
            device.axes[described]?.minimum = minimum
        } else if let maximum = number("Max ") {
            device.axes[described]?.maximum = maximum
        } else if let resolution = number("Resolution ") {
            device.axes[described]?.resolution = resolution
        }
    }

    private static func name(in line: String) -> String? {
        guard let quoted = line.text(after: "Input device name: \"") else { return nil }
        return EvdevDevice.tidy(name: quoted[..<(quoted.lastIndex(of: "\"") ?? quoted.endIndex)])
    }

    /// python-evdev's copy of evtest leaves out "Event:".
    private static func eventText(in line: String) -> Substring? {
        line.text(after: "Event: time ")
            ?? (line.hasPrefix("time ") && line.dropFirst(5).first?.isASCIIDigit == true ? line.dropFirst(5) : nil)
    }

    private static func event(_ text: Substring) -> EvdevEvent? {
        guard let time = Double(text.prefix { $0.isASCIIDigit || $0 == "." }, in: 0...1e11) else { return nil }
        let reports: KeyValuePairs<String, EvdevCode> = [
            "SYN_REPORT": .report, "Report Sync": .report, "SYN_MT_REPORT": .contactReport,
            "Config Sync": .contactReport, "SYN_DROPPED": .dropped,
            // Some builds take the names from the wrong table, and only the rulers tell.
            "++++": .contactReport, "----": .report, ">>>>": .dropped,
        ]
        guard let type = text.text(after: "type ")?.leadingInteger.flatMap(UInt16.init(exactly:)) else {
            return reports.first { text.text(after: $0.key) != nil }.map {
                EvdevEvent(time: time, code: $0.value, value: 0)
            }
        }
        guard let number = text.text(after: "code ")?.leadingInteger.flatMap(UInt16.init(exactly:)),
            let value = text.text(after: "value ")
        else { return nil }
        let code = EvdevCode(type: type, number: number)
        // Scan codes are printed in hexadecimal, and do not matter.
        return (code.isAxis || code.isKeyOrButton ? value.leadingInteger : 0).map {
            EvdevEvent(time: time, code: code, value: $0)
        }
    }
}
