extension UIView {
    /// Promises that the view will draw a line with round ends from where `touch` is now to where it moves next.
    ///
    /// If that move comes too near a repaint for the view to draw in time, the window shows the line for one frame in
    /// its stead. Call it from `touchesMoved(_:with:)` each time. It changes nothing unless one touch is down, the
    /// colour is opaque, and the view is in plain sight around the touch. UIKit has no such method.
    public func promiseInk(from touch: UITouch, color: UIColor, width: CGFloat) {
        guard let window, touch.window === window, touch.isDown, width > 0 else { return }
        window.dispatcher?.inkPromise = InkPromise(view: self, touch: touch, color: color, width: width)
    }
}

/// What a view has said that it will draw. It holds until the next input.
struct InkPromise {
    weak var view: UIView?
    let touch: UITouch
    let color: UIColor
    let width: CGFloat
}
