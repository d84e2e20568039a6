/// Drawings as bytes: a header, then an edit a line, each with a checksum. docs/paint.md describes it.
enum DrawingFormat {
    static let signature = "fingertip-drawing"
    static let version = 2
    static let header = Array("\(signature) \(version)\n".utf8)

    /// Closes a line that a crash cut short, so that the file can go on without a byte of it changing.
    private static let tornMark = Array(" torn".utf8)
    private static let byteOrderMark = Array("\u{feff}".utf8)
    private static let newline = UInt8(ascii: "\n")
    private static let space = UInt8(ascii: " ")
    private static let codeMark = UInt8(ascii: "~")
    private static let fillWord = Array("fill ".utf8)
    /// Room that is reserved and not used costs no memory.
    private static let bytesInShortStroke = 64
    private static let canvasSides = 1...16384

    struct Contents {
        var drawing = Drawing()
        /// The first line that is wrong, if any is.
        var damagedLine: Int?
        /// What must be appended before the next edit.
        var mending: [UInt8] = []
        /// Where the digit of an older version stands. Every older line is sound in the present version too, so
        /// changing that one byte upgrades the file, and no kill can leave it half done.
        var oldVersionOffset: Int?
    }

    /// Lines without their trailing blanks, one at a time.
    private struct TextLines {
        /// Nil once the last line, which has no line end, has been read.
        var rest: ArraySlice<UInt8>?
        var number = 0

        mutating func next() -> ArraySlice<UInt8>? {
            guard let text = rest else { return nil }
            let end = text.firstIndex(of: newline)
            rest = end.map { text[($0 + 1)...] }
            number += 1
            let line = text[..<(end ?? text.endIndex)]
            return line.dropLast(line.reversed().prefix { " \t\r".utf8.contains($0) }.count)
        }
    }

    static func encode(_ drawing: Drawing) -> [UInt8] { header + drawing.edits.flatMap(encode) }

    static func encode(_ edit: Edit) -> [UInt8] {
        var line: [UInt8] =
            switch edit {
            case .stroke(let stroke): (stroke.isFilled ? fillWord : []) + stroke.ink.name.utf8 + [space, codeMark]
            case .canvas(let width, let height): Array("canvas \(width) \(height)".utf8)
            case .clear: Array("clear".utf8)
            case .undo: Array("undo".utf8)
            case .redo: Array("redo".utf8)
            }
        if case .stroke(let stroke) = edit { line += stroke.dabs.code }
        return line + " \(checksum(line))\n".utf8
    }

    /// `name` is for errors.
    static func decode(_ bytes: [UInt8], name: String) throws(PaintError) -> Contents {
        if header.starts(with: bytes) { return Contents(mending: Array(header.dropFirst(bytes.count))) }
        let text = bytes.dropFirst(bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0)
        var lines = TextLines(rest: text)
        let first = lines.next() ?? []
        let isOld = try version(in: first, name: name) < version

        var contents = Contents(mending: bytes.last == newline ? [] : [newline])
        if isOld { contents.oldVersionOffset = first.endIndex - 1 }
        contents.drawing.reserveCapacity(forStrokes: bytes.count / bytesInShortStroke)
        while let line = lines.next() {
            guard !line.isEmpty else { continue }
            if let edit = decode(line: line, of: bytes) {
                contents.drawing.apply(edit)
            } else if lines.rest == nil {
                contents.mending = tornMark + [newline]
            } else if !line.suffix(tornMark.count).elementsEqual(tornMark) {
                contents.damagedLine = contents.damagedLine ?? lines.number
                for edit in standIns(forDamaged: line) { contents.drawing.apply(edit) }
            }
        }
        if contents.damagedLine != nil { contents.drawing = contents.drawing.withoutEmptyStrokes }
        return contents
    }

    /// 32-bit FNV-1a.
    static func checksum(_ bytes: some Sequence<UInt8>) -> Int {
        Int(bytes.reduce(2_166_136_261 as UInt32) { ($0 ^ UInt32($1)) &* 16_777_619 })
    }

    private static func version(in line: ArraySlice<UInt8>, name: String) throws(PaintError) -> Int {
        guard !line.starts(with: signature.utf8) || !line.contains(UInt8(ascii: "\r")) else {
            throw PaintError(
                "\(name): its lines end in a carriage return alone; save it with Unix or Windows line ends")
        }
        let words = String(decoding: line.prefix(64), as: UTF8.self).split(separator: " ", maxSplits: 1)
        guard words.first?.elementsEqual(signature) == true, let version = Int(words.last ?? ""), version > 0 else {
            throw PaintError("\(name): it is not a Fingertip drawing; name another file")
        }
        guard version <= Self.version else {
            throw PaintError(
                "\(name): format version \(version) is newer than this program, which reads up to \(Self.version); upgrade it"
            )
        }
        return version
    }

