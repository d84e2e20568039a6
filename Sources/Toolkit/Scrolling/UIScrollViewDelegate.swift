/// Hears of scrolling and zooming, and says what to zoom. Every method is optional.
@MainActor @preconcurrency
public protocol UIScrollViewDelegate: AnyObject {
    /// The content offset changed.
    func scrollViewDidScroll(_ scrollView: UIScrollView)

    /// The user starts to drag.
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)

    /// The user lets go, at a velocity in points a millisecond; change the target to stop somewhere else.
    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)

    /// The user has let go.
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)

    /// The content starts to coast.
    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)

    /// The content has come to rest after coasting.
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)

    /// An animated `setContentOffset` or `scrollRectToVisible` has finished.
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)

    /// Returns whether the Home key, or a tap on the title bar, may scroll to the top.
    func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool

    /// It has got there.
    func scrollViewDidScrollToTop(_ scrollView: UIScrollView)

    /// `adjustedContentInset` has changed.
    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)

    /// Returns the subview that a pinch scales.
    func viewForZooming(in scrollView: UIScrollView) -> UIView?

    /// The user starts to pinch.
    func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)

    /// The zoom scale changed.
    func scrollViewDidZoom(_ scrollView: UIScrollView)

    /// Zooming is over, with any bounce.
    func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIScrollViewDelegate {
    public func scrollViewDidScroll(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewWillBeginDragging(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewWillEndDragging(
        _ sender: UIScrollView, withVelocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) { OptionalMethod.tell(self, sender, withVelocity, targetContentOffset) }
    public func scrollViewDidEndDragging(_ sender: UIScrollView, willDecelerate: Bool) {
        OptionalMethod.tell(self, sender, willDecelerate)
    }
    public func scrollViewWillBeginDecelerating(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewDidEndDecelerating(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewDidEndScrollingAnimation(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewShouldScrollToTop(_ sender: UIScrollView) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    public func scrollViewDidScrollToTop(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewDidChangeAdjustedContentInset(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func viewForZooming(in scrollView: UIScrollView) -> UIView? {
        OptionalMethod.ask(self, scrollView, otherwise: nil)
    }
    public func scrollViewWillBeginZooming(_ sender: UIScrollView, with: UIView?) {
        OptionalMethod.tell(self, sender, with)
    }
    public func scrollViewDidZoom(_ sender: UIScrollView) { OptionalMethod.tell(self, sender) }
    public func scrollViewDidEndZooming(_ sender: UIScrollView, with: UIView?, atScale: CGFloat) {
        OptionalMethod.tell(self, sender, with, atScale)
    }
}
