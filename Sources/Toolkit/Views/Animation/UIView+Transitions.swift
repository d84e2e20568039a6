extension UIView {
    static func runTransition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        let transaction = transaction(
            duration, delay: 0, curve: options.curve, options: options, completion: completion)
        transaction.run {
            guard let style = options.transitionStyle else {
                animations?()
                return
            }
            transaction.addTransition(style, to: view.layer)
            if options.contains(.allowAnimatedContent) {
                animations?()
            } else {
                performWithoutAnimation { animations?() }
            }
        }
    }

    static func runTransition(
        from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
        completion: ((Bool) -> Void)? = nil
    ) {
        func exchange() {
            if options.contains(.showHideTransitionViews) {
                fromView.isHidden = true
                toView.isHidden = false
            } else if fromView !== toView {
                fromView.superview?.insertSubview(toView, aboveSubview: fromView)
                fromView.removeFromSuperview()
            }
        }
        transition(
            with: fromView.superview ?? fromView, duration: duration, options: options, animations: exchange,
            completion: completion)
    }
}

extension UIView.AnimationOptions {
    fileprivate var transitionStyle: TransitionStyle? {
        switch Self(rawValue: rawValue & (7 << 20)) {
        case .transitionCrossDissolve: .fade
        case .transitionFlipFromLeft: .flip(CGPoint(x: 1, y: 0))
        case .transitionFlipFromRight: .flip(CGPoint(x: -1, y: 0))
        case .transitionFlipFromTop: .flip(CGPoint(x: 0, y: 1))
        case .transitionFlipFromBottom: .flip(CGPoint(x: 0, y: -1))
        case .transitionCurlUp: .turnPage(isUp: true)
        case .transitionCurlDown: .turnPage(isUp: false)
        default: nil
        }
    }
}
