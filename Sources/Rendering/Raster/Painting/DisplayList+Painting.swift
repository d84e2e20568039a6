import FingertipPosix
import Synchronization

extension DisplayList {
    private struct Workshop: @unchecked Sendable {
        /// One for each member of the pool.
        let painters = (0..<WorkerPool.sizeLimit).map { _ in StripPainter() }
    }

    /// Threads share the memory's bandwidth and so add to the total work. They are for frames that would take this
    /// long, in seconds, as judged after `trialTime`.
    private static let leastSharedTime = 0.008
    private static let trialTime = 0.001
    private static let leastSurveyedArea = 1 << 16
    private static let workshop = Mutex(Workshop())

    /// Replaces the pixels of `boxes`, which must not overlap.
    package func paint(_ boxes: some Collection<PixelBox>, into bitmap: Bitmap) {
        var strips: [PixelBox] = []
        strips.reserveCapacity(boxes.count)
        for box in boxes { box.intersection(bitmap.bounds).appendStrips(to: &strips) }
        var target = bitmap.raster
        Self.workshop.withLock { workshop in
            let doneCount = paintAlone(strips, by: workshop.painters[0], into: &target)
            if doneCount < strips.count { share(strips[doneCount...], among: workshop.painters, into: &target) }
        }
        bitmap.touched = target.touched
    }

    /// Replaces the pixels of `region`, but leaves alone what already has the right colour from the last time.
    ///
    /// Writing to memory is most of what a large frame costs, and where flat panels move, half of it changes nothing.
    package func repaint(_ region: Region, in bitmap: Bitmap) {
        let boxes = region.joinedBoxes
        guard let largest = boxes.max(by: { $0.area < $1.area }), largest.area >= Self.leastSurveyedArea else {
            return paint(boxes, into: bitmap)
        }
        let plain = PlainAreaSurvey(of: self, in: largest).areas
        let known = bitmap.plain.revision == bitmap.revision ? bitmap.plain.areas : []
        var done: [PixelBox] = []
        var fresh: [PlainArea] = []
        for area in plain {
            let countBefore = done.count
            for old in known where old.pixel == area.pixel && old.box.intersects(area.box) {
                done.append(old.box.intersection(area.box))
            }
            guard done.count == countBefore, area.box.width >= largest.width / 4 else { continue }
            done.append(area.box)
            fresh.append(area)
        }
        let rest = Region(bounds: region.bounds)
        rest.add(region)
        rest.subtract(done)
        for area in fresh { bitmap.set(area.box, to: area.pixel) }
        paint(rest.joinedBoxes, into: bitmap)
        bitmap.plain = (plain, bitmap.revision)
    }

    /// Returns a new picture of `box`, or nil if that is empty or too large.
    package func bitmap(of box: PixelBox, isOpaque: Bool = false) -> Bitmap? {
        guard let bitmap = Bitmap(bounds: box, isOpaque: isOpaque) else { return nil }
        if box.area > StripPainter.capacity { bitmap.providePages(of: extents) }
        paint([box], into: bitmap)
        return bitmap
    }

    /// Returns how many strips it painted: all, unless they turn out to be slow enough to share.
    private func paintAlone(_ strips: [PixelBox], by painter: StripPainter, into target: inout Raster) -> Int {
        let start = MonotonicClock.now
        let total = strips.reduce(0) { $0 + $1.area }
        var done = 0
        for (index, strip) in strips.enumerated() {
            painter.paint(self, strip, into: &target)
            done += strip.area
            guard total - done > 2 * StripPainter.capacity, case let spent = MonotonicClock.now - start,
                spent > Self.trialTime
            else { continue }
            if spent * Double(total - done) / Double(done) > Self.leastSharedTime { return index + 1 }
        }
        return strips.count
    }

    private func share(_ strips: ArraySlice<PixelBox>, among painters: [StripPainter], into target: inout Raster) {
        let before = target
        let touched = Mutex(before.touched)
        let next = Atomic(strips.startIndex)
        WorkerPool.shared.share { member in
            var own = before
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < strips.endIndex {
                painters[member].paint(self, strips[index], into: &own)
            }
            touched.withLock { $0 = $0.union(own.touched) }
        }
        target.touched = touched.withLock { $0 }
    }
}

extension PixelBox {
    fileprivate func appendStrips(to strips: inout [PixelBox]) {
        guard !isEmpty else { return }
        let rows = StripPainter.capacity / width
        for top in stride(from: minY, to: maxY, by: rows) {
            strips.append(PixelBox(minX: minX, minY: top, maxX: maxX, maxY: Swift.min(top + rows, maxY)))
        }
    }
}
