import CFingertipWaylandShim
import FingertipPosix

/// The arguments of an event as libwayland has read them, to be taken in order while it is being dispatched.
package struct EventArguments {
    private var next: UnsafeMutablePointer<wl_argument>?
    private let mailbox: Mailbox

    init(_ first: UnsafeMutablePointer<wl_argument>?, mailbox: Mailbox) {
        next = first
        self.mailbox = mailbox
    }

    mutating func takeInt() -> Int32 { take().i }

    mutating func takeUInt() -> UInt32 { take().u }

    mutating func takeFixed() -> Double { wl_fixed_to_double(take().f) }

    /// A null string is an empty one.
    mutating func takeString() -> String { take().s.map { String(cString: $0) } ?? "" }

    /// Nil for an object that is gone, or that we do not listen to.
    mutating func takeObject() -> ObjectID? { ObjectID(of: take().o) }

    mutating func takeNewObject<Event>() -> NewObject<Event> { NewObject(take().o, mailbox: mailbox) }

    mutating func takeDescriptor() -> Descriptor? { Descriptor(owning: take().h) }

    /// Every array of the protocols in use holds 32-bit numbers.
    mutating func takeArray() -> [UInt32] {
        guard let array = take().a?.pointee, let data = array.data else { return [] }
        let count = array.size / MemoryLayout<UInt32>.size
        return Array(UnsafeBufferPointer(start: data.assumingMemoryBound(to: UInt32.self), count: count))
    }

    private mutating func take() -> wl_argument {
        defer { next = next?.successor() }
        return next?.pointee ?? wl_argument()
    }
}
