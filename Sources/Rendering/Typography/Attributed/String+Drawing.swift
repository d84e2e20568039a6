import FingertipGeometry
import FingertipGraphics

/// How text is measured and drawn in a rectangle.
public struct NSStringDrawingOptions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Makes a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The text wraps, from the top of the rectangle. Without this it is one line, whose baseline is at the origin.
    public static let usesLineFragmentOrigin = Self(rawValue: 1)
    /// Lines are as far apart as the font says, as they always are here.
    public static let usesFontLeading = Self(rawValue: 1 << 1)
    /// If the text is too tall, the last line that fits ends in an ellipsis.
    public static let truncatesLastVisibleLine = Self(rawValue: 1 << 5)
}

/// Lets drawn text shrink to fit, and tells what came of that.
open class NSStringDrawingContext: NSObject {
    /// How far the fonts may shrink, as a fraction of their size; 0 for not at all.
    open var minimumScaleFactor: CGFloat = 0
    /// How far they did.
    open fileprivate(set) var actualScaleFactor: CGFloat = 0
    /// The rectangle that the text took.
    open fileprivate(set) var totalBounds = CGRect.zero
}

/// Text that can be drawn: `String` and `NSString`.
public protocol DrawableText: CustomStringConvertible {}

extension String: DrawableText {}
extension NSString: DrawableText {}

extension DrawableText {
    /// Returns the size that the text takes when drawn.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        styled(attributes).size
    }

    /// Draws the text into the current context, with its top left corner at `point`.
    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        styled(attributes).draw(at: point)
    }

    /// Draws the text into the current context, fitted to the width of `rect` and cut off at its edges.
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        styled(attributes).draw(in: rect)
    }

    /// Draws the text into the current context as the options say.
    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) {
        styled(attributes).draw(with: rect, options: options, context: context)
    }

    /// Returns the rectangle that the text takes in a space; a side of 0 sets no limit.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        styled(attributes).fitted(to: size, options: options, context: context).bounds
    }

    private func styled(_ attributes: Attributes?) -> StyledText {
        StyledText(description, TextAttributes(attributes ?? [:]))
    }
}

extension NSAttributedString {
    /// Returns the size that the text takes when drawn.
    public func size() -> CGSize { styledText.size }

    /// Draws the text into the current context, with its top left corner at `point`.
    public func draw(at point: CGPoint) { styledText.draw(at: point) }

    /// Draws the text into the current context, fitted to the width of `rect` and cut off at its edges.
    public func draw(in rect: CGRect) { styledText.draw(in: rect) }

    /// Draws the text into the current context as the options say.
    public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
        styledText.draw(with: rect, options: options, context: context)
    }

    /// Returns the rectangle that the text takes in a space; a side of 0 sets no limit.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        styledText.fitted(to: size, options: options, context: context).bounds
    }
}

extension StyledText {
    private var request: TextLayout.Request {
        TextLayout.Request(self, font: .systemFont(ofSize: UIFont.smallSystemFontSize))
    }
    private var wraps: Bool { attributes(at: 0)?.paragraph?.lineBreakMode.wraps ?? true }

    fileprivate var size: CGSize { TextLayout(request).size }

    fileprivate func draw(at point: CGPoint) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let layout = TextLayout(request)
        layout.lines.draw(in: CGRect(origin: point, size: layout.size), color: .black, context: context)
    }

    fileprivate func draw(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        var request = request
        request.room.width = rect.width
        request.lineLimit = wraps ? 0 : 1
        context.saveGState()
        context.clip(to: rect.insetBy(dx: -1, dy: 0).integral)
        TextLayout(request).lines.draw(in: rect, color: .black, context: context)
        context.restoreGState()
    }

    fileprivate func draw(with rect: CGRect, options: NSStringDrawingOptions, context: NSStringDrawingContext?) {
        let (layout, bounds) = fitted(to: rect.size, options: options, context: context)
        let area = CGRect(
            x: rect.minX, y: rect.minY + bounds.minY, width: rect.width > 0 ? rect.width : bounds.width,
            height: bounds.height)
        if let target = UIGraphicsGetCurrentContext() { layout.lines.draw(in: area, color: .black, context: target) }
    }

    fileprivate func fitted(to size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?)
        -> (layout: TextLayout, bounds: CGRect)
    {
        let isOneLine = !options.contains(.usesLineFragmentOrigin)
        var request = request
        if size.width > 0 { request.room.width = size.width }
        if size.height > 0, !isOneLine { request.room.height = size.height }
        if let least = context?.minimumScaleFactor, least > 0 { request.leastScale = least }
        request.lineLimit = isOneLine || !wraps ? 1 : 0
        if wraps, isOneLine {
            request.breakLines(.byClipping)
        } else if wraps, options.contains(.truncatesLastVisibleLine) {
            request.breakLines(.byTruncatingTail)
        }
        let layout = TextLayout(request)
        let bounds = CGRect(
            x: 0, y: isOneLine ? -(layout.lines.first?.baseline ?? 0) : 0,
            width: min(layout.size.width, request.room.width), height: layout.size.height)
        context?.actualScaleFactor = layout.scale
        context?.totalBounds = bounds
        return (layout, bounds)
    }
}

extension TextLayout.Request {
    fileprivate mutating func breakLines(_ mode: NSLineBreakMode) {
        format.lineBreakMode = mode
        text.restyle { $0.paragraph?.lineBreakMode = mode }
    }
}
