extension Timer {
    /// Starts a timer on the main run loop that calls a method of `target`, which it holds until it is invalidated.
    @MainActor @preconcurrency @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        let timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
        RunLoop.main.add(timer, forMode: .default)
        return timer
    }
}

extension FactoryMade where Self: Timer {
    /// Makes a timer for the main run loop that calls a method of `target`, which it holds until it is invalidated.
    @MainActor @preconcurrency
    public init(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool) {
        self.init(
            fireAt: Date() + timeInterval, interval: timeInterval, target: target, selector: selector,
            userInfo: userInfo, repeats: repeats)
    }

    /// Makes such a timer with a first call at a date.
    @MainActor @preconcurrency
    public init(
        fireAt date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) {
        let action = TargetAction(retaining: target, action: selector)
        let timer = InformedTimer(fire: date, interval: interval, repeats: repeats) { timer in
            nonisolated(unsafe) let timer = timer  // It fires on the main thread.
            MainActor.assumeIsolated { action.send(from: timer) }
        }
        timer.info = userInfo
        guard let timer = timer as? Self else { preconditionFailure("Only a plain Timer can call a selector") }
        self.init(existing: timer)
    }
}

private final class InformedTimer: Timer {
    var info: Any?

    override var userInfo: Any? { info }
}

extension Timer: StandInMaking {
    static func standIn(for sent: Any?) -> Any? {
        Timer()
    }
}
