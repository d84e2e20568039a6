import FingertipUnhidden

// This takes the place of Foundation's methods, which wake nobody. As for `FileManager.urls`, it has to be a property.
extension RunLoop {
    /// Stands for `perform(_:)` and `perform(inModes:block:)`.
    public struct Performer {
        fileprivate let loop: RunLoop

        /// Has the run loop call `block`.
        @preconcurrency public func callAsFunction(_ block: @escaping @Sendable () -> Void) {
            self(inModes: [.default], block: block)
        }

        /// Has the run loop call `block` in one of some modes.
        @preconcurrency public func callAsFunction(inModes modes: [Mode], block: @escaping @Sendable () -> Void) {
            RealTime.perform(on: loop, inModes: modes, block)
            FoundationSource.wake()
        }
    }

    /// Call it as `perform(_:)` or `perform(inModes:block:)`.
    public var perform: Performer { Performer(loop: self) }
}
