import FingertipGeometry
import FingertipRaster

/// A layer's bounds, with their corners, as they fall on the pixels.
struct Silhouette {
    private let rect: CGRect
    private let corners: RoundedBox.Corners
    private let transform: CGAffineTransform

    init(of style: LayerStyle, through transform: CGAffineTransform) {
        rect = style.bounds
        corners = style.corners
        self.transform = transform
    }

    /// An upright layer with square corners lands on whole pixels, so that it is sharp and leaves no seam beside its
    /// neighbours at any scale. A hairline keeps one pixel.
    var snappedBox: PixelBox? {
        guard transform.isUpright, !(corners.radius > 0) else { return nil }
        guard !rect.isEmpty else { return .empty }
        var box = PixelBox(nearest: rect.applying(transform))
        box.maxX = max(box.maxX, box.minX + 1)
        box.maxY = max(box.maxY, box.minY + 1)
        return box
    }

    var shape: RoundedBox? { RoundedBox(rect, corners: corners, through: transform) }

    /// Pixels that the shape covers wholly.
    var solidBox: PixelBox {
        guard transform.isUpright else { return .empty }
        if let snappedBox { return snappedBox }
        // A corner's arc comes within 1 − √½ of its radius of both edges.
        let inset = 0.3 * corners.reach(in: rect)
        return PixelBox(within: rect.insetBy(dx: inset, dy: inset).applying(transform)).grown(by: -1)
    }

    /// A line of this width along the inside.
    func border(width: CGFloat) -> (shape: RoundedBox, hole: RoundedBox?)? {
        var outer = rect
        var inner = rect.insetBy(dx: width, dy: width)
        var transform = transform
        if let box = snappedBox {
            func pixels(_ scale: CGFloat) -> CGFloat { max(1, (width * abs(scale)).rounded()) }
            outer = box.rect
            inner = box.rect.insetBy(dx: pixels(transform.a), dy: pixels(transform.d))
            transform = .identity
        }
        var innerCorners = corners
        innerCorners.radius = min(corners.radius, outer.width / 2, outer.height / 2) - width
        return RoundedBox(outer, corners: corners, through: transform).map {
            ($0, RoundedBox(inner, corners: innerCorners, through: transform))
        }
    }
}

extension DisplayList {
    mutating func fill(_ silhouette: Silhouette, with pixel: Pixel, in clip: PixelBox) {
        if let box = silhouette.snappedBox {
            append(.fill(pixel), in: box.intersection(clip), opaque: pixel.isOpaque ? box : .empty)
        } else if let shape = silhouette.shape {
            let opaque = pixel.isOpaque ? silhouette.solidBox : .empty
            append(.shape(shape, hole: nil, pixel), in: shape.pixelBox.intersection(clip), opaque: opaque)
        }
    }

    mutating func stroke(_ silhouette: Silhouette, width: CGFloat, with pixel: Pixel, in clip: PixelBox) {
        guard let (shape, hole) = silhouette.border(width: width) else { return }
        append(.shape(shape, hole: hole, pixel), in: shape.pixelBox.intersection(clip))
    }

    /// Adds `list`, cut off at a silhouette.
    mutating func append(_ list: DisplayList, within silhouette: Silhouette) {
        var weights = DisplayList()
        weights.fill(silhouette, with: .black, in: list.extents)
        append(Mix(list, by: weights, whole: silhouette.solidBox), in: weights.extents)
    }
}
