/// Describes what the user is doing. As on an iPad without Handoff, Siri or Spotlight, it is offered to nobody.
open class NSUserActivity: NSObject {
    /// The kind of activity.
    public let activityType: String

    /// What it is called.
    open var title: String?

    /// What it takes to go on with it.
    open var userInfo: [AnyHashable: Any]? = [:]

    /// A page that shows the same.
    open var webpageURL: URL?

    /// To whom it may be offered.
    open var isEligibleForHandoff = true, isEligibleForSearch = false, isEligibleForPrediction = false

    /// Makes an activity.
    public init(activityType: String) { self.activityType = activityType }

    /// Adds to `userInfo`.
    open func addUserInfoEntries(from otherDictionary: [AnyHashable: Any]) {
        userInfo = (userInfo ?? [:]).merging(otherDictionary) { $1 }
    }
}

/// Whether a responder wants iPadOS's gestures of three fingers.
public enum UIEditingInteractionConfiguration: Int, Sendable { case none, `default` }
