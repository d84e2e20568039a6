/// Who is first responder in a window, and who is waiting to be.
///
/// The focus is a wish that is kept. A responder that asks for it while its screen is not in front, or that has it when
/// its screen is withdrawn, keeps a `focusWish`. At the first frame in which that screen is in front, it is asked to
/// become first responder again. The newest wish wins, unless somebody has taken the focus since it was made.
///
/// A wish ends when it is granted, when the app resigns or ends editing, and when its screen has gone for good.
@MainActor
package final class Focus {
    private struct Waiter { weak var responder: UIResponder? }

    /// Orders the wishes, and the moments at which the focus was taken.
    private static var clock = 0

    package private(set) weak var responder: UIResponder?
    /// Whether a wish may be granted at the next frame.
    private(set) var needsGranting = false

    private unowned let window: UIWindow
    private var takenAt = 0
    /// Those with a wish whose views are in the window.
    private var waiters: [Waiter] = []

    init(in window: UIWindow) { self.window = window }

    // MARK: Taking and giving up

    /// Returns whether `newcomer` has the focus. If its screen is not in front, it has a wish instead.
    static func request(for newcomer: UIResponder) -> Bool {
        if newcomer.canHaveFocusNow, let old = newcomer.windowInChain?.focus.responder, old !== newcomer {
            guard old.resignFirstResponder() else { return false }
        }
        // The old one's handlers may have changed screens, or have given the focus to a third.
        guard newcomer.canHaveFocusNow, let focus = newcomer.windowInChain?.focus else {
            keepWish(of: newcomer)
            return false
        }
        guard focus.responder == nil || focus.responder === newcomer else { return false }
        newcomer.focusWish = nil
        focus.takenAt = tick()
        focus.setResponder(newcomer)
        return true
    }

    func setResponder(_ new: UIResponder?) {
        responder = new
        if window.isKeyWindow { window.dispatcher?.announceFocus() }
    }

    /// Has the first responder resign if it is in a view, and returns it. It cannot refuse.
    @discardableResult
    func evict(from view: UIView) -> UIResponder? {
        guard let evicted = responder, evicted.isShown(in: view) else { return nil }
        evicted.resign(byForce: true)
        if responder === evicted { setResponder(nil) }
        return evicted
    }

    /// Takes the focus from a screen until that is in front again.
    func suspend(in view: UIView) { if let responder = evict(from: view) { Self.keepWish(of: responder) } }

    /// Whether something in a view has the focus or is waiting for it.
    package static func isHeld(in view: UIView) -> Bool {
        guard let focus = view.window?.focus else {
            var hasWish = false
            view.forEachInSubtree { if $0.focusWish != nil { hasWish = true } }
            return hasWish
        }
        return focus.responder?.isShown(in: view) == true
            || focus.waiters.contains { $0.responder?.focusWish != nil && $0.responder?.isShown(in: view) == true }
    }

    // MARK: Wishes

    static func forgetWishes(in view: UIView) {
        view.forEachInSubtree {
            $0.focusWish = nil
            $0.controller?.focusWish = nil
        }
    }

    /// Call it for each responder that may have a wish when its view reaches the window.
    func admit(_ responder: UIResponder) {
        guard responder.focusWish != nil else { return }
        if !waiters.contains(where: { $0.responder === responder }) { waiters.append(Waiter(responder: responder)) }
        setNeedsGranting()
    }

    /// Waiting for the frame lets whoever is changing screens finish first.
    func setNeedsGranting() {
        guard !waiters.isEmpty, !needsGranting else { return }
        needsGranting = true
        window.layer.environment.timeline.atNextFrame { [weak window] in window?.focus.grantNewestWish() }
    }

    private static func keepWish(of responder: UIResponder) {
        responder.focusWish = tick()
        responder.windowInChain?.focus.admit(responder)
    }

    private static func tick() -> Int {
        clock += 1
        return clock
    }

    private func grantNewestWish() {
        needsGranting = false
        waiters.removeAll { $0.responder?.focusWish == nil || $0.responder?.windowInChain !== window }
        let due = waiters.compactMap(\.responder).filter(\.canHaveFocusNow)
        guard let newest = due.max(by: { $0.focusWish ?? 0 < $1.focusWish ?? 0 }) else { return }
        let isOvertaken = responder != nil && takenAt > newest.focusWish ?? 0
        for waiter in due { waiter.focusWish = nil }
        if !isOvertaken { newest.becomeFirstResponder() }
    }
}

extension UIResponder {
    package var canHaveFocusNow: Bool { windowInChain != nil && viewInChain?.screenLife.isInFront == true }

    /// The view that it is, or that it is the controller of.
    var viewInChain: UIView? { self as? UIView ?? (self as? UIViewController)?.viewIfLoaded ?? next?.viewInChain }

    @discardableResult
    fileprivate func resign(byForce isForced: Bool) -> Bool {
        isForcedToResign = isForced
        defer { isForcedToResign = false }
        return resignFirstResponder()
    }

    fileprivate func isShown(in view: UIView) -> Bool { viewInChain?.isDescendant(of: view) == true }
}

extension UIView {
    func resignFocusWithin(_ force: Bool) -> Bool {
        Focus.forgetWishes(in: self)
        guard let responder = window?.focus.responder as? UIView, responder.isDescendant(of: self) else { return true }
        return responder.resign(byForce: force)
    }
}
