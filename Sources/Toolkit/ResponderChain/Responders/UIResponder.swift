import FingertipPosix

/// An object that handles touches and keys, or passes them to the next in the chain.
@MainActor @preconcurrency
open class UIResponder: NSObject {
    /// Set while it has no say in resigning.
    final var isForcedToResign = false

    /// When it asked for a focus that it has yet to get, on the clock of `Focus`.
    final var focusWish: Int?
    final var traitSettings: TraitSettings?
    final var accessibilitySettings: AccessibilitySettings?

    /// Makes a responder.
    public override init() {}

    /// The responder that gets what this one does not handle.
    open var next: UIResponder? { nil }

    /// Fingers came down. Each is followed by exactly one `touchesEnded` or `touchesCancelled`.
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { forward(touches, .began, with: event) }

    /// Fingers moved, or pressed harder or softer.
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { forward(touches, .moved, with: event) }

    /// Fingers lifted.
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { forward(touches, .ended, with: event) }

    /// A gesture or the compositor took the touches over; undo what they began.
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        forward(touches, .cancelled, with: event)
    }

    /// Never called, since no property of a touch is estimated.
    open func touchesEstimatedPropertiesUpdated(_ touches: Set<UITouch>) {}

    /// Keys went down, or repeat. In a responder that takes text, this is what types them.
    open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        if isFirstResponder, let typing = windowInChain?.dispatcher?.typing {
            for press in presses { press.enter(by: typing) }
        }
        passOn(presses) { $0.pressesBegan($1, with: event) }
    }

    /// Keys came up.
    open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        passOn(presses) { $0.pressesEnded($1, with: event) }
    }

    /// The window lost the keyboard while keys were down.
    open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        passOn(presses) { $0.pressesCancelled($1, with: event) }
    }

    /// Never called: no key here measures how hard it is pressed.
    open func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}

    /// Never called: a panel cannot be shaken.
    open func motionBegan(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}

    /// Never called either.
    open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}

    /// Never called either.
    open func motionCancelled(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}

    /// Never called: a panel has no remote control.
    open func remoteControlReceived(with event: UIEvent?) {}

    /// Gives a command its title, state and attributes, just before a menu shows it.
    open func validate(_ command: UICommand) { next?.validate(command) }

    /// Changes the attributes of the selection, as a font panel asks. By default it is passed up the chain.
    open func updateTextAttributes(conversionHandler: ([NSAttributedString.Key: Any]) -> [NSAttributedString.Key: Any])
    { next?.updateTextAttributes(conversionHandler: conversionHandler) }

    /// The responder's keyboard shortcuts. A key that performs one is not sent to `pressesBegan`.
    open var keyCommands: [UIKeyCommand]? { nil }

    /// Returns whether the responder takes a command now; by default, whether it has the method.
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { action.isMethod(of: self) }

    /// Returns the first responder from here up the chain that takes a command.
    open func target(forAction action: Selector, withSender sender: Any?) -> Any? {
        let takesIt = action.isMethod(of: self) && canPerformAction(action, withSender: sender)
        return takesIt ? self : next?.target(forAction: action, withSender: sender)
    }

    /// Whether `becomeFirstResponder()` can succeed.
    open var canBecomeFirstResponder: Bool { false }

    /// Whether it would give up being first responder.
    open var canResignFirstResponder: Bool { true }

    /// What stands in for the keyboard while this is first responder.
    open var inputView: UIView? { next?.inputView }

    /// What lies on top of the keyboard while this is first responder.
    open var inputAccessoryView: UIView? { next?.inputAccessoryView }

    /// A controller whose view stands in for the keyboard, where there is no `inputView`.
    open var inputViewController: UIInputViewController? { next?.inputViewController }

    /// A controller whose view lies on top of the keyboard, where there is no `inputAccessoryView`.
    open var inputAccessoryViewController: UIInputViewController? { next?.inputAccessoryViewController }

    /// A name under which the keyboard remembers the layout that the user has chosen here, until the app ends.
    open var textInputContextIdentifier: String? { nil }

    /// Whether gestures of three fingers undo and copy. Here they never do.
    open var editingInteractionConfiguration: UIEditingInteractionConfiguration { .default }

    /// What the user is doing, for another device to take up. As on an iPad without Handoff, none does.
    open var userActivity: NSUserActivity? { didSet { announceChange() } }

    /// Changes a menu before it is used: the edit menu of a text, or in the app's delegate the main menu, whose shortcuts work.
    open func buildMenu(with builder: any UIMenuBuilder) {}

    /// The nearest undo manager up the chain. A window has one, and so has each text field and text view.
    open var undoManager: UndoManager? { next?.undoManager }

    /// Shows a change of the input views, or of the keyboard's traits, at once.
    open func reloadInputViews() { if isFirstResponder { windowInChain?.dispatcher?.typing?.reloadInputViews() } }

    /// Whether keys come here first.
    open var isFirstResponder: Bool { windowInChain?.focus.responder === self }

    /// Asks for keys to come here first, and returns whether they do.
    ///
    /// If its view is in no window, or its screen is covered, it returns false and takes effect once that has changed.
    @discardableResult
    open func becomeFirstResponder() -> Bool { canBecomeFirstResponder && Focus.request(for: self) }

    /// Gives up being first responder; an override may refuse by returning false.
    @discardableResult
    open func resignFirstResponder() -> Bool {
        focusWish = nil
        guard isFirstResponder else { return true }
        guard isForcedToResign || canResignFirstResponder else { return false }
        windowInChain?.focus.setResponder(nil)
        return true
    }

    // MARK: Focus

    /// Where within it the keys' focus is to start.
    open var preferredFocusEnvironments: [any UIFocusEnvironment] { [] }

    /// Returns whether the focus may move from or to something in it.
    open func shouldUpdateFocus(in context: UIFocusUpdateContext) -> Bool { true }

    /// The focus has moved from or to something in it.
    open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator) {}

    /// Moves the focus to `preferredFocusEnvironments`, if the user is working with keys.
    open func setNeedsFocusUpdate() {
        if windowInChain?.keyFocus?.view != nil { windowInChain?.keyFocus?.moveToPreference(of: self) }
    }

    /// Does nothing more, since that takes effect at once.
    open func updateFocusIfNeeded() {}

    // MARK: Accessibility

    /// Whether a screen reader meets it as one thing.
    open var isAccessibilityElement: Bool {
        get { accessibilitySettings?.isElement ?? accessibilityDefaultsIfAny?.isElement ?? false }
        set {
            ownAccessibility.isElement = newValue
            announceChange()
        }
    }

    /// What a screen reader calls it.
    open var accessibilityLabel: String? {
        get { accessibilitySettings?.label ?? accessibilityDefaultsIfAny?.label }
        set {
            ownAccessibility.label = newValue
            announceChange()
        }
    }

    /// What it holds or is set to.
    open var accessibilityValue: String? {
        get { accessibilitySettings?.value ?? accessibilityDefaultsIfAny?.value }
        set {
            ownAccessibility.value = newValue
            announceChange()
        }
    }

    /// What activating it does.
    open var accessibilityHint: String? {
        get { accessibilitySettings?.hint }
        set {
            ownAccessibility.hint = newValue
            announceChange()
        }
    }

    /// A name for tests to find it by, which is not spoken.
    open var accessibilityIdentifier: String? {
        get { accessibilitySettings?.identifier }
        set {
            ownAccessibility.identifier = newValue
            announceChange()
        }
    }

    /// What kind of thing it is, and its condition.
    open var accessibilityTraits: UIAccessibilityTraits {
        get { accessibilitySettings?.traits ?? accessibilityDefaultsIfAny?.traits ?? [] }
        set {
            ownAccessibility.traits = newValue
            announceChange()
        }
    }

    /// Where it lies in its window.
    open var accessibilityFrame: CGRect {
        get { accessibilitySettings?.frame ?? defaultAccessibilityFrame }
        set {
            ownAccessibility.frame = newValue
            announceChange()
        }
    }

    /// Where to tap to activate it.
    open var accessibilityActivationPoint: CGPoint {
        get { accessibilitySettings?.activationPoint ?? accessibilityFrame.middle }
        set {
            ownAccessibility.activationPoint = newValue
            announceChange()
        }
    }

    /// What a screen reader meets inside it, in order, in place of its subviews.
    open var accessibilityElements: [Any]? {
        get { accessibilitySettings?.elements }
        set {
            ownAccessibility.elements = newValue
            announceChange()
        }
    }

    /// What else a screen reader offers to do with it.
    open var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
        get { accessibilitySettings?.customActions }
        set {
            ownAccessibility.customActions = newValue
            announceChange()
        }
    }

    /// Whether a screen reader passes over it and all in it.
    open var accessibilityElementsHidden: Bool {
        get { accessibilitySettings?.hidesElements ?? false }
        set {
            ownAccessibility.hidesElements = newValue
            announceChange()
        }
    }

    /// Whether a screen reader passes over its siblings.
    open var accessibilityViewIsModal: Bool {
        get { accessibilitySettings?.isModal ?? false }
        set {
            ownAccessibility.isModal = newValue
            announceChange()
        }
    }

    /// Whether a screen reader finishes with what is in it before it goes on, which here it always does.
    open var shouldGroupAccessibilityChildren = false { didSet { announceChange() } }

    /// Does what the element is for and returns true, or returns false to have it tapped.
    open func accessibilityActivate() -> Bool { false }

    /// Raises the value of an element that is `adjustable`.
    open func accessibilityIncrement() {}

    /// Lowers the value of an element that is `adjustable`.
    open func accessibilityDecrement() {}

    /// Returns how many elements a container has that makes them as they are asked for; for any other, `Int.max`.
    open func accessibilityElementCount() -> Int { accessibilityElements?.count ?? .max }
    /// Returns one of them.
    open func accessibilityElement(at index: Int) -> Any? {
        accessibilityElements.flatMap { $0.indices.contains(index) ? $0[index] : nil }
    }
    /// Returns the place of one, or `Int.max`.
    open func index(ofAccessibilityElement element: Any) -> Int {
        accessibilityElements?.firstIndex { $0 as AnyObject === element as AnyObject } ?? .max
    }

    // MARK: Archives

    /// Called once an object has been read from a nib, and so not for one that was made in code.
    open func awakeFromNib() {}
    /// Called only by Interface Builder.
    open func prepareForInterfaceBuilder() {}
    /// A name under which iOS would restore the object's state. Setting one warns.
    open var restorationIdentifier: String? {
        didSet {
            if restorationIdentifier != nil {
                Program.warnOnce("state is not restored between launches; keep what matters in UserDefaults")
            }
            announceChange()
        }
    }
    /// Never called, since state is not restored.
    open func encodeRestorableState(with coder: NSCoder) {}
    /// Never called, since state is not restored.
    open func decodeRestorableState(with coder: NSCoder) {}

    /// The language that is typed into it. Override it to have the keyboard show the letters of another.
    open var textInputMode: UITextInputMode? { UserLanguage.preferred.first.map(UITextInputMode.init) }

    // MARK: Delivery

    var windowInChain: UIWindow? { self as? UIWindow ?? next?.windowInChain }

    func receive(_ touches: Set<UITouch>, _ phase: UITouch.Phase, with event: UIEvent?) {
        switch phase {
        case .began: touchesBegan(touches, with: event)
        case .moved, .stationary: touchesMoved(touches, with: event)
        case .ended: touchesEnded(touches, with: event)
        case .cancelled: touchesCancelled(touches, with: event)
        }
    }

    private func passOn(_ presses: Set<UIPress>, by deliver: (UIResponder, Set<UIPress>) -> Void) {
        let untyped = presses.filter { !$0.hasTyped }
        if let next, !untyped.isEmpty || presses.isEmpty { deliver(next, untyped) }
    }

    private func forward(_ touches: Set<UITouch>, _ phase: UITouch.Phase, with event: UIEvent?) {
        let next = next
        let batches = TouchBatches(routing: touches) { $0.route.pass(phase, from: self, whoseNextIs: next) }
        batches.deliver(phase, with: event)
    }
}
