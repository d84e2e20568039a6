import FingertipGeometry
import FingertipRaster
import Glibc

@MainActor
extension DisplayList {
    /// Adds a picture, given the map from its layer's coordinates to pixels.
    mutating func append(_ picture: Picture, through toPixels: Projection, tint: Pixel, in clip: PixelBox) {
        let projection = Projection(picture.placement).concatenating(toPixels)
        let isBlocky =
            picture.isBlocky
            && projection.affine.map { min($0.magnification.width, $0.magnification.height) >= 1 } != false
        switch picture.source {
        case .bitmap(let bitmap): append(bitmap, through: projection, isBlocky: isBlocky, tint: tint, in: clip)
        case .image(let image):
            if !isBlocky, let transform = projection.affine, transform.nearestPixelOffset == nil,
                let (bitmap, dx, dy) = image.fitted(through: transform, in: clip)
            {
                return append(bitmap, dx: dx, dy: dy, tint: tint, in: clip)
            }
            let (reduced, enlarging) = image.resampling(through: projection)
            append(reduced, through: enlarging, isBlocky: isBlocky, tint: tint, in: clip)
        case .tiles(let store):
            guard let transform = projection.affine, transform.isInvertible, !clip.isEmpty else { return }
            let area = clip.grown(by: 1).rect.applying(transform.inverted())
            // A skew spreads the area further than the magnification says, and the number of tiles must stay small.
            let spread = max(area.width, area.height) / CGFloat(max(clip.width, clip.height, 16384))
            let magnification = min(transform.magnification.width, transform.magnification.height, 1 / spread)
            for tile in store.tiles(showing: area, magnification: magnification) {
                append(tile, through: transform.scaledBy(x: tile.coarseness, y: tile.coarseness), tint: tint, in: clip)
            }
        }
    }

    private mutating func append(
        _ bitmap: Bitmap, through projection: Projection, isBlocky: Bool, tint: Pixel, in clip: PixelBox
    ) {
        if let (dx, dy) = projection.affine?.nearestPixelOffset {
            append(bitmap, dx: dx, dy: dy, tint: tint, in: clip)
        } else if let resampling = Resampling(bitmap, through: projection, isBlocky: isBlocky) {
            append(resampling, tint: tint, in: clip)
        }
    }

    private mutating func append(
        _ tile: TiledStore.Tile, through transform: CGAffineTransform, tint: Pixel, in clip: PixelBox
    ) {
        if let (dx, dy) = transform.nearestPixelOffset {
            append(tile.bitmap, dx: dx, dy: dy, tint: tint, in: clip.intersection(tile.cell.offset(dx: dx, dy: dy)))
        } else if let resampling = Resampling(
            tile.bitmap, through: Projection(transform), tile: (tile.cell, tile.picture))
        {
            append(resampling, tint: tint, in: clip)
        }
    }
}
