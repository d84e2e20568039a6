import CFingertipYaml

/// Walks a YAML file with libyaml, value by value, in constant memory.
final class YAMLScanner {
    enum Item {
        case scalar(String)
        /// A list or a mapping has ended.
        case end
    }

    static let depthLimit = 32

    /// Where the last item is: a key for each mapping around it, in lower case, and "-" for each list.
    private(set) var path: [String] = []

    private let lines: LineReader
    private let firstLine: Int
    private let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    private var unread: ArraySlice<UInt8> = []
    private var readError: RecordingError?
    private var isValueDone = false
    private var line = 0

    /// Marks a mapping whose next scalar is a key.
    private static let keyIsNext = "\0"

    init(_ lines: LineReader) {
        self.lines = lines
        firstLine = lines.number
        yaml_parser_initialize(parser)
        yaml_parser_set_input(
            parser,
            { scanner, buffer, capacity, filled in
                guard let scanner else { return 0 }
                let count = Unmanaged<YAMLScanner>.fromOpaque(scanner).takeUnretainedValue().fill(
                    .init(start: buffer, count: capacity))
                filled?.pointee = count ?? 0
                return count == nil ? 0 : 1
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit {
        yaml_parser_delete(parser)
        parser.deallocate()
    }

    func next() throws(RecordingError) -> Item? {
        while true {
            if isValueDone, let last = path.indices.last, path[last] != "-" { path[last] = Self.keyIsNext }
            isValueDone = false
            var event = yaml_event_t()
            guard yaml_parser_parse(parser, &event) == 1 else {
                line = parser.pointee.problem_mark.line
                throw readError
                    ?? error(
                        "this is not YAML: \(parser.pointee.problem.map { String(cString: $0) } ?? "out of memory")")
            }
            defer { yaml_event_delete(&event) }
            line = event.start_mark.line
            switch event.type {
            case YAML_SCALAR_EVENT:
                let text = String(
                    decoding: UnsafeBufferPointer(start: event.data.scalar.value, count: event.data.scalar.length),
                    as: UTF8.self)
                guard path.last == Self.keyIsNext else {
                    isValueDone = true
                    return .scalar(text)
                }
                path[path.count - 1] = text == "-" || text == Self.keyIsNext ? "" : text.lowercased()
            case YAML_SEQUENCE_START_EVENT, YAML_MAPPING_START_EVENT:
                guard path.count < Self.depthLimit else {
                    throw error("the YAML is nested more than \(Self.depthLimit) deep")
                }
                path.append(event.type == YAML_SEQUENCE_START_EVENT ? "-" : Self.keyIsNext)
            case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT:
                path.removeLast()
                isValueDone = true
                return .end
            case YAML_ALIAS_EVENT:
                throw error("libinput record writes no YAML aliases, and they are not followed")
            case YAML_STREAM_END_EVENT, YAML_NO_EVENT:
                return nil
            default:
                break
            }
        }
    }

    /// An error at the last item. libyaml reads ahead, so that need not be the line last read.
    func error(_ cause: String) -> RecordingError {
        var error = RecordingError(path: lines.path, line: min(firstLine + line, lines.number), cause)
        error.isIncompleteLine = firstLine + line >= lines.number
        return error
    }

    /// Gives libyaml clean lines, and returns how many bytes, or nil on failure.
    /// libinput puts a device's name between double quotes, whatever is in it.
    private static func requoted(_ line: String) -> String {
        guard line.utf8.drop(while: { $0 == 32 || $0 == 9 }).starts(with: "name: \"".utf8),
            let name = line.text(after: "\""), let end = name.lastIndex(of: "\""),
            zip(" " + name[..<end], name[..<end]).contains(where: { $0 != "\\" && $1 == "\"" })
        else { return line }
        let key = line.prefix { $0 != "\"" }
        let escaped = name[..<end].split(separator: "'", omittingEmptySubsequences: false).joined(separator: "''")
        return "\(key)'\(escaped)'"
    }

    private func fill(_ buffer: UnsafeMutableBufferPointer<UInt8>) -> Int? {
        do {
            if unread.isEmpty, let line = try lines.next().map(Self.requoted) {
                // YAML forbids control characters, and tabs in indentation, where each stands for libinput's two spaces.
                let indent = repeatElement(32 as UInt8, count: line.utf8.prefix { $0 == 9 }.count)
                unread = ArraySlice(indent + line.utf8.map { $0 < 32 || $0 == 127 ? 32 : $0 } + [10])
                // libyaml scans a line of brackets in quadratic time before we could count their depth.
                guard unread.count(where: { $0 == UInt8(ascii: "[") || $0 == UInt8(ascii: "{") }) <= 8 * Self.depthLimit
                else {
                    throw lines.error("the YAML is nested more than \(Self.depthLimit) deep")
                }
            }
        } catch {
            readError = error as? RecordingError
            return nil
        }
        let count = buffer.initialize(fromContentsOf: unread.prefix(buffer.count))
        unread = unread.dropFirst(count)
        return count
    }
}
