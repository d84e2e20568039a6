import FingertipGeometry
import FingertipGraphics
import FingertipRaster

/// A layer's shadow, blurred once and kept until the shape that casts it changes.
@MainActor
struct Shadow {
    struct Style: Equatable {
        var color: CGColor? = .black
        var opacity: CGFloat = 0
        var offset = CGSize(width: 0, height: -3)
        var radius: CGFloat = 3
        var outline: Outline?
    }

    private enum Caster: Equatable {
        case outline(Outline)
        case background(CGRect, RoundedBox.Corners)
        case everything(LayerStyle, insidesRevision: Int)
    }

    /// All that the blurred pixels depend on.
    private struct Recipe: Equatable {
        let caster: Caster
        let color: CGColor
        let radius, scale: CGFloat
    }

    private final class Blur {
        let recipe: Recipe
        let picture: Picture?

        init(_ recipe: Recipe, picture: Picture?) {
            self.recipe = recipe
            self.picture = picture
        }
    }

    private static let sideLimit: CGFloat = 4096

    let opacity: CGFloat
    private let offset: CGSize
    private let blur: Blur

    /// Makes the shadow of a layer whose own parts cover `extent`, or nil if it has none.
    init?(_ style: Style, of layer: CALayer, extent: CGRect, scale: CGFloat, reusing old: Shadow?) {
        guard style.opacity > 0, let color = style.color else { return nil }
        let caster = style.outline.map(Caster.outline) ?? Self.caster(of: layer, extent: extent)
        let recipe = Recipe(caster: caster, color: color, radius: style.radius.clamped(to: 0...1000), scale: scale)
        opacity = min(style.opacity, 1)
        offset = style.offset
        if let old, old.blur.recipe == recipe {
            blur = old.blur
        } else {
            blur = Blur(recipe, picture: Self.paint(recipe, of: layer, extent: style.outline?.bounds ?? extent))
        }
    }

    var picture: Picture? {
        let shift = CGAffineTransform(translationX: offset.width, y: offset.height)
        return blur.picture.flatMap { Picture($0.source, placement: $0.placement.concatenating(shift)) }
    }

    private static func paint(_ recipe: Recipe, of layer: CALayer, extent: CGRect) -> Picture? {
        let reach = recipe.radius * Bitmap.blurReach + 1
        let area = extent.insetBy(dx: -reach, dy: -reach)
        guard area.isFinite else { return nil }
        let scale = min(recipe.scale, sideLimit / max(area.width, area.height))
        let toPixels = CGAffineTransform(scaleX: scale, y: scale)
        guard let shape = Bitmap(bounds: PixelBox(enclosing: area.applying(toPixels))) else { return nil }
        if case .outline(let outline) = recipe.caster {
            let context = CGContext(bounds: shape.bounds, transform: toPixels, bitmap: shape)
            context.add(outline)
            context.fillPath()
        } else {
            DisplayList(casterOf: layer, from: Viewpoint(toPixels, clip: shape.bounds)).paint(
                [shape.bounds], into: shape)
        }
        shape.blur(deviation: recipe.radius * scale)
        return shape.silhouette(in: recipe.color.pixel()).flatMap {
            Picture(.bitmap($0), placement: toPixels.inverted())
        }
    }

    private static func caster(of layer: CALayer, extent: CGRect) -> Caster {
        let style = layer.shown.style
        let isOpaque = style.backgroundColor?.alpha == 1
        let mayCoverCorners = !layer.paintedSublayers.isEmpty && style.cornerRadius > 0
        if isOpaque, !mayCoverCorners, layer.shown.picture == nil, style.bounds.contains(extent) {
            return .background(style.bounds, style.corners)
        }
        return .everything(style.look, insidesRevision: layer.shown.insidesRevision)
    }
}
