import FingertipEnvironment

/// Layers whose layout a frame does not need, since they are out of sight. They are laid out as soon as that frame has
/// gone to the compositor, in the time that the app would else spend waiting for it.
///
/// Whoever puts a layer off does so within a frame, and `catchUp()` comes before any event or timer. An app's own
/// `layoutIfNeeded()` puts nothing off. So apps find their views laid out whenever they would on iOS.
@MainActor
package final class LateLayout: EnvironmentPart {
    private var layers: [CALayer] = []

    package init(in environment: Environment) {}

    package func putOff(_ layer: CALayer) {
        layer.layout.isPutOff = true
        layers.append(layer)
    }

    /// Call it once the frame is painted.
    package func catchUp() {
        for layer in exchange(&layers, with: []) {
            layer.layout.isPutOff = false
            Transaction.withoutAnimation { layer.layoutIfNeeded() }
        }
    }

    /// Lays out all that the frame may show.
    func layOut(_ root: CALayer) {
        root.layOutUntilSettled(skipsWhatIsPutOff: true)
        guard layers.contains(where: \.mayBeInSight) else { return }
        catchUp()
        root.layOutUntilSettled(skipsWhatIsPutOff: true)
    }
}

extension CALayer {
    fileprivate var mayBeInSight: Bool {
        var seen = presentedStyle().bounds
        for layer in sequence(first: self, next: \.superlayer) {
            let style = layer.presentedStyle()
            guard style.transform.isAffine, !layer.isBehindLens, style.masksToBounds || layer !== self else {
                return true
            }
            if style.masksToBounds { seen = seen.intersection(style.bounds) }
            guard !seen.isEmpty else { return false }
            seen = seen.applying(style.placement)
        }
        return true
    }
}
