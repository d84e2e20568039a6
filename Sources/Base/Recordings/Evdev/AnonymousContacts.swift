import CFingertipMtdev

/// Turns multitouch protocol A, which lists every contact anew in each frame, into protocol B.
/// Where the device gives no tracking ids, mtdev works out which contact is which.
final class AnonymousContacts {
    /// mtdev's own limit is 32, which it does not guard well.
    static let limit = 30

    private struct Listed {
        var x: Int32?
        var y: Int32?
        var id: Int32?
        var isTouching = true
    }

    private let converter = mtdev_new()
    /// The tracking id in each slot, for devices that give them.
    private var ids: [Int32?] = []

    init() {
        mtdev_init(converter)
        for axis in [EvdevCode.contactX, .contactY] { mtdev_set_mt_event(converter, Int32(axis.number), 1) }
    }

    deinit { mtdev_close_delete(converter) }

    /// Returns the frame in protocol B, or nil if it has too many contacts.
    func convert(_ frame: [EvdevEvent]) -> [EvdevEvent]? {
        var contacts = [Listed]()
        var next = Listed()
        var saysAnything = false
        for event in frame {
            switch event.code {
            case .contactX: next.x = event.value
            case .contactY: next.y = event.value
            case .trackingID: next.id = event.value
            case .contactMajor: next.isTouching = event.value > 0
            case .contactReport:
                if next.x != nil, next.y != nil, next.isTouching, next.id ?? 0 >= 0 { contacts.append(next) }
                next = Listed()
                saysAnything = true
            // A driver may leave out the empty report of the last lift.
            case .touch, .pressure: saysAnything = saysAnything || event.value == 0
            default: break
            }
        }
        guard contacts.count <= Self.limit else { return nil }
        guard saysAnything else { return [] }
        let hasIDs = contacts.isEmpty ? !ids.isEmpty : Set(contacts.compactMap(\.id)).count == contacts.count
        return hasIDs ? matchByID(contacts) : matchByDistance(contacts)
    }

    private func matchByID(_ contacts: [Listed]) -> [EvdevEvent] {
        var events: [(EvdevCode, Int32?)] = []
        for slot in ids.indices where ids[slot] != nil && !contacts.contains(where: { $0.id == ids[slot] }) {
            ids[slot] = nil
            events += [(.slot, Int32(slot)), (.trackingID, -1)]
        }
        for contact in contacts {
            let slot = ids.firstIndex(of: contact.id) ?? ids.firstIndex(of: nil) ?? ids.count
            if slot == ids.count { ids.append(contact.id) } else { ids[slot] = contact.id }
            events += [(.slot, Int32(slot)), (.trackingID, contact.id), (.contactX, contact.x), (.contactY, contact.y)]
        }
        return events.map { EvdevEvent(time: 0, code: $0, value: $1 ?? 0) }
    }

    private func matchByDistance(_ contacts: [Listed]) -> [EvdevEvent] {
        func put(_ code: EvdevCode, _ value: Int32? = nil) {
            var event = input_event()
            // mtdev subtracts coordinates without a care for overflow.
            event.type = code.type
            event.code = code.number
            event.value = max(-1 << 28, min(value ?? 0, 1 << 28))
            mtdev_put_event(converter, &event)
        }
        for contact in contacts {
            put(.contactX, contact.x)
            put(.contactY, contact.y)
            put(.contactReport)
        }
        if contacts.isEmpty { put(.contactReport) }
        put(.report)
        var events: [EvdevEvent] = []
        while mtdev_empty(converter) == 0 {
            var event = input_event()
            mtdev_get_event(converter, &event)
            events.append(
                EvdevEvent(time: 0, code: EvdevCode(type: event.type, number: event.code), value: event.value))
        }
        return events
    }
}