    /// Keeps the history in step across a damaged line, erring so that no sound stroke is hidden: a later `undo` that
    /// was meant for a lost stroke takes back an empty one.
    private static func standIns(forDamaged line: ArraySlice<UInt8>) -> [Edit] {
        let lostStep = Edit.stroke(Stroke(ink: .white))
        // A damaged line end makes one line of two.
        let letters = UInt8(ascii: "a")...UInt8(ascii: "z")
        let words = line.split { !letters.contains($0) }.map { String(decoding: $0, as: UTF8.self) }
        let known = words.filter { Ink(name: $0) != nil || ["rgb", "clear", "undo", "redo", "canvas"].contains($0) }
        guard !known.isEmpty else {
            // The word is damaged, but a bare one can be told by its checksum.
            func hasChecksum(of edit: Edit) -> Bool {
                line.reversed().starts(with: encode(edit).dropLast().reversed().prefix { $0 != space })
            }
            return hasChecksum(of: .redo) ? [.redo] : hasChecksum(of: .undo) ? [] : [lostStep]
        }
        return known.filter { $0 != "undo" && $0 != "canvas" }.map { $0 == "redo" ? .redo : lostStep }
    }

    private static func decode(line: ArraySlice<UInt8>, of file: [UInt8]) -> Edit? {
        guard let bodyEnd = line.lastIndex(of: space), numbers(in: line[bodyEnd...]) == [checksum(line[..<bodyEnd])]
        else { return nil }
        let body = line[..<bodyEnd]
        return body.contains(codeMark) ? decode(packed: body, of: file).map(Edit.stroke) : decode(plain: body)
    }

    private static func decode(packed body: ArraySlice<UInt8>, of file: [UInt8]) -> Stroke? {
        let isFilled = body.starts(with: fillWord)
        let rest = body.dropFirst(isFilled ? fillWord.count : 0)
        guard let wordEnd = rest.firstIndex(of: space), rest[wordEnd...].starts(with: [space, codeMark]),
            let ink = Ink(name: String(decoding: rest[..<wordEnd], as: UTF8.self)),
            let dabs = PackedDabs(in: file, at: rest[wordEnd...].dropFirst(2).indices), !dabs.isEmpty
        else { return nil }
        return Stroke(ink: ink, isFilled: isFilled, dabs: dabs)
    }

    private static func decode(plain line: ArraySlice<UInt8>) -> Edit? {
        let wordEnd = line.firstIndex(of: space) ?? line.endIndex
        guard let numbers = wordEnd == line.endIndex ? [] : numbers(in: line[wordEnd...]) else { return nil }
        switch (String(decoding: line[..<wordEnd], as: UTF8.self), numbers.count) {
        case ("clear", 0): return .clear
        case ("undo", 0): return .undo
        case ("redo", 0): return .redo
        case ("canvas", 2):
            guard let width = numbers.first, let height = numbers.last, numbers.allSatisfy(canvasSides.contains) else {
                return nil
            }
            return .canvas(width: width, height: height)
        case (let word, let count):
            let dabs = stride(from: 0, to: count - 2, by: 3).compactMap {
                Dab(x: numbers[$0], y: numbers[$0 + 1], radius: numbers[$0 + 2])
            }
            guard let ink = Ink(name: word), count > 0, count == 3 * dabs.count else { return nil }
            return .stroke(Stroke(ink: ink, dabs: dabs))
        }
    }

    /// Reads whole numbers, each after one space.
    private static func numbers(in text: ArraySlice<UInt8>) -> [Int]? {
        var numbers: [Int] = []
        var magnitude = 0
        var sign = 1
        numbers.reserveCapacity(text.count / 4)
        for byte in text.dropFirst() {
            switch byte {
            case UInt8(ascii: "0")...UInt8(ascii: "9") where magnitude < 1 << 40:
                magnitude = magnitude * 10 + Int(byte - UInt8(ascii: "0"))
            case UInt8(ascii: "-"): sign = -1
            case space:
                numbers.append(sign * magnitude)
                magnitude = 0
                sign = 1
            default: return nil
            }
        }
        numbers.append(sign * magnitude)
        return numbers
    }
}
