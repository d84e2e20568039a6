import FingertipCollections

extension UIView {
    /// Whether a view's tint colour is greyed, to show that the view is not in use.
    public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }

    private static var defaultTint: UIColor { UIScreen.main.accentColor ?? .systemBlue }

    var resolvedTintColor: UIColor {
        // A subclass may answer for its tint, so a view with no setting of its own takes its superview's answer.
        if ownTintColor == nil, ownTintAdjustment == .automatic { return superview?.tintColor ?? Self.defaultTint }
        let color =
            sequence(first: self, next: \.superview).firstResult { $0.ownTintColor }
            ?? Self.defaultTint
        return tintAdjustmentMode == .dimmed ? color.dimmed : color
    }

    /// Keeps `UIColor.tintColor` up to date for this view. The superview's turn comes first.
    func refreshTintTrait() {
        let old = traits
        traits.tint = superview?.traits.tint
        if traits.tint != nil || ownTintColor != nil || ownTintAdjustment != .automatic {
            let color = resolvedTintColor.cgColor(for: traits)
            traits.tint = SIMD4(color.red, color.green, color.blue, color.alpha)
        }
        guard traits.tint != old.tint else { return }
        // Unless the app has since set the layer's own.
        if let dynamicBackground, dynamicBackground.cgColor(for: old) == layer.backgroundColor {
            layer.backgroundColor = dynamicBackground.cgColor(for: traits)
        }
        tintTraitDidChange(from: old)
    }

    func announceTintColor() {
        refreshTintTrait()
        tintColorDidChange()
        for subview in subviews where subview.ownTintColor == nil { subview.announceTintColor() }
    }
}

extension UIColor {
    /// A grey of the same lightness.
    var dimmed: UIColor {
        UIColor(resolving: { traits in
            var white: CGFloat = 0
            var alpha: CGFloat = 0
            UIColor(cgColor: self.cgColor(for: traits)).getWhite(&white, alpha: &alpha)
            return CGColor(gray: white, alpha: alpha * 0.8)
        })
    }
}
