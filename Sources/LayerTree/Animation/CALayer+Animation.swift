import PlaneGeometry

/// One property's way from where it was seen to its model value.
struct AnimationTrack {
    let property: AnimatedProperty
    let difference: [CGFloat]
    let animation: Animation
}

extension CALayer {
    /// Returns a detached layer with the values that are on the screen now, partway through any animation.
    public func presentation() -> CALayer? {
        let copy = CALayer()
        copy.style = animatedStyle
        return copy
    }

    /// Shows the model values at once; the animations complete as not finished.
    public func removeAllAnimations() {
        guard !tracks.isEmpty else { return }
        removeTracks { _ in true }
        appearanceChanged()
    }

    package var isBlockedByAnimation: Bool { !tracks.isEmpty && tracks.contains { !$0.animation.allowsInteraction } }

    var animatedStyle: LayerStyle {
        var shown = style
        for track in tracks { track.property.add(track.difference, times: track.animation.remaining, to: &shown) }
        return shown
    }

    /// Changes one property: gradually in an animation block, otherwise at once, ending its animations.
    func change(_ property: AnimatedProperty, _ edit: (inout LayerStyle) -> Void) {
        appearanceChanged()
        guard let animation = Animation.recording else {
            if !tracks.isEmpty { removeTracks { $0.property == property } }
            return edit(&style)
        }
        let old = property.isAdditive ? style : animatedStyle
        if !property.isAdditive { removeTracks { $0.property == property } }
        edit(&style)
        let difference = property.difference(from: style, to: old)
        guard difference.allSatisfy(\.isFinite) else { return }
        tracks.append(AnimationTrack(property: property, difference: difference, animation: animation))
        animation.trackAdded(to: self)
    }

    func finish(_ animation: Animation) {
        tracks.removeAll { $0.animation === animation }
        appearanceChanged()
    }

    private func removeTracks(where matches: (AnimationTrack) -> Bool) {
        let removed = tracks.filter(matches)
        tracks.removeAll(where: matches)
        for track in removed { track.animation.trackRemoved() }
    }
}
