import CFingertipWaylandShim
import FingertipInput
import FingertipPosix
import FingertipWaylandEvents
import Glibc

/// The clipboard that all programs share. What we copy stays ours to paste also where the compositor refuses it,
/// as some do without a keyboard.
final class DesktopClipboard: Clipboard {
    private static let sizeLimit = 64 << 20
    /// In seconds. The app stands still while it waits for another to hand over what it copied.
    private static let readingPatience = 1.5
    private static let writingPatience = 30.0

    private(set) var changeCount = 0
    var deviceOfSeat: (ObjectID?) -> DataDevice? = { _ in nil }

    private let router: InputRouter
    private let registry: Registry
    /// By which we know our own offer when it comes back.
    private let marker = "application/x-fingertip-\(UInt64.random(in: 0 ... .max))"
    private var own: [String: [UInt8]] = [:]
    private var source: Proxy?
    /// Newer than our own.
    private var foreign: DataDevice.Offer?

    init(router: InputRouter, registry: Registry) {
        self.router = router
        self.registry = registry
    }

    var types: [String] { foreign?.types ?? own.keys.sorted() }

    func contents(ofType type: String) -> [UInt8]? {
        guard let foreign else { return own[type] }
        guard foreign.types.contains(type) else { return nil }
        return PipeTransfer.receive(upTo: Self.sizeLimit, within: Self.readingPatience) { descriptor in
            wl_data_offer_receive(foreign.proxy.pointer, type, descriptor)
            wl_display_flush(foreign.proxy.connection.display)
        }
    }

    func replaceContents(with contents: [String: [UInt8]]) {
        own = contents
        foreign = nil
        changeCount += 1
        guard let manager = registry[.dataDevices], let press = router.latestPress,
            let device = deviceOfSeat(press.seat)
        else { return }
        let new = contents.isEmpty ? nil : makeSource(of: contents, by: manager)
        wl_data_device_set_selection(device.device.pointer, new?.pointer, press.serial)
        source = new
    }

    func selectionDidChange(to offer: DataDevice.Offer?) {
        let isOwn = offer?.types.contains(marker) == true
        if !isOwn, offer != nil || foreign != nil { changeCount += 1 }
        foreign = isOwn ? nil : offer
        if offer == nil, source == nil { own = [:] }
    }

    private func makeSource(of contents: [String: [UInt8]], by manager: Proxy) -> Proxy {
        let source = manager.child(
            wl_data_device_manager_create_data_source(manager.pointer), destructor: wl_data_source_destroy)
        for type in contents.keys.sorted() + [marker] { wl_data_source_offer(source.pointer, type) }
        source.listen(for: DataSourceEvent.self) { [unowned self] event in
            if case .cancelled = event { self.source = nil }
            guard case .send(let type, let descriptor?) = event, let bytes = contents[type] else { return }
            DetachedThread.start { PipeTransfer.send(bytes, to: descriptor, within: Self.writingPatience) }
        }
        return source
    }
}
