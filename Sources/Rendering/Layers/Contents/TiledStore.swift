import FingertipGeometry
import FingertipRaster
import Glibc

/// The drawing of a very large layer, of which only the tiles that are shown are drawn.
@MainActor
final class TiledStore {
    struct Tile {
        /// It reaches a pixel past its cell, for filtering to read.
        let bitmap: Bitmap
        let cell: PixelBox
        /// The whole drawing, at the tile's resolution.
        let picture: PixelBox
        /// How many of the store's pixels lie along one of the tile's.
        let coarseness: CGFloat
    }

    private struct Key: Hashable {
        let index: SIMD2<Int>
        let halvings: Int
    }

    private struct Entry {
        /// Nil if the layer drew nothing there.
        let store: BackingStore?
        var lastUse: Int
    }

    /// In pixels. cairo's coordinates end here, so a longer layer is drawn at a lower resolution.
    static let sideLimit: CGFloat = 4_000_000
    private static let grid = TileGrid(width: 1024, height: 512)
    /// 64 MB, unless more are on the screen at once.
    private static let tileLimit = 32

    let bounds: PixelBox
    private let transform: CGAffineTransform
    private weak var layer: CALayer?
    private var entries: [Key: Entry] = [:]
    private var invalid: Region?
    private var useCount = 0

    init(of layer: CALayer, through transform: CGAffineTransform, in bounds: PixelBox) {
        self.layer = layer
        self.transform = transform
        self.bounds = bounds
    }

    func invalidate(_ rect: CGRect) {
        invalid = invalid ?? Region(bounds: bounds)
        invalid?.add(PixelBox(enclosing: rect.applying(transform)))
        entries = entries.filter { $0.value.store != nil }
        for entry in entries.values { entry.store?.invalidate(rect) }
    }

    func takeInvalidRegion() -> Region? { invalid.take() }

    /// Returns the tiles that show `area`, up to date, and no finer than is of use at this magnification.
    func tiles(showing area: CGRect, magnification: CGFloat) -> [Tile] {
        let halvings = Int((-log2(magnification)).clamped(to: 0...40))
        let coarseness = CGFloat(1 << halvings)
        let reduction = CGAffineTransform(scaleX: 1 / coarseness, y: 1 / coarseness)
        let picture = PixelBox(enclosing: bounds.rect.applying(reduction))
        let wanted = PixelBox(enclosing: area.applying(reduction)).intersection(picture)
        useCount += 1
        defer { dropOldestTiles() }
        return Self.grid.cells(meeting: wanted).compactMap { index, cell in
            let key = Key(index: index, halvings: halvings)
            let box = cell.grown(by: 1).intersection(picture)
            return store(for: key, through: transform.concatenating(reduction), in: box).map {
                Tile(bitmap: $0.bitmap, cell: cell, picture: picture, coarseness: coarseness)
            }
        }
    }

    private func store(for key: Key, through transform: CGAffineTransform, in box: PixelBox) -> BackingStore? {
        let known = entries[key]
        guard let layer, !layer.contentsSource.isDrawing else { return known?.store }
        known?.store?.repair(drawing: layer)
        let store = known.map(\.store) ?? BackingStore(drawing: layer, through: transform, in: box)
        entries[key] = Entry(store: store, lastUse: useCount)
        return store
    }

    private func dropOldestTiles() {
        guard entries.count > Self.tileLimit else { return }
        let oldestKept = entries.values.map(\.lastUse).sorted(by: >)[Self.tileLimit - 1]
        entries = entries.filter { $0.value.lastUse >= oldestKept }
    }
}
