import FingertipEnvironment
import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// How an image is placed in a layer's bounds.
package enum Gravity: Equatable, Sendable {
    case stretch, fit, fill
    /// At its own size, with this fraction of the spare room to its left and above it.
    case anchored(x: CGFloat, y: CGFloat)

    package func rect(for size: CGSize, in bounds: CGRect) -> CGRect {
        let widthRatio = bounds.width / size.width
        let heightRatio = bounds.height / size.height
        switch self {
        case .stretch:
            return bounds
        case .fit, .fill:
            let scale = self == .fit ? min(widthRatio, heightRatio) : max(widthRatio, heightRatio)
            return CGRect(center: bounds.middle, size: CGSize(width: size.width * scale, height: size.height * scale))
        case .anchored(let x, let y):
            let spare = CGPoint(x: (bounds.width - size.width) * x, y: (bounds.height - size.height) * y)
            return CGRect(origin: bounds.standardized.origin + spare, size: size)
        }
    }
}

/// An image and how it is placed.
struct PlacedImage {
    var image: ImageReference?
    var gravity = Gravity.stretch
    var scale: CGFloat?
    var isBlocky = false
}

/// Where a layer's contents come from: an image, or else its own drawing.
struct ContentsSource {
    var placed = PlacedImage()
    var drawing: Drawing?
    var slicing: Slicing?
    var needsFullDisplay = false
    var isDrawing = false
    /// While a frame has the layer display itself.
    var isBeingRefreshed = false
    /// Whether nobody can tell when the layer draws, so that its first drawing may wait until it is in sight.
    var mayDrawLate = false
    var isPutOff = false
    var redrawsOnResize = false
    var clearsBeforeDrawing = true
    var isSaidToBeOpaque = false
}

extension CALayer {
    package var clearsBeforeDrawing: Bool {
        get { contentsSource.clearsBeforeDrawing }
        set { contentsSource.clearsBeforeDrawing = newValue }
    }

    package var mayDrawLate: Bool {
        get { contentsSource.mayDrawLate }
        set { contentsSource.mayDrawLate = newValue }
    }

    package func setGravity(_ gravity: Gravity) {
        contentsSource.placed.gravity = gravity
        appearanceChanged()
    }

    func paint(in context: CGContext) {
        layoutIfNeeded()
        let transform = context.ctm
        let box = PixelBox(enclosing: context.boundingBoxOfClipPath.applying(transform))
        guard Bitmap.canHold(box) else { return }
        prepareSubtree(scale: shown.scale ?? environment.screenScale)
        guard let bitmap = DisplayList(of: self, from: Viewpoint(transform, clip: box)).bitmap(of: box) else { return }
        context.draw(bitmap, through: transform.inverted())
    }

    package func drawAll() {
        contentsSource.isPutOff = false
        contentsSource.drawing = Drawing(of: self, scale: contentsScale, over: contentsSource.drawing)
        insidesDidChange()
        if !contentsSource.isBeingRefreshed { appearanceChanged() }
    }

    func drawContents(in context: CGContext) {
        contentsSource.isDrawing = true
        delegate?.layerWillDraw(self)
        draw(in: context)
        contentsSource.isDrawing = false
    }
}

/// How an image lies in a layer.
public struct CALayerContentsGravity: Hashable, RawRepresentable, Sendable {
    /// Its name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Stretched; scaled to fit; scaled to fill.
    public static let resize = Self(rawValue: "resize"), resizeAspect = Self(rawValue: "resizeAspect"),
        resizeAspectFill = Self(rawValue: "resizeAspectFill")
    /// In its own size, at a place.
    public static let center = Self(rawValue: "center"), top = Self(rawValue: "top"), bottom = Self(rawValue: "bottom"),
        left = Self(rawValue: "left"), right = Self(rawValue: "right"), topLeft = Self(rawValue: "topLeft"),
        topRight = Self(rawValue: "topRight"), bottomLeft = Self(rawValue: "bottomLeft"),
        bottomRight = Self(rawValue: "bottomRight")

    static let places: [Self: Gravity] = [
        .resize: .stretch, .resizeAspect: .fit, .resizeAspectFill: .fill, .center: .anchored(x: 0.5, y: 0.5),
        .top: .anchored(x: 0.5, y: 1), .bottom: .anchored(x: 0.5, y: 0), .left: .anchored(x: 0, y: 0.5),
        .right: .anchored(x: 1, y: 0.5),
        .topLeft: .anchored(x: 0, y: 1), .topRight: .anchored(x: 1, y: 1), .bottomLeft: .anchored(x: 0, y: 0),
        .bottomRight: .anchored(x: 1, y: 0),
    ]
}

/// How an image is scaled.
public struct CALayerContentsFilter: Hashable, RawRepresentable, Sendable {
    /// Its name.
    public let rawValue: String
    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// With its pixels as squares; smoothly; smoothly, and from a smaller copy where that is better.
    public static let nearest = Self(rawValue: "nearest"), linear = Self(rawValue: "linear"),
        trilinear = Self(rawValue: "trilinear")
}

/// Some edges of a layer.
public struct CAEdgeAntialiasingMask: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt32

    /// Makes a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The four edges.
    public static let layerLeftEdge = Self(rawValue: 1), layerRightEdge = Self(rawValue: 2),
        layerBottomEdge = Self(rawValue: 4), layerTopEdge = Self(rawValue: 8)
}
