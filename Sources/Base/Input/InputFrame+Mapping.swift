import FingertipGeometry

extension InputFrame {
    /// The same input in other coordinates and on another clock.
    package func applying(_ transform: CGAffineTransform, delay: TimeInterval) -> InputFrame {
        var frame = self
        frame.time += delay
        for index in changes.indices {
            frame.changes[index].sample.time += delay
            frame.changes[index].sample.location = changes[index].sample.location.applying(transform)
        }
        return frame
    }

    /// The same input with contact ids that no assembler gives, so that it can be mixed with live input.
    package var withForeignIDs: InputFrame {
        var frame = self
        for (index, change) in changes.enumerated() {
            frame.changes[index].contact = Contact(
                id: change.contact.id + Contact.foreignIDBase, tool: change.contact.tool, role: change.contact.role)
        }
        return frame
    }
}
