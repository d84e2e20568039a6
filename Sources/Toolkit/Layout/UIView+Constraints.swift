extension UIView {
    /// A length of `intrinsicContentSize` that the view has no wish for.
    public nonisolated static let noIntrinsicMetric: CGFloat = -1
    /// What to pass to `systemLayoutSizeFitting` for the least size, and for the greatest.
    public nonisolated static let layoutFittingCompressedSize = CGSize.zero,
        layoutFittingExpandedSize = CGSize(width: 10_000, height: 10_000)

    func takeOn(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owningView !== self, layoutGuide.role == nil else { return }
        layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
        layoutGuide.owningView = self
        layout.guides.append(layoutGuide)
    }

    func giveUp(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owningView === self, layoutGuide.role == nil else { return }
        NSLayoutConstraint.deactivate(layout.references(to: layoutGuide))
        layout.guides.removeAll { $0 === layoutGuide }
        layoutGuide.owningView = nil
    }

    /// The width for which `intrinsicContentSize` is being asked, in a view whose content wraps.
    var widthForWrapping: CGFloat? { layoutState?.widthForWrapping }

    /// Whether constraints inside may disagree with the view's height, as in a cell that has yet to be measured.
    var isHeightNegotiable: Bool {
        get { layoutState?.isHeightNegotiable ?? false }
        set { layout.isHeightNegotiable = newValue }
    }

    /// The frame, as it would be without the transform.
    var layoutFrame: CGRect {
        get {
            let size = bounds.size
            let anchor = layer.anchorPoint
            return CGRect(origin: center - CGPoint(x: anchor.x * size.width, y: anchor.y * size.height), size: size)
        }
        set {
            let anchor = layer.anchorPoint
            if bounds.size != newValue.size { bounds.size = newValue.size }
            center = newValue.origin + CGPoint(x: anchor.x * newValue.width, y: anchor.y * newValue.height)
        }
    }

    package var hasLayoutState: Bool { layoutState != nil }

    func layoutGuide(for role: UILayoutGuide.Role) -> UILayoutGuide { layout.guide(for: role) }

    var layout: ViewLayout {
        if let layoutState { return layoutState }
        let layout = ViewLayout(of: self)
        layoutState = layout
        return layout
    }

    func updateOwnConstraintsIfNeeded() {
        guard let layoutState, layoutState.needsUpdatingConstraints else { return }
        if let controller { controller.updateViewConstraints() } else { updateConstraints() }
        layoutState.needsUpdatingConstraints = false
    }

    /// Has the equations of the view's constraints worked out again, as when they come to read the other way.
    func reformulateConstraints() {
        for constraint in constraints {
            layoutState?.home?.remove(constraint)
            layoutState?.constraintDidChange(constraint)
        }
    }
}
