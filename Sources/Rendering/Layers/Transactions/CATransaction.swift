import FingertipGeometry
import FingertipPosix

/// The key of a transaction's duration.
public let kCATransactionAnimationDuration = "animationDuration"
/// The key of a transaction's switch for actions.
public let kCATransactionDisableActions = "disableActions"
/// The key of a transaction's timing function.
public let kCATransactionAnimationTimingFunction = "animationTimingFunction"
/// The key of a transaction's completion.
public let kCATransactionCompletionBlock = "completionBlock"

/// Groups changes to layers, and says how they animate.
///
/// A layer that belongs to no view animates its changes. What is set outside any `begin()` holds until the next frame.
@MainActor @preconcurrency
open class CATransaction: NSObject {
    /// If false, layers that belong to no view animate only between `begin()` and `commit()`. Core Animation has no such switch.
    public static var animatesLayersImplicitly: Bool {
        get { scope.animatesAllBareLayers }
        set { scope.animatesAllBareLayers = newValue }
    }

    /// Opens a transaction, which takes on the values of the one around it.
    open class func begin() { scope.beginLevel() }

    /// Closes the innermost transaction.
    open class func commit() {
        if !scope.endLevel() { Program.warn("CATransaction.commit() was ignored: no transaction has begun") }
    }

    /// Ends what was set outside any `begin()`.
    open class func flush() { scope.endImplicitLevel() }

    /// Returns the duration of implicit animations, and of others that have none.
    open class func animationDuration() -> CFTimeInterval { scope.level.duration }

    /// Sets the duration of implicit animations, and of others that have none.
    open class func setAnimationDuration(_ duration: CFTimeInterval) {
        scope.level.duration = duration.clamped(to: 0...1e9)
    }

    /// Returns the pace of animations that have none.
    open class func animationTimingFunction() -> CAMediaTimingFunction? { scope.level.timingFunction }

    /// Sets the pace of animations that have none.
    open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
        scope.level.timingFunction = function
    }

    /// Returns whether changes are made with no action, and so with no implicit animation.
    open class func disableActions() -> Bool { scope.level.disablesActions }

    /// Sets whether changes are made with no action, and so with no implicit animation.
    open class func setDisableActions(_ flag: Bool) { scope.level.disablesActions = flag }

    /// Returns the closure that runs when the transaction's animations have ended.
    open class func completionBlock() -> (() -> Void)? { scope.level.completion?.block }

    /// Has a closure run when all animations that the transaction adds from now on have ended or been removed.
    open class func setCompletionBlock(_ block: (() -> Void)?) { scope.setCompletion(block) }

    /// Returns one of the transaction's values, or one of your own.
    open class func value(forKey key: String) -> Any? {
        switch key {
        case kCATransactionAnimationDuration: animationDuration()
        case kCATransactionDisableActions: disableActions()
        case kCATransactionAnimationTimingFunction: animationTimingFunction()
        case kCATransactionCompletionBlock: completionBlock()
        default: scope.level.otherValues[key]
        }
    }

    /// Sets one of the transaction's values, or one of your own.
    open class func setValue(_ value: Any?, forKey key: String) {
        switch key {
        case kCATransactionAnimationDuration:
            setAnimationDuration(value.flatMap(CGFloat.init(boxed:)) ?? AnimationScope.Level().duration)
        case kCATransactionDisableActions: setDisableActions(value.flatMap(Bool.init(boxed:)) ?? false)
        case kCATransactionAnimationTimingFunction: setAnimationTimingFunction(value as? CAMediaTimingFunction)
        case kCATransactionCompletionBlock: setCompletionBlock(value as? () -> Void)
        default: scope.level.otherValues[key] = value
        }
    }

    private static var scope: AnimationScope { .current }
}
