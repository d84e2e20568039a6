import FingertipCollections

extension UIView {
    typealias Place = OrderedObjects<UIView>.Place

    func swapSubviews(at first: Int, withSubviewAt second: Int) {
        guard subviews.indices.contains(first), subviews.indices.contains(second) else { return }
        let back = min(first, second)
        let front = max(first, second)
        let backView = subviews[back]
        let frontView = subviews[front]
        insertSubview(frontView, at: back)
        insertSubview(backView, at: front)
    }

    func insert(_ view: UIView, at place: Place) {
        guard view.superview !== self else {
            subviewList.remove(view)
            return view.link(into: self, at: place)
        }
        precondition(!isDescendant(of: view), "A view cannot be added to itself or to one of its own subviews")
        guard layer.hasRoom(for: view.layer) else { return CALayer.reportNoRoom(for: view) }
        view.move(to: self, at: place)
    }

    func move(to parent: UIView?, at place: Place) {
        guard superview !== parent else { return }
        let changesWindow = window !== parent?.window
        superview?.willRemoveSubview(self)
        willMove(toSuperview: parent)
        if changesWindow {
            announceWillMove(to: parent?.window)
            window?.focus.evict(from: self)
        }
        // Those calls may have moved the view, or its new parent.
        guard parent?.isDescendant(of: self) != true else { return }
        let left = window === parent?.window ? nil : window
        layoutState?.willLeaveSuperview()
        unlink()
        if let parent { link(into: parent, at: place) }
        layoutState?.superviewDidChange()
        if enclosingWindow !== parent?.window { forEachInSubtree { $0.enclosingWindow = $0.superview?.window } }
        left?.dispatcher?.withoutSettling { forEachInSubtree { $0.didLeave(left) } }
        if parent != nil { refreshTraits() }
        refreshInsets()
        if changesWindow { announceDidMove() }
        didMoveToSuperview()
        if parent != nil { announceTintColor() }
        parent?.didAddSubview(self)
        left?.dispatcher?.settleWhenIdle()
    }

    package func forEachInSubtree(_ body: (UIView) -> Void) {
        body(self)
        for subview in subviews { subview.forEachInSubtree(body) }
    }

    func didLeave(_ window: UIWindow?) {
        layer.removeAnimationsThatDoNotStay()
        window?.dispatcher?.viewDidLeave(self)
        screenLife.closeTransients()
        if self === window?.keyFocus?.view { window?.keyFocus?.clear() }
    }

    private func announceWillMove(to window: UIWindow?) {
        forEachInSubtree { view in
            view.controller?.viewWillChangeVisibility(to: window?.isHidden == false)
            view.willMove(toWindow: window)
        }
    }

    private func announceDidMove() {
        forEachInSubtree { view in
            if Appearances.areInUse { Appearances.current.apply(to: view) }
            view.window?.focus.admit(view)
            if let controller = view.controller { view.window?.focus.admit(controller) }
            view.didMoveToWindow()
            view.controller?.viewDidChangeVisibility()
        }
    }

    private func unlink() {
        superview?.subviewList.remove(self)
        superview = nil
        layer.removeFromSuperlayer()
    }

    private func link(into parent: UIView, at place: Place) {
        // The layer may have sublayers that belong to no view, so its place goes by its neighbour.
        if let successor = parent.subviewList.successor(at: place) {
            parent.layer.insertSublayer(layer, below: successor.layer)
            parent.subviewList.insert(self, at: .before(successor))
        } else {
            parent.layer.addSublayer(layer)
            parent.subviewList.append(self)
        }
        superview = parent
    }
}
