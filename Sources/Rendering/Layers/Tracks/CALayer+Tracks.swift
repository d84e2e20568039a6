import FingertipCollections
import FingertipGeometry

extension CALayer {
    package var isBlockedByAnimation: Bool {
        hasTracks
            && tracks.read().contains {
                if case .block(_, allowsInteraction: false) = $0.origin { true } else { false }
            }
    }

    /// The bounds that touches are tested against, while an animator has them differ from the layer's own.
    package var animatedTouchBounds: CGRect? { isTouchedWhereShown ? presentedBounds : nil }

    /// What UIKit does to the layer of a view that leaves its window.
    package func removeAnimationsThatDoNotStay() {
        removeTracks {
            if case .animation(let animation, _) = $0.origin { animation.isRemovedOnCompletion } else { true }
        }
    }

    @inline(__always) var isTouchedWhereShown: Bool { hasTracks && hasTrackThatMovesTouchTarget }

    @inline(never) private var hasTrackThatMovesTouchTarget: Bool {
        tracks.read().contains(where: Playhead.movesTouchTarget)
    }
    @inline(never) private var presentedBounds: CGRect { presentedStyle().bounds }

    /// Returns a model of this layer's, such as its style, as the tracks on it show it.
    func presented<Model>(_ model: Model) -> Model { hasTracks ? presented(model, under: tracks.read()) : model }

    func presented<Model>(_ model: Model, under tracks: [AnimationTrack]) -> Model {
        var shown = model
        for track in tracks {
            if let moment = track.moment(lag: presentationLag) { track.effect.apply(to: &shown, at: moment) }
        }
        return shown
    }

    func presentedStyle() -> LayerStyle {
        guard hasTracks else { return style }
        var shown = presented(style)
        // A spring that overshoots must not turn the layer inside out.
        if style.bounds.size.width >= 0 { shown.bounds.size.width = max(0, shown.bounds.size.width) }
        if style.bounds.size.height >= 0 { shown.bounds.size.height = max(0, shown.bounds.size.height) }
        return shown
    }

    func add(_ track: AnimationTrack) {
        tracks.append(track)
        track.showChange()
    }

    func remove(_ track: AnimationTrack) {
        tracks.remove(track)
        track.wasRemoved()
    }

    func removeTracks(where matches: (AnimationTrack) -> Bool) {
        guard hasTracks else { return }
        for track in tracks.read().filter(matches) { remove(track) }
    }
}
