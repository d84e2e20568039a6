/// A view that tracks one finger and tells targets what it does. Its touches go no further up the chain.
open class UIControl: UIView, UIContextMenuInteractionDelegate, HasLooks {
    /// A finger hides what it presses, so it counts as inside until it is this far out.
    private static let slack: CGFloat = 70

    /// Whether the control responds. Turning it off ends any tracking.
    open var isEnabled = true {
        didSet {
            guard MainThread.isCurrent else {
                return MainThread.redo(of: self) { [isEnabled] in self.isEnabled = isEnabled }
            }
            if !isEnabled { abandonTracking(with: nil) }
            stateDidChange()
            announceChange()
        }
    }
    /// Whether the control is chosen.
    open var isSelected = false {
        didSet {
            stateDidChange()
            announceChange()
        }
    }
    /// Whether a finger is pressing it.
    open var isHighlighted = false {
        didSet {
            stateDidChange()
            announceChange()
        }
    }
    /// Whether the tracked finger counts as inside.
    open private(set) var isTouchInside = false
    /// Whether the control is following a finger.
    open var isTracking: Bool { trackedTouch != nil }

    /// Where the content lies across the control.
    open var contentHorizontalAlignment = ContentHorizontalAlignment.center {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Where it lies down the control.
    open var contentVerticalAlignment = ContentVerticalAlignment.center {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether a long press opens the menu that `contextMenuInteraction(_:configurationForMenuAtLocation:)` returns.
    open var isContextMenuInteractionEnabled: Bool {
        get { contextMenuInteraction != nil }
        set {
            setOffersMenu(newValue)
            announceChange()
        }
    }

    /// What opens that menu.
    open private(set) var contextMenuInteraction: UIContextMenuInteraction?

    /// Whether the menu opens as soon as the control is touched.
    open var showsMenuAsPrimaryAction: Bool {
        get { opensMenuAtOnce }
        set {
            opensMenuAtOnce = newValue
            setOffersMenu(isContextMenuInteractionEnabled)
            announceChange()
        }
    }

    /// A hint for a pointer that rests on it. As on an iPad, it is never shown.
    open var toolTip: String? { didSet { announceChange() } }

    /// Nil, as on an iPad.
    open var toolTipInteraction: UIToolTipInteraction? { nil }

    /// Whether its symbols may move by themselves. Here they never do.
    open var isSymbolAnimationEnabled = false { didSet { announceChange() } }

    final var looks = Looks() {
        didSet {
            stateDidChange()
            setNeedsLayout()
        }
    }

    private var opensMenuAtOnce = false

    private var trackedTouch: UITouch?
    private var entries: [(events: Event, action: TargetAction, closure: UIAction?)] = []

    /// Makes a control that calls a closure for its primary action.
    public convenience init(frame: CGRect, primaryAction: UIAction?) {
        self.init(frame: frame)
        primaryAction.map(adopt(primaryAction:))
    }

    /// Where the content lies across, with `leading` and `trailing` worked out.
    open var effectiveContentHorizontalAlignment: ContentHorizontalAlignment {
        [.leading: readsFromRight ? .right : .left, .trailing: readsFromRight ? .left : .right][
            contentHorizontalAlignment] ?? contentHorizontalAlignment
    }

    open override var canBecomeFocused: Bool { isEnabled && isUserInteractionEnabled }

    /// The condition of the control.
    open var state: State {
        var state = State.normal
        if isHighlighted { state.insert(.highlighted) }
        if !isEnabled { state.insert(.disabled) }
        if isSelected { state.insert(.selected) }
        if isFocused { state.insert(.focused) }
        return state
    }

    /// Adds a target, held weakly. For nil, the first responder up the chain that has the method gets the call.
    open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        let new = TargetAction(target: target, action: action)
        if let index = entries.firstIndex(where: { $0.action.isSame(as: new) }) {
            entries[index].events.formUnion(controlEvents)
        } else {
            entries.append((controlEvents, new, nil))
        }
    }

    /// Stops telling a target of some events; nil stands for any.
    open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        let matches = TargetAction.matcher(target: target, action: action, among: entries.map(\.action))
        for index in entries.indices where matches(entries[index].action) {
            entries[index].events.subtract(controlEvents)
        }
        entries.removeAll { $0.events.isEmpty }
    }

    /// Adds a closure. One that is added twice runs once.
    open func addAction(_ action: UIAction, for controlEvents: Event) {
        if let index = entries.firstIndex(where: { $0.closure === action }) {
            entries[index].events.formUnion(controlEvents)
        } else {
            entries.append((controlEvents, TargetAction(action.perform), action))
        }
    }

    /// Stops calling a closure for some events.
    open func removeAction(_ action: UIAction, for controlEvents: Event) {
        for index in entries.indices where entries[index].closure === action {
            entries[index].events.subtract(controlEvents)
        }
        entries.removeAll { $0.events.isEmpty }
    }

    /// Tells the targets of these events.
    open func sendActions(for controlEvents: Event) { send(controlEvents, with: nil) }

