import FingertipGeometry
import FingertipGraphics

/// The properties that every layer has and that can animate.
@MainActor
enum Properties {
    typealias Of<Model, Value: Animatable> = LayerProperty<CALayer, Model, Value>

    // Apart, so that scrolling does not end an animation of the size.
    static let boundsOrigin = Of("bounds.origin", in: \.style, at: \.bounds.origin, blending: .additive) {
        $0.bounds.origin = $1
    }
    static let boundsSize = Of("bounds.size", in: \.style, at: \.bounds.size, blending: .additive) {
        $0.bounds.size = $1
    }
    static let bounds = Of("bounds", in: \.style, at: \.bounds) { $0.bounds = $1 }
    static let position = Of("position", in: \.style, at: \.position, blending: .additive) { $0.position = $1 }
    static let anchorPoint = Of("anchorPoint", in: \.style, at: \.anchorPoint) { $0.anchorPoint = $1 }
    static let transform = Of("transform", in: \.style, at: \.transform, blending: .additive)
    static let zPosition = Of("zPosition", in: \.style, at: \.zPosition, blending: .additive)
    static let anchorPointZ = Of("anchorPointZ", in: \.style, at: \.anchorPointZ)
    static let sublayerTransform = Of("sublayerTransform", in: \.lens, at: \.transform, blending: .additive)
    static let isHidden = Of("hidden", in: \.style, at: \.isHidden)
    static let isDoubleSided = Of("doubleSided", in: \.style, at: \.isDoubleSided)
    static let masksToBounds = Of("masksToBounds", in: \.style, at: \.masksToBounds)
    static let opacity = Of("opacity", in: \.style, at: \.opacity, blending: .replacing)
    static let cornerRadius = Of("cornerRadius", in: \.style, at: \.cornerRadius, blending: .additive)
    static let backgroundColor = Of("backgroundColor", in: \.style, at: \.backgroundColor, blending: .replacing)
    static let borderWidth = Of("borderWidth", in: \.style, at: \.borderWidth)
    static let borderColor = Of("borderColor", in: \.style, at: \.borderColor)
    static let contents = Of("contents", in: \.contentsSource.placed, at: \.image)
    static let shadowColor = Of("shadowColor", in: \.shadowStyle, at: \.color)
    static let shadowOpacity = Of("shadowOpacity", in: \.shadowStyle, at: \.opacity)
    static let shadowOffset = Of("shadowOffset", in: \.shadowStyle, at: \.offset)
    static let shadowRadius = Of("shadowRadius", in: \.shadowStyle, at: \.radius)
    static let shadowPath = Of("shadowPath", in: \.shadowStyle, at: \.outline)

    static let all: [any KeyedProperty] = [
        bounds, position, anchorPoint, transform, zPosition, anchorPointZ, sublayerTransform, isHidden, isDoubleSided,
        masksToBounds, opacity, cornerRadius, backgroundColor, borderWidth, borderColor, contents, shadowColor,
        shadowOpacity, shadowOffset, shadowRadius, shadowPath,
    ]
}
