/// What a screen may own of the user's input as it comes and goes. A screen is any view, with all that is in it.
///
/// Every way of changing screens reports here: appearance calls, containers, presentations, menus and windows.
///
/// - A screen that starts to leave, or is covered, is *withdrawn* at that moment. Its touches and gestures are
///   cancelled, also those that have lifted in the same frame and are yet to be told. Its transients close, and its
///   first responder resigns and leaves a wish with `Focus`. Only the gesture whose action made the change goes on,
///   since that is what moves an interactive transition.
/// - While a screen leaves or a transition is under way, a new touch there is *early*. So is the second half of a
///   double tap whose first half brought the screen. An early touch reaches no view, and of the recognizers only those
///   that follow a drag.
///
/// Withdrawing runs the app's end-of-editing handlers, which may change screens again. So call it when your own state
/// is whole, and look at that again afterwards. Cancelled touches are told later, and never from within the call.
@MainActor
package struct ScreenLife {
    /// What a view keeps once it has taken part in a change of screens.
    final class State {
        var isLeaving = false
        var transitionCount = 0
        /// The newest touch at the time when the screen last came to the front.
        var arrival: UITouch.Serial?
        /// Until when an appearance that the app has begun by hand counts as a transition.
        var arrivalDeadline = -TimeInterval.infinity
        var transients: [WeakTransient] = []
    }

    struct WeakTransient { weak var transient: (any ScreenTransient)? }

    /// An app that forgets `endAppearanceTransition()` must not be left with a screen that is deaf for good.
    private static let longestManualArrival: TimeInterval = 1

    fileprivate let view: UIView

    /// Whether the view is in a window, and neither leaving nor covered.
    package var isInFront: Bool {
        guard let window = view.window, !window.isCoveredByWindow else { return false }
        return !isLeaving && !view.selfAndAncestors.contains(where: \.isCoveredBySibling)
    }

    private var isLeaving: Bool { view.selfAndAncestors.contains { $0.screenState?.isLeaving == true } }

    // MARK: Going

    /// Takes the user's input from a screen that is being covered.
    func withdraw() {
        guard let window = view.window else { return }
        window.dispatcher?.withdrawInput(from: view)
        view.forEachInSubtree { $0.screenLife.closeTransients() }
        window.focus.suspend(in: view)
    }

    /// Withdraws a screen, and keeps it so until it arrives again or has gone.
    func beginLeaving() {
        let wasLeaving = isLeaving
        state.isLeaving = true
        if !wasLeaving { withdraw() }
    }

    /// The screen has gone, or stays after all.
    func endLeaving() {
        view.screenState?.isLeaving = false
        view.window?.focus.setNeedsGranting()
    }

    // MARK: Coming

    /// A screen starts to come, or comes out from under another.
    package func arrive() {
        state.arrival = UITouch.lastSerial
        endLeaving()
    }

    func setArrivingManually(_ isArriving: Bool) {
        state.arrivalDeadline =
            isArriving ? view.layer.environment.timeline.now + Self.longestManualArrival : -.infinity
    }

    /// No tap acts in the view until the matching `endTransition()`.
    func beginTransition() { state.transitionCount += 1 }

    func endTransition() {
        assert(state.transitionCount > 0, "A transition ended that had not begun")
        state.transitionCount -= 1
        view.window?.focus.setNeedsGranting()
    }

    /// Whether a new touch on the view comes too soon to be meant for it.
    func isEarly(_ touch: UITouch) -> Bool {
        let now = view.layer.environment.timeline.now
        return view.selfAndAncestors.contains { view in
            guard let state = view.screenState else { return false }
            if state.isLeaving || state.transitionCount > 0 || now < state.arrivalDeadline { return true }
            guard let previousTap = touch.previousTap, let arrival = state.arrival else { return false }
            return previousTap <= arrival
        }
    }

    // MARK: Transients

    /// Has something close when the view is withdrawn or leaves its window.
    package func own(_ transient: any ScreenTransient) {
        state.transients.removeAll { $0.transient == nil || $0.transient === transient }
        state.transients.append(WeakTransient(transient: transient))
    }

    func closeTransients() {
        for entry in view.screenState?.transients ?? [] { entry.transient?.closeWithScreen() }
    }

    private var state: State {
        let state = view.screenState ?? State()
        view.screenState = state
        return state
    }
}

/// Something that stays open on a screen after the finger has lifted: a menu, or a row that is swiped aside.
@MainActor
package protocol ScreenTransient: AnyObject {
    /// It may be closed already.
    func closeWithScreen()
}

/// A view that lies over what else is in its superview, and holds a screen of its own.
@MainActor
protocol ScreenCover: UIView {
    /// Whether what lies behind it is out of the user's reach.
    var isCovering: Bool { get }
}

extension UIView {
    package var screenLife: ScreenLife { ScreenLife(view: self) }

    var selfAndAncestors: some Sequence<UIView> { sequence(first: self, next: \.superview) }

    fileprivate var isCoveredBySibling: Bool {
        let inFront = superview?.subviews.reversed().prefix { $0 !== self } ?? []
        return inFront.contains { ($0 as? any ScreenCover)?.isCovering == true }
    }
}
