/// Paints a display list into a strip that is small enough to stay in the processor's cache, where painting a pixel
/// several times costs little.
///
/// `DisplayList.paint` cuts the damage into strips, and gives each thread a painter of its own. For one strip:
/// 1. The painter looks for the frontmost large opaque area in it. What lies beneath is painted only around that area, in the
///    same way, so most hidden pixels are never made.
/// 2. The remaining operations are performed back to front, each on the part of the strip that it covers.
/// 3. A group is painted into a spare strip, and then drawn as one. A mix, which is a clip or a mask, paints the strip both
///    with and without its content, and blends the two by its weights.
///
/// What always holds:
/// - An operation gives a pixel the same value whichever box it is painted in. So a repair equals a picture that is drawn
///   from nothing, and strips need no order.
/// - Nothing outside the box is written, and no box is larger than a spare strip.
/// - Spare strips are kept, so a frame allocates none.
final class StripPainter {
    /// The most pixels in a strip.
    static let capacity = 1 << 16

    /// Going round an opaque area pays from this many pixels on.
    private static let leastHiddenArea = 2048
    private static let spareLimit = 8

    private var spares: [UnsafeMutablePointer<Pixel>] = []

    deinit {
        for spare in spares { spare.deallocate() }
    }

    /// Replaces the pixels of `box`.
    func paint(_ list: DisplayList, _ box: PixelBox, into target: inout Raster) {
        assert(box.isEmpty || target.bounds.contains(box), "A strip lies outside its bitmap")
        if target.isOpaque { target.prefetch(box) }
        paint(list, upTo: list.areas.count, box, clears: true, into: &target)
    }

    private func paint(_ list: DisplayList, upTo end: Int, _ box: PixelBox, clears: Bool, into target: inout Raster) {
        assert(end <= list.operations.count && list.areas.count == list.operations.count, "Each operation has one area")
        var next = 0
        let worthwhile = max(Self.leastHiddenArea, box.area / 8)
        if let (hider, hidden) = list.largestOpaqueArea(in: box, upTo: end, enough: worthwhile),
            hidden == box || hidden.area >= worthwhile
        {
            box.forEachPart(outside: hidden) { paint(list, upTo: hider, $0, clears: clears, into: &target) }
            next = hidden == box ? copyOverBlack(list, from: hider, upTo: end, box, into: &target) : hider
        } else if clears {
            target.set(box, to: 0)
        }
        while next < end {
            let part = list.areas[next].covered.intersection(box)
            if !part.isEmpty {
                perform(list, at: next, in: part, into: &target)
            }
            next += 1
        }
    }

    private func lay(_ list: DisplayList, over box: PixelBox, into target: inout Raster) {
        if !box.isEmpty { paint(list, upTo: list.areas.count, box, clears: false, into: &target) }
    }

    /// Premultiplied pixels over black are those same pixels, so for ink on a black canvas one copy does the work of a
    /// fill and a blend. The operation at `first` covers `box`. Returns the first operation that is still to be done.
    private func copyOverBlack(
        _ list: DisplayList, from first: Int, upTo end: Int, _ box: PixelBox, into target: inout Raster
    ) -> Int {
        guard target.isOpaque, case .fill(.black) = list.operations[first],
            let next = list.areas[(first + 1)..<end].firstIndex(where: { $0.covered.intersects(box) }),
            case .copy(let source, let dx, let dy, tint: .white) = list.operations[next],
            list.areas[next].covered.contains(box)
        else { return first }
        target.set(box, to: source.bitmap.raster.offset(dx: dx, dy: dy))
        return next + 1
    }

    // Groups and mixes recurse, so whatever needs room on the stack is left to functions that do not.
    private func perform(_ list: DisplayList, at index: Int, in box: PixelBox, into target: inout Raster) {
        switch list.operations[index] {
        case .group(let list, let tint):
            var apart = takeSpare(for: box)
            paint(list, upTo: list.areas.count, box, clears: true, into: &apart)
            target.draw(apart, tint: tint, in: box)
            giveBack(apart)
        case .mix(let mix):
            lay(mix.shown, over: box.intersection(mix.whole), into: &target)
            box.forEachPart(outside: mix.whole) { perform(mix, in: $0, into: &target) }
        default: performSimple(list, at: index, in: box, into: &target)
        }
    }

    private func performSimple(_ list: DisplayList, at index: Int, in box: PixelBox, into target: inout Raster) {
        switch list.operations[index] {
        case .fill(let pixel): target.fill(box, with: pixel)
        case .shape(_, _, let pixel) where list.areas[index].opaque.contains(box):
            target.set(box, to: pixel)
        case .shape(let shape, nil, let pixel):
            let solid = shape.covers(box) ? box : shape.solidRows.intersection(box)
            target.fill(solid, with: pixel)
            box.forEachPart(outside: solid) { target.fill(shape, around: nil, with: pixel, in: $0) }
        case .shape(let shape, let hole, let pixel): target.fill(shape, around: hole, with: pixel, in: box)
        case .copy(let source, let dx, let dy, let tint):
            target.draw(source.bitmap.raster.offset(dx: dx, dy: dy), tint: tint, in: box)
        case .resample(let resampling, let tint):
            let spare = takeSpare(for: box)
            resampling.paint(box, tint: tint, into: &target, buffer: spare.first)
            giveBack(spare)
        case .group, .mix: preconditionFailure("These are not simple")
        }
    }

    private func perform(_ mix: DisplayList.Mix, in box: PixelBox, into target: inout Raster) {
        var other = takeSpare(for: box)
        other.set(box, to: target)
        lay(mix.otherwise, over: box, into: &other)
        lay(mix.shown, over: box, into: &target)
        finish(mix, with: other, into: &target)
    }

    private func finish(_ mix: DisplayList.Mix, with other: Raster, into target: inout Raster) {
        var weights = takeSpare(for: other.bounds)
        paint(mix.weights, other.bounds, into: &weights)
        target.mix(with: other, by: weights)
        giveBack(weights)
        giveBack(other)
    }

    /// Lends pixels for `box`, with anything in them.
    private func takeSpare(for box: PixelBox) -> Raster {
        assert(box.area <= Self.capacity, "A box does not fit a spare strip")
        return Raster(
            first: spares.popLast() ?? .allocate(capacity: Self.capacity), bounds: box, isOpaque: false, touched: box)
    }

    private func giveBack(_ spare: Raster) {
        if spares.count < Self.spareLimit { spares.append(spare.first) } else { spare.first.deallocate() }
    }
}
