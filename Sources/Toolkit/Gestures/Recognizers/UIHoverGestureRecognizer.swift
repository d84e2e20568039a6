/// Follows a pointer or a pen above its view: it begins on entering and ends on leaving.
open class UIHoverGestureRecognizer: UIGestureRecognizer {
    open override func shouldReceive(_ event: UIEvent) -> Bool { event.type == .hover }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .began }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) { state = .changed }

    // Hovering over a view is also hovering over those that hold it.
    open override func canPrevent(_ other: UIGestureRecognizer) -> Bool { false }
}
