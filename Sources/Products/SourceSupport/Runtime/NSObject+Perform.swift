/// A call that `perform(_:with:afterDelay:)` has put off. It holds its target until it is made.
@MainActor
private final class Request {
    static var pending: [Request] = []

    let target: AnyObject
    let selector: Selector
    let argument: Any?
    var timer: Timer?

    init(target: AnyObject, selector: Selector, argument: Any?) {
        self.target = target
        self.selector = selector
        self.argument = argument
    }

    static func cancel(where matches: (Request) -> Bool) {
        let index = pending.partition(by: matches)
        for request in pending[index...] { request.timer?.invalidate() }
        pending.removeSubrange(index...)
    }

    func carryOut() {
        Self.cancel { $0 === self }
        Rewritten.object(target).perform(selector, with: argument)
    }

    func carries(_ other: Any?) -> Bool {
        guard let argument, let other else { return argument == nil && other == nil }
        return (argument as? AnyHashable).map { $0 == other as? AnyHashable }
            ?? (argument as AnyObject === other as AnyObject)
    }
}

extension NSObjectProtocol {
    /// Returns whether the object has the method that a selector names.
    @MainActor @preconcurrency
    public func responds(to aSelector: Selector?) -> Bool { aSelector?.isMethod(of: receiver) == true }

    /// Calls a method with up to two arguments, and returns what it returns if that is an object.
    @MainActor @preconcurrency @discardableResult
    public func perform(_ aSelector: Selector, with first: Any? = nil, with second: Any? = nil) -> Unmanaged<AnyObject>!
    {
        guard let method = aSelector.method(of: receiver) else {
            preconditionFailure("\(aSelector) is not a method of \(type(of: receiver))")
        }
        let result = method(first, second)
        guard let object = result as? any NSObjectProtocol, !(result is Void) else { return nil }
        // Nothing else may hold the result, and the caller will take it unretained.
        DispatchQueue.main.async { [held = Held(object)] in withExtendedLifetime(held) {} }
        return .passUnretained(object)
    }

    /// Calls a method after some seconds.
    @MainActor @preconcurrency
    public func perform(
        _ aSelector: Selector, with anArgument: Any?, afterDelay delay: TimeInterval, inModes _: [RunLoop.Mode] = []
    ) {
        let request = Request(target: receiver, selector: aSelector, argument: anArgument)
        Request.pending.append(request)
        request.timer = Timer.scheduledTimer(withTimeInterval: delay, repeats: false) { _ in
            MainActor.assumeIsolated { request.carryOut() }
        }
    }

    /// Calls a method on the main thread, from any thread.
    public func performSelector(onMainThread aSelector: Selector, with arg: Any?, waitUntilDone wait: Bool) {
        let held = Held((target: self, argument: arg))
        let call: @MainActor @Sendable () -> Void = { held.value.target.perform(aSelector, with: held.value.argument) }
        if !wait {
            DispatchQueue.main.async { MainActor.assumeIsolated(call) }
        } else if MainThread.isCurrent {
            MainActor.assumeIsolated(call)
        } else {
            DispatchQueue.main.sync(execute: call)
        }
    }

    /// Cancels all calls to a target that were put off.
    @MainActor @preconcurrency
    public static func cancelPreviousPerformRequests(withTarget aTarget: Any) {
        Request.cancel { $0.target === aTarget as AnyObject }
    }

    /// Cancels those with a selector and an argument.
    @MainActor @preconcurrency
    public static func cancelPreviousPerformRequests(
        withTarget aTarget: Any, selector aSelector: Selector, object anArgument: Any?
    ) {
        Request.cancel { $0.target === aTarget as AnyObject && $0.selector == aSelector && $0.carries(anArgument) }
    }

    /// Returns whether the object is of a class or of a subclass.
    public func isKind(of aClass: AnyClass) -> Bool {
        func isInstance<Class>(of _: Class.Type) -> Bool { receiver is Class }
        return _openExistential(aClass as Any.Type, do: isInstance)
    }

    /// Returns whether the object is of exactly a class.
    public func isMember(of aClass: AnyClass) -> Bool { type(of: receiver) == aClass }

    private var receiver: AnyObject { (self as? Proxy)?.object ?? self }
}

/// Has the methods of `NSObjectProtocol` on behalf of an object that lacks them.
private final class Proxy: NSObject {
    let object: AnyObject

    init(_ object: AnyObject) { self.object = object }
}

extension Rewritten {
    /// Lets an `AnyObject` be sent what every object of Objective-C understands.
    public static func object(_ object: AnyObject) -> any NSObjectProtocol {
        object as? any NSObjectProtocol ?? Proxy(object)
    }

    /// The same for one that may be nil.
    public static func object(_ object: AnyObject?) -> (any NSObjectProtocol)? { object.map { Self.object($0) } }
}
