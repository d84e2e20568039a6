import FingertipGeometry
import FingertipRaster

/// The insides of one layer as they were painted, in tiles that move with them.
///
/// When the layer moves, fades or scrolls, the tiles are copied, and only the strip that is new is drawn.
@MainActor
final class KeptPixels {
    struct PlacedTile {
        let bitmap: Bitmap
        let dx, dy: Int
        /// On the screen.
        let box: PixelBox
    }

    /// All but the sublayers that the pixels depend on.
    private struct Look: Equatable {
        /// It leaves out the whole pixels of the translation.
        let transform: CGAffineTransform
        let ground: Pixel
        /// Set for a layer with contents, which do not scroll with its sublayers.
        let bounds: CGRect?
    }

    private final class Tile {
        let bitmap: Bitmap
        var lastFrame = 0
        private var painted = PixelBox.empty
        private var outdated = PixelBox.empty

        init(_ bitmap: Bitmap) { self.bitmap = bitmap }

        func invalidate(_ box: PixelBox) {
            if box.intersects(painted) { outdated = outdated.union(box.intersection(painted)) }
        }

        /// Returns what must be painted for `box` to be up to date, and counts it as done.
        func takeWork(toShow box: PixelBox) -> [PixelBox] {
            var work = outdated.isEmpty ? [] : [outdated]
            painted.union(box).forEachPart(outside: painted) { work.append($0) }
            painted = painted.union(box)
            outdated = .empty
            return work
        }
    }

    static let grid = TileGrid(width: 512, height: 256)
    /// Pixels are kept once they have held still for this many frames.
    private static let patience = 3
    /// New memory is slow to come, so a screenful of tiles is gathered over several frames.
    private static let newTilesPerFrame = 4

    private(set) var lastFrame: Int
    private unowned let keeper: PixelKeeper
    private var look: Look?
    private var tiles: [SIMD2<Int>: Tile] = [:]
    private var steadyFrames = 0
    private var changedArea = 0

    init(in keeper: PixelKeeper) {
        self.keeper = keeper
        lastFrame = keeper.frame
    }

    var tileCount: Int { tiles.count }

    /// `rect` is in the layer's coordinates.
    func invalidate(_ rect: CGRect) {
        guard let look, !rect.isNull else { return }
        let box = PixelBox(enclosing: rect.applying(look.transform)).grown(by: 1)
        changedArea += box.area
        for tile in tiles.values { tile.invalidate(box) }
    }

    /// Puts off keeping what has become cheap to draw.
    func wait() { steadyFrames = 0 }

    func invalidateAll() { look = nil }

    func dropTiles(unusedSince frame: Int) { tiles = tiles.filter { $0.value.lastFrame >= frame } }

    /// Returns up-to-date tiles for all of `ground`, or nil if drawing afresh is the better way.
    func tiles(of layer: CALayer, from view: Viewpoint, over ground: PlainArea) -> [PlacedTile]? {
        let transform = layer.shownSublayersTransform(from: view.transform)
        guard !ground.box.isEmpty, abs(transform.tx) + abs(transform.ty) < PixelBox.limit / 2 else { return nil }
        let shift = CGPoint(x: (transform.tx + 0.25).rounded(.down), y: (transform.ty + 0.25).rounded(.down))
        let dx = Int(shift.x)
        let dy = Int(shift.y)
        let toTiles = CGAffineTransform(translationX: -shift.x, y: -shift.y)
        let bounds = layer.shown.picture == nil ? nil : layer.shown.style.bounds
        let look = Look(transform: transform.concatenating(toTiles).settled, ground: ground.pixel, bounds: bounds)
        guard isSteady(looking: look, in: ground.box) else { return nil }

        let wanted = ground.box.offset(dx: -dx, dy: -dy)
        let cells = Self.grid.cells(meeting: wanted)
        for cell in cells { tiles[cell.index]?.lastFrame = keeper.frame }
        let missing = cells.filter { tiles[$0.index] == nil }
        guard keeper.makeRoom(for: missing.count) else { return nil }
        guard missing.count <= max(Self.newTilesPerFrame, cells.count / 3) else {
            for cell in missing.prefix(Self.newTilesPerFrame) {
                tile(at: cell.index, covering: cell.box, isOpaque: ground.pixel.isOpaque)?.bitmap
                    .providePages(of: cell.box.intersection(wanted))
            }
            return nil
        }
        let shown = cells.compactMap { tile(at: $0.index, covering: $0.box, isOpaque: ground.pixel.isOpaque) }
        guard shown.count == cells.count else { return nil }

        paint(shown, toShow: wanted, of: layer, through: view.transform.concatenating(toTiles), over: ground.pixel)
        return shown.map { tile in
            let box = tile.bitmap.bounds.intersection(wanted).offset(dx: dx, dy: dy)
            return PlacedTile(bitmap: tile.bitmap, dx: dx, dy: dy, box: box)
        }
    }

    private func isSteady(looking newLook: Look, in box: PixelBox) -> Bool {
        if newLook != look { tiles = [:] }
        steadyFrames = newLook == look && changedArea < box.area / 4 ? steadyFrames + 1 : 0
        look = newLook
        changedArea = 0
        lastFrame = keeper.frame
        return steadyFrames >= Self.patience
    }

    private func tile(at index: SIMD2<Int>, covering box: PixelBox, isOpaque: Bool) -> Tile? {
        let tile = tiles[index] ?? Bitmap(bounds: box, isOpaque: isOpaque).map(Tile.init)
        tile?.lastFrame = keeper.frame
        tiles[index] = tile
        return tile
    }

    private func paint(
        _ tiles: [Tile], toShow wanted: PixelBox, of layer: CALayer, through transform: CGAffineTransform,
        over ground: Pixel
    ) {
        let work = tiles.map { $0.takeWork(toShow: $0.bitmap.bounds.intersection(wanted)) }
        let extents = work.joined().reduce(PixelBox.empty) { $0.union($1) }
        guard !extents.isEmpty else { return }
        var view = Viewpoint(transform, clip: extents)
        view.region = Region(bounds: extents)
        for box in work.joined() { view.region?.add(box) }
        var list = DisplayList()
        if ground.isOpaque { list.append(.fill(ground), in: extents, opaque: extents) }
        list.addInsides(of: layer, from: view, opacity: 1)
        for (tile, boxes) in zip(tiles, work) where !boxes.isEmpty { list.paint(boxes, into: tile.bitmap) }
    }
}

extension CGAffineTransform {
    /// Without the errors of arithmetic that differ from one place to the next.
    fileprivate var settled: CGAffineTransform {
        let grain: CGFloat = 0x1p-20
        return CGAffineTransform(
            a: a, b: b, c: c, d: d, tx: (tx / grain).rounded() * grain, ty: (ty / grain).rounded() * grain)
    }
}
