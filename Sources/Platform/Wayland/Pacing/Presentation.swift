import FingertipGeometry

/// What wp_presentation tells of a commit that reached the screen. Times are on the monotonic clock.
package struct Presentation: Sendable {
    package var time: TimeInterval
    /// Nil if the screen's rate varies.
    package var refreshInterval: TimeInterval?
    package var commitTime: TimeInterval
    /// When we committed again, which was too late for this presentation.
    package var nextCommitTime: TimeInterval?

    package init(
        time: TimeInterval, refreshInterval: TimeInterval?, commitTime: TimeInterval, nextCommitTime: TimeInterval?
    ) {
        self.time = time
        self.refreshInterval = refreshInterval
        self.commitTime = commitTime
        self.nextCommitTime = nextCommitTime
    }
}
