import FingertipGeometry
import FingertipInput
import FingertipPosix

/// Writes our own format. Each frame goes to the file whole and at once, so a killed app leaves a trace that plays.
package final class TraceWriter {
    private let file: File
    /// The length of the whole frames in the file.
    private var size = 0
    private var time: TimeInterval = 0
    private var lastSamples: [Contact: Sample] = [:]

    /// Opens the file, and empties it. Only its owner can read it, since it holds what was typed.
    package init(path: String) throws(RecordingError) {
        do { file = try File(path, for: .privateOutputStream) } catch { throw Self.failure(error) }
    }

    package func writeHeader(size: CGSize) throws(RecordingError) {
        try put("\(TraceFormat.magic) \(TraceFormat.version)\n\(Self.words(for: size))\n")
    }

    package func write(_ entry: Recording.Entry) throws(RecordingError) {
        switch entry {
        case .resize(let size, let time):
            try put(line(at: time, Self.words(for: size)))
        case .input(let frame):
            let key = frame.key.map { line(at: frame.time, Self.words(for: $0)) } ?? ""
            let edit = frame.edit.map { line(at: frame.time, Self.words(for: $0)) } ?? ""
            try put(key + edit + frame.changes.map { line(at: $0.sample.time, words(for: $0)) }.joined())
        }
    }

    private func line(at time: TimeInterval, _ words: String) -> String {
        // Two devices may report slightly out of order.
        self.time = time.clamped(to: self.time...Recording.durations.upperBound)
        return "\(fixed(self.time, 6)) \(words)\n"
    }

    private func words(for change: ContactChange) -> String {
        let contact = change.contact
        let sample = change.sample
        guard change.phase == .began || change.phase == .moved else {
            lastSamples[contact] = nil
            return "\(change.phase == .ended ? "up" : "cancel") \(contact.id)"
        }
        let verb = change.phase == .began ? "down" : "move"
        var words = "\(verb) \(contact.id) \(Self.text(sample.location.x)) \(Self.text(sample.location.y))"
        if change.phase == .began, contact.tool != .finger { words += " tool=\(contact.tool.rawValue)" }
        if change.phase == .began, contact.role != .touch { words += " role=\(contact.role.rawValue)" }
        let last = lastSamples.updateValue(sample, forKey: contact) ?? Sample(time: 0, location: .zero)
        for measure in TraceFormat.measures {
            if let value = measure.get(sample), value != measure.get(last) {
                words += " \(measure.name)=\(Self.text(value))"
            }
        }
        return words
    }

    private static func words(for key: KeyChange) -> String {
        let attributes = [(name: "text", text: key.characters), (name: "plain", text: key.charactersIgnoringModifiers)]
        let texts = attributes.filter { !$0.text.isEmpty }.map { " \($0.name)=\(TraceFormat.encode(text: $0.text))" }
        let modifiers = TraceFormat.modifiers.filter { key.modifiers.contains($0.flag) }.map { " with=\($0.name)" }
        return "key \(key.phase.rawValue) \(key.code.rawValue)" + (texts + modifiers).joined()
    }

    private static func words(for edit: TextEdit) -> String {
        let attributes = [
            ("before", edit.bytesDeletedBefore > 0 ? String(edit.bytesDeletedBefore) : ""),
            ("after", edit.bytesDeletedAfter > 0 ? String(edit.bytesDeletedAfter) : ""),
            ("text", TraceFormat.encode(text: edit.committed)), ("marked", TraceFormat.encode(text: edit.composition)),
            ("caret", edit.caret.map(String.init) ?? ""),
        ]
        return "edit" + attributes.filter { !$0.1.isEmpty }.map { " \($0.0)=\($0.1)" }.joined()
    }

    private static func words(for size: CGSize) -> String { "size \(text(size.width)) \(text(size.height))" }

    /// The shortest text that reads back as exactly this number.
    private static func text(_ number: Double) -> String { Int(exactly: number).map(String.init) ?? String(number) }

    private func put(_ text: String) throws(RecordingError) {
        do {
            try file.write(Array(text.utf8))
            size += text.utf8.count
        } catch {
            // Half a number at the end would read as another place.
            file.truncate(to: size)
            throw Self.failure(error)
        }
    }

    private static func failure(_ error: SystemError) -> RecordingError {
        RecordingError(error.retold(about: error.path, as: "record to it"))
    }
}
