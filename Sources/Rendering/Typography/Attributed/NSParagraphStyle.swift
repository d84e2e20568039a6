import FingertipGeometry

/// How a paragraph is laid out.
open class NSParagraphStyle: NSObject, NSCopying, NSMutableCopying, @unchecked Sendable {
    private let collectableTag = CollectableTag()

    fileprivate(set) var format = ParagraphFormat()

    /// The style of text that has none.
    open class var `default`: NSParagraphStyle { NSParagraphStyle() }

    /// Makes the default style.
    public override init() {}

    init(_ format: ParagraphFormat) { self.format = format }

    /// Where lines lie across their space.
    open var alignment: NSTextAlignment { format.alignment }
    /// Where long lines wrap, or how they are cut short.
    open var lineBreakMode: NSLineBreakMode { format.lineBreakMode }
    /// The way in which the paragraph reads.
    open var baseWritingDirection: NSWritingDirection { format.direction }
    /// The points between one line and the next.
    open var lineSpacing: CGFloat { format.lineSpacing }
    /// The further points between this paragraph and the next.
    open var paragraphSpacing: CGFloat { format.spacingAfter }
    /// The further points between the paragraph before and this one.
    open var paragraphSpacingBefore: CGFloat { format.spacingBefore }
    /// How far the first line starts from the leading margin.
    open var firstLineHeadIndent: CGFloat { format.firstLineIndent }
    /// How far the other lines do.
    open var headIndent: CGFloat { format.headIndent }
    /// Where lines must end: from the leading margin if positive, and otherwise from the trailing one.
    open var tailIndent: CGFloat { format.tailIndent }
    /// The least height of a line.
    open var minimumLineHeight: CGFloat { format.minimumLineHeight }
    /// The greatest height of a line, or 0 for any.
    open var maximumLineHeight: CGFloat { format.maximumLineHeight }
    /// By how much to multiply the height of a line; 0 counts as 1.
    open var lineHeightMultiple: CGFloat { format.lineHeightMultiple }

    open override var hash: Int { format.hashValue }

    open override func isEqual(_ object: Any?) -> Bool { (object as? NSParagraphStyle)?.format == format }

    /// Returns a copy that cannot change.
    open func copy(with zone: NSZone? = nil) -> Any { NSParagraphStyle(format) }

    /// Returns a copy that can.
    open func mutableCopy(with zone: NSZone? = nil) -> Any {
        let copy = NSMutableParagraphStyle()
        copy.setParagraphStyle(self)
        return copy
    }
}

/// A paragraph style that can be changed.
open class NSMutableParagraphStyle: NSParagraphStyle, @unchecked Sendable {
    private static let lengths: ClosedRange<CGFloat> = 0...100_000

    /// Makes the default style.
    public override init() { super.init() }

    /// Takes all of another style's values.
    open func setParagraphStyle(_ obj: NSParagraphStyle) { format = obj.format }

    open override var alignment: NSTextAlignment {
        get { format.alignment }
        set { format.alignment = newValue }
    }

    open override var lineBreakMode: NSLineBreakMode {
        get { format.lineBreakMode }
        set { format.lineBreakMode = newValue }
    }

    open override var baseWritingDirection: NSWritingDirection {
        get { format.direction }
        set { format.direction = newValue }
    }

    open override var lineSpacing: CGFloat {
        get { format.lineSpacing }
        set { format.lineSpacing = newValue.clamped(to: Self.lengths) }
    }

    open override var paragraphSpacing: CGFloat {
        get { format.spacingAfter }
        set { format.spacingAfter = newValue.clamped(to: Self.lengths) }
    }

    open override var paragraphSpacingBefore: CGFloat {
        get { format.spacingBefore }
        set { format.spacingBefore = newValue.clamped(to: Self.lengths) }
    }

    open override var firstLineHeadIndent: CGFloat {
        get { format.firstLineIndent }
        set { format.firstLineIndent = newValue.clamped(to: Self.lengths) }
    }

    open override var headIndent: CGFloat {
        get { format.headIndent }
        set { format.headIndent = newValue.clamped(to: Self.lengths) }
    }

    open override var tailIndent: CGFloat {
        get { format.tailIndent }
        set { format.tailIndent = newValue.isFinite ? newValue : 0 }
    }

    open override var minimumLineHeight: CGFloat {
        get { format.minimumLineHeight }
        set { format.minimumLineHeight = newValue.clamped(to: Self.lengths) }
    }

    open override var maximumLineHeight: CGFloat {
        get { format.maximumLineHeight }
        set { format.maximumLineHeight = newValue.clamped(to: Self.lengths) }
    }

    open override var lineHeightMultiple: CGFloat {
        get { format.lineHeightMultiple }
        set { format.lineHeightMultiple = newValue.clamped(to: Self.lengths) }
    }
}
