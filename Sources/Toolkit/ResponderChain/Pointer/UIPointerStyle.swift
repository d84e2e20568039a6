/// The directions of the plane.
public struct UIAxis: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Across, and up and down.
    public static let horizontal = Self(rawValue: 1), vertical = Self(rawValue: 2)
    /// Both directions.
    public static let both: Self = [.horizontal, .vertical]
}

/// What the pointer looks like.
public enum UIPointerShape {
    /// A path, whose origin is at the pointer's place.
    case path(UIBezierPath)
    /// A rounded rectangle about the pointer's place, shifted by the rectangle's origin.
    case roundedRect(CGRect, radius: CGFloat = UIPointerShape.defaultCornerRadius)
    /// The desktop's cursor for text, at the desktop's size.
    case verticalBeam(length: CGFloat)
    /// The desktop's cursor for text that runs downwards.
    case horizontalBeam(length: CGFloat)

    /// The radius of a rounded rectangle that names none.
    public static let defaultCornerRadius: CGFloat = 8
}

/// What the pointer is to look like in a region.
@MainActor @preconcurrency
open class UIPointerStyle: NSObject {
    package enum Look {
        case system, hidden
        case shape(UIPointerShape)
    }

    package let look: Look

    package init(look: Look) { self.look = look }

    /// Gives the pointer a shape. Its place is the compositor's affair, so no axis is constrained.
    public convenience init(shape: UIPointerShape, constrainedAxes: UIAxis = []) { self.init(look: .shape(shape)) }

    /// Returns a style that hides the pointer.
    open class func hidden() -> UIPointerStyle { UIPointerStyle(look: .hidden) }

    /// Returns a style that shows the desktop's arrow.
    open class func system() -> UIPointerStyle { UIPointerStyle(look: .system) }
}
