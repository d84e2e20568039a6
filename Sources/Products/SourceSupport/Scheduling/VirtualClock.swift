import FingertipUnhidden

// The methods here hide Foundation's and Dispatch's, so that under a test screen or in a headless replay, work that is
// put off follows the clock of the touches. They hand everything else to the hidden ones.

extension Timer {
    /// Makes a timer whose first call comes after the interval. Foundation's, on Linux, comes at once.
    @preconcurrency
    public convenience init(
        timeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) {
        self.init(fire: Date() + interval, interval: interval, repeats: repeats, block: block)
    }

    /// Starts a timer.
    @discardableResult @preconcurrency
    public static func scheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) -> Timer {
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        RunLoop.current.add(timer, forMode: .default, after: interval)
        return timer
    }

    /// Starts a timer that calls a method of `target`, which it holds until it is invalidated.
    @MainActor @preconcurrency @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        let timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
        RunLoop.main.add(timer, forMode: .default, after: timeInterval)
        return timer
    }
}

extension RunLoop {
    /// Starts a timer.
    public func add(_ timer: Timer, forMode mode: Mode) {
        add(timer, forMode: mode, after: timer.fireDate.timeIntervalSinceNow.inMilliseconds)
    }

    fileprivate func add(_ timer: Timer, forMode mode: Mode, after delay: TimeInterval) {
        guard DispatchQueue.followsVirtualClock else { return RealTime.add(timer, to: self, forMode: mode) }
        let held = Held(timer)
        MainActor.assumeIsolated { VirtualTimer.start(held.value, after: delay) }
    }
}

extension DispatchQueue {
    /// Does some work soon.
    @preconcurrency
    public func async(
        group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping @Sendable @convention(block) () -> Void
    ) {
        guard MainThread.isServed(by: self), group == nil, Self.followsVirtualClock else {
            return RealTime.async(on: self, group: group, qos: qos, flags: flags, work)
        }
        // The queue is served too, for a test that awaits it. Whichever comes first does the work.
        let item = Held(DispatchWorkItem(block: work))
        let once: @Sendable () -> Void = {
            guard !item.value.isCancelled else { return }
            item.value.cancel()
            work()
        }
        MainActor.assumeIsolated { Environment.current.timeline.atNextFrame(once) }
        RealTime.async(on: self, group: nil, qos: qos, flags: flags, once)
    }

    /// Does some work at a time.
    @preconcurrency
    public func asyncAfter(
        deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping @Sendable @convention(block) () -> Void
    ) {
        asyncAfter(deadline: deadline, execute: DispatchWorkItem(qos: qos, flags: flags, block: work))
    }

    /// Does some work at a time, unless it is cancelled.
    public func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
        guard MainThread.isServed(by: self), Self.followsVirtualClock else {
            return RealTime.asyncAfter(deadline, on: self, item)
        }
        let delay = (Double(deadline.uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)) / 1e9
        let held = Held(item)
        MainActor.assumeIsolated { _ = DelayedAction(after: delay.inMilliseconds) { held.value.perform() } }
    }

    static var followsVirtualClock: Bool {
        MainThread.isCurrent && MainActor.assumeIsolated { Environment.current.isVirtual }
    }
}

extension Double {
    /// A delay that was turned into a moment and back has lost the time that that took.
    fileprivate var inMilliseconds: Double { (self * 1000).rounded(.up) / 1000 }
}

@MainActor
private enum VirtualTimer {
    /// Apps often add a timer that is running to further modes.
    private static let running = NSHashTable<Timer>.weakObjects()

    static func start(_ timer: Timer, after delay: TimeInterval) {
        guard !running.contains(timer) else { return }
        running.add(timer)
        schedule(timer, after: delay)
    }

    private static func schedule(_ timer: Timer, after delay: TimeInterval) {
        DelayedAction(after: delay) {
            timer.fire()
            if timer.isValid { schedule(timer, after: timer.timeInterval) }
        }
    }
}
