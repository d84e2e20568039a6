import FingertipGeometry
import FingertipRaster

/// A layer and all in it as one picture, which is kept until their look changes.
///
/// Perspective, transitions and `shouldRasterize` work on it.
@MainActor
final class Flattening {
    private struct Recipe: Equatable {
        let look: LayerStyle
        let insidesRevision: Int
        let shadow: Picture?
        let shadowOpacity: CGFloat?
        let scale: CGFloat
    }

    /// 64 MB. A larger layer is flattened at a lower resolution.
    private static let pixelLimit: CGFloat = 4096 * 4096

    let picture: Picture?
    private let recipe: Recipe

    /// Flattens a layer that covers `extent`, as it is shown.
    static func of(_ layer: CALayer, extent: CGRect, scale: CGFloat, reusing old: Flattening? = nil) -> Flattening {
        let recipe = Recipe(
            look: layer.shown.style.look, insidesRevision: layer.shown.insidesRevision,
            shadow: layer.shown.shadow?.picture,
            shadowOpacity: layer.shown.shadow?.opacity, scale: scale)
        return old.flatMap { $0.recipe == recipe ? $0 : nil } ?? Flattening(recipe, of: layer, extent: extent)
    }

    private init(_ recipe: Recipe, of layer: CALayer, extent: CGRect) {
        self.recipe = recipe
        let sideFit = CGFloat(Bitmap.sideLimit - 4) / max(extent.width, extent.height)
        let scale = min(recipe.scale, sideFit, (Self.pixelLimit / (extent.width * extent.height)).squareRoot())
        // The corner of the bounds falls on a pixel, however far the layer has scrolled.
        let toPixels = CGAffineTransform(scaleX: scale, y: scale).translatedBy(
            x: -recipe.look.bounds.minX, y: -recipe.look.bounds.minY)
        // With a clear margin, the edges look the same however generous the extent is.
        let box = extent.isFinite ? PixelBox(enclosing: extent.applying(toPixels)).grown(by: 1) : .empty
        let bitmap =
            Bitmap.canHold(box)
            ? DisplayList(unflattened: layer, from: Viewpoint(toPixels, clip: box)).bitmap(of: box) : nil
        picture = bitmap.flatMap { Picture(.bitmap($0), placement: toPixels.inverted()) }
    }
}
