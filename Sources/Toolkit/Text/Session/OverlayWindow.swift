/// A window above the app's that takes only the touches on its subviews, and never the keys.
package class OverlayWindow: UIWindow {
    package init(level: Level) {
        super.init(frame: .zero)
        windowLevel = level
    }

    package required init?(coder: NSCoder) { nil }

    package override var canBecomeKey: Bool { false }

    package override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit = super.hitTest(point, with: event)
        return hit === self ? nil : hit
    }
}
