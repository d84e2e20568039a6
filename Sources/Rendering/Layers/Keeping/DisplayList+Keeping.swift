import FingertipGeometry
import FingertipRaster

@MainActor
extension DisplayList {
    /// A smaller layer is not worth a tile.
    private static let leastKeptArea = 1 << 16
    /// Insides are kept if a pixel of them costs more than this, which is three times as much as copying it.
    private static let leastKeptCost = 6

    /// Adds a layer's insides, from the pixels that earlier frames kept if they are costly and have only moved.
    mutating func addKeepingInsides(of layer: CALayer, from view: Viewpoint, opacity: CGFloat) {
        guard !view.clip.isEmpty else { return }
        guard let keeper = view.keeper, view.clip.area >= Self.leastKeptArea, opacity == 1 else {
            return addInsides(of: layer, from: view, opacity: opacity)
        }
        // Only over one known colour do kept pixels equal, to the bit, those that would be drawn.
        guard let kept = layer.keptPixels, let ground = plainArea(in: view.clip, beneath: view.beneath),
            let tiles = kept.tiles(of: layer, from: view, over: ground)
        else {
            let costBefore = cost
            addInsides(of: layer, from: view, opacity: 1)
            if cost - costBefore > Self.leastKeptCost * view.clip.area {
                keeper.considerKeeping(layer)
            } else {
                layer.keptPixels?.wait()
            }
            return
        }
        addInsides(of: layer, from: view, around: ground.box)
        for tile in tiles { append(tile.bitmap, dx: tile.dx, dy: tile.dy, in: tile.box) }
    }

    private mutating func addInsides(of layer: CALayer, from view: Viewpoint, around hole: PixelBox) {
        var rim = view
        rim.keeper = nil
        view.clip.forEachPart(outside: hole) { part in
            rim.clip = part
            addInsides(of: layer, from: rim, opacity: 1)
        }
    }
}
