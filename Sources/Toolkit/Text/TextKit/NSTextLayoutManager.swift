/// Says where the paragraphs and lines of a text view lie, in the coordinates of its text container.
@MainActor @preconcurrency
open class NSTextLayoutManager: NSObject {
    /// What a range's rectangles are for. All three give the same ones.
    public enum SegmentType: Int, Sendable { case standard, selection, highlight }

    /// What to leave out of a range's rectangles.
    public struct SegmentOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Each rectangle's own range, and the rectangles between the first and the last.
        public static let rangeNotRequired = Self(rawValue: 1), middleFragmentsExcluded = Self(rawValue: 2)
    }

    private let glyphs: NSLayoutManager

    init(over glyphs: NSLayoutManager) { self.glyphs = glyphs }

    /// The room in which the text is laid out.
    open var textContainer: NSTextContainer? { glyphs.textContainers.first }

    /// All of the text.
    open var documentRange: NSTextRange { NSTextRange(NSRange(location: 0, length: glyphs.numberOfGlyphs)) }

    /// The rectangle around all the lines.
    open var usageBoundsForTextContainer: CGRect { textContainer.map(glyphs.usedRect) ?? .zero }

    /// Lays the text out now, and not when it is first asked about.
    open func ensureLayout(for range: NSTextRange) { textContainer.map(glyphs.ensureLayout) }

    /// Returns the place some UTF-16 units from another, if the text reaches that far.
    open func location(_ location: any NSTextLocation, offsetBy offset: Int) -> (any NSTextLocation)? {
        (-location.offset...glyphs.numberOfGlyphs - location.offset).contains(offset)
            ? TextOffset(location.offset + offset) : nil
    }

    /// Returns how many UTF-16 units lie between two places.
    open func offset(from: any NSTextLocation, to: any NSTextLocation) -> Int { to.offset - from.offset }

    /// Returns the paragraph at a point's height.
    open func textLayoutFragment(for position: CGPoint) -> NSTextLayoutFragment? {
        paragraphs.first { ($0.layoutFragmentFrame.minY..<$0.layoutFragmentFrame.maxY).contains(position.y) }
    }

    /// Returns the paragraph that a place is in.
    open func textLayoutFragment(for location: any NSTextLocation) -> NSTextLayoutFragment? {
        paragraphs.first { $0.rangeInElement.contains(location) }
    }

    /// Calls a closure with each paragraph from a place on, until it returns false. Returns how far that came.
    @discardableResult
    open func enumerateTextLayoutFragments(
        from location: (any NSTextLocation)?, options: NSTextLayoutFragment.EnumerationOptions = [],
        using block: (NSTextLayoutFragment) -> Bool
    ) -> (any NSTextLocation)? {
        let isReversed = options.contains(.reverse)
        let chosen =
            isReversed
            ? paragraphs.reversed().filter { $0.rangeInElement.location.offset < location?.offset ?? .max }
            : paragraphs.filter { $0.rangeInElement.endLocation.offset > location?.offset ?? 0 }
        let last = chosen.first { !block($0) } ?? chosen.last
        return isReversed ? last?.rangeInElement.location : last?.rangeInElement.endLocation
    }

    /// Calls a closure with the range, rectangle and baseline of a range's part on each line, until it returns false.
    open func enumerateTextSegments(
        in textRange: NSTextRange, type: SegmentType, options: SegmentOptions = [],
        using block: (NSTextRange?, CGRect, CGFloat, NSTextContainer) -> Bool
    ) {
        guard let textContainer else { return }
        var segments = glyphs.segments(of: textRange.units)
        if options.contains(.middleFragmentsExcluded), segments.count > 2 {
            segments.removeSubrange(1..<segments.count - 1)
        }
        for (range, frame, baseline) in segments {
            guard block(options.contains(.rangeNotRequired) ? nil : NSTextRange(range), frame, baseline, textContainer)
            else { return }
        }
    }

    private var paragraphs: [NSTextLayoutFragment] {
        guard let storage = glyphs.textStorage else { return [] }
        let string = NSString(string: storage.string)
        var found: [(range: NSRange, lines: [(range: NSRange, frame: CGRect)])] = []
        for line in glyphs.usedLines where line.range.location < string.length {
            if found.last.map({ line.range.location >= $0.range.upperBound }) ?? true {
                found.append((string.paragraphRange(for: NSRange(location: line.range.location, length: 0)), []))
            }
            found[found.count - 1].lines.append(line)
        }
        return found.map { NSTextLayoutFragment(range: $0.range, lines: $0.lines, in: storage) }
    }
}

/// A paragraph as it is laid out.
open class NSTextLayoutFragment: NSObject {
    /// How to go through the paragraphs. They are always laid out, so only `reverse` changes anything.
    public struct EnumerationOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Backwards; with sizes that may be guessed; and with exact ones.
        public static let reverse = Self(rawValue: 1), estimatesSize = Self(rawValue: 2),
            ensuresLayout = Self(rawValue: 4)
    }

    /// Its place in the whole text.
    public let rangeInElement: NSTextRange
    /// The rectangle around its lines.
    public let layoutFragmentFrame: CGRect
    /// Its lines.
    public let textLineFragments: [NSTextLineFragment]

    init(range: NSRange, lines: [(range: NSRange, frame: CGRect)], in text: NSAttributedString) {
        let frame = lines.map(\.frame).reduce(nil) { $0?.union($1) ?? $1 } ?? .zero
        let paragraph = text.attributedSubstring(from: range)
        rangeInElement = NSTextRange(range)
        layoutFragmentFrame = frame
        textLineFragments = lines.map {
            NSTextLineFragment(
                of: paragraph, range: NSRange(location: $0.range.location - range.location, length: $0.range.length),
                bounds: $0.frame.offsetBy(dx: -frame.minX, dy: -frame.minY))
        }
    }
}

/// A line of a paragraph.
open class NSTextLineFragment: NSObject {
    /// The whole paragraph.
    public let attributedString: NSAttributedString
    /// The line's part of that.
    public let characterRange: NSRange
    /// Where it lies, from the corner of the paragraph's frame.
    public let typographicBounds: CGRect

    init(of paragraph: NSAttributedString, range: NSRange, bounds: CGRect) {
        attributedString = paragraph
        characterRange = range
        typographicBounds = bounds
    }
}
