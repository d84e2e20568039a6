import FingertipGeometry
import FingertipPosix

extension CALayer {
    /// A layer that has never been shown has nothing to animate from.
    var mayHaveActions: Bool { shown.scale != nil && host != nil }

    func searchForAction(forKey key: String) -> (any CAAction)? {
        let action = delegate?.action(for: self, forKey: key) ?? actions?[key] ?? Self.defaultAction(forKey: key)
        return action is NSNull ? nil : action ?? implicitAnimation(forKey: key)
    }

    /// The action for a property that is about to change. An animation with no ends starts from what is shown now.
    func preparedAction(forKey key: String) -> (any CAAction)? {
        let action = action(forKey: key)
        guard let basic = action as? CABasicAnimation, basic.sampleValue == nil,
            let copy = basic.duplicate() as? CABasicAnimation
        else { return action }
        copy.keyPath = copy.keyPath ?? key
        copy.fromValue = property(atKeyPath: copy.keyPath ?? key)?.boxedValue(in: self, asPresented: true)
        return copy
    }

    func keyedValue(atKeyPath keyPath: String) -> Any? {
        switch keyPath {

        case "opacity": return opacity
        case "shadowOpacity": return shadowOpacity
        default:
            if let named = plainProperty(named: keyPath) { return named.value }
            guard keyPath.contains(".") || isBuiltIn(keyPath) else { return ownValue(forKey: keyPath) }
            return property(atKeyPath: keyPath)?.boxedValue(in: self, asPresented: false)
        }
    }

    func setKeyedValue(_ value: Any?, atKeyPath keyPath: String) {
        if let named = plainProperty(named: keyPath) {
            named.set(value)
        } else if !keyPath.contains("."), !isBuiltIn(keyPath) {
            setOwnValue(value, forKey: keyPath)
        } else if property(atKeyPath: keyPath)?.assign(boxed: value, to: self) != true {
            Program.warn(
                "\"\(keyPath)\" of a \(type(of: self)) was not set: it has no such property, or the value does not suit it"
            )
        }
    }

    /// One that cannot animate.
    private func plainProperty(named name: String) -> Property? {
        isBuiltIn(name) ? nil : Property(named: name, of: self)
    }

    private func isBuiltIn(_ key: String) -> Bool { animatableProperties.contains { $0.name == key } }

    private func implicitAnimation(forKey key: String) -> (any CAAction)? {
        guard owner == nil, !isFixture, AnimationScope.current.animatesBareLayers, isBuiltIn(key),
            !["hidden", "doubleSided", "masksToBounds", "path", "shadowPath"].contains(key)
        else { return nil }
        let animation = key == "contents" ? CATransition() : CABasicAnimation(keyPath: key)
        animation.timingFunction = CATransaction.animationTimingFunction() ?? CAMediaTimingFunction(name: .default)
        return animation
    }
}

extension CALayer: @preconcurrency KeyPathContainer {
    package func containedValue(atKeyPath keyPath: String) -> Any? { value(forKeyPath: keyPath) }
    package func setContainedValue(_ value: Any?, atKeyPath keyPath: String) { setValue(value, forKeyPath: keyPath) }
}
