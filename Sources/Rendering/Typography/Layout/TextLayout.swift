import CFingertipPango
import FingertipGeometry
import FingertipGraphics

/// The lines of a text that fit a space, the last cut short as its paragraph says.
package struct TextLayout {
    /// A text and the room that it has.
    package struct Request: Equatable {
        package var text: StyledText
        /// For text that has none of its own.
        package var font: UIFont
        package var format: ParagraphFormat
        /// The first line is kept, however little height there is.
        package var room: CGSize
        /// 0 for any number.
        package var lineLimit: Int
        /// How far the fonts may shrink, as a fraction of their size, before text is left out or a word is broken.
        package var leastScale: CGFloat = 1

        package init(
            _ text: StyledText, font: UIFont, format: ParagraphFormat = ParagraphFormat(),
            room: CGSize = CGSize(width: CGFloat.infinity, height: .infinity), lineLimit: Int = 0
        ) {
            self.text = text
            self.font = font
            self.format = format
            self.room = room
            self.lineLimit = lineLimit
        }
    }

    package private(set) var lines: [TextLine] = []
    /// Whether some of the text is not shown.
    package private(set) var isCut = false
    /// By which the fonts have shrunk.
    package private(set) var scale: CGFloat = 1
    private var request: Request

    package init(_ request: Request) {
        self.init(request, scale: 1)
        guard request.leastScale < 1, !fitsWell else { return }
        var tooLarge: CGFloat = 1
        self.init(request, scale: request.leastScale)
        while fitsWell, (tooLarge - scale) * request.font.pointSize > 0.2 {
            let trial = TextLayout(request, scale: (scale + tooLarge) / 2)
            if trial.fitsWell { self = trial } else { tooLarge = trial.scale }
        }
    }

    private init(_ request: Request, scale: CGFloat) {
        self.request = request
        self.scale = scale
        guard !request.text.isEmpty else { return }
        var text = request.text
        if scale != 1 { text.restyle { $0.font = $0.font.map { $0.withSize($0.pointSize * scale) } } }
        let font = scale == 1 ? request.font : request.font.withSize(request.font.pointSize * scale)
        // Most labels need no flow.
        let setting = Passage.Setting(
            for: text, font: font, format: text.runs[0].attributes.paragraph ?? request.format,
            width: request.room.width)
        if let passage = Passage(plain: text, in: setting) {
            lines = [TextLine(passage: passage, index: 0, origin: (0, 0))]
            return
        }
        for line in TextFlow(text, font: font, format: request.format, width: request.room.width).lines {
            let isFull = lines.count == request.lineLimit || line.bottom > request.room.height + 0.01
            if isFull, let last = lines.popLast() {
                lines.append(Self.lastLine(from: last, of: text))
                isCut = true
                return
            }
            lines.append(line)
        }
    }

    package var size: CGSize {
        CGSize(width: lines.lazy.map(\.neededWidth).max() ?? 0, height: lines.last?.bottom ?? 0)
    }

    /// Whether `other` would give the same lines, as when a label is drawn in the size that it asked for.
    package func answers(_ other: Request) -> Bool {
        guard other.text == request.text else { return false }
        if other == request { return true }
        var resized = request
        resized.room = other.room
        resized.leastScale = other.leastScale
        guard resized == other, !isCut, scale == 1 else { return false }
        let isWrapped = lines.contains(where: \.isWrapped)
        let breaksAlike =
            !isWrapped || (other.room.width <= request.room.width && other.leastScale == request.leastScale)
        return breaksAlike && size.width <= other.room.width && (lines.count == 1 || size.height <= other.room.height)
    }

    private var fitsWell: Bool { !isCut && !lines.contains(where: \.endsInsideWord) }

    /// Returns what to show in place of `line`, after which more of `text` follows.
    private static func lastLine(from line: TextLine, of text: StyledText) -> TextLine {
        var setting = line.passage.setting
        setting.startsParagraph = setting.startsParagraph && line.index == 0
        let mode = setting.format.lineBreakMode
        guard !mode.wraps else { return line }
        // No line can show more than this, and the text may be far longer.
        let mostBytes = max(1024, 8 * line.range.count)
        let start = line.range.lowerBound
        let ownEnd = text.string.paragraph(at: start).upperBound
        let head = start..<text.string.scalarStart(at: min(ownEnd, start + mostBytes))
        let tailStart = max(start, text.string.paragraph(at: text.length).lowerBound, text.length - mostBytes)
        let tail = text.string.scalarStart(at: tailStart)..<text.length
        let gap = StyledText("…", text.attributes(at: start) ?? TextAttributes())
        let parts =
            switch mode {
            case .byClipping: [text[head]]
            case .byTruncatingTail: head.upperBound == text.length ? [text[head]] : [text[head], gap]
            case _ where tail.lowerBound <= head.upperBound: [text[start..<text.length]]
            case .byTruncatingHead: [gap, text[tail]]
            default: [text[head], gap, text[tail]]
            }
        if mode == .byClipping { setting.width = Shaper.lengthLimit }
        let passage = Passage.of(
            parts.reduce(into: StyledText()) { $0.append($1) }, in: setting, ellipsis: mode.ellipsis)
        return TextLine(passage: passage, index: 0, origin: (start, line.top))
    }
}

extension NSLineBreakMode {
    fileprivate var ellipsis: PangoEllipsizeMode {
        switch self {
        case .byTruncatingHead: PANGO_ELLIPSIZE_START
        case .byTruncatingMiddle: PANGO_ELLIPSIZE_MIDDLE
        case .byTruncatingTail: PANGO_ELLIPSIZE_END
        case .byWordWrapping, .byCharWrapping, .byClipping: PANGO_ELLIPSIZE_NONE
        }
    }
}

extension TextLine {
    fileprivate var endsInsideWord: Bool {
        guard isWrapped, passage.setting.format.lineBreakMode != .byCharWrapping else { return false }
        return !passage.places { $0.is_line_break != 0 }.contains(passage.lines[index + 1].range.lowerBound)
    }
}

/// Keeps the latest layout, so that text is shaped again only when its lines would change.
package struct TextLayoutCache {
    private var latest: TextLayout?

    package init() {}

    package mutating func layout(for request: TextLayout.Request) -> TextLayout {
        if let latest, latest.answers(request) { return latest }
        let layout = TextLayout(request)
        latest = layout
        return layout
    }
}
