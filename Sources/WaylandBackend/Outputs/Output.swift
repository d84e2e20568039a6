import CWaylandShim

/// A screen, of which only the scale concerns us.
final class Output {
    /// Anything larger is nonsense, and would only exhaust memory.
    static let scaleLimit = 8

    let proxy: Proxy
    private(set) var scale = 1
    private var pendingScale = 1

    init(_ proxy: Proxy) {
        self.proxy = proxy
        proxy.listen { [unowned self] event in
            if event.kind == .outputScale {
                pendingScale = max(1, min(Int(Int32(bitPattern: event.value)), Self.scaleLimit))
            }
            if event.kind == .done { scale = pendingScale }
        }
    }
}
