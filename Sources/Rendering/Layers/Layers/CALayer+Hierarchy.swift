import FingertipCollections
import FingertipGeometry
import FingertipPosix

extension CALayer {
    /// How deep layers, and so views, can be nested. Hit-testing, drawing and the responder chain all recurse, and
    /// must fit the stack: a debug build takes up to 7 kB a level, of 8 MB.
    package static let depthLimit = 1024

    /// Returns whether adding `layer` would keep the tree within `depthLimit`.
    package func hasRoom(for layer: CALayer) -> Bool {
        guard layer.superlayer !== self else { return true }
        let room = Self.depthLimit - layer.height
        return depth < room || sequence(first: self, next: \.superlayer).count { _ in true } <= room
    }

    /// Tells the user why `object`, a layer or its view, was left out.
    package static func reportNoRoom(for object: AnyObject) {
        Program.warn("a \(type(of: object)) was not added: views and layers can be nested at most \(depthLimit) deep")
    }

    func replaceMask(with layer: CALayer?) {
        guard layer !== maskLayer else { return }
        maskLayer?.removeFromSuperlayer()
        guard let layer, canTake(layer) else { return }
        layer.unlink()
        maskLayer = layer
        adopt(layer, isNew: true)
        appearanceChanged()
    }

    /// The sublayers and the mask.
    var dependents: [CALayer] { maskLayer.map { children.read() + [$0] } ?? children.read() }

    /// How many levels this layer and those in it make.
    private var height: Int { 1 + dependents.reduce(0) { max($0, $1.height) } }

    private func isInside(_ layer: CALayer) -> Bool {
        guard !layer.children.isEmpty || layer.maskLayer != nil else { return self === layer }
        return sequence(first: self, next: \.superlayer).contains { $0 === layer }
    }

    private func canTake(_ layer: CALayer) -> Bool {
        precondition(
            layer.superlayer === self || !isInside(layer),
            "A layer cannot be added to itself or to one of its own sublayers")
        if hasRoom(for: layer) { return true }
        Self.reportNoRoom(for: layer)
        return false
    }

    func insert(_ layer: CALayer, at place: OrderedObjects<CALayer>.Place) {
        guard canTake(layer) else { return }
        let isNew = layer.superlayer !== self
        layer.unlink()
        children.insert(layer, at: place)
        layer.isBehindLens = lens.isActive
        adopt(layer, isNew: isNew)
    }

    private func adopt(_ layer: CALayer, isNew: Bool) {
        layer.superlayer = self
        if isNew { layer.takePlaceInTree() }
        sublayerWasAdded(layer)
    }

    func unlink() {
        guard let parent = superlayer else { return }
        if parent.maskLayer === self {
            parent.maskLayer = nil
            parent.appearanceChanged()
        } else {
            // A transition that is added later in this frame starts from the sublayers that the screen shows.
            if parent.shown.scale != nil { parent.shown.sublayers = parent.paintedSublayers }
            parent.children.remove(self)
        }
        superlayer = nil
        isBehindLens = false
        parent.sublayerWasRemoved(self)
    }

    /// Hands down what a layer knows of its ancestors, so that nobody has to walk up for it.
    func takePlaceInTree() {
        depth = superlayer.map { $0.depth + 1 } ?? 0
        host = superlayer?.host
        updateClock()
        if host != nil { for track in tracks.read() { track.clockDidChange() } }
        for sublayer in dependents { sublayer.takePlaceInTree() }
    }
}
