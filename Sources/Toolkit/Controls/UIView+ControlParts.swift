extension UIView {
    /// A plain view that is only there to be seen.
    static func ornament(in parent: UIView) -> UIView {
        let view = UIView()
        view.isUserInteractionEnabled = false
        parent.addPart(view)
        return view
    }

    /// Adds the view over all of another. Over a scroll view, it does not scroll.
    package func fill(_ area: UIView) {
        frame = area.bounds
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        area.addSubview(self)
        guard let inSight = (area as? UIScrollView)?.frameLayoutGuide else { return }
        translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
            leftAnchor.constraint(equalTo: inSight.leftAnchor), rightAnchor.constraint(equalTo: inSight.rightAnchor),
            topAnchor.constraint(equalTo: inSight.topAnchor), bottomAnchor.constraint(equalTo: inSight.bottomAnchor),
        ])
    }

    /// Whether a point is in the bounds, grown where needed to make a target of 44 points.
    func isInFingerSizedBounds(_ point: CGPoint) -> Bool {
        bounds.insetBy(dx: min(0, bounds.width / 2 - 22), dy: min(0, bounds.height / 2 - 22)).contains(point)
    }

    /// Turns a rectangle that was worked out from the left round, if the view reads from the right.
    package func mirrored(_ rect: CGRect) -> CGRect {
        readsFromRight ? rect.offsetBy(dx: bounds.minX + bounds.maxX - rect.maxX - rect.minX, dy: 0) : rect
    }

    /// Lays out the subviews now, gliding them into place if asked.
    func rearrange(animated: Bool) {
        setNeedsLayout()
        guard animated else { return }
        UIView.animate(withDuration: 0.2, options: [.allowUserInteraction, .curveEaseOut]) { layoutIfNeeded() }
    }
}
