import FingertipGeometry
import FingertipGraphics

/// Supplies a layer's contents, layout and actions. A view is the delegate of its layer.
@MainActor @preconcurrency
public protocol CALayerDelegate: AnyObject {
    /// Brings the layer's contents up to date.
    func display(_ layer: CALayer)

    /// Draws the layer's contents.
    func draw(_ layer: CALayer, in ctx: CGContext)

    /// The layer is about to be drawn.
    func layerWillDraw(_ layer: CALayer)

    /// Places the layer's sublayers.
    func layoutSublayers(of layer: CALayer)

    /// Returns what the layer does when a property changes, or nil to let it look further.
    func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
}

extension CALayerDelegate {
    /// Has the layer draw.
    public func display(_ layer: CALayer) { OptionalMethod.ask(self, layer, otherwise: layer.drawAll()) }

    /// Draws nothing.
    public func draw(_ layer: CALayer, in ctx: CGContext) { OptionalMethod.tell(self, layer, ctx) }

    /// Does nothing.
    public func layerWillDraw(_ layer: CALayer) { OptionalMethod.tell(self, layer) }

    /// Does nothing.
    public func layoutSublayers(of layer: CALayer) { OptionalMethod.tell(self, layer) }

    /// Returns nil.
    public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
        OptionalMethod.ask(self, layer, event, otherwise: nil)
    }
}

/// The view that a layer belongs to.
@MainActor
package protocol LayerOwner: CALayerDelegate {
    /// What a message calls it.
    var nameForUser: String { get }

    func layerDidResize(from oldSize: CGSize)
}
