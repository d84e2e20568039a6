import Synchronization

/// One call of `addObserver(_:selector:name:object:)`. It is not changed after it has been listed.
private final class Observation: @unchecked Sendable {
    static let all = Mutex<[Observation]>([])

    weak var center: NotificationCenter?
    weak var observer: AnyObject?
    var name: Notification.Name?
    var sender: ObjectIdentifier?
    var token: (any NSObjectProtocol)?

    /// Ends those that pass a test, and those whose observer is gone.
    static func end(where matches: (Observation) -> Bool) {
        let ended = all.withLock { all in
            let index = all.partition { $0.observer == nil || matches($0) }
            defer { all.removeSubrange(index...) }
            return Array(all[index...])
        }
        for observation in ended { observation.token.map { observation.center?.removeObserver($0 as Any) } }
    }
}

extension NotificationCenter {
    /// Has a method of an observer, which is held weakly, called for each notification with a name and a sender; nil
    /// stands for any. The call is made on the main thread: at once if it was posted there, and else soon.
    @MainActor @preconcurrency
    public func addObserver(
        _ observer: Any, selector aSelector: Selector, name aName: Notification.Name?, object anObject: Any?
    ) {
        let observation = Observation()
        observation.center = self
        observation.observer = observer as AnyObject
        observation.name = aName
        observation.sender = anObject.map { ObjectIdentifier($0 as AnyObject) }
        observation.token = addObserver(forName: aName, object: Any?.none, queue: nil) {
            [weak observation] notification in
            guard notification.isFrom(observation?.sender) else { return }
            nonisolated(unsafe) let notification = notification
            let deliver = { @MainActor @Sendable [observation] in
                _ = observation?.observer.map { aSelector.send(to: $0, from: notification, event: nil) }
            }
            if MainThread.isCurrent {
                MainActor.assumeIsolated(deliver)
            } else {
                DispatchQueue.main.async(execute: deliver)
            }
        }
        Observation.end { _ in false }
        Observation.all.withLock { $0.append(observation) }
    }

    #if compiler(<6.3)
        /// Has a closure called for each notification from a sender. It hides the method of an older Foundation, which
        /// never knows a sender again unless that is an `NSObject`.
        @discardableResult @preconcurrency
        public func addObserver<Sender: AnyObject>(
            forName name: Notification.Name?, object obj: Sender?, queue: OperationQueue?,
            using block: @escaping @Sendable (Notification) -> Void
        ) -> any NSObjectProtocol {
            let sender = obj.map(ObjectIdentifier.init)
            return addObserver(forName: name, object: Any?.none, queue: queue) { if $0.isFrom(sender) { block($0) } }
        }
    #endif

    /// Ends all calls to an observer. It hides Foundation's method, which on Linux knows only of closures.
    public func removeObserver(_ observer: some AnyObject) { removeObserver(observer, name: nil, object: nil) }

    /// Ends the calls to an observer for a name and a sender; nil stands for any.
    public func removeObserver(_ observer: some AnyObject, name aName: Notification.Name?, object anObject: Any?) {
        let sender = anObject.map { ObjectIdentifier($0 as AnyObject) }
        Observation.end {
            $0.center === self && $0.observer === observer && (aName == nil || $0.name == aName)
                && (sender == nil || $0.sender == sender)
        }
        removeObserver(observer as Any, name: aName, object: anObject)
    }
}

extension Notification {
    /// Nil stands for any sender.
    fileprivate func isFrom(_ sender: ObjectIdentifier?) -> Bool {
        sender == nil || object.map { ObjectIdentifier($0 as AnyObject) } == sender
    }
}

extension Notification: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { Notification(name: Name(""), object: sent) }
}

extension NSNotification: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { NSNotification(name: Name(""), object: sent) }
}
