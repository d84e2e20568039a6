import PlaneGeometry

/// What a layer must do before the next frame. Work is listed along the path from the root, so that a frame never
/// visits a layer that has none.
struct PendingWork {
    /// Whether the layer is in its superlayer's `sublayers` below.
    var isListed = true
    var layout = true
    var appearance = true
    var sublayers: [CALayer] = []
    /// Where removed sublayers were last shown.
    var vacated: [CGRect] = []
}

extension CALayer {
    /// A layout that keeps asking for another gets this many a frame.
    private static let layoutPassLimit = 16

    /// Asks for `layoutSublayers()` before the next frame.
    public func setNeedsLayout() {
        pending.layout = true
        listAsPending()
    }

    /// Lays out this layer and those in it now, where they need it.
    public func layoutIfNeeded() {
        for _ in 0..<Self.layoutPassLimit where !layOutOnce() { return }
    }

    func appearanceChanged() {
        pending.appearance = true
        listAsPending()
    }

    func listAsPending() {
        guard !pending.isListed else { return }
        pending.isListed = true
        guard let superlayer else { return }
        superlayer.pending.sublayers.append(self)
        superlayer.listAsPending()
    }

    func sublayerWasAdded(_ layer: CALayer) {
        layer.pending.isListed = false
        layer.appearanceChanged()
        setNeedsLayout()
    }

    func sublayerWasRemoved(_ layer: CALayer) {
        if layer.pending.isListed, let index = pending.sublayers.lastIndex(where: { $0 === layer }) {
            pending.sublayers.remove(at: index)
        }
        if !layer.shown.extent.isNull { pending.vacated.append(layer.shown.extent) }
        layer.shown.extent = .null
        setNeedsLayout()
    }

    /// Returns whether anything was laid out, which may have asked for more.
    private func layOutOnce() -> Bool {
        var didWork = pending.layout
        if pending.layout {
            pending.layout = false
            layoutSublayers()
        }
        for sublayer in pending.sublayers where sublayer.layOutOnce() { didWork = true }
        return didWork
    }
}
