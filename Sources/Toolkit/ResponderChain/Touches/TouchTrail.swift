/// Where a touch has been.
@MainActor
struct TouchTrail {
    /// The samples of the delivery in hand, oldest first.
    var coalesced: [Sample] = []
    var history = MotionHistory()
    /// Copies handed out before. Those that nobody kept are used again, so that a sample allocates nothing.
    fileprivate var spares: [UITouch] = []
    /// Those left over from a delivery with more samples than the last.
    fileprivate var surplus: [UITouch] = []
    /// Whether it is a copy that has been given the view and the window, which as weak references are slow to read.
    fileprivate var isMirror = false
}

extension UITouch {
    /// All that a delivery shows of a touch, so that an earlier one can be played and the present put back.
    struct Moment {
        let phase: Phase
        let sample: Sample
        let previousPlace: CGPoint
        let coalesced: [Sample]
    }

    var moment: Moment {
        get { Moment(phase: phase, sample: sample, previousPlace: previousPlace, coalesced: trail.coalesced) }
        set {
            phase = newValue.phase
            sample = newValue.sample
            previousPlace = newValue.previousPlace
            trail.coalesced = newValue.coalesced
        }
    }

    package var history: MotionHistory { trail.history }

    /// Starts a delivery.
    func begin(_ phase: Phase) {
        self.phase = phase
        previousPlace = sample.location
        trail.coalesced.removeAll(keepingCapacity: true)
    }

    func add(_ sample: Sample) {
        self.sample = sample
        stillness.add(sample)
        trail.coalesced.append(sample)
        trail.history.add(sample.location, at: sample.time)
    }

    func makeCoalescedTouches() -> [UITouch] {
        var copies: [UITouch] = []
        swap(&copies, &trail.spares)
        let samples = trail.coalesced.isEmpty ? [sample] : trail.coalesced
        while copies.count > samples.count { trail.surplus.append(copies.removeLast()) }
        var previous = previousPlace
        for (index, sample) in samples.enumerated() {
            if index == copies.count { copies.append(trail.surplus.popLast() ?? UITouch(contact, sample)) }
            if !isKnownUniquelyReferenced(&copies[index]) { copies[index] = UITouch(contact, sample) }
            copies[index].mirror(self, at: sample, after: previous)
            previous = sample.location
        }
        trail.spares = copies
        return copies
    }

    var predictedTouches: [UITouch] {
        guard phase == .moved else { return [] }
        var previous = sample.location
        let wait = Environment.current.timeline.nextPresentation.map { $0 - sample.time }
        return MotionHistory.predictionLeads(toFrameIn: wait).compactMap { lead in
            guard let place = trail.history.predictedPlace(after: lead) else { return nil }
            var guess = sample
            guess.time = sample.time + lead
            guess.location = place
            let copy = UITouch(contact, guess)
            copy.mirror(self, at: guess, after: previous)
            previous = place
            return copy
        }
    }

    private func mirror(_ touch: UITouch, at sample: Sample, after previous: CGPoint) {
        self.sample = sample
        previousPlace = previous
        phase = touch.phase
        tapCount = touch.tapCount
        isPalm = touch.isPalm
        if !trail.isMirror {
            trail.isMirror = true
            view = touch.view
            window = touch.window
        }
    }
}
