extension TextHost {
    /// A secret is never told, only its length.
    fileprivate func accessibilityDefaults(label: String?, isEditable: Bool) -> AccessibilityDefaults {
        let isSecret = isSecret || isWithinSecret
        let text = textEditor.document.string
        return AccessibilityDefaults(
            label: label, value: isSecret ? String(repeating: TextGeometry.bullet, count: text.count) : text,
            traits: isEditable ? [] : .staticText,
            role: isEditable ? (isSecret ? .secureTextField : .textField) : nil)
    }

    fileprivate func typeOverAll(_ text: String) {
        textEditor.select(TextSelection(0..<textEditor.document.string.utf8.count))
        if text.isEmpty { deleteBackward() } else { insertText(text) }
    }
}

extension UITextField: AccessibleByDefault, AccessiblyEditable, BaselineProviding {
    var accessibilityDefaults: AccessibilityDefaults {
        var defaults = accessibilityDefaults(label: placeholder, isEditable: true)
        defaults.traits = stateTraits
        return defaults
    }

    package func replaceAllText(with text: String) { if becomeFirstResponder() { typeOverAll(text) } }

    var baselines: (share: CGFloat, first: CGFloat, last: CGFloat) {
        let font = textEditor.document.shown.font
        let offset = font.ascender - font.lineHeight / 2
        return (0.5, offset, offset)
    }
}

extension UITextView: AccessibleByDefault, AccessiblyEditable {
    var accessibilityDefaults: AccessibilityDefaults {
        accessibilityDefaults(label: nil, isEditable: isEditable)
    }

    package func replaceAllText(with text: String) { if isEditable, becomeFirstResponder() { typeOverAll(text) } }
}
