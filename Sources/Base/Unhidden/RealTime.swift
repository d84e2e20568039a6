import Foundation

/// Foundation's and Dispatch's own methods, for a module that hides them.
package enum RealTime {
    package static func add(_ timer: Timer, to loop: RunLoop, forMode mode: RunLoop.Mode) {
        loop.add(timer, forMode: mode)
    }

    package static func perform(
        on loop: RunLoop, inModes modes: [RunLoop.Mode], _ block: @escaping @Sendable () -> Void
    ) {
        loop.perform(inModes: modes, block: block)
    }

    package static func async(
        on queue: DispatchQueue, group: DispatchGroup?, qos: DispatchQoS, flags: DispatchWorkItemFlags,
        _ work: @escaping @Sendable () -> Void
    ) { queue.async(group: group, qos: qos, flags: flags, execute: work) }

    package static func asyncAfter(_ deadline: DispatchTime, on queue: DispatchQueue, _ item: DispatchWorkItem) {
        queue.asyncAfter(deadline: deadline, execute: item)
    }
}
