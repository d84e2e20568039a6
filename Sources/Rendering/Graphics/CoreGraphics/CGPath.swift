import FingertipGeometry

/// Lines and curves to fill, stroke or clip to.
public class CGPath: Equatable {
    package internal(set) var outline: Outline

    package init(_ outline: Outline) { self.outline = outline }

    /// Makes a rectangle.
    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Outline(rect: rect).applying(transform?.pointee ?? .identity))
    }

    /// Makes the ellipse that fits `rect`.
    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Outline(ellipseIn: rect).applying(transform?.pointee ?? .identity))
    }

    /// Makes a rectangle with round corners.
    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        let corner = CGSize(width: cornerWidth, height: cornerHeight)
        self.init(Outline(roundedRect: rect, corner: corner).applying(transform?.pointee ?? .identity))
    }

    /// Whether the path has no elements.
    public var isEmpty: Bool { outline.elements.isEmpty }
    /// Where the next line would start.
    public var currentPoint: CGPoint { outline.currentPoint ?? .zero }
    /// The smallest rectangle that holds the path, without its control points.
    public var boundingBoxOfPath: CGRect { outline.bounds }

    /// The smallest rectangle that holds the path and its control points.
    public var boundingBox: CGRect { outline.hull }

    /// Returns whether filling the path would cover `point`.
    public func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        outline.contains(point.applying(transform), using: rule)
    }

    /// Returns the path as it is now, through a transform if there is one.
    public func copy(using transform: UnsafePointer<CGAffineTransform>? = nil) -> CGPath? {
        CGPath(outline.applying(transform?.pointee ?? .identity))
    }

    /// Returns the shape that stroking the path would paint.
    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        var pen = StrokeStyle()
        pen.width = lineWidth
        pen.cap = lineCap
        pen.join = lineJoin
        pen.miterLimit = miterLimit
        return CGPath(outline.stroked(by: pen).applying(transform))
    }

    /// Returns the dashes of the path.
    public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
        -> CGPath
    {
        var pen = StrokeStyle()
        pen.dashes = lengths
        pen.dashPhase = phase
        return CGPath(outline.dashed(by: pen).applying(transform))
    }

    /// Returns a copy that can be added to.
    public func mutableCopy() -> CGMutablePath? { CGMutablePath(outline) }

    /// Returns a transformed copy that can be changed.
    public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
        CGMutablePath(outline.applying(transform?.pointee ?? .identity))
    }

    /// Calls `block` for each element. Every curve is a cubic one.
    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        for element in outline.elements {
            // One more than it needs, so that there is always an address.
            var points = element.points + [.zero]
            let type: CGPathElementType =
                switch element {
                case .move: .moveToPoint
                case .line: .addLineToPoint
                case .curve: .addCurveToPoint
                case .close: .closeSubpath
                }
            points.withUnsafeMutableBufferPointer { buffer in
                if let first = buffer.baseAddress {
                    withUnsafePointer(to: CGPathElement(type: type, points: first), block)
                }
            }
        }
    }

    /// Returns whether two paths have the same elements.
    public static func == (a: CGPath, b: CGPath) -> Bool { a.outline == b.outline }
}

/// What an element of a path does.
public enum CGPathElementType: Int32, Sendable {
    case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

/// One element of a path.
public struct CGPathElement {
    /// What it does.
    public var type: CGPathElementType
    /// Its control points, and then its end.
    public var points: UnsafeMutablePointer<CGPoint>
}