    /// Calls one target's method by way of the application. Override it to see or to hold back each such call.
    open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        (window?.screen ?? .main).sendAction(action, to: target, from: self, for: event)
    }

    /// Calls one closure.
    open func sendAction(_ action: UIAction) { action.perform(from: self) }

    /// The events that anybody is told of.
    open var allControlEvents: Event { entries.reduce([]) { $0.union($1.events) } }
    /// The targets that can be told apart.
    open var allTargets: Set<AnyHashable> { Set(entries.compactMap { $0.action.target as? AnyHashable }) }

    /// Returns the names of the methods of a target that an event calls.
    open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
        let own = entries.filter {
            $0.action.target === target as AnyObject? && !$0.events.isDisjoint(with: controlEvent)
        }
        let names = own.compactMap(\.action.selector?.description)
        return names.isEmpty ? nil : names
    }

    /// Tells the targets that the control has done what it is for.
    open func performPrimaryAction() { sendActions(for: eventsOnLiftingInside.union(.primaryActionTriggered)) }

    /// Stops calling the closures with an identifier for some events.
    open func removeAction(identifiedBy actionIdentifier: UIAction.Identifier, for controlEvents: Event) {
        for action in entries.compactMap(\.closure) where action.identifier == actionIdentifier {
            removeAction(action, for: controlEvents)
        }
    }

    /// Calls a closure with each closure, or each target and its method, until that sets its last argument.
    open func enumerateEventHandlers(_ iterator: (UIAction?, (Any?, Selector)?, Event, inout Bool) -> Void) {
        var stops = false
        for entry in entries where !stops {
            iterator(entry.closure, entry.action.selector.map { (entry.action.target, $0) }, entry.events, &stops)
        }
    }

    /// Returns the menu for a place; by default, none.
    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    ) -> UIContextMenuConfiguration? { nil }

    /// The menu is about to open.
    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {}

    /// It is about to close.
    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {}

    /// A finger came down; return false to leave it alone.
    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

    /// The finger moved; return false to stop following it.
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

    /// The finger lifted.
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}

    /// The touch was cancelled.
    open func cancelTracking(with event: UIEvent?) {}

    /// A control that is disabled lets a touch through to what lies behind it.
    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        isEnabled ? super.hitTest(point, with: event) : nil
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard isEnabled, !isTracking, let touch = touches.first(where: { $0.isPrimary && !$0.isPalm }) else { return }
        guard beginTracking(touch, with: event) else { return }
        trackedTouch = touch
        isTouchInside = true
        isHighlighted = true
        send(touch.tapCount > 1 ? [.touchDown, .touchDownRepeat] : .touchDown, with: event)
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = trackedTouch, touches.contains(touch) else { return }
        let wasInside = isTouchInside
        let slack = touch.type == .indirectPointer ? 0 : Self.slack
        isTouchInside = bounds.insetBy(dx: -slack, dy: -slack).contains(touch.location(in: self))
        guard continueTracking(touch, with: event) else { return stopTracking() }
        guard isTouchInside != wasInside else {
            return send(wasInside ? .touchDragInside : .touchDragOutside, with: event)
        }
        isHighlighted = isTouchInside
        send(wasInside ? .touchDragExit : .touchDragEnter, with: event)
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = trackedTouch, touches.contains(touch) else { return }
        guard !touch.isPalm else { return abandonTracking(with: event) }
        endTracking(touch, with: event)
        let events = isTouchInside ? eventsOnLiftingInside : .touchUpOutside
        stopTracking()
        send(events, with: event)
    }

    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        if let touch = trackedTouch, touches.contains(touch) { abandonTracking(with: event) }
    }

    var eventsOnLiftingInside: Event { .touchUpInside }

    final func hasAction(for events: Event) -> Bool { entries.contains { !$0.events.isDisjoint(with: events) } }

    func adopt(primaryAction action: UIAction) { addAction(action, for: .primaryActionTriggered) }

    func stateDidChange() {}

    /// Whether `recognizer` would take a plain tap from the control on behalf of a view that holds it.
    func isRivalTap(_ recognizer: UIGestureRecognizer) -> Bool {
        guard let tap = recognizer as? UITapGestureRecognizer, tap.view !== self else { return false }
        return tap.numberOfTapsRequired == 1 && tap.numberOfTouchesRequired == 1
    }

    /// Whether `recognizer` would take a drag from the control on behalf of a view that holds it.
    func isRivalDrag(_ recognizer: UIGestureRecognizer) -> Bool {
        recognizer.view !== self && recognizer.numberOfTouches == 1
            && (recognizer is UIPanGestureRecognizer || recognizer is UISwipeGestureRecognizer)
    }

    private func send(_ events: Event, with event: UIEvent?) {
        for entry in entries where !entry.events.isDisjoint(with: events) {
            if let closure = entry.closure {
                sendAction(closure)
            } else if let selector = entry.action.selector, !entry.action.isOrphaned {
                sendAction(selector, to: entry.action.target, for: event)
            }
        }
    }

    private func stopTracking() {
        trackedTouch = nil
        isTouchInside = false
        isHighlighted = false
    }

    private func abandonTracking(with event: UIEvent?) {
        guard isTracking else { return }
        stopTracking()
        cancelTracking(with: event)
        send(.touchCancel, with: event)
    }

    private func setOffersMenu(_ isOn: Bool) {
        contextMenuInteraction.map(removeInteraction)
        contextMenuInteraction = isOn ? UIContextMenuInteraction(delegate: self) : nil
        contextMenuInteraction.map(addInteraction)
        if opensMenuAtOnce { contextMenuInteraction?.opener.press.minimumPressDuration = 0 }
    }
}

extension UIControl {
    func isFollowing(_ touch: UITouch) -> Bool { trackedTouch === touch }
}
