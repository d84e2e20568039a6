import FingertipCollections
import FingertipGeometry

/// Text of any length, broken into lines from the top and only as far down as is asked for.
///
/// It is shaped in pieces, and a change shapes again only the pieces that it affects.
package final class TextFlow {
    /// The lines of a passage that count. Its last line is left to the next piece if the text went on.
    private struct Piece {
        let passage: Passage
        let lineCount: Int
        /// In bytes, with any break between paragraphs.
        let length: Int
        let endsParagraph: Bool
        let endsText: Bool
        var start: Int
        var top: CGFloat = 0

        var end: Int { start + length }
        var height: CGFloat { passage.lines[lineCount - 1].bottom }
        var bottom: CGFloat { top + height }
        /// The end of all the text that its lines depend on.
        var reach: Int { max(end, start + passage.text.length) }
        var lines: [TextLine] { (0..<lineCount).map { TextLine(passage: passage, index: $0, origin: (start, top)) } }
    }

    /// In bytes. Pango takes time out of proportion for a very long paragraph.
    private static let pieceLength = 2048

    package private(set) var text: StyledText
    /// For text that has none of its own.
    package let font: UIFont
    package let format: ParagraphFormat
    package let width: CGFloat

    /// From the top, without gaps.
    private var pieces: [Piece] = []
    /// Pieces from further on that a change has left alone, the first of them last.
    private var spares: [Piece] = []

    package init(_ text: StyledText, font: UIFont, format: ParagraphFormat, width: CGFloat) {
        self.text = text
        self.font = font
        self.format = format
        self.width = width.clamped(to: 0...Shaper.lengthLimit)
    }

    package var isComplete: Bool { pieces.last?.endsText == true }

    /// Exact once the flow is complete. Until then, text that was never shaped is taken to be like the rest.
    package var estimatedHeight: CGFloat {
        guard let last = pieces.last else { return 0 }
        guard !isComplete else { return last.bottom }
        let knownHeight = spares.reduce(last.bottom) { $0 + $1.height }
        let knownLength = spares.reduce(last.end) { $0 + $1.length }
        return (knownHeight * CGFloat(text.length) / CGFloat(max(1, knownLength))).rounded(.up)
    }

    /// Every line, each shaped when it is reached.
    package var lines: some Sequence<TextLine> {
        let indices = sequence(first: 0) { $0 + 1 }.lazy.prefix { index in
            self.extend { self.pieces.count > index }
            return index < self.pieces.count
        }
        return indices.flatMap { self.pieces[$0].lines }
    }

    package func replace(_ range: Range<Int>, with replacement: StyledText) {
        text.replace(range, with: replacement)
        // The first word of a piece may now fit on the last line of the one before.
        let firstAffected = pieces.firstIndex { $0.reach >= range.lowerBound } ?? pieces.count
        let unsettled = spares + pieces[firstAffected...].reversed()
        pieces.removeSubrange(firstAffected...)
        spares = unsettled.compactMap { piece in
            var piece = piece
            guard piece.start > range.upperBound else { return piece.reach < range.lowerBound ? piece : nil }
            piece.start += replacement.length - range.count
            return piece
        }
    }

    /// Returns the lines that reach into a range of heights.
    package func lines(from top: CGFloat, to bottom: CGFloat) -> [TextLine] {
        extend { pieces.last?.bottom ?? -.infinity >= bottom }
        let reached = pieces[pieces.partitionIndex { $0.bottom > top }...].prefix { $0.top < bottom }
        return reached.flatMap(\.lines).filter { $0.bottom > top && $0.top < bottom }
    }

    /// Returns the line on which the caret stands for a place.
    package func line(containing place: Int) -> TextLine {
        extend { pieces.last?.end ?? .min > place }
        let lines = pieces[min(pieces.partitionIndex { $0.end > place }, pieces.count - 1)].lines
        return lines[max(0, lines.partitionIndex { $0.range.lowerBound > place } - 1)]
    }

    /// Returns the line at a height, or the nearest.
    package func line(at y: CGFloat) -> TextLine {
        extend { pieces.last.map { !($0.bottom <= y) } ?? false }
        let lines = pieces[min(pieces.partitionIndex { $0.bottom > y }, pieces.count - 1)].lines
        return lines[min(lines.partitionIndex { $0.bottom > y }, lines.count - 1)]
    }

    private func extend(until isEnough: () -> Bool) {
        while !isComplete, !isEnough() {
            var piece = nextPiece()
            if let previous = pieces.last {
                let above = previous.passage.setting.format
                let paragraphGap = above.spacingAfter + piece.passage.setting.format.spacingBefore
                piece.top =
                    previous.bottom + previous.passage.setting.lineGap + (previous.endsParagraph ? paragraphGap : 0)
            }
            pieces.append(piece)
        }
    }

    private func nextPiece() -> Piece {
        let start = pieces.last?.end ?? 0
        var continued = pieces.last.flatMap { $0.endsParagraph ? nil : $0.passage.setting }
        continued?.startsParagraph = false
        while let spare = spares.last, spare.start <= start {
            spares.removeLast()
            let setting = spare.passage.setting
            if spare.start == start, continued.map({ $0 == setting }) ?? setting.startsParagraph { return spare }
        }
        var window = Self.pieceLength
        while true {
            if let piece = shapePiece(from: start, window: window, continuing: continued) { return piece }
            window *= 4
        }
    }

    /// Returns nil if the window is too short to tell where the first line ends.
    private func shapePiece(from start: Int, window: Int, continuing setting: Passage.Setting?) -> Piece? {
        let windowEnd = text.string.scalarStart(at: start + window)
        let paragraphBreak = text.string.paragraphBreak(in: start..<windowEnd)
        let part = text[start..<(paragraphBreak?.lowerBound ?? windowEnd)]
        let passage = Passage.of(part, in: setting ?? self.setting(forParagraph: part, at: start))
        if paragraphBreak != nil || windowEnd == text.length {
            return Piece(
                passage: passage, lineCount: passage.lines.count,
                length: (paragraphBreak?.upperBound ?? windowEnd) - start, endsParagraph: true,
                endsText: paragraphBreak == nil, start: start)
        }
        guard passage.lines.count > 1 else { return nil }
        // Ending where a spare piece starts saves shaping all the rest of the paragraph.
        let cuts = passage.lines.indices.dropFirst()
        let spareStarts = spares.suffix(4).map(\.start)
        let cut =
            cuts.last { spareStarts.contains(start + passage.lines[$0].range.lowerBound) } ?? passage.lines.count - 1
        return Piece(
            passage: passage, lineCount: cut, length: passage.lines[cut].range.lowerBound, endsParagraph: false,
            endsText: false, start: start)
    }

    private func setting(forParagraph paragraph: StyledText, at start: Int) -> Passage.Setting {
        let attributes = text.attributes(at: start)
        return Passage.Setting(
            for: paragraph, font: paragraph.isEmpty ? attributes?.font ?? font : font,
            format: attributes?.paragraph ?? format, width: width)
    }
}
