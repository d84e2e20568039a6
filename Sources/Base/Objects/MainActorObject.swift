import FingertipEnvironment

extension NSObjectProtocol {
    /// Does the work of one of Foundation's methods, which belong to no actor, for an object of the main actor's.
    package func onMainThread<Result>(_ call: String = #function, _ body: @MainActor (Self) -> Result) -> Result {
        MainThread.require(for: "\(type(of: self)).\(call)")
        let object = Held(self)
        return MainActor.assumeIsolated { Held(body(object.value)) }.value
    }
}
