import CFingertipShapeSpans
import FingertipGeometry

/// A rectangle with round corners, seen through an affine transform: also any disc or capsule.
package struct RoundedBox: Equatable {
    /// How the corners are rounded.
    package struct Corners: Equatable {
        package var radius: CGFloat
        /// Those that are left square: from the lowest bit, top left, top right, bottom left and bottom right.
        package var square: UInt32
        /// Whether they ease into the sides, where an arc would meet them with a kink in the curvature.
        package var areContinuous: Bool

        package init(radius: CGFloat, square: UInt32 = 0, areContinuous: Bool = false) {
            self.radius = radius
            self.square = square
            self.areContinuous = areContinuous
        }

        /// How far along each side of `rect` a corner reaches.
        package func reach(in rect: CGRect) -> CGFloat {
            (areContinuous ? radius * Self.continuousReach : radius).clamped(to: 0...min(rect.width, rect.height) / 2)
        }

        /// Makes a corner that reaches further still cut the diagonal where the arc would.
        fileprivate func squareness(in rect: CGRect) -> CGFloat {
            guard case let reach = reach(in: rect), reach > max(0, radius) else { return 0 }
            let circle = CGFloat(2).squareRoot()
            let wanted = 1 / (1 - (1 - 1 / circle) * radius / reach)
            return (circle - wanted) / (circle - circle.squareRoot())
        }

        private static let continuousReach: CGFloat = 1.528
    }

    fileprivate let spans: span_box
    /// Every pixel that the shape may touch.
    package let pixelBox: PixelBox

    /// Makes the shape, or nil if it has no area.
    package init?(_ rect: CGRect, radius: CGFloat = 0, through transform: CGAffineTransform) {
        self.init(rect, corners: Corners(radius: radius), through: transform)
    }

    package init?(_ rect: CGRect, corners: Corners, through transform: CGAffineTransform) {
        guard !rect.isEmpty, rect.isFinite, transform.isInvertible else { return nil }
        let back = transform.inverted()
        spans = span_box(
            a: back.a, b: back.b, c: back.c, d: back.d, tx: back.tx - rect.midX, ty: back.ty - rect.midY,
            half_width: rect.width / 2, half_height: rect.height / 2,
            radius: corners.reach(in: rect), squareness: corners.squareness(in: rect), square_corners: corners.square)
        pixelBox = PixelBox(enclosing: rect.applying(transform))
    }

    /// Makes a line with round ends.
    package init?(from start: CGPoint, to end: CGPoint, width: CGFloat, through transform: CGAffineTransform) {
        let length = start.distance(to: end)
        let along = length > 1e-9 ? (end - start) * (1 / length) : CGPoint(x: 1, y: 0)
        let placement = CGAffineTransform(a: along.x, b: along.y, c: -along.y, d: along.x, tx: start.x, ty: start.y)
        let rect = CGRect(x: -width / 2, y: -width / 2, width: length + width, height: width)
        guard let box = RoundedBox(rect, radius: width / 2, through: placement.concatenating(transform)) else {
            return nil
        }
        let ends = CGRect(minX: start.x, minY: start.y, maxX: end.x, maxY: end.y)
        spans = box.spans
        pixelBox = PixelBox(enclosing: ends.insetBy(dx: -width / 2, dy: -width / 2).applying(transform))
    }

    /// Calls `body` with the pixels of an upright shape that lie between its corners.
    func forEachSolidBox(_ body: (PixelBox) -> Void) {
        guard fromPixels.isUpright else { return }
        let middle = solidRows
        body(middle)
        pixels(insetByX: spans.radius, y: 0).forEachPart(outside: middle, body)
    }

    /// The pixels of an upright shape that lie between its upper and its lower corners.
    var solidRows: PixelBox { fromPixels.isUpright ? pixels(insetByX: 0, y: spans.radius) : .empty }

    /// Whether all of a box lies well inside. The shape is convex, so the corners of the box decide.
    func covers(_ box: PixelBox) -> Bool {
        func holds(_ column: Int, _ row: Int) -> Bool {
            let place = CGPoint(x: column, y: row).applying(fromPixels)
            let x = max(0, abs(place.x) - (spans.half_width - spans.radius))
            let y = max(0, abs(place.y) - (spans.half_height - spans.radius))
            return x * x + y * y <= spans.radius * spans.radius
        }
        let box = box.grown(by: 1)
        return holds(box.minX, box.minY) && holds(box.maxX, box.maxY) && holds(box.maxX, box.minY)
            && holds(box.minX, box.maxY)
    }

    private func pixels(insetByX x: CGFloat, y: CGFloat) -> PixelBox {
        let size = CGSize(width: 2 * (spans.half_width - x), height: 2 * (spans.half_height - y))
        return PixelBox(
            within: CGRect(center: .zero, size: size).applying(fromPixels.inverted()).insetBy(dx: -1e-6, dy: -1e-6))
    }

    package static func == (one: Self, other: Self) -> Bool {
        one.fromPixels == other.fromPixels && one.hasSameOutline(as: other)
    }

    /// To coordinates that count from the shape's centre.
    var fromPixels: CGAffineTransform {
        CGAffineTransform(a: spans.a, b: spans.b, c: spans.c, d: spans.d, tx: spans.tx, ty: spans.ty)
    }

    /// Whether they are the same before their transforms.
    func hasSameOutline(as other: RoundedBox) -> Bool {
        spans.half_width == other.spans.half_width && spans.half_height == other.spans.half_height
            && spans.radius == other.spans.radius && spans.squareness == other.spans.squareness
            && spans.square_corners == other.spans.square_corners
    }

    fileprivate func spans(fromColumn origin: Int) -> span_box {
        var moved = spans
        moved.tx += spans.a * Double(origin)
        moved.ty += spans.b * Double(origin)
        return moved
    }
}

extension Bitmap {
    /// Lays a colour over the part of `box` that is in `shape` and not in `hole`.
    package func fill(_ shape: RoundedBox, around hole: RoundedBox? = nil, with pixel: Pixel, in box: PixelBox) {
        raster.fill(shape, around: hole, with: pixel, in: box)
    }

    /// Makes the part of `box` that is in `shape` transparent.
    package func erase(_ shape: RoundedBox, in box: PixelBox) {
        raster.fillSpans(of: shape, around: nil, with: 0, in: box)
    }
}

extension Raster {
    mutating func fill(_ shape: RoundedBox, around hole: RoundedBox?, with pixel: Pixel, in box: PixelBox) {
        if pixel != 0 { fillSpans(of: shape, around: hole, with: pixel, in: box) }
    }

    fileprivate mutating func fillSpans(
        of shape: RoundedBox, around hole: RoundedBox?, with pixel: Pixel, in box: PixelBox
    ) {
        let box = box.intersection(shape.pixelBox).intersection(bounds)
        guard !box.isEmpty else { return }
        touched = touched.union(box)
        // Spans reach only 32,768 columns from their origin, and a tile may lie further out.
        let origin = bounds.minX / Bitmap.sideLimit * Bitmap.sideLimit
        let target = span_target(
            first: address(x: box.minX, y: box.minY), stride: bounds.width, left: Int32(box.minX - origin),
            top: Int32(box.minY), right: Int32(box.maxX - origin), bottom: Int32(box.maxY), wash: Self.kernels.wash)
        var outside = shape.spans(fromColumn: origin)
        if var inside = hole?.spans(fromColumn: origin) {
            Self.fillSpans(target, &outside, &inside, pixel)
        } else {
            Self.fillSpans(target, &outside, nil, pixel)
        }
    }
}
