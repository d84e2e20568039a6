/// Works out which pointer interaction's region the pointer is in, and so what it looks like.
@MainActor
package final class PointerStyler {
    private struct Visit {
        let interaction: UIPointerInteraction
        let region: UIPointerRegion

        @MainActor func isSame(as other: Visit?) -> Bool {
            interaction === other?.interaction && region.rect == other?.region.rect
                && region.identifier == other?.region.identifier
        }
    }

    /// Nil for the arrow.
    package private(set) var style: UIPointerStyle?

    private var hover: UITouch?
    private var visit: Visit?
    private var isUpdating = false

    func follow(_ hover: UITouch, isPressed: Bool) {
        self.hover = hover.isDown ? hover : nil
        if !(isPressed && isLatched) { update(keepingStyle: true) }
    }

    /// Asks the delegates again, though the pointer has not moved.
    func restyle() { update(keepingStyle: false) }

    private var isLatched: Bool {
        guard let visit, let hover, let view = visit.interaction.view else { return false }
        let place = hover.location(in: view)
        let rect = visit.region.rect
        let axes = visit.region.latchingAxes
        let holdsAcross = axes.contains(.horizontal) || (place.x >= rect.minX && place.x <= rect.maxX)
        let holdsDown = axes.contains(.vertical) || (place.y >= rect.minY && place.y <= rect.maxY)
        return !axes.isEmpty && holdsAcross && holdsDown
    }

    private func update(keepingStyle: Bool) {
        // A delegate may invalidate its interaction as it is asked.
        guard !isUpdating else { return }
        isUpdating = true
        defer { isUpdating = false }
        let old = visit
        visit = findVisit()
        let isSame = visit?.isSame(as: old) ?? (old == nil)
        guard !isSame || !keepingStyle else { return }
        if !isSame, let old {
            PointerAnimator.run {
                old.interaction.delegate?.pointerInteraction(old.interaction, willExit: old.region, animator: $0)
            }
        }
        style = visit.flatMap { $0.interaction.delegate?.pointerInteraction($0.interaction, styleFor: $0.region) }
        if !isSame, let new = visit {
            PointerAnimator.run {
                new.interaction.delegate?.pointerInteraction(new.interaction, willEnter: new.region, animator: $0)
            }
        }
    }

    private func findVisit() -> Visit? {
        guard let hover, let hit = hover.view, hit.window != nil else { return nil }
        for view in sequence(first: hit, next: \.superview) {
            for case let interaction as UIPointerInteraction in view.interactionList.reversed()
            where interaction.isEnabled {
                let request = UIPointerRegionRequest(
                    location: hover.location(in: view), modifiers: hover.sample.modifiers)
                let region = interaction.delegate?.pointerInteraction(
                    interaction, regionFor: request, defaultRegion: UIPointerRegion(rect: view.bounds))
                if let region, region.rect.contains(request.location) {
                    return Visit(interaction: interaction, region: region)
                }
            }
        }
        return nil
    }
}

private final class PointerAnimator: UIPointerInteractionAnimating {
    private var animations: [() -> Void] = []
    private var completions: [(Bool) -> Void] = []

    /// Runs whatever `gather` adds.
    static func run(_ gather: (PointerAnimator) -> Void) {
        let animator = PointerAnimator()
        gather(animator)
        guard !animator.animations.isEmpty || !animator.completions.isEmpty else { return }
        UIView.animate(withDuration: 0.2, options: .allowUserInteraction) {
            for animation in animator.animations { animation() }
        } completion: { isFinished in
            for completion in animator.completions { completion(isFinished) }
        }
    }

    func addAnimations(_ animations: @escaping () -> Void) { self.animations.append(animations) }

    func addCompletion(_ completion: @escaping (Bool) -> Void) { completions.append(completion) }
}
