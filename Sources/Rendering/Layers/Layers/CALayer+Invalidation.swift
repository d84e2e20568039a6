import FingertipCollections
import FingertipEnvironment
import FingertipGeometry

/// What a layer must draw before the next frame. Work is listed along the path from the root, so that a frame never
/// visits a layer that has none.
struct PendingWork {
    /// Whether the layer is in its superlayer's `sublayers` below.
    var isListed = true
    var appearance = true
    /// Whether its drawing, or which sublayers it has, may have changed. If not, a frame only passes through it.
    var ownParts = true
    var sublayers = OrderedObjects<CALayer>()
    /// Where removed sublayers were last shown.
    var vacated: [CGRect] = []

    /// Spares the next frame an allocation in each layer along the path.
    mutating func takeStorage(of done: inout PendingWork) {
        guard sublayers.isEmpty else { return }
        swap(&sublayers, &done.sublayers)
        sublayers.removeAll()
    }
}

extension CALayer {
    func requireMainThread() { MainThread.require(for: "a change to a \(type(of: (owner as AnyObject?) ?? self))") }

    func appearanceChanged() {
        pending.appearance = true
        listAsPending()
    }

    func listAsPending() {
        requireMainThread()
        pending.ownParts = true
        var layer = self
        while !layer.pending.isListed {
            layer.pending.isListed = true
            guard let superlayer = layer.superlayer else { return }
            superlayer.pending.sublayers.append(layer)
            layer = superlayer
        }
    }

    func sublayerWasAdded(_ layer: CALayer) {
        pending.ownParts = true
        layer.shown.extent = .null
        layer.pending.isListed = false
        layer.appearanceChanged()
        if layer.layout.isListed { layout.sublayers.append(layer) }
        sublayersDidChange()
    }

    func sublayerWasRemoved(_ layer: CALayer) {
        if layer.pending.isListed { pending.sublayers.remove(layer) }
        if layer.layout.isListed { layout.sublayers.remove(layer) }
        if !layer.shown.extent.isNull { pending.vacated.append(layer.shown.extent) }
        listAsPending()
        sublayersDidChange()
    }

    /// Some views take out and put back their subviews in each layout, which must not ask for another.
    private func sublayersDidChange() { if layout.nesting == 0 { setNeedsLayout() } else { listForLayout() } }
}
