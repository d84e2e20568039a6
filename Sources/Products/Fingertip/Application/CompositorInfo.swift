import FingertipWayland

/// What the compositor offers an app.
public struct CompositorInfo: Sendable {
    /// The Wayland interfaces that Fingertip can use, each with the version on offer, or nil if it is missing.
    public let protocols: [(name: String, version: Int?)]
    /// Which of "touchscreen", "pen", "pointer" and "keyboard" are plugged in.
    public let devices: [String]
    /// The `wl_output.transform` and the name of the monitor that the window is on, and how many monitors there are.
    public let output: (transform: Int, name: String?, count: Int)
}

extension UIApplication {
    /// What the compositor offers now; nil when there is none.
    public var compositor: CompositorInfo? {
        window.map {
            CompositorInfo(protocols: $0.display.protocols, devices: $0.display.deviceKinds, output: $0.output)
        }
    }
}
