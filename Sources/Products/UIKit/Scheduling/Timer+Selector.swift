/// Lets a `Timer` call a selector. Only a protocol can give it initializers that make a subclass.
public protocol SelectorTimer {}

extension Timer: SelectorTimer {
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

extension SelectorTimer {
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
        let call = Call(target: target, action: TargetAction(target: target, action: selector))
        let timer = InformedTimer(fire: date, interval: interval, repeats: repeats) { timer in
            nonisolated(unsafe) let timer = timer  // It fires on the main thread.
            MainActor.assumeIsolated { call.action.send(from: timer) }
        }
        timer.info = userInfo
        guard let timer = timer as? Self else { preconditionFailure("Only a plain Timer can call a selector") }
        self = timer
    }
}

@MainActor private struct Call {
    let target: Any
    let action: TargetAction
}

private final class InformedTimer: Timer {
    var info: Any?

    override var userInfo: Any? { info }
}

extension Timer: StandInMaking {
    package static func standIn(for sent: Any?) -> Any? {
        Timer(fire: .distantFuture, interval: 0, repeats: false) { _ in }
    }
}
