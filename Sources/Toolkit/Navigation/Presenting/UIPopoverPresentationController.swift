/// Has a say when the user tries to dismiss a popover.
@MainActor @preconcurrency
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// Shows a controller in its preferred size, next to the view that it came from. There is no arrow.
open class UIPopoverPresentationController: UIPresentationController {
    /// The view that it lies next to; with none, it lies in the middle.
    open weak var sourceView: UIView?
    /// The part of that view; by default all of it.
    open var sourceRect = CGRect.null
    /// A button of a bar to lie next to, in place of a view.
    open var barButtonItem: UIBarButtonItem?

    private lazy var dimming = DimmingView(strength: 0.2) { [weak self] in self?.userDidTapOutside() }

    open override var frameOfPresentedViewInContainerView: CGRect {
        guard let containerView else { return .zero }
        let source = barButtonItem?.view ?? sourceView
        let anchor = source.map {
            $0.convert(sourceRect.isNull || barButtonItem != nil ? $0.bounds : sourceRect, to: containerView)
        }
        return CGRect(size: wantedSize, nextTo: anchor, within: containerView.uncoveredBounds)
    }

    open override func presentationTransitionWillBegin() {
        dimming.fadeIn(for: self)
        presentedView?.autoresizingMask = []
        presentedView?.layer.cornerRadius = 14
        presentedView?.clipsToBounds = true
    }

    open override func dismissalTransitionWillBegin() { dimming.fade(to: 0, for: self) }

    var wantedSize: CGSize {
        let preferred = presentedViewController.preferredContentSize
        return preferred.width > 0 && preferred.height > 0 ? preferred : CGSize(width: 320, height: 480)
    }

    func userDidTapOutside() { dismissForUser() }

    override var canBeDismissedByUser: Bool { true }
    override func standardAnimator(isComing: Bool) -> StandardAnimator { .fade(isComing: isComing, startScale: 1.08) }
    override func placePresentedView(isResized: Bool) {
        presentedView?.layoutFrame = frameOfPresentedViewInContainerView
    }
}

extension UIView {
    var uncoveredBounds: CGRect {
        bounds.divided(atDistance: keyboardLayoutGuide.layoutFrame.height, from: .maxYEdge).remainder
    }
}

extension CGRect {
    /// Below the anchor if there is room or more room than above, and in the middle if there is no anchor.
    init(size wanted: CGSize, nextTo anchor: CGRect?, within bounds: CGRect) {
        let gap: CGFloat = 8
        let room = bounds.insetBy(dx: min(12, bounds.width / 2), dy: min(12, bounds.height / 2))
        let size = CGSize(width: min(wanted.width, room.width), height: min(wanted.height, room.height))
        var origin = CGRect(center: (anchor ?? room).middle, size: size).origin
        if let anchor {
            let below = room.maxY - anchor.maxY - gap
            origin.y =
                below >= min(size.height, anchor.minY - room.minY) ? anchor.maxY + gap : anchor.minY - gap - size.height
        }
        origin.x = max(room.minX, min(origin.x, room.maxX - size.width)).rounded()
        origin.y = max(room.minY, min(origin.y, room.maxY - size.height)).rounded()
        self.init(origin: origin, size: size)
    }
}
