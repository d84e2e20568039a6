/// Lies over the other views of a window or a presenter, and holds a presented view with whatever goes with it.
final class PresentationContainer: UIView, ScreenCover {
    weak var presentationController: UIPresentationController?
    var isInTransition = false { didSet { if !isInTransition, bounds.size != laidOutSize { setNeedsLayout() } } }

    private var laidOutSize = CGSize.zero

    init() {
        super.init(frame: .zero)
    }

    required init?(coder: NSCoder) { nil }

    var isCovering: Bool {
        guard let presentationController else { return false }
        return !presentationController.letsTouchesThrough
            && !presentationController.presentedViewController.isBeingDismissed
    }

    override var keyCommands: [UIKeyCommand]? {
        guard presentationController?.canBeDismissedByUser == true else { return nil }
        return [
            UIKeyCommand(
                input: UIKeyCommand.inputEscape, modifierFlags: [], action: Selector { (target: Self) in target.escape }
            )
        ]
    }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit = super.hitTest(point, with: event)
        if hit != nil, presentationController?.presentedViewController.isBeingDismissed == true { return self }
        let behind = hit is DimmingView ? presentationController?.viewsThatTakeTouches ?? [] : []
        if behind.contains(where: { $0.point(inside: convert(point, to: $0), with: event) }) { return nil }
        return hit === self && presentationController?.letsTouchesThrough == true ? nil : hit
    }

    override func layoutSubviews() {
        presentationController?.containerViewWillLayoutSubviews()
        presentationController?.placePresentedView(isResized: !isInTransition && bounds.size != laidOutSize)
        if !isInTransition { laidOutSize = bounds.size }
        accessibilityViewIsModal = presentationController?.letsTouchesThrough == false
        presentationController?.containerViewDidLayoutSubviews()
    }

    // What the presented screen does not handle goes no further.
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}

    private func escape() { presentationController?.dismissForUser() }
}
