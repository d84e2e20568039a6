import FingertipCollections

/// The control of a window that keys work, and the ring around it.
///
/// It gets only the keys that no responder has taken. Tab starts it and a touch ends it, so that those who use a finger
/// never see it. Tab goes from group to group in the order of reading, where a list is one group; the arrows go to the
/// nearest control in their direction; Return and the space bar activate.
@MainActor
final class KeyFocus {
    private(set) weak var view: UIView?
    /// Some views can be activated only by a tap, which must not end the focus.
    private(set) var isActivating = false
    private unowned let window: UIWindow
    private let ring = CALayer.fixture()

    init(in window: UIWindow) { self.window = window }

    /// Returns whether the key meant anything.
    func handle(_ key: UIKey) -> Bool {
        guard key.modifierFlags.isDisjoint(with: [.control, .alternate, .command]) else { return false }
        if view?.screenLife.isInFront == false { clear() }
        if key.keyCode == .keyboardTab { return step(from: view, isBackward: key.modifierFlags.contains(.shift)) }
        guard let view else { return UIScrollView.scroll(in: window, by: key.keyCode) }
        switch key.keyCode {
        case .keyboardReturnOrEnter, .keypadEnter, .keyboardSpacebar:
            isActivating = true
            defer { isActivating = false }
            return view.activateForAccessibility()
        case .keyboardUpArrow where view is Wheel, .keyboardDownArrow where view is Wheel:
            if key.keyCode == .keyboardDownArrow {
                view.accessibilityIncrement()
            } else {
                view.accessibilityDecrement()
            }
            return true
        case .keyboardLeftArrow where view.accessibilityTraits.contains(.adjustable),
            .keyboardRightArrow where view.accessibilityTraits.contains(.adjustable):
            if (key.keyCode == .keyboardRightArrow) != view.readsFromRight {
                view.accessibilityIncrement()
            } else {
                view.accessibilityDecrement()
            }
            return true
        case .keyboardLeftArrow: return go(.left, along: CGPoint(x: -1, y: 0), from: view)
        case .keyboardRightArrow: return go(.right, along: CGPoint(x: 1, y: 0), from: view)
        case .keyboardUpArrow: return go(.up, along: CGPoint(x: 0, y: -1), from: view)
        case .keyboardDownArrow: return go(.down, along: CGPoint(x: 0, y: 1), from: view)
        default: return UIScrollView.scroll(in: window, by: key.keyCode)
        }
    }

    @discardableResult
    func step(from start: UIView?, isBackward: Bool) -> Bool {
        var all = Self.candidates(in: window)
        if isBackward { all.reverse() }
        guard let start, let index = all.firstIndex(of: start) else {
            let preferred = isBackward ? nil : Self.preferredView(in: window.keyResponder)
            return move(to: preferred ?? all.first, heading: isBackward ? .previous : .next)
        }
        let group = Self.group(of: start)
        let next = (all[(index + 1)...] + all[..<index]).first { group == nil || Self.group(of: $0) != group }
        return move(to: next, heading: isBackward ? .previous : .next)
    }

    func moveToPreference(of environment: UIResponder) { move(to: Self.preferredView(in: environment), heading: []) }

    func clear() {
        guard let old = view.take() else { return }
        ring.removeFromSuperlayer()
        announce(UIFocusUpdateContext(from: old, to: nil, heading: []))
    }

    private func go(_ heading: UIFocusHeading, along way: CGPoint, from start: UIView) -> Bool {
        let origin = start.convert(start.bounds, to: nil)
        let costs = Self.candidates(in: window).compactMap { other -> (view: UIView, cost: CGFloat)? in
            let frame = other.convert(other.bounds, to: nil)
            let offset = frame.middle - origin.middle
            let ahead = offset.x * way.x + offset.y * way.y
            let aside =
                way.x == 0
                ? max(frame.minX - origin.maxX, origin.minX - frame.maxX)
                : max(frame.minY - origin.maxY, origin.minY - frame.maxY)
            return ahead > 1 ? (other, ahead + 4 * max(0, aside + 1)) : nil
        }
        return move(to: costs.min { $0.cost < $1.cost }?.view, heading: heading)
    }

    @discardableResult
    private func move(to new: UIView?, heading: UIFocusHeading) -> Bool {
        guard let new, new !== view else { return false }
        let context = UIFocusUpdateContext(from: view, to: new, heading: heading)
        guard Self.onlookers(of: context).allSatisfy({ $0.shouldUpdateFocus(in: context) }) else { return true }
        view = new
        ring.removeFromSuperlayer()
        // A field shows the focus by its caret.
        if new is any TextHost {
            new.becomeFirstResponder()
        } else {
            (window.focus.responder as? any TextHost)?.resignFirstResponder()
            showRing(in: new)
        }
        // With its neighbours, so that a list has made the row that the next key leads to.
        for case let scroller as UIScrollView in new.selfAndAncestors.dropFirst() {
            scroller.scrollRectToVisible(
                scroller.convert(new.bounds.insetBy(dx: -24, dy: -24), from: new), animated: false)
            scroller.layoutIfNeeded()
        }
        announce(context)
        return true
    }

    private func showRing(in view: UIView) {
        guard let effect = view.focusEffect else { return }
        let shape = (effect as? UIFocusHaloEffect)?.shape ?? (view.bounds, max(6, view.layer.cornerRadius))
        Transaction.withoutAnimation {
            ring.frame = shape.rect
            ring.cornerRadius = shape.radius
            ring.borderWidth = 3
            ring.borderColor = view.tintColor.cgColor(for: view.traits)
            view.layer.addSublayer(ring)
        }
    }

    private func announce(_ context: UIFocusUpdateContext) {
        for onlooker in Self.onlookers(of: context) {
            onlooker.didUpdateFocus(in: context, with: UIFocusAnimationCoordinator())
        }
    }

    private static func onlookers(of context: UIFocusUpdateContext) -> [UIResponder] {
        var seen: Set<UIResponder> = []
        let ends: [UIResponder] = [context.previouslyFocusedView, context.nextFocusedView].compactMap(\.self)
        return ends.flatMap { sequence(first: $0, next: \.next) }.filter { seen.insert($0).inserted }
    }

    private static func preferredView(in environment: UIResponder, depth: Int = 0) -> UIView? {
        let inner =
            depth < 32
            ? environment.preferredFocusEnvironments.firstResult { preferredView(in: $0, depth: depth + 1) }
            : nil
        return inner ?? (environment as? UIView).flatMap { $0.canBecomeFocused && $0.screenLife.isInFront ? $0 : nil }
    }

    private static func group(of view: UIView) -> AnyHashable? {
        if view is any ListCell, let list = view.selfAndAncestors.first(where: { $0 is any ListHost }) { return list }
        return view.selfAndAncestors.firstResult { $0.focusGroupIdentifier ?? $0.controller?.focusGroupIdentifier }
    }

    private static func candidates(in view: UIView) -> [UIView] {
        guard !view.isHidden, view.alpha >= 0.01, !view.accessibilityElementsHidden else { return [] }
        let own = view.canBecomeFocused && view.screenLife.isInFront ? [view] : []
        guard view.isUserInteractionEnabled, own.isEmpty || view is any ListCell else { return own }
        return own + view.subviewsInReadingOrder.flatMap { candidates(in: $0) }
    }
}

extension UIWindow {
    var ownKeyFocus: KeyFocus {
        let focus = keyFocus ?? KeyFocus(in: self)
        keyFocus = focus
        return focus
    }
}
