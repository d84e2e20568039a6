import FingertipGeometry

/// Everything that changed at one moment: the only way input enters the toolkit.
///
/// Frames are clean. A contact begins once, then moves, then ends or is cancelled once, and within a frame it is
/// right to handle all beginnings, then all moves, then all endings. Several moves of one contact are coalesced
/// samples, oldest first.
package struct InputFrame: Equatable, Sendable {
    package var time: TimeInterval
    package var changes: [ContactChange]
    /// A key has a frame to itself, which keeps its order among the touches.
    package var key: KeyChange?
    /// So has a step of an input method.
    package var edit: TextEdit?

    package init(time: TimeInterval, changes: [ContactChange] = [], key: KeyChange? = nil, edit: TextEdit? = nil) {
        self.time = time
        self.changes = changes
        self.key = key
        self.edit = edit
    }

    /// How many contacts it tells of, if each has as many samples as the first.
    package var contactCount: Int { changes.isEmpty ? 0 : (changes.count + sampleCount - 1) / sampleCount }

    /// How many samples it has of its first contact.
    package var sampleCount: Int { changes.count { $0.contact.id == changes[0].contact.id } }
}

/// One step in the life of a contact.
package struct ContactChange: Equatable, Sendable {
    package enum Phase: Sendable { case began, moved, ended, cancelled }

    package var contact: Contact
    package var phase: Phase
    package var sample: Sample
}

extension InputFrame {
    /// The frames of a tap by a finger that no seat and no recording has.
    package static func tap(at place: CGPoint, time: TimeInterval) -> [InputFrame] {
        let contact = Contact.foreignFinger
        return [ContactChange.Phase.began, .ended].map {
            InputFrame(
                time: time,
                changes: [ContactChange(contact: contact, phase: $0, sample: Sample(time: time, location: place))])
        }
    }
}

extension Contact {
    /// A finger that no device has reported.
    package static let foreignFinger = Contact(id: 2 * foreignIDBase, tool: .finger, role: .touch)
}
