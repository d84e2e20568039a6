/// Hears of a sheet's moves. Every method is optional.
@MainActor @preconcurrency
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
    /// The user has dragged the sheet to another detent.
    func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
        _ sheetPresentationController: UISheetPresentationController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UISheetPresentationControllerDelegate {
    public func sheetPresentationControllerDidChangeSelectedDetentIdentifier(_ sender: UISheetPresentationController) {
        OptionalMethod.tell(self, sender)
    }
}

/// Shows a controller on a card that a finger drags between detents, or down and away. A form sheet in a roomy window
/// floats in the middle instead, in the controller's preferred size.
open class UISheetPresentationController: UIPresentationController {
    typealias Stop = (identifier: Detent.Identifier?, height: CGFloat)

    private static let topMargin: CGFloat = 28
    private static let pageWidth: CGFloat = 704
    private static let formSize = CGSize(width: 540, height: 620)

    /// The heights at which it rests.
    open var detents: [Detent] = [.large()] { didSet { invalidateDetents() } }
    /// The one at which it rests now; if nil, the lowest.
    open var selectedDetentIdentifier: Detent.Identifier? { didSet { invalidateDetents() } }
    /// Up to this detent, what lies behind is not darkened, and takes touches.
    open var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { invalidateDetents() } }
    /// Whether a small bar at the top shows that it can be dragged.
    open var prefersGrabberVisible = false { didSet { invalidateDetents() } }
    /// Whether a drag upwards on scrolling content first raises the sheet.
    open var prefersScrollingExpandsWhenScrolledToEdge = true
    /// The radius of its corners.
    open var preferredCornerRadius: CGFloat? { didSet { invalidateDetents() } }

    let card = UIView()
    /// How far the top of the card is above the bottom of the window, while it is not at rest.
    var heldHeight: CGFloat? { didSet { placePresentedView(isResized: false) } }
    private lazy var drag = SheetDrag(of: self)
    private lazy var grabber = UIView.ornament(in: card)
    private lazy var dimming = DimmingView(strength: 0.25) { [weak self] in self?.dismissForUser() }

    /// Has the changes that a closure makes to the sheet's properties animate.
    open func animateChanges(_ changes: () -> Void) {
        let start = height
        changes()
        drag.glide(from: start, velocity: 0)
    }

    /// Has the heights of custom detents worked out again.
    open func invalidateDetents() { containerView?.setNeedsLayout() }

    open override var presentedView: UIView? { card }

    open override var frameOfPresentedViewInContainerView: CGRect {
        guard let bounds = containerView?.bounds else { return .zero }
        let isNarrow = traitCollection.horizontalSizeClass == .compact
        // Below the lowest detent the card keeps its size, and slides out of the window.
        let size =
            floatingSize
            ?? CGSize(
                width: isNarrow ? bounds.width : min(Self.pageWidth, bounds.width), height: max(height, stops[0].height)
            )
        return CGRect(
            origin: CGPoint(x: ((bounds.width - size.width) / 2).rounded(), y: bounds.height - height), size: size)
    }

    open override func presentationTransitionWillBegin() {
        card.clipsToBounds = true
        card.backgroundColor = .systemBackground
        card.insertSubview(presentedViewController.view, at: 0)
        card.addGestureRecognizer(drag.pan)
        grabber.backgroundColor = .tertiaryLabel
        grabber.layer.cornerRadius = 2.5
        dimming.fadeIn(to: dimness, for: self)
    }

    open override func dismissalTransitionWillBegin() {
        drag.stop()
        dimming.fade(to: 0, for: self)
    }

    /// From the lowest to the highest, and never none.
    var stops: [Stop] {
        let room = containerView?.bounds.height ?? 0
        if let floatingSize { return [(nil, ((room + floatingSize.height) / 2).rounded())] }
        let context = DetentContext(
            containerTraitCollection: traitCollection, maximumDetentValue: max(1, room - Self.topMargin))
        let stops: [Stop] = detents.compactMap { detent in
            detent.resolvedValue(in: context).map {
                (detent.identifier, $0.clamped(to: 1...context.maximumDetentValue).rounded())
            }
        }
        return stops.isEmpty ? [(nil, context.maximumDetentValue)] : stops.sorted { $0.height < $1.height }
    }

    var restingStop: Stop {
        let stops = stops
        return stops.first { $0.identifier == selectedDetentIdentifier } ?? stops[0]
    }

    var height: CGFloat { heldHeight ?? restingStop.height }

    override var canBeDismissedByUser: Bool { true }
    override var letsTouchesThrough: Bool { dimness < 0.01 }
    override func standardAnimator(isComing: Bool) -> StandardAnimator { .cover(isComing: isComing) }

    override func placePresentedView(isResized: Bool) {
        card.layoutFrame = frameOfPresentedViewInContainerView
        card.layer.cornerRadius = preferredCornerRadius ?? 14
        card.layer.maskedCorners =
            floatingSize == nil ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : CACornerMask(rawValue: 15)
        if presentedViewController.view.superview === card { presentedViewController.view.frame = card.bounds }
        grabber.frame = CGRect(x: (card.bounds.midX - 18).rounded(), y: 6, width: 36, height: 5)
        grabber.isHidden = !prefersGrabberVisible
        if presentedViewController.navigation.presentation?.phase == .shown { dimming.alpha = dimness }
    }

    private var floatingSize: CGSize? {
        guard presentationStyle == .formSheet, traitCollection.horizontalSizeClass != .compact,
            let room = containerView?.bounds.size
        else { return nil }
        let preferred = presentedViewController.preferredContentSize
        let wanted = preferred.width > 0 && preferred.height > 0 ? preferred : Self.formSize
        return CGSize(
            width: min(wanted.width, room.width), height: min(wanted.height, max(0, room.height - 2 * Self.topMargin)))
    }

    private var dimness: CGFloat {
        let stops = stops
        let clear =
            stops.first { $0.identifier != nil && $0.identifier == largestUndimmedDetentIdentifier }?.height ?? 0
        guard let dark = stops.first(where: { $0.height > clear })?.height else { return 0 }
        return ((height - clear) / (dark - clear)).clamped(to: 0...1)
    }
}
