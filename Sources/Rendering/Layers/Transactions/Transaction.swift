import FingertipEnvironment
import FingertipGeometry

/// The changes of one animation block. Each becomes a track, and the completion runs when the last track has ended.
@MainActor
package final class Transaction {
    /// The transaction that changes to layers join now.
    package static var open: Transaction? { AnimationScope.current.block }

    package let timing: AnimationTiming
    package let allowsInteraction: Bool
    /// If set, it moves the tracks in place of the clock. A block inside another takes on that one's.
    package let playhead: Playhead?
    /// Set in a block of keyframes.
    package var keyframes: KeyframeRecorder?

    package var laysOutChangedLayers = false
    /// If not, only the blocks inside it animate.
    package var animatesOwnChanges = true

    private var changedLayers: [CALayer] = []
    /// While it is open: where, and what was open before it.
    private var scope: AnimationScope?
    private var outer: Transaction?
    private let group: CompletionGroup?
    private var uncommitted: [TimedTrack] = []
    /// That of the layer changed last, on whose clock the completion runs if nothing animates.
    private weak var environment: Environment?

    package init(
        _ timing: AnimationTiming, allowsInteraction: Bool, playhead: Playhead? = nil,
        completion: ((Bool) -> Void)? = nil
    ) {
        self.timing = timing
        self.allowsInteraction = allowsInteraction
        self.playhead = playhead
        group = completion.map(CompletionGroup.init)
    }

    /// Makes changes at once, even within a transaction.
    package static func withoutAnimation(_ changes: () -> Void) {
        AnimationScope.current.with(\.block, setTo: nil, changes)
    }

    /// Makes changes that no animation and no action takes any notice of.
    static func settle(_ changes: () -> Void) { AnimationScope.current.with(\.isSettling, setTo: true, changes) }

    /// Animates what `changes` does to layers.
    package func run(_ changes: () -> Void) {
        begin()
        changes()
        commit()
    }

    /// Takes up all changes until `commit()`.
    package func begin() {
        scope = AnimationScope.current
        outer = scope?.block
        scope?.block = self
    }

    package func commit() {
        for layer in changedLayers { layer.layoutIfNeeded() }
        scope.take()?.block = outer.take()
        changedLayers = []
        // The recorder keeps the layers alive.
        withExtendedLifetime(keyframes.take()) { for change in $0?.changes ?? [] { add(change) } }
        let fallback = (environment ?? .current).timeline
        for track in uncommitted { track.start(on: track.layer?.environment.timeline ?? fallback) }
        uncommitted = []
        if let playhead, let group { playhead.hold(group) }
        group?.close(on: fallback)
    }

    /// Has the look that `layer` has now give way to the one that it has at the end of the block.
    package func addTransition(_ style: TransitionStyle, to layer: CALayer) {
        guard takesUp(layer) else { return }
        let change = TransitionChange(layer: layer, effect: layer.transitionEffect(style))
        layer.removeTracks { $0.key == change.name }
        add(change)
    }

    /// Returns whether changes to the layer animate.
    func takesUp(_ layer: CALayer) -> Bool {
        environment = layer.environment
        if laysOutChangedLayers { changedLayers.append(layer) }
        return animatesOwnChanges && (timing.takesTime || playhead != nil) && layer.environment.areAnimationsEnabled
    }

    func add<Layer, Model, Value>(_ change: PropertyChange<Layer, Model, Value>) {
        if let keyframes { keyframes.record(change) } else { add(change as any BlockChange) }
    }

    private func add(_ change: any BlockChange) {
        let origin = AnimationTrack.Origin.block(property: change.name, allowsInteraction: allowsInteraction)
        if let playhead { return change.layer.add(playhead.track(for: change, origin: origin)) }
        let track = TimedTrack(change.effect, timing: timing, on: change.layer, origin: origin)
        track.groups = (group.map { [$0] } ?? []) + AnimationScope.current.completionGroups
        uncommitted.append(track)
        change.layer.add(track)
    }
}
