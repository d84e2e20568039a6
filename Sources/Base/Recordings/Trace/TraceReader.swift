import FingertipGeometry
import FingertipInput

/// Reads our own format.
final class TraceReader: RecordingSource {
    static let verbs = ["down", "move", "up", "cancel", "key", "edit", "size"]

    let deviceName: String? = nil
    private(set) var size = CGSize.zero
    private let lines: LineReader
    private var time: TimeInterval = 0

    init(_ lines: LineReader) throws(RecordingError) {
        self.lines = lines
        var header = try headerLine(TraceFormat.magic, example: "\(TraceFormat.magic) \(TraceFormat.version)")
        let version = try header.take("a format version") { Int($0).flatMap { $0 > 0 ? $0 : nil } }
        guard version <= TraceFormat.version else {
            throw lines.error(
                "format version \(version) is newer than this program, which reads \(TraceFormat.version); upgrade it")
        }
        try header.expectEnd()
        var fields = try headerLine("size", example: "size 1280 800")
        size = try takeSize(from: &fields)
    }

    func read(into output: inout RecordingOutput) throws(RecordingError) -> Bool {
        guard let line = try lines.next() else { return false }
        var fields = Fields(line, from: lines)
        guard let first = fields.nextWord() else { return true }
        guard let time = Double(first, in: Recording.durations) else {
            throw lines.error("expected a time in seconds, from 0 to a year, not \(quoted(first))")
        }
        let verb = fields.nextWord()?.lowercased() ?? ""
        guard Self.verbs.contains(verb) else {
            throw lines.error(
                "expected down, move, up, cancel, key, edit or size after the time, not \(quoted(verb))",
                isIncomplete: fields.nextWord() == nil && Self.verbs.contains { $0.hasPrefix(verb) })
        }
        guard time >= self.time else { throw lines.error("the time goes back, from \(self.time) to \(time)") }
        if time > self.time { output.endFrame() }
        self.time = time
        switch verb {
        case "down", "move":
            try readSample(&fields, isDown: verb == "down", into: &output.frames)
        case "up":
            let slot = try takeSlot(from: &fields)
            try fields.expectEnd()
            output.frames.up(slot, time: time)
        case "cancel":
            var rest = fields
            let slot = rest.nextWord() == nil ? nil : try takeSlot(from: &fields)
            try fields.expectEnd()
            if let slot { output.frames.cancel(slot, time: time) } else { output.frames.cancelAll(time: time) }
        case "key":
            output.frames.press(try takeKey(from: &fields), time: time)
        case "edit":
            output.frames.edit(try takeEdit(from: &fields), time: time)
        default:
            let size = try takeSize(from: &fields)
            output.endFrame()
            output.entries.append(.resize(size, time: time))
        }
        // Lines without end at one time must not make one frame without end.
        if lines.number.isMultiple(of: 4096), output.frames.pendingChangeCount > 4096 { output.endFrame() }
        return true
    }

    private func headerLine(_ keyword: String, example: String) throws(RecordingError) -> Fields {
        while let line = try lines.next() {
            var fields = Fields(line, from: lines)
            guard let word = fields.nextWord() else { continue }
            guard word.lowercased() == keyword else {
                throw lines.error("expected a line like '\(example)', not \(quoted(line))")
            }
            return fields
        }
        throw RecordingError(path: lines.path, "it ends before a line like '\(example)'")
    }

    private func takeSize(from fields: inout Fields) throws(RecordingError) -> CGSize {
        let limits = "from 1 to \(Int(Recording.sides.upperBound)) points"
        let width = try fields.take("a width \(limits)") { Double($0, in: Recording.sides) }
        let height = try fields.take("a height \(limits)") { Double($0, in: Recording.sides) }
        try fields.expectEnd()
        return CGSize(width: width, height: height)
    }

    private func takeSlot(from fields: inout Fields) throws(RecordingError) -> Slot {
        Slot(id: try fields.take("a whole number that names the finger") { Int($0) })
    }

    private func readSample(_ fields: inout Fields, isDown: Bool, into frames: inout FrameAssembler)
        throws(RecordingError)
    {
        let slot = try takeSlot(from: &fields)
        let range = -Sample.coordinateLimit...Sample.coordinateLimit
        var sample = (isDown ? nil : frames.sample(in: slot)) ?? Sample(time: time, location: .zero)
        sample.time = time
        sample.location.x = try fields.take("x, a number of points within a million") { Double($0, in: range) }
        sample.location.y = try fields.take("y, a number of points within a million") { Double($0, in: range) }
        var tool = Contact.Tool.finger
        var role = Contact.Role.touch
        try readAttributes(&fields) { name, value in
            if let measure = TraceFormat.measures.first(where: { $0.name == name }) {
                return Double(value, in: measure.range).map { measure.set(&sample, $0) }
            }
            guard isDown else { return nil }
            if name == "tool" { return Contact.Tool(rawValue: String(value)).map { tool = $0 } }
            return name == "role" ? Contact.Role(rawValue: String(value)).map { role = $0 } : nil
        }
        frames.modifiers = sample.modifiers
        guard isDown else { return frames.move(slot, sample) }
        frames.down(slot, sample, tool: tool, role: role)
        if frames.contact(in: slot) == nil {
            throw lines.error("more than \(FrameAssembler.contactLimit) contacts are down at once")
        }
    }

    private func takeKey(from fields: inout Fields) throws(RecordingError) -> KeyChange {
        let phase = try fields.take("down, repeated, up or cancelled", among: ["down", "repeated", "up", "cancelled"]) {
            KeyChange.Phase(rawValue: $0.lowercased())
        }
        var key = KeyChange(
            phase: phase, code: try fields.take("a key's HID usage number") { Int($0).flatMap(UIKeyboardHIDUsage.init) }
        )
        try readAttributes(&fields) { name, value in
            switch name {
            case "text": return TraceFormat.decode(text: value).map { key.characters = $0 }
            case "plain": return TraceFormat.decode(text: value).map { key.charactersIgnoringModifiers = $0 }
            case "with":
                return TraceFormat.modifiers.first { $0.name == value }.map { key.modifiers.formUnion($0.flag) }
            default: return nil
            }
        }
        return key
    }

    private func takeEdit(from fields: inout Fields) throws(RecordingError) -> TextEdit {
        var edit = TextEdit()
        try readAttributes(&fields) { name, value in
            switch name {
            case "before": UInt32(value).map { edit.bytesDeletedBefore = Int($0) }
            case "after": UInt32(value).map { edit.bytesDeletedAfter = Int($0) }
            case "text": TraceFormat.decode(text: value).map { edit.committed = $0 }
            case "marked": TraceFormat.decode(text: value).map { edit.composition = $0 }
            case "caret": UInt32(value).map { edit.caret = Int($0) }
            default: nil
            }
        }
        return edit
    }

    /// Passes each remaining `name=value` to `apply`, which returns nil for one that it cannot use.
    private func readAttributes(_ fields: inout Fields, apply: (Substring, Substring) -> Void?) throws(RecordingError) {
        while let word = fields.nextWord() {
            let parts = word.lowercased().split(separator: "=", maxSplits: 1)
            let value = parts.dropFirst().first
            if let name = parts.first, let value {
                let outcome: Void? = apply(name, value)
                if outcome != nil { continue }
            }
            let isBegun = value?.allSatisfy { $0.isLetter || $0 == "-" } ?? (word.first?.isLetter == true)
            let isLast = fields.nextWord() == nil
            throw lines.error(
                "\(quoted(word)) is not a name=value that fits here, such as pressure=0.5",
                isIncomplete: isBegun && isLast)
        }
    }
}
