import FingertipWaylandEvents

/// A screen.
final class Output {
    /// Anything larger is nonsense, and would only exhaust memory.
    static let scaleLimit = 8

    let proxy: Proxy
    private(set) var scale = 1
    private var pendingScale = 1
    private(set) var transform = 0
    private(set) var name: String?

    init(_ proxy: Proxy) {
        self.proxy = proxy
        proxy.listen(for: OutputEvent.self) { [unowned self] event in
            switch event {
            case .scale(let factor): pendingScale = max(1, min(Int(factor), Self.scaleLimit))
            case .done: scale = pendingScale
            case .geometry(_, _, _, _, _, _, _, let transform): self.transform = Int(transform.rawValue & 7)
            case .name(let name): self.name = name
            default: break
            }
        }
    }
}
