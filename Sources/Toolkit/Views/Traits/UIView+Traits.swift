extension UIView: UITraitChangeObservable {
    package var readsFromRight: Bool {
        let semantics = traitSettings?.semantics ?? .unspecified
        if isPart, semantics == .unspecified, let superview { return superview.readsFromRight }
        return semantics == .forceRightToLeft || (semantics == .unspecified && traits.direction == .rightToLeft)
    }

    /// Takes on the traits of the view's surroundings, and passes any change on to its subviews.
    func refreshTraits() {
        var new = superview?.traits ?? (self as? UIWindow)?.screen.traits ?? traits.overridden(by: UIScreen.main.traits)
        for settings in [controller?.traitSettings, traitSettings] {
            if let settings { new = settings.applied(to: new) }
        }
        if let least = traitSettings?.leastContentSize { new.contentSize = max(new.contentSize, least) }
        if let greatest = traitSettings?.greatestContentSize { new.contentSize = min(new.contentSize, greatest) }
        new.tint = traits.tint
        guard new != traits else { return }
        let old = traits
        traits = new
        refreshTintTrait()
        withOwnTraits {
            if let dynamicBackground { layer.backgroundColor = dynamicBackground.cgColor }
            if new.style != old.style || (new.style == .dark && new.level != old.level) {
                layer.setNeedsDisplay()
                tintColorDidChange()
            }
            if new.direction != old.direction { directionDidChange() }
            if new.contentSize != old.contentSize { adjustFonts() }
            layoutState?.setNeedsRefresh()
            setNeedsLayout()
            announceTraits(after: UITraitCollection(old))
        }
        for subview in subviews { subview.refreshTraits() }
    }

    func directionDidChange() {
        reformulateConstraints()
        refreshInsets()
        setNeedsLayout()
        layer.setNeedsDisplay()
        for part in subviews where part.isPart { part.directionDidChange() }
    }

    /// Adds a subview that turns round with this one, as an app's own subviews do not.
    func addPart(_ part: UIView) {
        part.isPart = true
        addSubview(part)
    }

    /// Has dynamic colours go by the view's traits for as long as `body` runs.
    func withOwnTraits(_ body: () -> Void) { Environment.current.with(traits, body) }

    private func announceTraits(after old: UITraitCollection) {
        let new = UITraitCollection(traits)
        controller?.traitCollectionDidChange(old)
        controller?.tellObservers(ofChangeFrom: old, to: new)
        traitCollectionDidChange(old)
        tellObservers(ofChangeFrom: old, to: new)
    }
}

extension UIViewController: UITraitChangeObservable {}
