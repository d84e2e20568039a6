import PlaneGeometry

extension CALayer {
    /// The layers in this one, back to front; nil if there are none.
    public var sublayers: [CALayer]? {
        get { children.isEmpty ? nil : children }
        set {
            for layer in children.reversed() { layer.removeFromSuperlayer() }
            for layer in newValue ?? [] { addSublayer(layer) }
        }
    }

    /// Adds a layer in front of the others.
    public func addSublayer(_ layer: CALayer) { insert(layer) { children.count } }

    /// Adds a layer at a place in the order.
    public func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer) { min(Int(index), children.count) } }

    /// Adds a layer just behind another, or behind all if that is not a sublayer.
    public func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
        insert(layer) { children.lastIndex { $0 === sibling } ?? 0 }
    }

    /// Adds a layer just in front of another, or in front of all if that is not a sublayer.
    public func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
        insert(layer) { children.lastIndex { $0 === sibling }.map { $0 + 1 } ?? children.count }
    }

    /// Takes the layer out of its superlayer.
    public func removeFromSuperlayer() {
        guard let parent = superlayer else { return }
        if let index = parent.children.lastIndex(where: { $0 === self }) { parent.children.remove(at: index) }
        superlayer = nil
        parent.sublayerWasRemoved(self)
    }

    /// Converts a point from another layer's coordinates; nil means those around the outermost layer.
    public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint { point.applying(transform(from: layer)) }

    /// Converts a point to another layer's coordinates; nil means those around the outermost layer.
    public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
        point.applying(layer?.transform(from: self) ?? transformToOutside)
    }

    /// The transform from another layer's coordinates to ours.
    package func transform(from layer: CALayer?) -> CGAffineTransform {
        // Stopping at `layer`, if it is an ancestor, is quicker and keeps whole numbers whole.
        var outward = CGAffineTransform.identity
        var next: CALayer? = self
        while let current = next, current !== layer {
            outward = outward.concatenating(current.style.placement)
            next = current.superlayer
        }
        guard next == nil, let layer else { return outward.inverted() }
        return layer.transformToOutside.concatenating(outward.inverted())
    }

    /// Converts a point from the superlayer's coordinates, or returns nil if the layer is flattened to a line.
    package func convertFromSuperlayer(_ point: CGPoint) -> CGPoint? {
        let placement = style.placement
        if placement.isTranslation { return CGPoint(x: point.x - placement.tx, y: point.y - placement.ty) }
        return placement.isInvertible ? point.applying(placement.inverted()) : nil
    }

    private var transformToOutside: CGAffineTransform {
        style.placement.concatenating(superlayer?.transformToOutside ?? .identity)
    }

    private func isInside(_ layer: CALayer) -> Bool { self === layer || superlayer?.isInside(layer) == true }

    private func insert(_ layer: CALayer, at index: () -> Int) {
        precondition(!isInside(layer), "A layer cannot be added to itself or to one of its own sublayers")
        layer.removeFromSuperlayer()
        children.insert(layer, at: index())
        layer.superlayer = self
        sublayerWasAdded(layer)
    }
}
