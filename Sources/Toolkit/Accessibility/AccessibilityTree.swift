// The views as a screen reader meets them: elements, and the few containers that mean something, such as lists.
extension UIResponder {
    /// In the order of reading.
    package var accessibleChildren: [UIResponder] {
        guard !accessibilityElementsHidden else { return [] }
        let count = accessibilityElementCount()
        if (0..<Int.max).contains(count) {
            return (0..<count).compactMap { accessibilityElement(at: $0) as? UIResponder }.flatMap(\.accessibleNodes)
        }
        guard let view = self as? UIView, !isAccessibilityElement else { return [] }
        return view.subviewsInReadingOrder.flatMap(\.accessibleNodes)
    }

    package var accessibleDescendants: [UIResponder] { accessibleChildren.flatMap { [$0] + $0.accessibleDescendants } }

    /// The view that the element is shown in.
    package var accessibleView: UIView? {
        self as? UIView ?? ((self as? UIAccessibilityElement)?.accessibilityContainer as? UIResponder)?.accessibleView
    }

    /// Does what a double tap does under VoiceOver: it asks the element, and else taps its activation point.
    package func activateForAccessibility() -> Bool {
        guard !accessibilityTraits.contains(.notEnabled), accessibleView?.screenLife.isInFront != false else {
            return false
        }
        if accessibilityActivate() { return true }
        guard let view = accessibleView, let window = view.window else { return false }
        let point = accessibilityActivationPoint
        guard let hit = window.hitTest(point, with: nil), hit.isDescendant(of: view) || view.isDescendant(of: hit)
        else {
            return false
        }
        let frames = InputFrame.tap(
            at: point.applying(window.screen.toSurface), time: window.layer.environment.timeline.now)
        for frame in frames { window.screen.dispatcher.dispatch(frame) }
        return true
    }

    /// Scrolls the element to the middle of the scroll views around it, which brings its neighbours into sight too.
    package func scrollIntoSightForAccessibility() -> Bool {
        guard let view = accessibleView else { return false }
        let scrollers = sequence(first: view, next: \.superview).dropFirst().compactMap {
            $0 as? UIScrollView
        }
        for scroller in scrollers {
            let middle = scroller.convert(accessibilityFrame, from: nil).middle
            scroller.scrollRectToVisible(
                CGRect(center: middle, size: scroller.bounds.inset(by: scroller.safeAreaInsets).size), animated: false)
        }
        return !scrollers.isEmpty
    }

    private var accessibleNodes: [UIResponder] {
        guard !accessibilityElementsHidden, (self as? UIView)?.isHidden != true else { return [] }
        return isAccessibilityElement || accessibilityDefaultsIfAny?.role != nil ? [self] : accessibleChildren
    }
}

extension UIView {
    /// Those that are shown; if one of them is modal, only that.
    var subviewsInReadingOrder: [UIView] {
        let shown = subviews.filter { !$0.isHidden && $0.alpha >= 0.01 }
        if let modal = shown.last(where: \.accessibilityViewIsModal) { return [modal] }
        let sign: CGFloat = readsFromRight ? -1 : 1
        // A bar comes before the screen that lies under it.
        let rank = { (view: UIView) in (view.frame.minY, sign * view.frame.midX, view.frame.height) }
        return shown.sorted { rank($0) < rank($1) }
    }

    /// The labels of all that is inside, for a view that is read as one.
    var accessibleSummary: String? {
        let labels = subviews.filter { !$0.isHidden }.flatMap { subview -> [String?] in
            let isText = subview.isAccessibilityElement && subview.accessibilityTraits.contains(.staticText)
            return [
                isText ? subview.accessibilityLabel : subview.isAccessibilityElement ? nil : subview.accessibleSummary
            ]
        }
        let parts = labels.compactMap { $0 }.filter { !$0.isEmpty }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }
}
