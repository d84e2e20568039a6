import FingertipTestSupport

/// A scroll view that fills a screen of 600×800, and notes what its delegate hears.
@MainActor final class List: UIScrollViewDelegate {
    let view: UIScrollView
    let screen: TestScreen
    var calls: [String] = []
    var zoomed: UIView?
    var chosenTarget: CGFloat?
    var naturalTarget: CGFloat?
    var allowsScrollingToTop = true
    var restedAt: TimeInterval?
    var farthest: CGFloat = 0

    init(
        _ view: UIScrollView = UIScrollView(), size: CGSize = CGSize(width: 600, height: 800), height: CGFloat = 20000,
        offset: CGFloat = 1000
    ) {
        self.view = view
        screen = TestScreen(view: view, size: size)
        view.contentSize = CGSize(width: size.width, height: height)
        view.contentOffset.y = offset
        view.delegate = self
    }

    var offset: CGFloat { view.contentOffset.y }

    func flick(from start: CGPoint = point(300, 600), to end: CGPoint = point(300, 400)) {
        screen.drag(from: start, to: end, duration: 0.1)
    }

    func makeZoomable() {
        zoomed = UIView(frame: rect(0, 0, 2000, 2000))
        view.addSubview(zoomed!)
        view.contentSize = CGSize(width: 2000, height: 2000)
        view.maximumZoomScale = 4
    }

    func scrollViewDidScroll(_: UIScrollView) { farthest = max(farthest, offset) }
    func scrollViewWillBeginDragging(_: UIScrollView) { calls.append("drag") }
    func scrollViewDidEndDragging(_: UIScrollView, willDecelerate: Bool) { calls.append("lift \(willDecelerate)") }
    func scrollViewWillBeginZooming(_: UIScrollView, with _: UIView?) { calls.append("zoom") }
    func scrollViewDidEndZooming(_: UIScrollView, with _: UIView?, atScale _: CGFloat) { calls.append("zoomed") }
    func scrollViewDidScrollToTop(_: UIScrollView) { calls.append("top") }
    func scrollViewDidChangeAdjustedContentInset(_: UIScrollView) { calls.append("inset") }
    func scrollViewShouldScrollToTop(_: UIScrollView) -> Bool { allowsScrollingToTop }
    func viewForZooming(in _: UIScrollView) -> UIView? { zoomed }

    func scrollViewDidEndDecelerating(_: UIScrollView) {
        calls.append("rest")
        restedAt = screen.now
    }

    func scrollViewWillEndDragging(
        _: UIScrollView, withVelocity _: CGPoint, targetContentOffset target: UnsafeMutablePointer<CGPoint>
    ) {
        naturalTarget = target.pointee.y
        if let chosenTarget { target.pointee.y = chosenTarget }
    }
}
