// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// What UIKit adds to every object. Responders have these as their own members. They come from a protocol, and the
// plugin drops `override` from an app's own.
extension NSObjectProtocol {
    /// Called once an object has been read from a nib, and so not for one that was made in code.
    public func awakeFromNib() {}
    /// Called only by Interface Builder.
    public func prepareForInterfaceBuilder() {}
}

/// As on iOS, any object keeps these, and a screen reader meets only those of views, bar items and elements.
private final class AccessibilityTexts {
    private nonisolated(unsafe) static let key = UnsafeMutableRawPointer.allocate(byteCount: 1, alignment: 1)

    var label, hint, value, identifier: String?

    static func of(_ object: AnyObject) -> AccessibilityTexts {
        if let texts = objc_getAssociatedObject(object, key) as? AccessibilityTexts { return texts }
        let texts = AccessibilityTexts()
        objc_setAssociatedObject(object, key, texts, .OBJC_ASSOCIATION_RETAIN)
        return texts
    }
}

extension NSObjectProtocol {
    @_disfavoredOverload public var accessibilityLabel: String? {
        get { AccessibilityTexts.of(self).label }
        set { AccessibilityTexts.of(self).label = newValue }
    }

    @_disfavoredOverload public var accessibilityHint: String? {
        get { AccessibilityTexts.of(self).hint }
        set { AccessibilityTexts.of(self).hint = newValue }
    }

    @_disfavoredOverload public var accessibilityValue: String? {
        get { AccessibilityTexts.of(self).value }
        set { AccessibilityTexts.of(self).value = newValue }
    }

    @_disfavoredOverload public var accessibilityIdentifier: String? {
        get { AccessibilityTexts.of(self).identifier }
        set { AccessibilityTexts.of(self).identifier = newValue }
    }
}
