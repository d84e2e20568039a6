/// Moves a sheet with a finger, and lets it spring to a detent or dismisses it.
@MainActor
final class SheetDrag: UIGestureRecognizerDelegate {
    /// How far ahead a flick is taken to carry the sheet, in seconds.
    private static let foresight: TimeInterval = 0.2
    /// The furthest that a sheet can be pulled past where it may go.
    private static let give: CGFloat = 24

    let pan = UIPanGestureRecognizer()

    private unowned let sheet: UISheetPresentationController
    private let motion = SpringMotion()
    private var startHeight: CGFloat = 0
    private var mayDismiss = true
    private weak var touchedView: UIView?

    init(of sheet: UISheetPresentationController) {
        self.sheet = sheet
        pan.delegate = self
        pan.addTarget(self, action: Selector { (target: Self) in target.follow })
    }

    func glide(from start: CGFloat, velocity: CGFloat) {
        guard isShown else { return }
        sheet.heldHeight = start
        motion.run(from: start, to: sheet.restingStop.height, velocity: velocity, in: sheet.card) {
            [unowned sheet] height, isLast in
            sheet.heldHeight = isLast ? nil : min(height, (sheet.stops.last?.height ?? height) + Self.give).rounded()
        }
    }

    func stop() { motion.stop() }

    func gestureRecognizer(_: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        if pan.numberOfTouches == 0 { touchedView = touch.view }
        return true
    }

    func gestureRecognizer(_: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer) -> Bool {
        (other.view as? UIScrollView)?.panGestureRecognizer === other
    }

    /// Content scrolls, unless it is at its top and is pulled down, or the sheet has further up to go.
    func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool {
        let drag = pan.translation(in: nil)
        guard abs(drag.y) > abs(drag.x), let touchedView else { return false }
        let scrollers = sequence(first: touchedView, next: \.superview).compactMap { $0 as? UIScrollView }.filter {
            $0.isScrollEnabled && $0.clamped(CGPoint(x: 0, y: 1e9)).y > -$0.adjustedContentInset.top
        }
        guard scrollers.allSatisfy({ $0.contentOffset.y <= 0.5 - $0.adjustedContentInset.top }) else { return false }
        let canRise = sheet.prefersScrollingExpandsWhenScrolledToEdge && sheet.height < (sheet.stops.last?.height ?? 0)
        return scrollers.isEmpty || drag.y > 0 || canRise
    }

    private var isShown: Bool {
        sheet.containerView != nil && sheet.presentedViewController.navigation.presentation?.phase == .shown
    }

    private func follow() {
        // Taking hold ends the transition, and the app may dismiss the sheet when it hears of that.
        let sheet = sheet
        defer { withExtendedLifetime(sheet) {} }
        guard sheet.containerView != nil else { return }
        if pan.state == .began { takeHold() }
        guard isShown else { return }
        let stops = sheet.stops
        let wanted = startHeight - pan.translation(in: nil).y
        let allowed = wanted.clamped(to: (mayDismiss ? 0 : stops[0].height)...(stops.last?.height ?? 0))
        let excess = wanted - allowed
        sheet.heldHeight = (allowed + Self.give * excess / (abs(excess) + 4 * Self.give)).rounded()
        if pan.state == .ended || pan.state == .cancelled { letGo(at: wanted, stops: stops) }
    }

    private func takeHold() {
        motion.stop()
        let shownTop = sheet.card.layer.presentation()?.frame.minY ?? sheet.card.frame.minY
        startHeight = (sheet.containerView?.bounds.height ?? 0) - shownTop
        if sheet.presentedViewController.isBeingPresented {
            sheet.presentedViewController.navigation.presentation?.whenAtRest {}
        }
        mayDismiss = sheet.mayDismiss
    }

    private func letGo(at wanted: CGFloat, stops: [UISheetPresentationController.Stop]) {
        let velocity = pan.state == .ended ? -pan.velocity(in: nil).y : 0
        let reach = pan.state == .ended ? wanted + velocity * Self.foresight : sheet.restingStop.height
        if reach < stops[0].height - min(stops[0].height / 2, sheet.card.bounds.height / 3), sheet.dismissForUser() {
            return
        }
        let start = sheet.height
        if let nearest = stops.min(by: { abs($0.height - reach) < abs($1.height - reach) }),
            nearest.identifier != sheet.restingStop.identifier
        {
            sheet.selectedDetentIdentifier = nearest.identifier
            (sheet.delegate as? any UISheetPresentationControllerDelegate)?
                .sheetPresentationControllerDidChangeSelectedDetentIdentifier(sheet)
        }
        glide(from: start, velocity: velocity)
    }
}
