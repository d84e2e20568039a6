/// Finds the larger areas that a display list leaves in one opaque colour.
struct PlainAreaSurvey {
    /// Smaller areas are not worth knowing about.
    private static let leastArea = 512
    /// Keeps the search linear in the length of the list.
    private static let countLimit = 256

    private(set) var areas: [PlainArea] = []

    init(of list: DisplayList, in box: PixelBox) { follow(list, in: box) }

    private mutating func follow(_ list: DisplayList, in box: PixelBox) {
        for (area, operation) in zip(list.areas, list.operations) {
            guard case let covered = area.covered.intersection(box), !covered.isEmpty else { continue }
            switch operation {
            case .fill(let pixel) where pixel.isOpaque:
                spoil(covered)
                note(covered, pixel)
            case .fill(let pixel): wash(covered, with: pixel)
            case .shape(let shape, nil, let pixel) where pixel.isOpaque:
                spoil(covered)
                shape.forEachSolidBox { note($0.intersection(covered), pixel) }
            case .mix(let mix):
                covered.forEachPart(outside: mix.whole) { spoil($0) }
                follow(mix.shown, in: covered.intersection(mix.whole))
            case .shape, .copy, .resample, .group: spoil(covered)
            }
        }
    }

    private mutating func note(_ box: PixelBox, _ pixel: Pixel) {
        guard box.area >= Self.leastArea, areas.count < Self.countLimit else { return }
        areas.append(PlainArea(box: box, pixel: pixel))
    }

    private mutating func spoil(_ box: PixelBox) {
        for index in areas.indices.reversed() where areas[index].box.intersects(box) {
            areas.swapAt(index, areas.count - 1)
            let spoiled = areas.removeLast()
            spoiled.box.forEachPart(outside: box) { note($0, spoiled.pixel) }
        }
    }

    private mutating func wash(_ box: PixelBox, with color: Pixel) {
        let before = areas
        spoil(box)
        for area in before {
            var pixel = area.pixel
            Raster.kernels.wash(&pixel, color, 1)
            note(area.box.intersection(box), pixel)
        }
    }
}
