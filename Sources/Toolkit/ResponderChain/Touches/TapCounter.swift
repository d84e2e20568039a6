/// Gives touches their `tapCount`.
@MainActor
struct TapCounter {
    private struct Tap {
        let place: CGPoint
        let time: TimeInterval
        let count: Int
        let serial: UITouch.Serial
    }

    private var recent: [Tap] = []
    private var starts: [UITouch: Tap] = [:]

    mutating func note(_ touch: UITouch) {
        let place = touch.sample.location
        let time = touch.timestamp
        switch touch.phase {
        case .began:
            recent.removeAll { !(0...Threshold.tapInterval).contains(time - $0.time) }
            let nearest = recent.indices.min {
                recent[$0].place.distance(to: place) < recent[$1].place.distance(to: place)
            }
            if let nearest, recent[nearest].place.distance(to: place) <= Threshold.tapSpacing {
                let previous = recent.remove(at: nearest)
                touch.tapCount = previous.count + 1
                touch.previousTap = previous.serial
            }
            starts[touch] = Tap(place: place, time: time, count: touch.tapCount, serial: touch.serial)
        case .moved, .stationary:
            guard touch.tapCount > 0, let start = starts[touch] else { return }
            if start.place.distance(to: place) >= Threshold.tapMovement { touch.tapCount = 0 }
        case .ended, .cancelled:
            guard let start = starts.removeValue(forKey: touch), touch.phase == .ended, touch.tapCount > 0,
                time - start.time <= Threshold.longPressDuration
            else { return }
            recent.append(Tap(place: place, time: time, count: touch.tapCount, serial: touch.serial))
        }
    }
}
