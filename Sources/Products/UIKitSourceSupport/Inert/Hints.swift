// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import Synchronization

// Properties that only keep what they are given: they tune Apple's renderer, or concern what a Wayland window lacks.

private let keys = Mutex<[String: Int]>([:])

private func key(_ name: String) -> UnsafeRawPointer? {
    UnsafeRawPointer(
        bitPattern: keys.withLock { keys in
            if keys[name] == nil { keys[name] = keys.count + 1 }
            return keys[name] ?? 0
        })
}

extension NSObjectProtocol {
    fileprivate func hint<Value>(_ name: String = #function) -> Value? {
        key(name).flatMap { objc_getAssociatedObject(self, $0) as? Value }
    }

    fileprivate func setHint(_ value: Any?, _ name: String = #function) {
        if let key = key(name) { objc_setAssociatedObject(self, key, value, .OBJC_ASSOCIATION_RETAIN) }
    }
}

extension NSObjectProtocol {
    // A view has these itself, and only a view's are read out.
    @_disfavoredOverload public var accessibilityLabel: String? {
        get { hint() }
        set { setHint(newValue) }
    }
    @_disfavoredOverload public var accessibilityHint: String? {
        get { hint() }
        set { setHint(newValue) }
    }
    @_disfavoredOverload public var accessibilityValue: String? {
        get { hint() }
        set { setHint(newValue) }
    }
    @_disfavoredOverload public var accessibilityIdentifier: String? {
        get { hint() }
        set { setHint(newValue) }
    }
}

extension CALayer {
    public var allowsEdgeAntialiasing: Bool {
        get { hint() ?? true }
        set { setHint(newValue) }
    }
    public var drawsAsynchronously: Bool {
        get { hint() ?? false }
        set { setHint(newValue) }
    }
}

extension UIView {
    public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }

    public var tintAdjustmentMode: TintAdjustmentMode {
        get { hint() ?? .normal }
        set { setHint(newValue) }
    }
    public var restorationIdentifier: String? {
        get { hint() }
        set { setHint(newValue) }
    }
    public var accessibilityIgnoresInvertColors: Bool {
        get { hint() ?? false }
        set { setHint(newValue) }
    }
    public var shouldGroupAccessibilityChildren: Bool {
        get { hint() ?? true }
        set { setHint(newValue) }
    }
}

extension UILabel {
    public var adjustsFontForContentSizeCategory: Bool {
        get { hint() ?? false }
        set { setHint(newValue) }
    }
    public var allowsDefaultTighteningForTruncation: Bool {
        get { hint() ?? false }
        set { setHint(newValue) }
    }
}

extension UIViewController {
    public var modalPresentationCapturesStatusBarAppearance: Bool {
        get { hint() ?? false }
        set { setHint(newValue) }
    }
    public var automaticallyAdjustsScrollViewInsets: Bool {
        get { hint() ?? true }
        set { setHint(newValue) }
    }
}
