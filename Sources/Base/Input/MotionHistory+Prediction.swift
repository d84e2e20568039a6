import FingertipGeometry

extension MotionHistory {
    /// How far ahead each guess looks: halfway to when the frame is shown, and all the way. If that is not known, it is
    /// taken to be a frame of 60 Hz away.
    package static func predictionLeads(toFrameIn wait: TimeInterval?) -> [TimeInterval] {
        let lead = wait?.clamped(to: 0.004...0.032) ?? 0.016
        return [lead / 2, lead]
    }

    /// Guesses the place `lead` seconds after the newest point, or nil if there is too little to go on.
    ///
    /// An overshoot looks worse than lag. So the guess never runs faster than the slower of the newest step and the
    /// recent average, and shrinks to nothing as their directions part.
    package func predictedPlace(after lead: TimeInterval) -> CGPoint? {
        // Millisecond timestamps make shorter steps too noisy to divide by.
        let shortestStep: TimeInterval = 0.006
        guard let newest = points.last, let before = points.last(where: { newest.time - $0.time >= shortestStep }),
            newest.time - before.time <= Self.window
        else { return nil }
        let step = newest.time - before.time
        let latest = (newest.place - before.place) * (1 / step)
        let average = velocity(at: newest.time, over: min(max(0.03, 2.5 * step), Self.window))
        guard latest.length > 0, average.length > 0 else { return nil }
        let agreement = (latest.x * average.x + latest.y * average.y) / (latest.length * average.length)
        guard agreement > 0 else { return nil }
        let pace = min(1, average.length / latest.length) * min(1, latest.length / average.length).squareRoot()
        return newest.place + latest * (lead * pace * agreement * agreement)
    }
}
