/// A view's margins and safe area, once either differs from the usual.
@MainActor
final class ViewInsets {
    enum Margins {
        case fixed(UIEdgeInsets)
        case directed(NSDirectionalEdgeInsets)
    }

    var ownMargins: Margins?
    var addsSafeAreaToMargins = true
    var preservesSuperviewMargins = false
    var safeArea = UIEdgeInsets.zero
    /// As the view last heard of them.
    var knownMargins: UIEdgeInsets?
}

extension UIView {
    private static let readableWidth: CGFloat = 672

    func changeInsets(_ change: (ViewInsets) -> Void) {
        let state = insetState ?? ViewInsets()
        insetState = state
        change(state)
        refreshInsets()
    }

    var resolvedMargins: UIEdgeInsets {
        var margins =
            switch insetState?.ownMargins {
            case .fixed(let insets): insets
            case .directed(let insets): insets.resolved(isMirrored: readsFromRight)
            case nil: controller == nil ? UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) : .zero
            }
        if let controller, controller.viewRespectsSystemMinimumLayoutMargins {
            margins = margins.combined(with: controller.systemMinimumLayoutMargins.resolved(isMirrored: false), by: max)
        }
        if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeAreaInsets, by: +) }
        guard preservesSuperviewLayoutMargins, let superview else { return margins }
        return margins.combined(with: overlap(with: superview.layoutMargins, of: superview), by: max)
    }

    /// How far inside the bounds one of the view's own guides lies.
    func insets(of role: UILayoutGuide.Role) -> UIEdgeInsets {
        switch role {
        case .margins: return layoutMargins
        case .safeArea: return safeAreaInsets
        case .frame, .content: return .zero
        case .readableContent:
            let side = (bounds.width - Self.readableWidth) / 2
            return layoutMargins.combined(with: UIEdgeInsets(top: 0, left: side, bottom: 0, right: side), by: max)
        case .keyboard:
            let covered = max(keyboardOverlap, keyboardLayoutGuide.usesBottomSafeArea ? safeAreaInsets.bottom : 0)
            return UIEdgeInsets(top: bounds.height - covered, left: 0, bottom: 0, right: 0)
        }
    }

    /// Works out the safe area and the margins again, and tells whoever must know if they have changed.
    func refreshInsets(isResized: Bool = false) {
        let area = resolvedSafeArea
        if insetState == nil, area != .zero { insetState = ViewInsets() }
        guard let state = insetState else { return }
        let isAreaNew = area != state.safeArea
        state.safeArea = area
        let margins = resolvedMargins
        let areMarginsNew = margins != state.knownMargins
        state.knownMargins = margins
        if isAreaNew || areMarginsNew {
            layoutState?.setNeedsRefresh()
            setNeedsLayout()
        }
        if isAreaNew {
            (self as? UIScrollView)?.safeAreaDidChange()
            safeAreaInsetsDidChange()
            controller?.viewSafeAreaInsetsDidChange()
        }
        if areMarginsNew {
            layoutMarginsDidChange()
            controller?.viewLayoutMarginsDidChange()
        }
        if isAreaNew || areMarginsNew || isResized { for subview in subviews { subview.refreshInsets() } }
    }

    private var resolvedSafeArea: UIEdgeInsets {
        var area = UIEdgeInsets.zero
        // A scroll view makes room by its content inset, so what is in it needs none.
        if let superview, let outer = superview.insetState?.safeArea, outer != .zero,
            !(superview is UIScrollView)
        {
            area = overlap(with: outer, of: superview)
        }
        guard let controller else { return area }
        return area.combined(with: controller.barInsets, by: +).combined(
            with: controller.additionalSafeAreaInsets, by: +)
    }

    private func overlap(with insets: UIEdgeInsets, of superview: UIView) -> UIEdgeInsets {
        let frame = layoutFrame
        let outer = superview.bounds
        let gaps = UIEdgeInsets(
            top: frame.minY - outer.minY, left: frame.minX - outer.minX, bottom: outer.maxY - frame.maxY,
            right: outer.maxX - frame.maxX)
        return insets.combined(with: gaps) { inset, gap in max(0, inset - max(0, gap)) }
    }

    private var keyboardOverlap: CGFloat {
        guard let window, !window.screen.keyboardFrame.isNull else { return 0 }
        // Without any lift that the keyboard has given the window.
        let bottom = convert(bounds, to: nil).maxY - window.layer.sublayerTransform.m42
        return (bottom - window.screen.keyboardFrame.minY).clamped(to: 0...bounds.height)
    }
}

extension UIEdgeInsets {
    fileprivate func combined(with other: UIEdgeInsets, by combine: (CGFloat, CGFloat) -> CGFloat) -> UIEdgeInsets {
        UIEdgeInsets(
            top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
            right: combine(right, other.right))
    }
}
