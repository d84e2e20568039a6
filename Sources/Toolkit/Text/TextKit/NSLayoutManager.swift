import FingertipPosix

/// Says where the characters of a text storage lie in a container. Each UTF-16 unit counts as one glyph.
@MainActor @preconcurrency
open class NSLayoutManager: NSObject {
    /// The text.
    open weak var textStorage: NSTextStorage? { didSet { content = nil } }

    /// Its containers. All of the text is laid out in the first.
    open private(set) var textContainers: [NSTextContainer] = []

    /// A hint that changes nothing here.
    open var allowsNonContiguousLayout = false

    private var content: (revision: Int, text: StyledText)?
    private var cache = TextLayoutCache()

    /// Makes a manager with no text and no container.
    public override init() {}

    /// Adds a container.
    open func addTextContainer(_ container: NSTextContainer) {
        if !textContainers.isEmpty { Program.warnOnce("a layout manager fills only its first text container") }
        textContainers.append(container)
        container.layoutManager = self
    }

    /// The length of the text.
    open var numberOfGlyphs: Int { textStorage?.length ?? 0 }

    /// Lays the text out now, and not when it is first asked about.
    open func ensureLayout(for container: NSTextContainer) { _ = lines }

    /// Returns the rectangle around all the lines.
    open func usedRect(for container: NSTextContainer) -> CGRect {
        lines.map(usedRect).reduce(nil) { $0?.union($1) ?? $1 } ?? .zero
    }

    /// Returns the part of the text that fits.
    open func glyphRange(for container: NSTextContainer) -> NSRange {
        string.utf16Range(of: 0..<(lines.last?.range.upperBound ?? 0))
    }

    /// Returns the lines that reach into a rectangle.
    open func glyphRange(forBoundingRect bounds: CGRect, in container: NSTextContainer) -> NSRange {
        let seen = lines.filter { $0.bottom > bounds.minY && $0.top < bounds.maxY }
        return string.utf16Range(of: (seen.first?.range.lowerBound ?? 0)..<(seen.last?.range.upperBound ?? 0))
    }

    /// Returns the same range.
    @discardableResult
    open func glyphRange(forCharacterRange charRange: NSRange, actualCharacterRange: NSRangePointer?) -> NSRange {
        actualCharacterRange?.pointee = charRange
        return charRange
    }

    /// Returns the same range.
    @discardableResult
    open func characterRange(forGlyphRange glyphRange: NSRange, actualGlyphRange: NSRangePointer?) -> NSRange {
        self.glyphRange(forCharacterRange: glyphRange, actualCharacterRange: actualGlyphRange)
    }

    /// Returns the same index.
    open func glyphIndexForCharacter(at charIndex: Int) -> Int { charIndex }

    /// Returns the same index.
    open func characterIndexForGlyph(at glyphIndex: Int) -> Int { glyphIndex }

    /// Returns the character that is nearest to a point.
    open func glyphIndex(for point: CGPoint, in container: NSTextContainer) -> Int {
        guard let line = lines.first(where: { point.y < $0.bottom }) ?? lines.last else { return 0 }
        return string.utf16Offset(ofOffset: line.character(at: point.x - frame(of: line).minX))
    }

    /// Returns the same, and how far across that character the point is.
    open func characterIndex(
        for point: CGPoint, in container: NSTextContainer,
        fractionOfDistanceBetweenInsertionPoints fraction: UnsafeMutablePointer<CGFloat>?
    ) -> Int {
        let index = glyphIndex(for: point, in: container)
        let box = boundingRect(forGlyphRange: NSRange(location: index, length: 1), in: container)
        fraction?.pointee = box.width > 0 ? ((point.x - box.minX) / box.width).clamped(to: 0...1) : 0
        return index
    }

    /// Returns the rectangle around a range.
    open func boundingRect(forGlyphRange glyphRange: NSRange, in container: NSTextContainer) -> CGRect {
        segments(of: glyphRange).map(\.frame).reduce(nil) { $0?.union($1) ?? $1 } ?? .zero
    }

