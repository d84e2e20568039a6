import FingertipCollections
import FingertipGeometry

/// Holds the changes of animation blocks at any point of their way. A property animator moves it.
@MainActor
package final class Playhead {
    private final class Track: AnimationTrack {
        /// The share of the way that passes before it starts.
        let start: CGFloat
        let change: any BlockChange
        let playhead: Position

        init(_ change: any BlockChange, start: CGFloat, playhead: Position, origin: Origin) {
            self.change = change
            self.start = start
            self.playhead = playhead
            super.init(change.effect, on: change.layer, origin: origin)
        }

        override func moment(lag: TimeInterval) -> Moment? {
            guard start > 0 else { return Moment(progress: playhead.progress) }
            func own(_ progress: CGFloat) -> CGFloat { max(0, progress - start) / (1 - start) }
            return Moment(progress: CGPoint(x: own(playhead.progress.x), y: own(playhead.progress.y)))
        }
    }

    /// Apart from the playhead, which holds its tracks and so must not be held by them.
    private final class Position {
        var progress = CGPoint.zero
        var movesTouchTargets = true
    }

    private let position = Position()
    private var tracks: [Track] = []
    /// Those of blocks inside the animator's.
    private var groups: [CompletionGroup] = []
    /// Where the changes that are made now start.
    package var startOfNewChanges: CGFloat = 0

    package init() {}

    /// From 0 at the old values to 1 at the new, along each axis.
    package var progress: CGPoint {
        get { position.progress }
        set {
            position.progress = newValue
            for track in tracks { track.showChange() }
        }
    }

    /// Whether touches find the layers where they are shown, rather than where they are going.
    package var movesTouchTargets: Bool {
        get { position.movesTouchTargets }
        set { position.movesTouchTargets = newValue }
    }

    /// The first of its layers that is still there.
    package var layer: CALayer? { tracks.firstResult(of: \.layer) }

    /// Returns a closure that gives the layers, for good, the values that they would now show at `progress`.
    package func settling(at progress: CGPoint) -> () -> Void {
        let present = position.progress
        position.progress = progress
        defer { position.progress = present }
        let steps = tracks.compactMap { track in
            let siblings = track.layer?.tracks.read().filter { ($0 as? Track)?.playhead === position }
            return siblings.map(track.change.settling(under:))
        }
        return { Transaction.settle { for step in steps { step() } } }
    }

    package func removeTracks() {
        for track in tracks { track.layer?.remove(track) }
        tracks = []
    }

    /// Runs the completions of the blocks inside the animator's.
    package func complete(isFinished: Bool) {
        while !groups.isEmpty {
            let group = groups.removeFirst()
            if !isFinished { group.noteInterruption() }
            group.leave()
        }
    }

    func hold(_ group: CompletionGroup) {
        group.enter()
        groups.append(group)
    }

    static func movesTouchTarget(_ track: AnimationTrack) -> Bool {
        (track as? Track)?.playhead.movesTouchTargets == true
    }

    func track(for change: any BlockChange, origin: AnimationTrack.Origin) -> AnimationTrack {
        let track = Track(change, start: startOfNewChanges.clamped(to: 0...0.999), playhead: position, origin: origin)
        tracks.append(track)
        return track
    }
}
