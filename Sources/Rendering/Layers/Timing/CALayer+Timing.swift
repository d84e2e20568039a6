import FingertipCollections
import FingertipEnvironment
import FingertipGeometry

/// From the time of a screen to that of a layer on it.
struct LayerClock: Equatable {
    var rate: Double = 1
    var offset: TimeInterval = 0

    func time(at screenTime: TimeInterval) -> TimeInterval { rate * screenTime + offset }

    func inside(_ timing: MediaTiming) -> LayerClock {
        let speed = Double(timing.speed)
        return LayerClock(rate: rate * speed, offset: (offset - timing.beginTime) * speed + timing.timeOffset)
    }
}

extension CALayer {
    /// Sets the clocks of this layer and those in it by their superlayers'.
    func updateClock() {
        let new = (superlayer?.clock ?? LayerClock()).inside(timing)
        guard new != clock else { return }
        clock = new
        for track in tracks.read() { track.clockDidChange() }
        for sublayer in dependents { sublayer.updateClock() }
    }
}
