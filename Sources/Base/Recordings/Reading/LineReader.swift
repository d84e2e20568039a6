/// Reads a text file line by line in constant memory, whatever its line ends, and with or without a byte-order mark.
final class LineReader {
    static let lineLimit = 65536

    var path: String { source.name }
    /// The number of the line last returned.
    private(set) var number = 0
    /// Whether the line last returned ran into the end of the file, as when its writer was killed.
    private(set) var isUnterminated = false

    private let source: ByteSource
    private var buffer: [UInt8] = []
    private var position = 0

    private var isAtEnd = false
    private var returned: String?
    private var margin = Margin()
    /// Tells a line of the recording from what may follow a prompt. Logs need none.
    private var isOwn: ((String) -> Bool)?

    convenience init(path: String) throws(RecordingError) { try self.init(ByteSource(path: path)) }

    private init(_ source: ByteSource) throws(RecordingError) {
        self.source = source
        while buffer.count < 3, !isAtEnd { try refill() }
        if buffer.starts(with: [0xef, 0xbb, 0xbf]) { position = 3 }
        if buffer.starts(with: [0xff, 0xfe]) || buffer.starts(with: [0xfe, 0xff]) {
            throw RecordingError(path: path, "it is UTF-16 text; save it as UTF-8")
        }
    }

    /// Whether the file can be opened and read again, as a pipe cannot.
    var canBeReread: Bool { source.canBeReread }
    var fractionRead: Double? { source.fractionRead }

    func next() throws(RecordingError) -> String? {
        if let line = returned.take() { return line }
        var isPastOutput = false
        while let line = try nextInFile().map(margin.removed) {
            guard let isOwn, isPastOutput || Paste.mayEndOutput(line), !isOwn(line) else { return line }
            isPastOutput = isPastOutput || Paste.endsOutput(line)
            if !isPastOutput { return line }
        }
        return nil
    }

    /// Goes on from the header of a file, which has been read.
    func begin(with header: String, margin: Margin, isOwn: @escaping (String) -> Bool) {
        returned = header
        self.margin = margin
        self.isOwn = isOwn
    }

    private func nextInFile() throws(RecordingError) -> String? {
        var end = position
        while true {
            while end < buffer.count, buffer[end] != 10, buffer[end] != 13 { end += 1 }
            guard end - position <= Self.lineLimit else {
                throw RecordingError(path: path, line: number + 1, "the line is longer than \(Self.lineLimit) bytes")
            }
            // A CR needs the byte after it, which may be its LF.
            if isAtEnd || end + 1 < buffer.count || (end < buffer.count && buffer[end] == 10) { break }
            end -= position
            try refill()
        }
        guard position < buffer.count else { return nil }
        let line = Self.withoutPasteMarks(buffer[position..<end])
        number = number + 1
        isUnterminated = end == buffer.count
        position = min(buffer.count, end + (buffer[end...].starts(with: [13, 10]) ? 2 : 1))
        return line
    }

    /// Returns a reader of the same file that is where this one was when it found the start of the recording.
    func reopened() throws(RecordingError) -> LineReader {
        let again = try LineReader(source.reopened())
        _ = try RecordingFormat(detectingIn: again)
        return again
    }

    /// Has `next()` return the line that it has just returned once more.
    func putBack(_ line: String) { returned = line }

    /// An error in the line last returned.
    func error(_ cause: String, isIncomplete: Bool = false) -> RecordingError {
        var error = RecordingError(path: path, line: number, cause)
        error.isIncompleteLine = isIncomplete
        return error
    }

    /// Drops what a terminal or a bug tracker adds: colours, the echo of Ctrl+C, code fences and no-break spaces.
    private static func withoutPasteMarks(_ bytes: ArraySlice<UInt8>) -> String {
        let line = String(decoding: bytes, as: UTF8.self)
        let noBreakSpace: UInt8 = 0xa0
        func isMark(_ byte: UInt8) -> Bool {
            byte == UInt8(ascii: "\u{1b}") || byte == noBreakSpace || byte == UInt8(ascii: "^")

        }
        guard bytes.contains(where: isMark) else { return line }
        let pieces = line.split(separator: "\u{1b}", omittingEmptySubsequences: false)
        // An escape sequence runs up to its first letter.
        let afterEscapes = pieces.dropFirst().flatMap { $0.drop { !$0.isLetter }.dropFirst() }
        let plain = (pieces.first ?? "") + afterEscapes

        let withoutEcho = plain.dropFirst(plain.hasPrefix("^C") ? 2 : 0)
        return String(withoutEcho.map { $0 == "\u{a0}" ? " " : $0 })
    }

    private func refill() throws(RecordingError) {
        buffer.removeFirst(position)
        position = 0
        let chunk = try source.read()
        buffer += chunk

        isAtEnd = chunk.isEmpty
    }
}
