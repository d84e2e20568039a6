// Places in text are offsets into its UTF-8. Any number is taken, and brought within the text.
extension String {
    package func index(atOffset offset: Int) -> Index {
        utf8.index(startIndex, offsetBy: Swift.min(Swift.max(0, offset), utf8.count))
    }

    package func offset(of index: Index) -> Int { utf8.distance(from: startIndex, to: index) }

    package func text(in range: Range<Int>) -> String {
        String(Substring(unicodeScalars[index(atOffset: range.lowerBound)..<index(atOffset: range.upperBound)]))
    }

    /// The start of the code point that a place is in.
    package func scalarStart(at offset: Int) -> Int {
        var index = index(atOffset: offset)
        while index < endIndex, UTF8.isContinuation(utf8[index]) { index = utf8.index(before: index) }
        return self.offset(of: index)
    }

    /// The start of the grapheme that a place is in.
    package func characterStart(at offset: Int) -> Int {
        self.offset(
            of: index(atOffset: offset) == endIndex ? endIndex : index(before: index(after: index(atOffset: offset))))
    }

    package func characterBoundary(after offset: Int) -> Int {
        index(atOffset: offset) == endIndex ? utf8.count : self.offset(of: index(after: index(atOffset: offset)))
    }

    package func characterBoundary(before offset: Int) -> Int { characterStart(at: Swift.min(offset, utf8.count) - 1) }

    /// The smallest range of whole graphemes that holds `range`. An empty one stays empty.
    package func wholeCharacters(around range: Range<Int>) -> Range<Int> {
        let start = characterStart(at: range.lowerBound)
        return range.isEmpty
            ? Range(at: start) : start..<Swift.max(start, characterBoundary(after: range.upperBound - 1))
    }

    package func utf16Offset(ofOffset offset: Int) -> Int {
        utf16.distance(from: startIndex, to: index(atOffset: offset))
    }

    package func offset(ofUTF16Offset offset: Int) -> Int {
        let index = utf16.index(startIndex, offsetBy: Swift.min(Swift.max(0, offset), utf16.count))
        return self.offset(of: index.samePosition(in: unicodeScalars) ?? utf16.index(before: index))
    }

    /// How many bytes at the start, and then at the end, are the same in both.
    func commonEnds(with other: String) -> (head: Int, tail: Int) {
        var own = self
        var other = other
        return own.withUTF8 { own in
            other.withUTF8 { other in
                let most = Swift.min(own.count, other.count)
                var head = 0
                var tail = 0
                while head < most, own[head] == other[head] { head += 1 }
                while head + tail < most, own[own.count - 1 - tail] == other[other.count - 1 - tail] { tail += 1 }
                return (head, tail)
            }
        }
    }

    /// The first break between paragraphs that starts within `range`.
    package func paragraphBreak(in range: Range<Int>) -> Range<Int>? {
        let searched = unicodeScalars[index(atOffset: range.lowerBound)..<index(atOffset: range.upperBound)]
        guard let start = searched.firstIndex(where: \.endsParagraph) else { return nil }
        return offset(of: start)..<offset(of: index(after: start))
    }

    /// The paragraph that a place is in, without its break.
    package func paragraph(at offset: Int) -> Range<Int> {
        let previousBreak = unicodeScalars[..<index(atOffset: offset)].lastIndex(where: \.endsParagraph)
        let start = previousBreak.map { self.offset(of: unicodeScalars.index(after: $0)) } ?? 0
        return start..<(paragraphBreak(in: start..<utf8.count)?.lowerBound ?? utf8.count)
    }
}

extension Unicode.Scalar {
    fileprivate var endsParagraph: Bool { self == "\n" || self == "\r" || self == "\u{2029}" }
}
