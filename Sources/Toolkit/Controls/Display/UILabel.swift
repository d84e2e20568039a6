/// Shows text, centred from top to bottom. By default, what does not fit gives way to an ellipsis.
open class UILabel: UIView {
    private static let defaultFont = UIFont.systemFont(ofSize: UIFont.labelFontSize)
    private static let leastFontSize: CGFloat = 4
    /// Not infinity, so that an override can do sums with it.
    private static let unbounded: CGFloat = 1e12

    package final var shown = ShownText(font: defaultFont, lineBreakMode: .byTruncatingTail) {
        didSet {
            if shown != oldValue || shown.baseColor.isDynamic != oldValue.baseColor.isDynamic { contentDidChange() }
        }
    }
    private var hasText = false
    private var layouts = TextLayoutCache()

    /// The text. Setting it drops any attributes.
    open var text: String? {
        get { hasText ? shown.content.string : nil }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.text = newValue } }
            hasText = newValue != nil
            shown.content = StyledText(newValue ?? "")
            announceChange()
        }
    }

    /// The text with its attributes.
    open var attributedText: NSAttributedString? {
        get { text == nil ? nil : .from(shown.content, font: shown.baseFont, color: shown.baseColor) }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.attributedText = newValue } }
            text = newValue?.string
            shown.content = newValue?.styledText ?? StyledText()
            announceChange()
        }
    }

    /// The font.
    open var font: UIFont! {
        get { shown.font }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.font = newValue } }
            shown.font = newValue ?? Self.defaultFont
            adjustFonts()
            announceChange()
        }
    }

    /// The colour of the text.
    open var textColor: UIColor! {
        get { shown.color }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.textColor = newValue } }
            shown.color = newValue ?? .label
            announceChange()
        }
    }

    /// Where lines lie across the label.
    open var textAlignment: NSTextAlignment {
        get { shown.alignment }
        set {
            shown.alignment = newValue
            announceChange()
        }
    }

    /// Where long lines wrap, and how the last one is cut short.
    open var lineBreakMode: NSLineBreakMode {
        get { shown.lineBreakMode }
        set {
            shown.lineBreakMode = newValue
            announceChange()
        }
    }

    /// The most lines to show, or 0 for as many as fit.
    open var numberOfLines = 1 {
        didSet {
            if numberOfLines != oldValue { contentDidChange() }
            announceChange()
        }
    }
    /// The width at which `intrinsicContentSize` wraps; if 0, the one that constraints give the label.
    open var preferredMaxLayoutWidth: CGFloat = 0 {
        didSet {
            invalidateIntrinsicContentSize()
            announceChange()
        }
    }
    /// Whether the text shrinks to fit before it is cut short, or a word is broken.
    open var adjustsFontSizeToFitWidth = false {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// How far the font may shrink, as a fraction of its size.
    open var minimumScaleFactor: CGFloat = 0 {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }

    /// Whether a font from a text style, or from `UIFontMetrics`, follows the user's size of text.
    open var adjustsFontForContentSizeCategory = false {
        didSet {
            adjustFonts()
            announceChange()
        }
    }

    /// Where shrunk text would lie. It is always centred.
    open var baselineAdjustment = UIBaselineAdjustment.alignBaselines { didSet { announceChange() } }

    /// Hints for breaking lines, which Unicode's rules decide here.
    open var lineBreakStrategy = NSParagraphStyle.LineBreakStrategy.standard { didSet { announceChange() } }

    /// Whether a pointer shows text that is cut short. As on an iPad, it never does.
    open var showsExpansionTextWhenTruncated = false { didSet { announceChange() } }
    /// Whether letters may move closer before the text is cut short. They never do, which the hint allows.
    open var allowsDefaultTighteningForTruncation = false { didSet { announceChange() } }

    /// If not, the text is grey.
    open var isEnabled = true {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// Whether the text has `highlightedTextColor`.
    open var isHighlighted = false {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// Its colour then.
    open var highlightedTextColor: UIColor? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// The colour of a sharp shadow behind the text.
    open var shadowColor: UIColor? {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }
    /// Where that lies.
    open var shadowOffset = CGSize(width: 0, height: -1) {
        didSet {
            setNeedsDisplay()
            announceChange()
        }
    }

    /// Makes an empty label that takes no touches.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width = numberOfLines == 1 || size.width <= 0 ? Self.unbounded : min(size.width, Self.unbounded)
        return textRect(
            forBounds: CGRect(x: 0, y: 0, width: width, height: Self.unbounded), limitedToNumberOfLines: numberOfLines
        ).size
    }

    /// Returns the room that the text takes, from the top of some bounds. Override it to ask for more.
    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        let width = bounds.width > Self.unbounded / 2 ? .infinity : bounds.width
        let needed = layouts.layout(for: request(room: CGSize(width: width, height: .infinity), lines: numberOfLines))
            .size
        let size = CGSize(
            width: min(needed.width.rounded(.up), width), height: min(needed.height.rounded(.up), bounds.height))
        let share =
            textAlignment == .center
            ? 0.5 : textAlignment == .right || (textAlignment == .natural && readsFromRight) ? 1 : 0
        return CGRect(
            origin: CGPoint(x: bounds.minX + (width.isFinite ? share * (width - size.width) : 0), y: bounds.minY),
            size: size)
    }

    open override var intrinsicContentSize: CGSize { sizeThatFits(CGSize(width: wrappingWidth, height: 0)) }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    /// Draws the text; override it to inset the rectangle.
    open func drawText(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let layout = layout(in: rect.standardized.size)
        let block = CGRect(center: rect.middle, size: CGSize(width: rect.width, height: layout.size.height))
        let color = !isSubclassed || textColor == shown.color ? shown.baseColor : textColor ?? .label
        if let shadowColor {
            layout.lines.draw(
                in: block.offsetBy(dx: shadowOffset.width, dy: shadowOffset.height), color: shadowColor.cgColor,
                context: context)
        }
        let forState = isEnabled ? (isHighlighted ? highlightedTextColor : nil) : .tertiaryLabel
        layout.lines.draw(in: block, color: (forState ?? color).cgColor, context: context)
    }

    override func adjustFonts() { if adjustsFontForContentSizeCategory { shown.adjustFonts(for: traits.contentSize) } }

    override func tintTraitDidChange(from old: Traits) {
        if !shown.looksAlike(for: old, and: traits) { setNeedsDisplay() }
    }

    package final func layout(in room: CGSize) -> TextLayout {
        var request = request(room: room)
        if adjustsFontSizeToFitWidth {
            request.leastScale = max(Self.leastFontSize / request.font.pointSize, minimumScaleFactor).clamped(
                to: 0.001...1)
        }
        return layouts.layout(for: request)
    }

    private var wrappingWidth: CGFloat { preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : widthForWrapping ?? 0 }

    private func setUp() {
        isUserInteractionEnabled = false
        // A subclass may count on being drawn, as it is on iOS, even out of sight.
        layer.mayDrawLate = !isSubclassed
    }

    private func contentDidChange() {
        setNeedsDisplay()
        invalidateIntrinsicContentSize()
    }

    private var isSubclassed: Bool { type(of: self) != UILabel.self }

    /// A subclass may answer for the text and its look in our place.
    private var shownAsAnswered: ShownText {
        guard isSubclassed else { return shown }
        var shown = shown
        if text ?? "" != shown.content.string { shown.content = StyledText(text ?? "") }
        if font != shown.font { shown.font = font ?? Self.defaultFont }
        if textAlignment != shown.alignment { shown.alignment = textAlignment }
        if lineBreakMode != shown.lineBreakMode { shown.lineBreakMode = lineBreakMode }
        return shown
    }

    private func request(room: CGSize, lines: Int? = nil) -> TextLayout.Request {
        let shown = shownAsAnswered.resolved(for: traits, readsFromRight: readsFromRight)
        return TextLayout.Request(
            shown.content, font: shown.baseFont, format: shown.baseFormat, room: room,
            lineLimit: max(0, lines ?? numberOfLines))
    }
}

extension UILabel: WrappingContent, BaselineProviding {
    var wrapsContent: Bool { numberOfLines != 1 }

    var baselines: (share: CGFloat, first: CGFloat, last: CGFloat) {
        let width = wrapsContent && wrappingWidth > 0 ? wrappingWidth : .infinity
        let layout = layouts.layout(for: request(room: CGSize(width: width, height: .infinity)))
        let top = -layout.size.height / 2
        return (0.5, top + (layout.lines.first?.baseline ?? 0), top + (layout.lines.last?.baseline ?? 0))
    }
}

/// Where a label's shrunk text lies.
public enum UIBaselineAdjustment: Int, Sendable { case alignBaselines, alignCenters, none }

extension NSParagraphStyle {
    /// Hints for breaking lines.
    public struct LineBreakStrategy: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Against a lone last word, against breaks within Korean words, and all that the system likes.
        public static let pushOut = Self(rawValue: 1), hangulWordPriority = Self(rawValue: 2),
            standard = Self(rawValue: 0xffff)
    }
}
