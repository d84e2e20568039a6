import CFingertipWaylandShim
import FingertipWaylandEvents

/// A seat's wl_data_device, as far as the clipboard goes. Drags are declined.
final class DataDevice {
    /// What another program has put on the clipboard.
    final class Offer {
        private static let typeLimit = 256

        let proxy: Proxy
        private(set) var types: [String] = []

        init(_ proxy: Proxy) {
            self.proxy = proxy
            proxy.listen(for: DataOfferEvent.self) { [unowned self] event in
                if case .offer(let type) = event, types.count < Self.typeLimit { types.append(type) }
            }
        }
    }

    let device: Proxy
    /// An offer is announced, and then named as the selection or as a drag.
    private var announced: Offer?

    init(manager: Proxy, seat: Proxy, selectionDidChange: @escaping (Offer?) -> Void) {
        device = manager.child(
            wl_data_device_manager_get_data_device(manager.pointer, seat.pointer), of: seat,
            destructor: wl_data_device_release, since: 2)
        device.listen(for: DataDeviceEvent.self) { [unowned self] event in
            switch event {
            case .dataOffer(let offer):
                announced = device.adopt(offer, destructor: wl_data_offer_destroy).map(Offer.init)
            case .selection(let id): selectionDidChange(announced.take().flatMap { $0.proxy.id == id ? $0 : nil })
            case .enter, .leave, .motion, .drop: announced = nil
            }
        }
    }
}
