import FingertipCollections
import FingertipPosix
import FingertipRaster
import Synchronization

/// How an upright image falls on the pixels, but for whole pixels of its place.
struct ImageFit: Hashable {
    private let scale, rest: SIMD2<Double>

    /// It is nil for an image that is turned or mirrored.
    static func splitting(_ transform: CGAffineTransform) -> (fit: ImageFit, dx: Int, dy: Int)? {
        guard transform.b == 0, transform.c == 0, transform.a > 0, transform.d > 0,
            abs(transform.tx) + abs(transform.ty) < PixelBox.limit / 2
        else { return nil }
        let place = SIMD2(transform.tx, transform.ty)
        let whole = (place + 0.25).rounded(.down)
        // Errors of arithmetic differ from one place to the next.
        let rest = ((place - whole) * 0x1p20).rounded(.toNearestOrEven) / 0x1p20
        return (ImageFit(scale: SIMD2(transform.a, transform.d), rest: rest), Int(whole.x), Int(whole.y))
    }

    var transform: CGAffineTransform { CGAffineTransform(a: scale.x, b: 0, c: 0, d: scale.y, tx: rest.x, ty: rest.y) }
}

// Whatever the cache holds, each of these gives the same pixels for the same question.
extension CGImage {
    /// More than a screen of 3840×2160.
    private static let mostFittedPixels = 9 << 20
    /// A new window paints all of itself twice, which does not yet say that it will do so again.
    private static let paintingsBeforeFitting = 2.5
    private static let fitLimit = 8
    private static let mostPreparedPixels = 4 << 20
    private static let mostPinnedPixels = 1 << 18

    /// The version to resample when a pixel of the image spans `magnification` pixels of the target.
    /// Bilinear filtering skips pixels, and so sparkles, below a half.
    package func bitmap(forMagnification magnification: CGSize, use: PixelCache.Use) -> Bitmap {
        func halvings(of side: Int, for magnification: CGFloat) -> Int {
            var count = 0
            while side > 1 << count, magnification * CGFloat(1 << count) <= 0.5 { count += 1 }
            return count
        }
        return bitmap(
            halved: SIMD2(
                halvings(of: width, for: magnification.width), halvings(of: height, for: magnification.height)),
            use: use)
    }

    func bitmap(halved halvings: SIMD2<Int>, use: PixelCache.Use) -> Bitmap {
        if let known = knownBitmap(halved: halvings, use: use) { return known }
        let steps = (min(halvings.min(), file?.mostHalvings ?? 0)...halvings.max()).map {
            pointwiseMin(halvings, SIMD2(repeating: $0))
        }
        let nearest = steps.indices.reversed().firstResult { index -> (index: Int, bitmap: Bitmap)? in
            knownBitmap(halved: steps[index], use: .once).map { (index, $0) }
        }
        var result = nearest?.bitmap ?? decode(halvings: steps[0].x)
        for (from, to) in zip(steps, steps.dropFirst()).dropFirst(nearest?.index ?? 0) {
            result = result.halved(width: to.x > from.x, height: to.y > from.y) ?? result
        }
        PixelCache.shared.keep(result, as: .halved(halvings), of: ObjectIdentifier(self), for: use)
        return result
    }

    /// Returns the image as it falls on the screen, to be copied from then on, once resampling it for `clip` and for
    /// earlier frames has cost more than making that.
    package func fitted(through transform: CGAffineTransform, in clip: PixelBox) -> (bitmap: Bitmap, dx: Int, dy: Int)?
    {
        guard let (fit, dx, dy) = ImageFit.splitting(transform) else { return nil }
        let identity = ObjectIdentifier(self)
        if let known = PixelCache.shared.bitmap(.fitted(fit), of: identity, for: .screen) { return (known, dx, dy) }
        let box = PixelBox(enclosing: bounds.rect.applying(fit.transform))
        guard box.area <= Self.mostFittedPixels else { return nil }
        let painted = resampledAreas.withLock { areas in
            if areas[fit] == nil, areas.count >= Self.fitLimit { areas = [:] }
            areas[fit, default: 0] += box.offset(dx: dx, dy: dy).intersection(clip).area
            return areas[fit, default: 0]
        }
        guard Double(painted) > Self.paintingsBeforeFitting * Double(box.area), let bitmap = paint(fit) else {
            return nil
        }
        // An image that has had other sizes is likely to get more.
        let hasOneSize = resampledAreas.withLock { areas in
            defer { areas[fit] = 0 }
            return areas.count == 1
        }
        if hasOneSize { PixelCache.shared.forget(identity) }
        PixelCache.shared.keep(bitmap, as: .fitted(fit), of: identity, for: .screen)
        return (bitmap, dx, dy)
    }

    /// How the image is filtered for the screen.
    package func resampling(through projection: Projection) -> (bitmap: Bitmap, projection: Projection) {
        let magnification = projection.affine?.magnification ?? CGSize(width: 1, height: 1)
        let reduced = bitmap(forMagnification: magnification, use: .screen)
        return (
            reduced,
            Projection(CGAffineTransform(mapping: reduced.bounds.rect, onto: bounds.rect)).concatenating(projection)
        )
    }

    /// Decodes the sizes that a screen can show. The small ones are never let go, so a grid has nothing left to decode.
    func prepare() {
        guard file != nil else { return }
        for count in 0... {
            let halvings = SIMD2(repeating: count)
            let area = bounds.halved(halvings).area
            guard area <= Self.mostPreparedPixels else { continue }
            let isSmall = area <= Self.mostPinnedPixels
            let pixels = Pinned(bitmap: bitmap(halved: halvings, use: isSmall ? .once : .drawing))
            if isSmall { pinned.withLock { $0[halvings] = pixels } }
            if isSmall, count >= file?.mostHalvings ?? 0 { return }
        }
    }

    private func knownBitmap(halved halvings: SIMD2<Int>, use: PixelCache.Use) -> Bitmap? {
        if halvings == .zero, let whole = ownBitmap ?? late?.bitmap { return whole }
        return pinned.withLock { $0[halvings] }?.bitmap
            ?? PixelCache.shared.bitmap(.halved(halvings), of: ObjectIdentifier(self), for: use)
    }

    private func decode(halvings: Int) -> Bitmap {
        if let decoded = file?.decode(halvings: halvings) { return decoded }
        Program.warnOnce("a picture of \(width)×\(height) is not shown: its file is damaged, or has been written over")
        guard let blank = Bitmap(bounds: bounds.halved(SIMD2(repeating: halvings)), isOpaque: isOpaque) else {
            fatalError("There is no memory for a picture of \(width)×\(height)")
        }
        return blank
    }

    private func paint(_ fit: ImageFit) -> Bitmap? {
        let (source, projection) = resampling(through: Projection(fit.transform))
        guard projection.affine?.nearestPixelOffset == nil, let resampling = Resampling(source, through: projection)
        else { return nil }
        let area = bounds.rect.applying(fit.transform)
        let inner = PixelBox(within: area.insetBy(dx: -1e-5, dy: -1e-5))
        let isSolid = isOpaque && inner == PixelBox(enclosing: area.insetBy(dx: 1e-5, dy: 1e-5))
        var list = DisplayList()
        list.append(resampling, in: resampling.pixelBox)
        return list.bitmap(of: isSolid ? inner : resampling.pixelBox, isOpaque: isSolid)
    }
}

extension CGAffineTransform {
    /// How long a unit step along each axis becomes.
    package var magnification: CGSize { CGSize(width: CGPoint(x: a, y: b).length, height: CGPoint(x: c, y: d).length) }
}
