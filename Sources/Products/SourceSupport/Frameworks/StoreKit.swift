// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import Fingertip

// As on an iPad where purchases are turned off. It is for the system to decide whether a review is asked for, and it never is.

@MainActor @preconcurrency
open class SKStoreReviewController: NSObject {
    open class func requestReview() {}

    open class func requestReview(in windowScene: UIWindowScene) {}
}

open class SKPaymentQueue: NSObject {
    open class func canMakePayments() -> Bool { false }
}

public enum AppStore {
    public static var canMakePayments: Bool { false }
    @MainActor public static func requestReview(in scene: UIWindowScene) {}
}
