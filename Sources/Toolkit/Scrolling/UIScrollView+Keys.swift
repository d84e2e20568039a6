extension UIScrollView {
    private static let arrowStep: CGFloat = 60

    /// Scrolls the frontmost scroll view in `view` that a key can move, and returns whether there was one.
    static func scroll(in view: UIView, by key: UIKeyboardHIDUsage) -> Bool {
        let keys: Set<UIKeyboardHIDUsage> = [.keyboardUpArrow, .keyboardDownArrow, .keyboardPageUp, .keyboardPageDown]
        guard keys.contains(key), !view.isHidden, view.isUserInteractionEnabled else { return false }
        if (view as? UIScrollView)?.scroll(by: key) == true { return true }
        return view.subviews.reversed().contains { scroll(in: $0, by: key) }
    }

    private func scroll(by key: UIKeyboardHIDUsage) -> Bool {
        guard allowsKeyboardScrolling, isScrollEnabled, screenLife.isInFront, !(self is Wheel) else { return false }
        let isPage = key == .keyboardPageUp || key == .keyboardPageDown
        let step =
            isPage
            ? max(Self.arrowStep, bounds.inset(by: adjustedContentInset).height - Self.arrowStep) : Self.arrowStep
        let target = clamped(
            contentOffset + CGPoint(x: 0, y: key == .keyboardPageUp || key == .keyboardUpArrow ? -step : step))
        guard target != contentOffset else { return false }
        setContentOffset(target, animated: isPage)
        return true
    }
}
