/// What an app has set of an object's accessibility.
@MainActor
final class AccessibilitySettings {
    var isElement: Bool?
    var label: String?
    var value: String?
    var hint: String?
    var identifier: String?
    var traits: UIAccessibilityTraits?
    var frame: CGRect?
    var activationPoint: CGPoint?
    var elements: [Any]?
    var customActions: [UIAccessibilityCustomAction]?
    var hidesElements = false
    var isModal = false
}

/// What one of our own views is to a screen reader, unless the app says otherwise.
package struct AccessibilityDefaults {
    /// Finer than traits can tell.
    package enum Role {
        case slider, spinButton, progressBar, textField, secureTextField, list, listItem, tab, radioButton, menu,
            menuItem, alert, toolbar
    }

    var isElement = true
    package var label: String?
    package var value: String?
    package var traits: UIAccessibilityTraits = []
    package var role: Role?
    /// For a view that shows a number.
    package var range: (value: Double, limits: ClosedRange<Double>)?

    package init(
        isElement: Bool = true, label: String? = nil, value: String? = nil, traits: UIAccessibilityTraits = [],
        role: Role? = nil
    ) {
        self.isElement = isElement
        self.label = label
        self.value = value
        self.traits = traits
        self.role = role
    }
}

@MainActor
protocol AccessibleByDefault: UIView {
    var accessibilityDefaults: AccessibilityDefaults { get }
}

/// A view whose number a client may set, as if the user had.
@MainActor
package protocol AccessiblyAdjustable: UIView {
    func adjust(to value: Double)
}

/// A view whose text a client may replace, as if the user had.
@MainActor
package protocol AccessiblyEditable: UIView {
    func replaceAllText(with text: String)
}

extension UIResponder {
    package var accessibilityDefaultsIfAny: AccessibilityDefaults? {
        (self as? any AccessibleByDefault)?.accessibilityDefaults
    }

    var ownAccessibility: AccessibilitySettings {
        let settings = accessibilitySettings ?? AccessibilitySettings()
        accessibilitySettings = settings
        return settings
    }

    var defaultAccessibilityFrame: CGRect {
        if let view = self as? UIView { return view.convert(view.bounds, to: nil) }
        guard let element = self as? UIAccessibilityElement, let container = element.accessibilityContainer as? UIView,
            !element.accessibilityFrameInContainerSpace.isNull
        else { return .zero }
        return container.convert(element.accessibilityFrameInContainerSpace, to: nil)
    }
}
