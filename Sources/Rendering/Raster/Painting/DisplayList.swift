/// What to draw, back to front, in pixels. Equal lists paint equal pictures.
package struct DisplayList: Equatable {
    package enum Operation: Equatable {
        case fill(Pixel)
        indirect case shape(RoundedBox, hole: RoundedBox?, Pixel)
        case copy(BitmapVersion, dx: Int, dy: Int, tint: Pixel)
        indirect case resample(Resampling, tint: Pixel)
        /// Drawn apart, then faded or tinted as one.
        case group(DisplayList, tint: Pixel)
        indirect case mix(Mix)
    }

    /// Two lists that are each drawn over what is there, and then mixed. It clips, masks and dissolves.
    package struct Mix: Equatable {
        let shown, otherwise: DisplayList
        /// Its alpha says how much of `shown` to take.
        let weights: DisplayList
        /// Where the weights are known to be full.
        let whole: PixelBox

        package init(
            _ shown: DisplayList, by weights: DisplayList, whole: PixelBox = .empty,
            otherwise: DisplayList = DisplayList()
        ) {
            self.shown = shown
            self.otherwise = otherwise
            self.weights = weights
            self.whole = whole
        }
    }

    struct Area: Equatable {
        let covered, opaque: PixelBox
    }

    /// Enough for the repair of a small area.
    private static let usualCount = 4

    // Apart from the operations, so that looking for what meets a box reads nothing else.
    private(set) var areas: [Area] = []
    private(set) var operations: [Operation] = []

    package private(set) var extents = PixelBox.empty
    /// About how long it takes to paint, where filling one pixel takes 1.
    package private(set) var cost = 0

    package init() {}

    /// Adds an operation that stays in `box` and hides all that is behind `opaque`.
    package mutating func append(_ operation: Operation, in box: PixelBox, opaque: PixelBox = .empty) {
        guard !box.isEmpty else { return }
        if areas.isEmpty {
            areas.reserveCapacity(Self.usualCount)
            operations.reserveCapacity(Self.usualCount)
        }
        areas.append(Area(covered: box, opaque: opaque.intersection(box)))
        operations.append(operation)
        extents = extents.union(box)
        cost += operation.cost(in: box)
    }

    /// The search goes from the front, and ends at one that covers most of `box`, or has `enough` pixels.
    func largestOpaqueArea(in box: PixelBox, upTo end: Int, enough: Int = .max) -> (index: Int, area: PixelBox)? {
        var largest = (index: 0, area: PixelBox.empty)
        var index = end
        while index > 0, 2 * largest.area.area <= box.area, largest.area.area < enough {
            index -= 1
            guard areas[index].covered.intersects(box) else { continue }
            var opaque = areas[index].opaque.intersection(box)
            if opaque.isEmpty, case .resample(let resampling, let tint) = operations[index], tint.isOpaque {
                opaque = resampling.opaqueColumns(of: areas[index].covered.intersection(box))
            }
            if !opaque.isEmpty, opaque != box, case .shape(let shape, nil, _) = operations[index],
                areas[index].covered.contains(box), shape.covers(box)
            {
                opaque = box
            }
            if opaque.area > largest.area.area { largest = (index, opaque) }
        }
        return largest.area.isEmpty ? nil : largest
    }

    package mutating func append(contentsOf list: DisplayList) {
        for (area, operation) in zip(list.areas, list.operations) {
            append(operation, in: area.covered, opaque: area.opaque)
        }
    }

    /// Adds a bitmap that is moved by whole pixels.
    package mutating func append(_ bitmap: Bitmap, dx: Int, dy: Int, tint: Pixel = .white, in clip: PixelBox) {
        let box = bitmap.raster.inked.offset(dx: dx, dy: dy).intersection(clip)
        let opaque = bitmap.isOpaque && tint.isOpaque ? box : .empty
        append(.copy(BitmapVersion(bitmap), dx: dx, dy: dy, tint: tint), in: box, opaque: opaque)
    }

    package mutating func append(_ mix: Mix, in box: PixelBox) {
        let hidden = mix.shown.largestOpaqueArea(in: mix.whole, upTo: mix.shown.areas.count)
        append(.mix(mix), in: box, opaque: hidden?.area ?? .empty)
    }

    package mutating func append(_ resampling: Resampling, tint: Pixel = .white, in clip: PixelBox) {
        let opaque = tint.isOpaque ? resampling.opaqueBox : .empty
        append(.resample(resampling, tint: tint), in: resampling.pixelBox.intersection(clip), opaque: opaque)
    }
}

extension DisplayList.Operation {
    fileprivate func cost(in box: PixelBox) -> Int {
        switch self {
        case .fill(let pixel): box.area * (pixel.isOpaque ? 1 : 3)
        case .shape(_, let hole, let pixel): box.area * (hole != nil ? 0 : pixel.isOpaque ? 1 : 3) + box.height * 1000
        case .copy(let source, _, _, let tint): box.area * (source.bitmap.isOpaque && tint == .white ? 2 : 4)
        case .resample: box.area * 16
        case .group(let list, _): list.cost + box.area * 5
        case .mix(let mix):
            mix.shown.cost + mix.otherwise.cost + (box.area - box.intersection(mix.whole).area) * 8
        }
    }
}
