/// The ways in which a popover's arrow can point.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Each way, all of them, and what is told before a popover is shown.
    public static let up = Self(rawValue: 1), down = Self(rawValue: 2), left = Self(rawValue: 4),
        right = Self(rawValue: 8), any = Self(rawValue: 15), unknown = Self(rawValue: .max)
}

/// A view or a bar's item that a popover can point at.
@MainActor @preconcurrency
public protocol UIPopoverPresentationControllerSourceItem: AnyObject {
}

extension UIView: UIPopoverPresentationControllerSourceItem {}

extension UIBarItem: UIPopoverPresentationControllerSourceItem {}

/// Has a say in a popover. Every method is optional.
@MainActor @preconcurrency
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
    /// It is about to be shown.
    func prepareForPopoverPresentation(_ popoverPresentationController: UIPopoverPresentationController)
    /// Returns whether a tap outside may dismiss it.
    func popoverPresentationControllerShouldDismissPopover(
        _ popoverPresentationController: UIPopoverPresentationController
    ) -> Bool
    /// Such a tap has.
    func popoverPresentationControllerDidDismissPopover(
        _ popoverPresentationController: UIPopoverPresentationController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPopoverPresentationControllerDelegate {
    public func prepareForPopoverPresentation(_ popoverPresentationController: UIPopoverPresentationController) {
        OptionalMethod.tell(self, popoverPresentationController)
    }

    public func popoverPresentationControllerShouldDismissPopover(
        _ popoverPresentationController: UIPopoverPresentationController
    ) -> Bool { OptionalMethod.ask(self, popoverPresentationController, otherwise: true) }

    public func popoverPresentationControllerDidDismissPopover(
        _ popoverPresentationController: UIPopoverPresentationController
    ) { OptionalMethod.tell(self, popoverPresentationController) }
}

/// Shows a controller in its preferred size, with an arrow to where it came from. In a narrow window it becomes a sheet.
open class UIPopoverPresentationController: UIPresentationController {
    /// The view that it points at; with none, it lies in the middle.
    open weak var sourceView: UIView?

    /// The part of that view; by default all of it.
    open var sourceRect = CGRect.null

    /// A button of a bar to point at, in place of a view.
    open var barButtonItem: UIBarButtonItem?

    /// Either of those.
    open var sourceItem: (any UIPopoverPresentationControllerSourceItem)?

    /// The ways in which the arrow may point. With none, it lies over the source.
    open var permittedArrowDirections = UIPopoverArrowDirection.any

    /// The way in which it does.
    open var arrowDirection: UIPopoverArrowDirection { containerView == nil ? .unknown : placement.direction }

    /// The colour of the arrow, and of what lies behind the content.
    open var backgroundColor: UIColor?

    /// Views behind it that still take touches.
    open var passthroughViews: [UIView]?

    /// How far it keeps from the edges of the window.
    open var popoverLayoutMargins = UIEdgeInsets(top: 12, left: 12, bottom: 12, right: 12)

    /// Whether it keeps its size where it then covers the source.
    open var canOverlapSourceViewRect = false

    /// The sheet that it becomes in a narrow window.
    open private(set) lazy var adaptiveSheetPresentationController: UISheetPresentationController = {
        let sheet = UISheetPresentationController(presentedViewController: presentedViewController, presenting: nil)
        sheet.retainedController = nil
        return sheet
    }()

    private let arrow = PopoverArrow()
    private lazy var dimming = DimmingView(strength: 0.2) { [weak self] in self?.userDidTapOutside() }
    open override var frameOfPresentedViewInContainerView: CGRect { placement.frame }

    open override func presentationTransitionWillBegin() {
        popoverDelegate?.prepareForPopoverPresentation(self)
        dimming.fadeIn(for: self)
        dimming.addSubview(arrow)
        presentedView?.autoresizingMask = []
        presentedView?.layer.cornerRadius = 14
        presentedView?.clipsToBounds = true
        if presentedView?.backgroundColor == nil {
            presentedView?.backgroundColor = backgroundColor ?? ChoiceRow.panelColor
        }
    }

    open override func dismissalTransitionWillBegin() { dimming.fade(to: 0, for: self) }
    var wantedSize: CGSize {
        let preferred = presentedViewController.preferredContentSize
        return CGSize(
            width: preferred.width > 0 ? preferred.width : 320, height: preferred.height > 0 ? preferred.height : 480)
    }

    func userDidTapOutside() {
        let delegate = popoverDelegate
        guard delegate?.popoverPresentationControllerShouldDismissPopover(self) != false, dismissForUser() else {
            return
        }
        _ = presentedViewController.navigation.transition?.animate(alongsideTransition: nil) { _ in
            delegate?.popoverPresentationControllerDidDismissPopover(self)
        }
    }

    override var canBeDismissedByUser: Bool { true }
    override var viewsThatTakeTouches: [UIView] { passthroughViews ?? [] }

    override func adapted(to traits: UITraitCollection) -> UIPresentationController {
        guard traits.horizontalSizeClass == .compact, !(presentedViewController is UIAlertController) else {
            return self
        }
        let style = delegate?.adaptivePresentationStyle(for: self, traitCollection: traits) ?? .automatic
        guard style != .none, style != .popover else { return self }
        let isCover = style == .fullScreen || style == .overFullScreen
        let other =
            isCover
            ? UIPresentationController(presentedViewController: presentedViewController, presenting: nil)
            : adaptiveSheetPresentationController
        other.madeForStyle = isCover ? style : .pageSheet
        other.delegate = delegate
        return other
    }

    override func standardAnimator(isComing: Bool) -> StandardAnimator {
        .fade(isComing: isComing, startScale: anchor == nil ? 1.08 : 1)
    }

    override func placePresentedView(isResized: Bool) {
        let placement = placement
        presentedView?.layoutFrame = placement.frame
        let content =
            (presentedViewController as? UINavigationController)?.topViewController?.viewIfLoaded ?? presentedView
        arrow.show(placement, color: backgroundColor ?? content?.backgroundColor ?? ChoiceRow.panelColor)
    }

    private var popoverDelegate: (any UIPopoverPresentationControllerDelegate)? {
        delegate as? any UIPopoverPresentationControllerDelegate
    }

    private var anchor: CGRect? {
        let other = (barButtonItem ?? sourceItem as? UIBarItem)?.view ?? sourceItem as? UIView
        guard let source = other ?? sourceView, source.window != nil else { return nil }
        return source.convert(sourceRect.isNull || other != nil ? source.bounds : sourceRect, to: containerView)
    }

    private var placement: PopoverPlacement {
        let room = (containerView?.uncoveredBounds ?? .zero).inset(by: popoverLayoutMargins)
        return PopoverPlacement(
            size: wantedSize, anchor: anchor, directions: permittedArrowDirections, room: room,
            mayOverlap: canOverlapSourceViewRect)
    }
}
