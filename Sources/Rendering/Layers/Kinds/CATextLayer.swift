import FingertipGeometry
import FingertipGraphics
import FingertipTypography

/// Where the lines of a text layer lie across it.
public struct CATextLayerAlignmentMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// As the language has it; and at the left, in the middle or at the right.
    public static let natural = Self(rawValue: "natural"), left = Self(rawValue: "left"),
        center = Self(rawValue: "center"), right = Self(rawValue: "right")
}

/// Which part of a text that is too long gives way to an ellipsis.
public struct CATextLayerTruncationMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// None, so that it is cut off at the edge; or its start, its middle or its end.
    public static let none = Self(rawValue: "none"), start = Self(rawValue: "start"), middle = Self(rawValue: "middle"),
        end = Self(rawValue: "end")
}

/// A layer that shows text from its top down.
open class CATextLayer: CALayer {
    private struct Look {
        var fontSize: CGFloat = 36
        var foregroundColor: CGColor? = CGColor(gray: 1, alpha: 1)
    }

    private typealias Property<Value: Animatable> = LayerProperty<CATextLayer, Look, Value>

    private static let fontSize = Property("fontSize", in: \.look, at: \.fontSize, redraws: true)
    private static let foregroundColor = Property("foregroundColor", in: \.look, at: \.foregroundColor, redraws: true)
    private static let properties: [any KeyedProperty] = [fontSize, foregroundColor]

    private var look = Look()
    private var text = StyledText()
    private var layouts = TextLayoutCache()

    /// A `String` or an attributed string; anything else shows nothing.
    open var string: Any? {
        didSet {
            text = (string as? NSAttributedString)?.styledText ?? StyledText(string as? String ?? "")
            setNeedsDisplay()
        }
    }
    /// A `UIFont`, whose size does not count, or the name of a font; by default the system's.
    open var font: Any? { didSet { setNeedsDisplay() } }
    /// Whether lines that are too long go on in the next.
    open var isWrapped = false { didSet { setNeedsDisplay() } }
    /// Where lines lie across the layer.
    open var alignmentMode = CATextLayerAlignmentMode.natural { didSet { setNeedsDisplay() } }
    /// How text that does not fit is cut short.
    open var truncationMode = CATextLayerTruncationMode.none { didSet { setNeedsDisplay() } }

    /// The size of text that has no font of its own.
    open var fontSize: CGFloat {
        get { look.fontSize }
        set { if newValue.isFinite { Self.fontSize.change(to: newValue, in: self) } }
    }

    /// The colour of text that has none of its own; white by default.
    open var foregroundColor: CGColor? {
        get { look.foregroundColor }
        set { Self.foregroundColor.change(to: newValue, in: self) }
    }

    open override var bounds: CGRect { didSet { if bounds.size != oldValue.size { setNeedsDisplay() } } }

    /// Returns the size that shows all of the text: if it wraps, at the present width.
    open override func preferredFrameSize() -> CGSize {
        let width = isWrapped && bounds.width > 0 ? bounds.width : .infinity
        let size = layout(in: CGSize(width: width, height: .infinity), fontSize: fontSize).size
        return CGSize(width: size.width.rounded(.up), height: size.height.rounded(.up))
    }

    open override func draw(in context: CGContext) {
        let shown = presented(look)
        let truncates = truncationMode != .none
        let room = CGSize(
            width: isWrapped || truncates ? bounds.width : .infinity, height: truncates ? bounds.height : .infinity)
        layout(in: room, fontSize: shown.fontSize).lines
            .draw(in: bounds, color: shown.foregroundColor ?? .clear, context: context)
    }

    override var animatableProperties: [any KeyedProperty] { Self.properties + super.animatableProperties }
    override var libraryClass: CALayer.Type { CATextLayer.self }

    override func takeValues(of other: CALayer, asPresented: Bool) {
        super.takeValues(of: other, asPresented: asPresented)
        guard let other = other as? CATextLayer else { return }
        look = other.reading(other.look, asPresented: asPresented)
        string = other.string
        font = other.font
        isWrapped = other.isWrapped
        alignmentMode = other.alignmentMode
        truncationMode = other.truncationMode
    }

    private func layout(in room: CGSize, fontSize: CGFloat) -> TextLayout {
        let alignments: [CATextLayerAlignmentMode: NSTextAlignment] = [.left: .left, .center: .center, .right: .right]
        let modes: [CATextLayerTruncationMode: NSLineBreakMode] = [
            .start: .byTruncatingHead, .middle: .byTruncatingMiddle, .end: .byTruncatingTail,
        ]
        let face = font as? UIFont ?? (font as? String).flatMap { UIFont(name: $0, size: fontSize) }
        let format = ParagraphFormat(
            alignment: alignments[alignmentMode] ?? .natural, lineBreakMode: modes[truncationMode] ?? .byWordWrapping)
        let request = TextLayout.Request(
            text, font: face?.withSize(fontSize) ?? .systemFont(ofSize: fontSize), format: format, room: room,
            lineLimit: isWrapped || room.width.isInfinite ? 0 : 1)
        return layouts.layout(for: request)
    }
}