    /// Calls a closure with each rectangle that a range covers.
    open func enumerateEnclosingRects(
        forGlyphRange glyphRange: NSRange, withinSelectedGlyphRange selectedRange: NSRange,
        in container: NSTextContainer,
        using block: (CGRect, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {
        var stops: ObjCBool = false
        for rect in segments(of: glyphRange).map(\.frame) where !stops.boolValue { block(rect, &stops) }
    }

    /// Returns the whole width of a character's line, and the range of that line.
    @discardableResult
    open func lineFragmentRect(forGlyphAt glyphIndex: Int, effectiveRange: NSRangePointer?) -> CGRect {
        line(at: glyphIndex, range: effectiveRange).map(wholeRect) ?? .zero
    }

    /// Returns the part of that line which has text.
    @discardableResult
    open func lineFragmentUsedRect(forGlyphAt glyphIndex: Int, effectiveRange: NSRangePointer?) -> CGRect {
        line(at: glyphIndex, range: effectiveRange).map(usedRect) ?? .zero
    }

    /// Calls a closure with both rectangles and the range of each line that has some of a range.
    open func enumerateLineFragments(
        forGlyphRange glyphRange: NSRange,
        using block: (CGRect, CGRect, NSTextContainer, NSRange, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {
        guard let container = textContainers.first else { return }
        let offsets = string.offsets(of: glyphRange)
        var stops: ObjCBool = false
        for line in lines where line.range.overlaps(offsets) && !stops.boolValue {
            block(wholeRect(of: line), usedRect(of: line), container, string.utf16Range(of: line.range), &stops)
        }
    }

    /// Draws the lines that have some of a range into the current context, with the container's corner at a point.
    open func drawGlyphs(forGlyphRange glyphsToShow: NSRange, at origin: CGPoint) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let offsets = string.offsets(of: glyphsToShow)
        lines.filter { $0.range.overlaps(offsets) }.draw(
            in: CGRect(x: origin.x + padding, y: origin.y, width: width, height: 0), color: .black, context: context)
    }

    /// The range of each line, with the break at its end, and the rectangle of its text.
    var usedLines: [(range: NSRange, frame: CGRect)] {
        let lines = lines
        let ends = lines.dropFirst().map(\.range.lowerBound) + [string.utf8.count]
        return zip(lines, ends).map { (string.utf16Range(of: $0.range.lowerBound..<$1), frame(of: $0)) }
    }

    /// The pieces of a range, line by line. A baseline counts from the top of its rectangle.
    func segments(of range: NSRange) -> [(range: NSRange, frame: CGRect, baseline: CGFloat)] {
        let offsets = string.offsets(of: range)
        return lines.filter { $0.range.overlaps(offsets) }.flatMap { line in
            let frame = frame(of: line)
            let part = string.utf16Range(of: offsets.clamped(to: line.range))
            return line.spans(of: offsets).map {
                let box = CGRect(
                    minX: frame.minX + $0.lowerBound, minY: frame.minY, maxX: frame.minX + $0.upperBound,
                    maxY: frame.maxY)
                return (part, box, line.baseline - frame.minY)
            }
        }
    }

    private var string: String { textStorage?.string ?? "" }
    private var padding: CGFloat { textContainers.first?.lineFragmentPadding ?? 0 }
    private var width: CGFloat { room.width.isFinite ? room.width : lines.map(\.neededWidth).max() ?? 0 }

    private var room: CGSize {
        let size = textContainers.first?.size ?? .zero
        func limit(_ length: CGFloat) -> CGFloat { length > 0 && length < 1e7 ? length : .infinity }
        return CGSize(width: max(1, limit(size.width) - 2 * padding), height: limit(size.height))
    }

    private var lines: [TextLine] {
        guard let textStorage, let container = textContainers.first else { return [] }
        if let view = container.view {
            view.layOutText()
            return Array(view.textEditor.canvas.geometry.flow.lines)
        }
        let text = content.flatMap { $0.revision == textStorage.revision ? $0.text : nil } ?? textStorage.content
        content = (textStorage.revision, text)
        var request = TextLayout.Request(
            text, font: .systemFont(ofSize: 12), room: room, lineLimit: container.maximumNumberOfLines)
        request.format.lineBreakMode = container.lineBreakMode
        return cache.layout(for: request).lines
    }

    private func line(at index: Int, range: NSRangePointer?) -> TextLine? {
        let offset = string.offsets(of: NSRange(location: index, length: 0)).lowerBound
        let line = lines.last { $0.range.lowerBound <= offset }
        // The break at its end belongs to a line, or a loop over the lines would never pass it.
        let end = lines.first { $0.range.lowerBound > offset }?.range.lowerBound ?? string.utf8.count
        range?.pointee = string.utf16Range(of: (line?.range.lowerBound ?? 0)..<end)
        return line
    }

    private func frame(of line: TextLine) -> CGRect { line.frame(in: width).offsetBy(dx: padding, dy: 0) }

    private func usedRect(of line: TextLine) -> CGRect { frame(of: line).insetBy(dx: -padding, dy: 0) }

    private func wholeRect(of line: TextLine) -> CGRect {
        CGRect(minX: 0, minY: line.top, maxX: width + 2 * padding, maxY: line.bottom)
    }
}
