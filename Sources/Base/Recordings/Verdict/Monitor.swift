import FingertipGeometry

/// The output that a check is shown on, as the compositor has set it up.
public struct Monitor: Sendable {
    /// The number of Wayland's `wl_output.transform`: quarter turns, and 4 more if it is mirrored.
    public var transform = 0
    /// Such as `HDMI-A-1`, if the compositor tells.
    public var name: String?
    /// Whether there are others beside it.
    public var hasNeighbours = false

    /// Describes a single, upright one.
    public init() {}

    /// From shares of the picture as the user sees it, to shares of the glass as it was made.
    var toGlass: CGAffineTransform {
        let mirror = transform & 4 == 0 ? .identity : CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 1, ty: 0)
        return (0..<transform & 3).reduce(mirror) { map, _ in
            map.concatenating(CGAffineTransform(a: 0, b: -1, c: 1, d: 0, tx: 0, ty: 1))
        }
    }
}
