import CFingertipWaylandShim

/// An object that the compositor has made and announced in an event. Its own events may follow at once, so they are
/// already on their way to the mailbox.
///
/// It is sendable since only the one who handles the event touches it.
package final class NewObject<Event: ProtocolEvent>: @unchecked Sendable {
    package let id: ObjectID?
    private var pointer: OpaquePointer?

    init(_ pointer: OpaquePointer?, mailbox: Mailbox) {
        self.pointer = pointer
        id = pointer.map { mailbox.listen(to: $0, for: Event.self) }
    }

    deinit { if let pointer { wl_proxy_destroy(pointer) } }

    /// Hands over the object, which the caller must destroy.
    package func take() -> OpaquePointer? { pointer.take() }
}
