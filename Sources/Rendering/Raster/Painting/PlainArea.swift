/// Pixels that are all the same.
package struct PlainArea {
    package let box: PixelBox
    package let pixel: Pixel

    package init(box: PixelBox, pixel: Pixel) {
        self.box = box
        self.pixel = pixel
    }
}

extension DisplayList {

    /// A part of `box` that the list is known to leave in one colour. `beneath` is what is known of the pixels that the
    /// list will be drawn over.
    package func plainArea(in box: PixelBox, beneath: PlainArea?) -> PlainArea? {
        guard let front = areas.lastIndex(where: { $0.covered.intersects(box) }) else {
            return beneath.map { PlainArea(box: $0.box.intersection(box), pixel: $0.pixel) }
        }
        return switch operations[front] {
        case .fill(let pixel), .shape(_, _, let pixel):
            PlainArea(box: areas[front].opaque.intersection(box), pixel: pixel)
        case .copy, .resample, .group, .mix: nil
        }
    }

}
