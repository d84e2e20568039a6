/// Shows a background configuration.
final class CellBackground: UIView {
    var configuration = UIBackgroundConfiguration.clear() {
        didSet {
            if oldValue.customView !== configuration.customView, oldValue.customView?.superview === fill {
                oldValue.customView?.removeFromSuperview()
            }
            setNeedsLayout()
        }
    }

    private lazy var fill = UIView.ornament(in: self)
    private var stroke: UIView?
    private var picture: UIImageView?
    private var blur: UIVisualEffectView?

    override func tintColorDidChange() { setNeedsLayout() }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) { setNeedsLayout() }

    override func layoutSubviews() {
        fill.frame = bounds.inset(by: insets.resolved(isMirrored: readsFromRight))
        fill.backgroundColor = configuration.resolvedBackgroundColor(for: tintColor)
        fill.layer.cornerRadius = configuration.cornerRadius
        fill.clipsToBounds = configuration.image != nil || configuration.customView != nil
        keep(&blur, if: configuration.visualEffect != nil, in: self) { UIVisualEffectView(effect: nil) }
        blur?.effect = configuration.visualEffect
        blur?.frame = fill.frame
        blur?.layer.cornerRadius = configuration.cornerRadius
        blur?.clipsToBounds = true
        blur.map(sendSubviewToBack)
        keep(&picture, if: configuration.image != nil, in: fill) { UIImageView() }
        picture?.image = configuration.image
        picture?.contentMode = configuration.imageContentMode
        picture?.frame = fill.bounds
        if let custom = configuration.customView, custom.superview !== fill { custom.fill(fill) }
        keep(&stroke, if: configuration.strokeWidth > 0, in: self) { UIView() }
        stroke?.frame = fill.frame.insetBy(dx: -configuration.strokeOutset, dy: -configuration.strokeOutset)
        stroke?.layer.cornerRadius = configuration.cornerRadius + configuration.strokeOutset
        stroke?.layer.borderWidth = configuration.strokeWidth
        stroke?.layer.borderColor = configuration.resolvedStrokeColor(for: tintColor).cgColor(for: traits)
    }

    private var insets: NSDirectionalEdgeInsets {
        var insets = configuration.backgroundInsets
        let edges = configuration.edgesAddingLayoutMarginsToBackgroundInsets
        let margins = superview?.directionalLayoutMargins ?? .zero
        if edges.contains(.top) { insets.top += margins.top }
        if edges.contains(.leading) { insets.leading += margins.leading }
        if edges.contains(.bottom) { insets.bottom += margins.bottom }
        if edges.contains(.trailing) { insets.trailing += margins.trailing }
        return insets
    }

    /// Most backgrounds are only a fill, so the other parts are made when they are needed.
    private func keep<Part: UIView>(_ part: inout Part?, if isNeeded: Bool, in parent: UIView, make: () -> Part) {
        guard isNeeded else { return part.take()?.removeFromSuperview() ?? () }
        guard part == nil else { return }
        part = make()
        part.map(parent.addSubview)
    }
}
