extension UIScrollView {
    var axes: (x: ScrollAxis, y: ScrollAxis) {
        func axis(
            content: CGFloat, viewport: CGFloat, insets: (before: CGFloat, after: CGFloat), bounces: Bool, always: Bool,
            alignment: CGFloat
        ) -> ScrollAxis {
            let spare = (viewport - content - insets.before - insets.after).clamped(to: 0...1e9)
            let start = 0 - insets.before.clamped(to: -1e9...1e9) - spare * alignment.clamped(to: 0...1)
            let range = start...(content + insets.after - viewport).clamped(to: start...1e12)
            return ScrollAxis(
                range: range, viewport: viewport, isScrollable: range.upperBound > start || (always && bounces),
                bounces: bounces)
        }
        let inset = adjustedContentInset
        return (
            axis(
                content: contentSize.width, viewport: bounds.width, insets: (inset.left, inset.right),
                bounces: bouncesHorizontally, always: alwaysBounceHorizontal, alignment: contentAlignmentPoint.x),
            axis(
                content: contentSize.height, viewport: bounds.height, insets: (inset.top, inset.bottom),
                bounces: bouncesVertically, always: alwaysBounceVertical || refreshControl != nil,
                alignment: contentAlignmentPoint.y)
        )
    }

    var isAtRest: Bool { !isDragging && !isZooming && motion == nil && zoomBounce == nil && caught == nil }

    /// The adjusted inset, but for a refresh control.
    var lastingInset: UIEdgeInsets {
        let behavior = contentInsetAdjustmentBehavior
        guard behavior != .never, safeAreaInsets.isFinite else { return contentInset }
        var inset = contentInset
        if behavior == .always || alwaysBounceHorizontal || contentSize.width > bounds.width {
            inset.left += safeAreaInsets.left
            inset.right += safeAreaInsets.right
        }
        if behavior != .scrollableAxes || alwaysBounceVertical || contentSize.height > bounds.height {
            inset.top += safeAreaInsets.top
            inset.bottom += safeAreaInsets.bottom
        }
        return inset
    }

    /// What bars cover at the present offset. What is pinned stays clear of it.
    var uncoveredInsets: UIEdgeInsets {
        var insets = adjustedContentInset
        insets.top -= (contentOffset.y + insets.top).clamped(to: 0...collapsibleInset)
        return insets
    }

    package func clamped(_ offset: CGPoint) -> CGPoint {
        CGPoint(x: offset.x.clamped(to: axes.x.range), y: offset.y.clamped(to: axes.y.range))
    }

    /// Brings the inset up to date, and content at rest within its ends. Content at its start stays there.
    func adjustInset() {
        let old = adjustedContentInset
        updateAdjustedInset()
        guard isAtRest else { return }
        var offset = contentOffset
        if offset.x == -old.left { offset.x = -adjustedContentInset.left }
        if offset.y == -old.top { offset.y = -adjustedContentInset.top }
        contentOffset = clamped(offset)
    }

    /// Makes room for the refresh control, or lets the content slide back over it.
    func refreshingDidChange() {
        updateAdjustedInset()
        guard !isDragging, !isDecelerating, contentOffset != clamped(contentOffset) else { return }
        ease(to: clamped(contentOffset))
    }

    /// Scrolls the outermost scroll view in `view` that allows it to its top, and returns whether there was one.
    @discardableResult
    package static func scrollToTop(in view: UIView) -> Bool {
        guard !view.isHidden, view.window.map({ view.convert(view.bounds, to: nil).intersects($0.bounds) }) == true
        else { return false }
        guard let scrollView = view as? UIScrollView, scrollView.scrollsToTop, scrollView.isScrollEnabled,
            scrollView.axes.y.isScrollable
        else {
            for subview in view.subviews.reversed() {
                let didScroll = scrollToTop(in: subview)
                if didScroll { return true }
            }
            return false
        }
        guard scrollView.delegate?.scrollViewShouldScrollToTop(scrollView) != false else { return false }
        scrollView.ease(to: CGPoint(x: scrollView.contentOffset.x, y: scrollView.axes.y.range.lowerBound)) {
            [unowned scrollView] in
            scrollView.delegate?.scrollViewDidScrollToTop(scrollView)
        }
        return true
    }

    private func updateAdjustedInset() {
        var inset = lastingInset
        if keyboardInset > 0 { inset.bottom = max(inset.bottom, keyboardInset) }
        if refreshControl?.isRefreshing == true { inset.top += UIRefreshControl.height }
        guard inset != adjustedContentInset else { return }
        adjustedContentInset = inset
        refreshControl?.follow(self)
        adjustedContentInsetDidChange()
        delegate?.scrollViewDidChangeAdjustedContentInset(self)
    }
}

extension UIScrollView {
    func safeAreaDidChange() { adjustInset() }
}
