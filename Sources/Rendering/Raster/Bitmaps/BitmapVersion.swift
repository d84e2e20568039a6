/// A bitmap as it is now. Two are equal only if nothing was drawn into it between them.
package struct BitmapVersion: Equatable {
    /// Names a version without keeping its bitmap alive.
    struct Stamp: Hashable {
        fileprivate let serial, revision: Int
    }

    package let bitmap: Bitmap
    let stamp: Stamp

    package init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
        stamp = Stamp(serial: bitmap.serial, revision: bitmap.revision)
    }

    package static func == (a: Self, b: Self) -> Bool { a.stamp == b.stamp }
}
