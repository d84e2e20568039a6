import FingertipGeometry

/// An effect on one layer, with something that moves it on.
@MainActor
class AnimationTrack {
    /// What made the track, which says what can replace it.
    enum Origin {
        /// A change to this property in an animation block.
        case block(property: String, allowsInteraction: Bool)
        case animation(CAAnimation, key: String?)
    }

    let effect: Effect
    let origin: Origin
    /// Nil once the track has been removed.
    private(set) weak var layer: CALayer?

    init(_ effect: Effect, on layer: CALayer, origin: Origin) {
        self.effect = effect
        self.layer = layer
        self.origin = origin
    }

    var key: String? {
        switch origin {
        case .block(let property, _): property
        case .animation(_, let key): key
        }
    }

    var isFromBlock: Bool { if case .block = origin { true } else { false } }

    /// Where the effect is now, or was `lag` ago; nil if it shows nothing.
    func moment(lag: TimeInterval) -> Moment? { nil }

    /// Whether it would still be moving if it were shown this much later than it runs.
    func isMoving(lag: TimeInterval) -> Bool { false }

    func clockDidChange() {}

    /// The layer has let go of the track.
    func wasRemoved() {
        showChange()
        layer = nil
    }

    final func showChange() {
        layer?.appearanceChanged()
        if effect.redraws { layer?.setNeedsDisplay() }
    }
}
