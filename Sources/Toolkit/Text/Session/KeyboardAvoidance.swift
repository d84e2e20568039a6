/// Keeps the view that is being edited in sight: by scrolling where that is enough, and else by lifting its window.
/// An app that makes room itself, when it hears of the keyboard, leaves nothing to do.
@MainActor
struct KeyboardAvoidance {
    private static let margin: CGFloat = 12
    /// How much of a scroll view has to show for it to be of use.
    private static let leastViewport: CGFloat = 120

    private weak var window: UIWindow?
    private weak var scrollView: UIScrollView?
    private var lift: CGFloat = 0

    /// Puts everything back if there is no view or no keyboard.
    mutating func keep(_ view: UIView?, above keyboard: CGRect) {
        let newWindow = keyboard.isNull ? nil : view?.window
        if newWindow !== window { setLift(0) }
        window = newWindow
        newWindow?.layoutIfNeeded()
        let scroller = newWindow == nil ? nil : view.flatMap(Self.outermostScroller)
        if scroller !== scrollView { scrollView?.keyboardInset = 0 }
        scrollView = scroller
        guard let view, newWindow != nil else { return }

        let fitsWhole = view !== scroller && view.bounds.height + 2 * Self.margin <= keyboard.minY
        let part = fitsWhole ? view.bounds : (view as? any TextEditingView)?.editing.caretRect ?? view.bounds
        let wanted = part.insetBy(dx: 0, dy: view === scroller ? 0 : -Self.margin)
        guard let scroller else {
            if unliftedFrame(of: part, in: view).maxY <= keyboard.minY { return setLift(0) }
            let frame = unliftedFrame(of: wanted, in: view)
            return setLift(min(frame.maxY - keyboard.minY, frame.minY, keyboard.height))
        }
        let frame = unliftedFrame(of: scroller.bounds, in: scroller)
        let needed = min(frame.height, max(Self.leastViewport, wanted.height))
        setLift(min(frame.minY + needed - keyboard.minY, keyboard.height))
        scroller.keyboardInset = max(0, frame.maxY - lift - keyboard.minY)
        if !scroller.isDragging { scroller.scrollRectToVisible(scroller.convert(wanted, from: view), animated: false) }
    }

    private static func outermostScroller(around view: UIView) -> UIScrollView? {
        let scrollers = sequence(first: view, next: \.superview).compactMap { $0 as? UIScrollView }
        return scrollers.last {
            $0.isScrollEnabled && $0.contentSize.height > 0 && $0.contentSize.width <= $0.bounds.width
        }
    }

    private func unliftedFrame(of rect: CGRect, in view: UIView) -> CGRect {
        view.convert(rect, to: nil).offsetBy(dx: 0, dy: lift)
    }

    private mutating func setLift(_ distance: CGFloat) {
        let distance = distance.clamped(to: 0...1e6).rounded()
        guard distance != lift else { return }
        lift = distance
        window?.layer.sublayerTransform = CATransform3DMakeTranslation(0, -distance, 0)
    }
}
