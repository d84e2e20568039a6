/// Would have a motor tap the user's finger. As on an iPad, there is no motor, so nothing is felt.
@MainActor @preconcurrency
open class UIFeedbackGenerator: NSObject {
    /// Makes a generator.
    public override init() {}

    /// Gets ready.
    open func prepare() {}
}

/// Feedback for things that collide.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    /// How heavy the things are.
    public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

    /// Makes a generator.
    public init(style: FeedbackStyle = .medium) {}

    /// Things have collided.
    open func impactOccurred() {}
    /// Things have collided, with a force from 0 to 1.
    open func impactOccurred(intensity: CGFloat) {}
}

/// Feedback for a changing selection.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    /// The selection has changed.
    open func selectionChanged() {}
}

/// Feedback for the end of a task.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    /// How the task ended.
    public enum FeedbackType: Int, Sendable { case success, warning, error }

    /// A task has ended.
    open func notificationOccurred(_ notificationType: FeedbackType) {}
}
