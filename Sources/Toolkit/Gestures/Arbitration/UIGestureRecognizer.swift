/// Watches the touches of a view and its subviews for one gesture, and tells its targets.
///
/// A subclass overrides the four touch methods and `reset()`, and sets `state`.
@MainActor @preconcurrency
open class UIGestureRecognizer: NSObject {
    /// How far a recognizer has come.
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        /// The same as `ended`.
        public static var recognized: State { .ended }
    }

    /// The view that the recognizer is attached to.
    open internal(set) weak var view: UIView?
    /// Has a say in which touches the recognizer gets, and how it gets on with others.
    open weak var delegate: (any UIGestureRecognizerDelegate)? { didSet { announceChange() } }
    /// A name for your own use.
    open var name: String? { didSet { announceChange() } }
    /// Whether recognition cancels the touches for the view.
    open var cancelsTouchesInView = true { didSet { announceChange() } }
    /// Whether the view hears nothing until the recognizer fails.
    open var delaysTouchesBegan = false { didSet { announceChange() } }
    /// Whether the view's `touchesEnded` waits until the recognizer fails.
    open var delaysTouchesEnded = true { didSet { announceChange() } }
    /// The raw values of the touch types that the recognizer gets.
    open var allowedTouchTypes: [NSNumber] = UITouch.TouchType.all { didSet { announceChange() } }
    /// The raw values of the press types that the recognizer gets; none by default.
    open var allowedPressTypes: [NSNumber] = [] { didSet { announceChange() } }

    /// Whether, once it has a touch, it gets only touches of the same type.
    open var requiresExclusiveTouchType = true { didSet { announceChange() } }
    /// Whether the recognizer gets touches. Turning it off cancels a gesture in progress.
    open var isEnabled = true {
        didSet {
            if !isEnabled { abandon(because: "it was disabled") }
            announceChange()
        }
    }

    var attempt = Attempt()
    var actions: [TargetAction] = []
    /// Greater for a recognizer that was added to its view later; nil once it is removed.
    var orderInView: Int?
    private var prerequisites: [ObjectIdentifier: Prerequisite] = [:]

    private struct Prerequisite { weak var recognizer: UIGestureRecognizer? }

    /// Makes a recognizer that calls `action` on `target`, which it holds weakly.
    public init(target: Any?, action: Selector?) {
        if let target, let action { actions = [TargetAction(target: target, action: action)] }
    }

    /// Makes a recognizer with no target.
    public override convenience init() { self.init(target: nil, action: nil) }

    /// Adds a target, which is held weakly. Adding the same target and selector again changes nothing.
    open func addTarget(_ target: Any, action: Selector) {
        let entry = TargetAction(target: target, action: action)
        if !actions.contains(where: { entry.isSame(as: $0) }) { actions.append(entry) }
    }

    /// Removes a target's action; nil stands for any.
    open func removeTarget(_ target: Any?, action: Selector?) {
        actions.removeAll(where: TargetAction.matcher(target: target, action: action, among: actions))
    }

    /// How far the recognizer has come. Only a subclass sets it; a change that makes no sense is ignored.
    open var state: State {
        get { attempt.reportedState ?? attempt.state }
        // The arbiter calls announceChange() when it reports the new state.
        set { attempt.arbiter?.request(newValue, for: self, because: "it set that state itself") }
    }

    /// Makes this recognizer wait until `other` fails, and fail if `other` recognizes.
    open func require(toFail other: UIGestureRecognizer) {
        guard other !== self else { return }
        // Dropping the dead only when the table is full keeps the cost of each call constant.
        if prerequisites.count == prerequisites.capacity {
            prerequisites = prerequisites.filter { $0.value.recognizer != nil }
        }
        prerequisites[ObjectIdentifier(other)] = Prerequisite(recognizer: other)
    }

    /// How many touches make up the gesture.
    open var numberOfTouches: Int { attempt.locatingTouches.count }

    /// The mouse buttons that make the gesture.
    open var buttonMask: UIEvent.ButtonMask { UIEvent.ButtonMask(attempt.locatingTouches.map(\.buttonMask)) }

    /// The modifier keys that were held at its latest event.
    open var modifierFlags: UIKeyModifierFlags { attempt.modifierFlags }

    /// Returns the centroid of the touches in a view's coordinates, or for nil in the window's.
    open func location(in view: UIView?) -> CGPoint {
        attempt.locatingTouches.map { $0.location(in: view) }.centroid ?? .zero
    }

    /// Returns the place of one touch, counted from the oldest.
    open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
        let touches = attempt.locatingTouches
        precondition(touches.indices.contains(touchIndex), "There is no touch \(touchIndex) among \(touches.count)")
        return touches[touchIndex].location(in: view)
    }

    // MARK: For subclasses

    /// Fingers came down.
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}

    /// Fingers moved.
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}

    /// Fingers lifted.
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}

    /// The compositor took the touches over. Afterwards the recognizer is cancelled or fails, if it has not.
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}

    /// Never called, since no property of a touch is estimated.
    open func touchesEstimatedPropertiesUpdated(_ touches: Set<UITouch>) {}

    /// Keys of the allowed types went down. Their repeats are not passed on.
    open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent) {}

    /// Never called: no key here measures how hard it is pressed.
    open func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent) {}

    /// Keys came up.
    open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent) {}

    /// The window lost the keyboard. Afterwards the recognizer is cancelled or fails, if it has not.
    open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent) {}

    /// Forget the attempt: the recognizer has finished, and its touches have ended.
    open func reset() {}

    /// Stops following a touch. The view keeps it even if the gesture is recognized.
    open func ignore(_ touch: UITouch, for event: UIEvent) {
        attempt.arbiter?.release(touchesOf: self) { $0 === touch }
        attempt.arbiter?.needsSettling()
    }

    /// Returns whether the recognizer wants what is new in an event; by default real touches and presses.
    open func shouldReceive(_ event: UIEvent) -> Bool { event.type == .touches || event.type == .presses }

    /// Returns whether recognizing makes `preventedGestureRecognizer` fail.
    open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }

    /// Returns whether this one fails when `preventingGestureRecognizer` recognizes.
    open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }

    /// Returns whether to wait, for this attempt, until the other fails.
    open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

    /// Returns whether the other is to wait, for this attempt, until this one fails.
    open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

    func alwaysRequiresFailure(of other: UIGestureRecognizer) -> Bool {
        prerequisites[ObjectIdentifier(other)]?.recognizer != nil
    }

    /// Those that `require(toFail:)` has named.
    var lastingPrerequisites: [UIGestureRecognizer] { prerequisites.values.compactMap(\.recognizer) }
}

/// Gives recognizers a closure form of target and action, typed as the recognizer itself.
@MainActor @preconcurrency
public protocol GestureHandling: UIGestureRecognizer {}

extension UIGestureRecognizer: GestureHandling {}

extension GestureHandling {
    /// The raw values of the touch types that the recognizer gets, as plain integers.
    @_disfavoredOverload public var allowedTouchTypes: [Int] {
        get { (self as UIGestureRecognizer).allowedTouchTypes.map(\.intValue) }
        set { (self as UIGestureRecognizer).allowedTouchTypes = newValue.map(NSNumber.init(value:)) }
    }

    /// The raw values of the press types that the recognizer gets, as plain integers.
    @_disfavoredOverload public var allowedPressTypes: [Int] {
        get { (self as UIGestureRecognizer).allowedPressTypes.map(\.intValue) }
        set { (self as UIGestureRecognizer).allowedPressTypes = newValue.map(NSNumber.init(value:)) }
    }
    /// Adds a closure that runs whenever actions are sent, and returns the recognizer.
    @discardableResult
    public func addHandler(_ handler: @escaping @MainActor (Self) -> Void) -> Self {
        actions.append(TargetAction { ($0 as? Self).map(handler) })
        return self
    }
}
