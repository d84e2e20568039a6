import FingertipWaylandEvents

/// A screen, of which only the scale concerns us.
final class Output {
    /// Anything larger is nonsense, and would only exhaust memory.
    static let scaleLimit = 8

    let proxy: Proxy
    private(set) var scale = 1
    private var pendingScale = 1

    init(_ proxy: Proxy) {
        self.proxy = proxy
        proxy.listen(for: OutputEvent.self) { [unowned self] event in
            switch event {
            case .scale(let factor): pendingScale = max(1, min(Int(factor), Self.scaleLimit))
            case .done: scale = pendingScale
            default: break
            }
        }
    }
}
