extension UIControl {
    /// What the control's state adds to its traits.
    var stateTraits: UIAccessibilityTraits {
        [isSelected ? .selected : .none, isEnabled ? .none : .notEnabled]
    }
}

extension UILabel: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(isElement: text?.isEmpty == false && !isWithinSecret, label: text, traits: .staticText)
    }
}

extension UIImageView: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(isElement: false, traits: .image) }
}

extension UIButton: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        let title = titleLabel?.text.flatMap { $0.isEmpty ? nil : $0 }
        return AccessibilityDefaults(
            label: title ?? imageView?.image?.symbolName, value: configuration?.subtitle,
            traits: stateTraits.union(.button))
    }
}

extension UISwitch: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(value: isOn ? "1" : "0", traits: stateTraits.union([.button, .toggleButton]))
    }
}

extension UISlider: AccessibleByDefault, AccessiblyAdjustable {
    var accessibilityDefaults: AccessibilityDefaults {
        let share = CGFloat((value - minimumValue) / (maximumValue - minimumValue))
        var defaults = AccessibilityDefaults(
            value: percentage(share), traits: stateTraits.union(.adjustable), role: .slider)
        defaults.range = (Double(value), Double(minimumValue)...Double(max(minimumValue, maximumValue)))
        return defaults
    }

    package func adjust(to value: Double) {
        let old = self.value
        if isEnabled { setValue(Float(value), animated: true) }
        if self.value != old { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }
}

extension UIStepper: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        let text = Int(exactly: value).map { "\($0)" } ?? "\(value)"
        var defaults = AccessibilityDefaults(value: text, traits: stateTraits.union(.adjustable), role: .spinButton)
        defaults.range = (value, minimumValue...max(minimumValue, maximumValue))
        return defaults
    }
}

extension UIPageControl: AccessibleByDefault, AccessiblyAdjustable {
    var accessibilityDefaults: AccessibilityDefaults {
        var defaults = AccessibilityDefaults(
            value: "\(currentPage + 1) / \(numberOfPages)", traits: stateTraits.union(.adjustable), role: .spinButton)
        defaults.range = (Double(currentPage) + 1, 1...Double(max(1, numberOfPages)))
        return defaults
    }

    package func adjust(to value: Double) {
        let old = currentPage
        if isEnabled { currentPage = Int(value.clamped(to: 1...1e9)) - 1 }
        if currentPage != old { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
    }
}

extension UIProgressView: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        var defaults = AccessibilityDefaults(
            value: percentage(CGFloat(progress)), traits: .updatesFrequently, role: .progressBar)
        defaults.range = (Double(progress), 0...1)
        return defaults
    }
}

extension UIActivityIndicatorView: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(role: .progressBar) }
}

private func percentage(_ share: CGFloat) -> String { "\(Int((share.clamped(to: 0...1) * 100).rounded()))%" }
