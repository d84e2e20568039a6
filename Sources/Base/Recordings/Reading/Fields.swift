/// The words of one line, up to any `#` comment, taken one by one with errors that say what was expected.
struct Fields {
    private var rest: Substring.UTF8View
    private let lines: LineReader

    init(_ line: String, from lines: LineReader) {
        rest = line[...].utf8.prefix { $0 != UInt8(ascii: "#") }
        self.lines = lines
    }

    mutating func nextWord() -> String? {
        func isSpace(_ byte: UInt8) -> Bool { byte == 32 || byte == 9 }
        let word = rest.drop(while: isSpace).prefix { !isSpace($0) }
        rest = rest[word.endIndex...]
        return word.isEmpty ? nil : String(Substring(word))
    }

    /// A word that is only the beginning of one of `choices` counts as cut short.
    mutating func take<Value>(
        _ what: @autoclosure () -> String, among choices: [String] = ["-0"], _ parse: (String) -> Value?
    ) throws(RecordingError)
        -> Value
    {
        guard let word = nextWord() else {
            throw lines.error("expected \(what()), but the line ends", isIncomplete: true)
        }
        guard let value = parse(word) else {
            let isCutShort = rest.isEmpty && choices.contains { $0.hasPrefix(word.lowercased()) }
            throw lines.error("expected \(what()), not \(quoted(word))", isIncomplete: isCutShort)
        }
        return value
    }

    mutating func expectEnd() throws(RecordingError) {
        if let word = nextWord() { throw lines.error("expected the end of the line, not \(quoted(word))") }
    }
}

/// Text from a file, made safe to print on one line of a terminal.
func printable(_ text: some StringProtocol, limit: Int) -> String {
    let scalars = text.unicodeScalars.prefix(limit).map { $0.value < 32 || (127..<160).contains($0.value) ? "?" : $0 }
    return String(String.UnicodeScalarView(scalars)) + (text.unicodeScalars.count > limit ? "…" : "")
}

func quoted(_ text: some StringProtocol) -> String { "'\(printable(text, limit: 40))'" }

extension Double {
    /// Reads a decimal number within `range`, which keeps out NaN and the infinities.
    init?(_ text: some StringProtocol, in range: ClosedRange<Double>) {
        guard !text.utf8.contains(where: { $0 | 32 == UInt8(ascii: "x") }), let value = Double(text),
            range.contains(value)
        else { return nil }
        self = value
    }
}
