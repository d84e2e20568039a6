import FingertipCollections
import FingertipGraphics

/// The ways in which a scroll layer scrolls.
public struct CAScrollLayerScrollMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Makes a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// Not at all, along one axis, or along both.
    public static let none = Self("none"), vertically = Self("vertically"), horizontally = Self("horizontally"),
        both = Self("both")
}

/// A layer that shows a part of its sublayers.
open class CAScrollLayer: CALayer {
    /// The ways in which it scrolls.
    open var scrollMode = CAScrollLayerScrollMode.both

    /// Makes a layer that clips.
    public required init() {
        super.init()
        masksToBounds = true
    }

    /// Makes a copy of a layer.
    public override init(layer: Any) { super.init(layer: layer) }

    /// Brings a point to the top left corner.
    open func scroll(to point: CGPoint) {
        bounds.origin = CGPoint(
            x: [.both, .horizontally].contains(scrollMode) ? point.x : bounds.minX,
            y: [.both, .vertically].contains(scrollMode) ? point.y : bounds.minY)
    }

    /// Scrolls no further than is needed to show a rectangle.
    open func scroll(to rect: CGRect) {
        scroll(
            to: CGPoint(
                x: min(max(bounds.minX, rect.maxX - bounds.width), rect.minX),
                y: min(max(bounds.minY, rect.maxY - bounds.height), rect.minY)))
    }
}

extension CALayer {
    var enclosingScrollLayer: CAScrollLayer? {
        sequence(first: self, next: \.superlayer).firstResult { $0 as? CAScrollLayer }
    }
}
