import FingertipGeometry

/// How long after one presentation the compositor takes the buffers for the next.
///
/// No protocol says it, so it is bracketed between the commits that made it and those that did not.
struct Cutoff: Sendable {
    /// How far ahead of a commit that made it we aim, since the compositor's timers are not exact.
    private static let margin: TimeInterval = 0.0015
    /// A wider bracket is worth the risk of a late frame to narrow it.
    private static let widestBracket: TimeInterval = 0.003
    private static let sharpBracket: TimeInterval = 0.0006
    /// One late frame may be a hiccup of the machine, so it moves the bracket no further than this.
    private static let longestRetreat: TimeInterval = 0.002
    /// How much of a retreat each frame that is in time wins back.
    private static let recovery: TimeInterval = 0.000_05

    private var made: TimeInterval
    private(set) var missed: TimeInterval
    private let latestPossible: TimeInterval
    /// What `missed` recovers to. Only a miss that was to be feared lowers it.
    private var ceiling: TimeInterval

    init(made: TimeInterval, refreshInterval: TimeInterval) {
        latestPossible = refreshInterval
        self.made = min(made, latestPossible)
        missed = min(made + refreshInterval, latestPossible)
        ceiling = missed
    }

    var isSharp: Bool { missed - made < Self.sharpBracket }
    /// When to have committed, to be safe.
    var safeAim: TimeInterval { made - Self.margin }
    /// The same for a client that commits only once, and so must take a risk to learn anything.
    var boldAim: TimeInterval { missed - made > Self.widestBracket ? (made + missed) / 2 : safeAim }

    mutating func noteMade(at offset: TimeInterval) {
        made = min(max(made, offset), latestPossible)
        ceiling = max(ceiling, made)
        missed = (missed + Self.recovery).clamped(to: made...ceiling)
    }

    mutating func noteMissed(at offset: TimeInterval) {
        guard offset < missed else { return }
        if offset >= made { ceiling = offset }
        missed = max(offset, made - Self.longestRetreat)
        made = min(made, missed)
    }
}
