import FingertipCollections
import FingertipEnvironment
import FingertipGeometry

extension CALayer {
    func addCopy(of original: CAAnimation, forKey key: String?) {
        let scope = AnimationScope.current
        let animation = original.duplicate()
        let key = animation is CATransition ? kCATransition : key
        animation.timingFunction = animation.timingFunction ?? scope.level.timingFunction
        let timing = animation.timing(usualDuration: scope.level.duration)
        animation.duration = timing.duration
        // One that shows nothing still takes its time, and tells its delegate.
        let effect = animation.effect(on: self, duration: timing.duration) ?? CombinedEffect([])
        if let key { removeTracks { $0.key == key } }

        let track = TimedTrack(
            effect, timing: timing, on: self, origin: .animation(animation, key: key),
            zeroTime: animation.beginTime == 0 ? nil : 0, staysWhenOver: !animation.isRemovedOnCompletion)
        let timeline = environment.timeline
        if let delegate = animation.delegate {
            let end = CompletionGroup { delegate.animationDidStop(animation, finished: $0) }
            track.onStart = { delegate.animationDidStart(animation) }
            track.groups = [end]
            end.close(on: timeline)
        }
        track.groups += scope.completionGroups
        add(track)
        track.start(on: timeline)
    }

    /// The keys of the tracks that have one, each once.
    var trackKeys: [String] {
        var seen: Set<String> = []
        return tracks.read().compactMap(\.key).filter { seen.insert($0).inserted }
    }

    /// The animation behind the newest track with a key. For a block's, one is made that has its timing.
    func animationOfTrack(withKey key: String) -> CAAnimation? {
        guard let track = tracks.read().last(where: { $0.key == key }) else { return nil }
        if case .animation(let animation, _) = track.origin { return animation }
        let animation = CABasicAnimation(keyPath: key)
        guard let timing = (track as? TimedTrack)?.timing else { return animation }
        animation.duration = timing.duration
        if case .bezier(let first, let second) = timing.curve {
            animation.timingFunction = CAMediaTimingFunction(
                controlPoints: Float(first.x), Float(first.y), Float(second.x), Float(second.y))
        }
        return animation
    }
}
