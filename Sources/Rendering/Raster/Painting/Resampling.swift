import CFingertipPixelKernels
import FingertipGeometry
import Glibc

/// A bitmap seen through a projection: filtered bilinearly, with antialiased edges.
///
/// A pixel gets the same value whichever box it is painted in, so a repair matches the picture around it.
package struct Resampling: Equatable {
    /// The distance of a pixel's centre from a straight edge, positive on the inner side.
    private struct Edge: Equatable {
        let perColumn, perRow, offset: CGFloat

        init(_ coefficients: SIMD3<CGFloat>) {
            let unit = coefficients / hypot(coefficients.x, coefficients.y)
            perColumn = unit.x
            perRow = unit.y
            offset = unit.z + (unit.x + unit.y) / 2
        }

        func distance(x: Int, y: Int) -> CGFloat { perColumn * CGFloat(x) + perRow * CGFloat(y) + offset }

        /// Narrows a row to the pixels at `margin` or further in. Of an edge and its opposite, one takes each pixel.
        func narrow(_ row: inout PixelBox, margin: CGFloat) {
            let surplus = distance(x: 0, y: row.minY) - margin
            guard perColumn != 0 else {
                if !(surplus > 0 || surplus == 0 && perRow > 0) { row.maxX = row.minX }
                return
            }
            let crossing = Int((-surplus / perColumn).clamped(to: -PixelBox.limit...PixelBox.limit).rounded(.up))
            if perColumn > 0 { row.minX = max(row.minX, crossing) } else { row.maxX = min(row.maxX, crossing) }
        }
    }

    private struct Quad: Equatable {
        let left, right, top, bottom: Edge

        init(_ box: PixelBox, seenFrom back: Projection) {
            let m = back.numerator
            let u = SIMD3(m.a, m.c, m.tx)
            let v = SIMD3(m.b, m.d, m.ty)
            let w = SIMD3(back.p, back.q, back.w)
            left = Edge(u - CGFloat(box.minX) * w)
            right = Edge(CGFloat(box.maxX) * w - u)
            top = Edge(v - CGFloat(box.minY) * w)
            bottom = Edge(CGFloat(box.maxY) * w - v)
        }

        func narrowing(_ row: PixelBox, margin: CGFloat) -> PixelBox {
            var row = row
            left.narrow(&row, margin: margin)
            right.narrow(&row, margin: margin)
            top.narrow(&row, margin: margin)
            bottom.narrow(&row, margin: margin)
            return row
        }

        func cover(x: Int, y: Int) -> CGFloat {
            func share(_ edge: Edge) -> CGFloat { (edge.distance(x: x, y: y) + 0.5).clamped(to: 0...1) }
            return max(0, share(left) + share(right) - 1) * max(0, share(top) + share(bottom) - 1)
        }
    }

    /// An edge this close to a pixel's own counts as on it; rounding must not decide such things.
    private static let slack = 1e-3
    private static let blockWidth = 256

    /// Every pixel that it may touch.
    package let pixelBox: PixelBox
    /// Pixels that it hides for certain, if it is not faded.
    package let opaqueBox: PixelBox

    let source: BitmapVersion
    /// From the source to pixels, for a whole bitmap with no perspective.
    let placement: CGAffineTransform?

    private let outline: Quad
    private let cell: Quad?
    /// Whether each pixel takes the nearest of the source's, in place of a mix of four.
    private let isBlocky: Bool
    /// To 128ths of the source's pixels, from the centre of the first.
    private let lookup: Projection

    /// A bitmap that is one tile of a `picture` paints only what falls in its `cell`, and meets the next without a seam.
    package init?(
        _ bitmap: Bitmap, through projection: Projection, tile: (cell: PixelBox, picture: PixelBox)? = nil,
        isBlocky: Bool = false
    ) {
        guard projection.isInvertible else { return nil }
        let back = projection.inverted()
        let own = tile.map { $0.cell.intersection($0.picture) } ?? bitmap.bounds
        let seen = projection.bounds(of: own.rect)
        source = BitmapVersion(bitmap)
        self.isBlocky = isBlocky
        placement = tile == nil && !isBlocky ? projection.affine : nil
        outline = Quad(tile?.picture ?? bitmap.bounds, seenFrom: back)
        cell = tile.map { Quad($0.cell, seenFrom: back) }
        pixelBox = PixelBox(enclosing: seen)
        opaqueBox = bitmap.isOpaque && projection.affine?.isUpright == true ? PixelBox(within: seen) : .empty
        let toNearest = CGAffineTransform(translationX: 0.5 + Self.slack, y: 0.5 + Self.slack)
        let exact = Projection(CGAffineTransform(translationX: 0.5, y: 0.5)).concatenating(back).concatenating(
            toNearest.scaledBy(x: 128, y: 128)
                .translatedBy(x: -0.5 - CGFloat(bitmap.bounds.minX), y: -0.5 - CGFloat(bitmap.bounds.minY)))
        lookup = exact.affine.map { Projection($0.inFixedPoint(about: CGPoint.zero.applying(projection))) } ?? exact
    }

    /// The columns of `box` that it hides in every row, if it is not faded.
    func opaqueColumns(of box: PixelBox) -> PixelBox {
        guard source.bitmap.isOpaque, cell == nil else { return .empty }
        // The outline is convex, so the first and the last row decide.
        var columns = box
        for y in [box.minY, box.maxY - 1] {
            let row = outline.narrowing(
                PixelBox(minX: columns.minX, minY: y, maxX: columns.maxX, maxY: y + 1), margin: 0.5)
            columns.minX = row.minX
            columns.maxX = row.maxX
        }
        return columns
    }

    /// Sets every pixel, with no regard for the edges.
    func replacePixels(of target: inout Raster) {
        let box = target.bounds
        target.touched = box
        for y in box.minY..<box.maxY {
            sample(
                PixelBox(minX: box.minX, minY: y, maxX: box.maxX, maxY: y + 1), into: target.address(x: box.minX, y: y))
        }
    }

    /// `buffer` must have room for a row of `box`.
    func paint(_ box: PixelBox, tint: Pixel, into target: inout Raster, buffer: UnsafeMutablePointer<Pixel>) {
        target.claimPages(of: box)
        target.touched = target.touched.union(box)
        withUnsafeTemporaryAllocation(of: PixelBox.self, capacity: box.height) { insides in
            for y in box.minY..<box.maxY {
                let row = PixelBox(minX: box.minX, minY: y, maxX: box.maxX, maxY: y + 1)
                let covered = outline.narrowing(cell?.narrowing(row, margin: 0) ?? row, margin: Self.slack - 0.5)
                let inside = outline.narrowing(covered, margin: 0.5 - Self.slack)
                insides.initializeElement(at: y - box.minY, to: inside)
                covered.forEachPart(outside: inside) { fringe in
                    sample(fringe, into: buffer)
                    fade(buffer, along: fringe)
                    Raster.kernels.blend(target.address(x: fringe.minX, y: y), buffer, 0, tint, fringe.width)
                }
            }
            paint(UnsafeBufferPointer(insides), tint: tint, into: target, buffer: buffer)
        }
    }

    /// The processor cannot foresee what a turned picture reads, and waiting for memory then takes three times as long
    /// as filtering. So it is painted in blocks, and the next block's memory is asked for ahead.
    private func paint(
        _ rows: UnsafeBufferPointer<PixelBox>, tint: Pixel, into target: Raster, buffer: UnsafeMutablePointer<Pixel>
    ) {
        let all = rows.reduce(PixelBox.empty) { $0.union($1) }
        let isTurned = lookup.numerator.b != 0
        let hidesAll = source.bitmap.isOpaque && tint == .white
        var block = all
        if isTurned { block.maxX = block.minX + Self.blockWidth }
        while block.intersects(all) {
            let next = block.offset(dx: block.width, dy: 0)
            if isTurned {
                prefetch(next.intersection(all))
                target.prefetch(next.intersection(all))
            }
            for row in rows {
                guard case let part = row.intersection(block), !part.isEmpty else { continue }
                let pixels = target.address(x: part.minX, y: part.minY)
                sample(part, into: hidesAll ? pixels : buffer)
                if !hidesAll { Raster.kernels.blend(pixels, buffer, 0, tint, part.width) }
            }
            block = next
        }
    }

    private func prefetch(_ box: PixelBox) {
        guard !box.isEmpty else { return }
        func place(_ x: Int, _ y: Int) -> CGPoint { CGPoint(x: x, y: y).applying(lookup) * (1 / 128) }
        let corners = (
            place(box.minX, box.minY), place(box.maxX, box.minY), place(box.maxX, box.maxY), place(box.minX, box.maxY)
        )
        kernel_prefetch(
            image, [corners.0.x, corners.1.x, corners.2.x, corners.3.x],
            [corners.0.y, corners.1.y, corners.2.y, corners.3.y])
    }

    private func sample(_ row: PixelBox, into pixels: UnsafeMutablePointer<Pixel>) {
        let m = lookup.numerator
        let y = CGFloat(row.minY)
        let line = kernel_line(
            u: m.c * y + m.tx, v: m.d * y + m.ty, w: lookup.q * y + lookup.w, du: m.a, dv: m.b, dw: lookup.p)
        guard isBlocky else { return Raster.kernels.sample(pixels, image, line, Int32(row.minX), row.width) }
        let size = source.bitmap.bounds
        let first = source.bitmap.pixels
        let alpha = source.bitmap.isOpaque ? Pixel.black : 0
        for x in row.minX..<row.maxX {
            let step = 1 / (128 * (line.w + line.dw * CGFloat(x)))
            let column = ((line.u + line.du * CGFloat(x)) * step + 0.5).clamped(to: 0...CGFloat(size.width - 1))
            let level = ((line.v + line.dv * CGFloat(x)) * step + 0.5).clamped(to: 0...CGFloat(size.height - 1))
            pixels[x - row.minX] = first[Int(level) * size.width + Int(column)] | alpha
        }
    }

    private var image: kernel_image { source.bitmap.raster.kernelImage }

    private func fade(_ pixels: UnsafeMutablePointer<Pixel>, along fringe: PixelBox) {
        for x in fringe.minX..<fringe.maxX {
            let level = Pixel(outline.cover(x: x, y: fringe.minY) * 256 + 0.5 + Self.slack)
            let pixel = pixels[x - fringe.minX]
            let even = ((pixel & 0x00ff_00ff) * level + 0x0080_0080) >> 8
            let odd = (pixel >> 8 & 0x00ff_00ff) * level + 0x0080_0080
            pixels[x - fringe.minX] = even & 0x00ff_00ff | odd & 0xff00_ff00
        }
    }
}

extension CGAffineTransform {
    /// Rounded for the kernel's quickest way. That is done from the pixel at `anchor`, so it moves with the picture.
    fileprivate func inFixedPoint(about anchor: CGPoint) -> CGAffineTransform {
        func rounded(_ value: CGFloat) -> CGFloat { (value * 0x1p16).rounded() / 0x1p16 }
        let corner = PixelBox(nearest: CGRect(origin: anchor, size: .zero)).rect.origin
        let start = corner.applying(self)
        return CGAffineTransform(
            a: rounded(a), b: rounded(b), c: rounded(c), d: rounded(d), tx: rounded(start.x), ty: rounded(start.y)
        ).translatedBy(x: -corner.x, y: -corner.y)
    }
}
