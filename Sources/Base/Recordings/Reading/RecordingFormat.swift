/// The formats that can be read, told apart by their content.
enum RecordingFormat {
    case trace, evemu, libinput
    /// Logs, in which other lines come between those that count.
    case evtest, eventLog, debugEvents, waylandDebug

    private static let chatterLimit = 1000

    /// Passes over other output, and leaves `lines` at the header.
    init(detectingIn lines: LineReader) throws(RecordingError) {
        var firstStray: RecordingError?
        var strays = 0
        while strays < Self.chatterLimit, let line = try lines.next() {
            let margin = Margin(of: line)
            if let log = Self.log(startingWith: line) {
                self = log
                lines.putBack(line)
                return
            } else if let (format, header) = Self.file(startingWith: margin.removed(from: line)) {
                self = format
                lines.begin(with: header, margin: margin, isOwn: format.isOwn)
                return
            }
            var fields = Fields(line, from: lines)
            guard fields.nextWord()?.hasPrefix("```") == false else { continue }
            strays += 1
            firstStray =
                firstStray
                ?? lines.error(
                    "expected the start of a trace ('fingertip 1'), or the output of evemu-record, evtest, libinput record, libinput debug-events or WAYLAND_DEBUG, not \(quoted(line))"
                )
        }
        throw firstStray ?? RecordingError(path: lines.path, "it is empty, so there are no touches in it")
    }

    private static func log(startingWith line: String) -> RecordingFormat? {
        let starts: KeyValuePairs<RecordingFormat, (String) -> Bool> = [
            .evtest: EvtestStream.isStart, .eventLog: EventLogStream.isStart, .debugEvents: DebugEventsReader.isStart,
            .waylandDebug: WaylandLogReader.isStart,
        ]
        return starts.first { $0.value(line) }?.key
    }

    private static func file(startingWith line: String) -> (RecordingFormat, header: String)? {
        let words = line.lowercased().prefix { $0 != "#" }.split(whereSeparator: \.isWhitespace)
        // `fingertip --version` has two dots.
        if words.first == TraceFormat.magic[...], words.count > 1, words[1].first?.isNumber == true,
            words[1].count(where: { $0 == "." }) < 2
        {
            return (.trace, line)
        }
        // evemu-record's prompt can share a line with the header.
        if EvemuStream.isStart(line) {
            return (.evemu, line.uppercased().text(after: "# EVEMU") == nil ? line : String(line.drop { $0 != "#" }))
        }
        return LibinputStream.isStart(line) ? (.libinput, line) : nil
    }

    /// Whether a line looks like one of the events of a file.
    private func isOwn(_ line: String) -> Bool {
        let text = line.utf8.drop { $0 == 32 || $0 == 9 }
        let startsWithDigit = { (text: Substring.UTF8View) in text.first.map { (48...57).contains($0) } == true }
        return switch self {
        case .evemu: text.starts(with: "E: ".utf8) && startsWithDigit(text.dropFirst(3))
        case .libinput: text.starts(with: "- [".utf8) || text.starts(with: "- evdev:".utf8)
        default:
            startsWithDigit(text) && text.contains(UInt8(ascii: "."))
                && TraceReader.verbs.contains { line.text(after: " \($0)") != nil }
        }
    }
}
