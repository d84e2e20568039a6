extension UICollectionView: ListHost {
    func readCounts() -> [Int] {
        guard let dataSource else { return [] }
        return (0..<max(0, dataSource.numberOfSections(in: self))).map {
            dataSource.collectionView(self, numberOfItemsInSection: $0)
        }
    }

    func makeView(for element: ListElement, dataPath: IndexPath) -> UIView? {
        let view: UICollectionReusableView? =
            switch element.kind {
            case nil: dataSource?.collectionView(self, cellForItemAt: dataPath)
            case let kind? where currentLayout.decorations[kind] != nil: makeDecoration(kind)
            case let kind?: dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: dataPath)
            }
        view?.collection = self
        return view
    }

    /// Cells lie over the background and the decorations, and under everything else.
    func insert(_ view: UIView, as placement: Placement) {
        let parent = container(for: placement)
        guard placement.element.isCell || placement.zIndex < 0 else { return parent.addSubview(view) }
        parent.insertSubview(view, at: parent === self ? backdropCount(below: placement.zIndex) : 0)
    }

    private func backdropCount(below zIndex: Int) -> Int {
        let behind = engine.shown.values.filter { $0.placement.zIndex < min(0, zIndex) }.map(\.view)
        return subviews.prefix { $0 === backgroundView || behind.contains($0) }.count
    }

    private func makeDecoration(_ kind: String) -> UICollectionReusableView? {
        let key = ReusePool.Key(kind: kind, identifier: "decoration")
        if !engine.pool.isRegistered(key) { engine.pool.register(key, maker: currentLayout.decorations[kind]) }
        return engine.pool.dequeue(key) as? UICollectionReusableView
    }

    private func container(for placement: Placement) -> UIView {
        placement.attributes?.scrollsAcross == true ? scroller(of: placement.element.path.section) : self
    }

    func scroller(of section: Int) -> SectionScroller {
        let scroller = scrollers[section] ?? SectionScroller(for: section, in: self)
        if scrollers.updateValue(scroller, forKey: section) == nil {
            Transaction.withoutAnimation(scroller.followLayout)
            insertSubview(scroller, at: backdropCount(below: 0))
        }
        return scroller
    }

    func dropIdleScrollers() {
        for (section, scroller) in scrollers
        where !scroller.isTracking && !scroller.subviews.contains(where: { $0 is UICollectionReusableView }) {
            scrollers[section] = nil
            scroller.removeFromSuperview()
        }
    }

    func willDisplay(_ view: UIView, as element: ListElement) {
        if let kind = element.kind, let view = view as? UICollectionReusableView {
            collectionDelegate?.collectionView(
                self, willDisplaySupplementaryView: view, forElementKind: kind, at: element.path)
        } else if let cell = view as? UICollectionViewCell {
            collectionDelegate?.collectionView(self, willDisplay: cell, forItemAt: engine.dataPath(for: element.path))
        }
    }

    func didEndDisplaying(_ view: UIView, as element: ListElement) {
        if let kind = element.kind, let view = view as? UICollectionReusableView, currentLayout.decorations[kind] == nil
        {
            collectionDelegate?.collectionView(
                self, didEndDisplayingSupplementaryView: view, forElementOfKind: kind, at: element.path)
        }
        guard element.isCell, let cell = view as? UICollectionViewCell else { return }
        swipeIfUsed?.forget(cell)
        collectionDelegate?.collectionView(self, didEndDisplaying: cell, forItemAt: element.path)
    }

    func closeTransients() {
        swipeIfUsed?.followUpdate()
        menus.close()
    }

    // MARK: Geometry

    func countsDidChange(by change: ListChange?) {
        currentLayout.itemsDidChange(by: change)
        currentLayout.invalidateLayout()
    }

    func placements(in rect: CGRect) -> [Placement] {
        let origin = contentOffset
        prepareLayoutIfNeeded()
        // Preparing may have scrolled.
        let area = rect.offsetBy(dx: contentOffset.x - origin.x, dy: contentOffset.y - origin.y)
        var seen: Set<ListElement> = []
        return (currentLayout.layoutAttributesForElements(in: layoutRect(area)) ?? []).map(placement).filter {
            $0.attributes?.isHidden == false && $0.attributes?.frame.intersects(area) == true
                && (!$0.element.isCell || engine.storedCounts.has($0.element.path)) && seen.insert($0.element).inserted
        }
    }

    func placement(of element: ListElement) -> Placement? {
        prepareLayoutIfNeeded()
        guard let kind = element.kind else {
            return currentLayout.layoutAttributesForItem(at: element.path).map(placement)
        }
        let find =
            currentLayout.decorations[kind] == nil
            ? currentLayout.layoutAttributesForSupplementaryView : currentLayout.layoutAttributesForDecorationView
        return find(kind, element.path).map(placement)
    }

    func measure(_ view: UIView, at placement: Placement) -> Bool {
        guard let cell = view as? UICollectionReusableView, let original = placement.attributes,
            currentLayout.measures(original),
            let offered = original.copy() as? UICollectionViewLayoutAttributes
        else { return false }
        if let size = currentLayout.sizeToOffer(at: original.indexPath) { offered.size = size }
        return currentLayout.takeMeasurement(cell.preferredLayoutAttributesFitting(offered), of: original)
    }

    func apply(_ placement: Placement, to view: UIView) {
        // A view that is leaving stays where it is, since its section may have another number by now.
        let parent = engine.shown[placement.element]?.view === view ? container(for: placement) : view.superview ?? self
        if let old = view.superview, old !== parent {
            Transaction.withoutAnimation { view.center = parent.convert(view.center, from: old) }
            insert(view, as: placement)
        }
        view.takePlace(
            parent === self
                ? placement.frame
                : CGRect(
                    origin: placement.frame.origin - parent.frame.origin + parent.bounds.origin,
                    size: placement.frame.size))
        // What a cell does to its own look when it is pressed lasts until the layout says something new.
        let former = (view as? UICollectionReusableView)?.appliedLook
        let look = (alpha: placement.alpha, transform: placement.attributes?.transform3D ?? CATransform3DIdentity)
        if former?.alpha != look.alpha { view.alpha = look.alpha }
        if former?.transform != look.transform { view.transform3D = look.transform }
        guard let view = view as? UICollectionReusableView, let attributes = placement.attributes else { return }
        view.appliedLook = look
        view.listLook = attributes.listLook
        if let fill = attributes.fill { view.backgroundColor = fill }
        view.apply(attributes)
    }

    func offstage(_ placement: Placement, isComing: Bool) -> Placement {
        let path = placement.element.path
        let own =
            isComing
            ? currentLayout.initialLayoutAttributesForAppearingItem
            : currentLayout.finalLayoutAttributesForDisappearingItem
        if placement.element.isCell, let attributes = own(path) { return self.placement(attributes) }
        var faded = placement
        faded.alpha = 0
        return faded
    }

    /// Converts between our coordinates and the layout's, which always reads from the left.
    func layoutRect(_ rect: CGRect) -> CGRect {
        guard isFlipped else { return rect }
        let width = max(contentSize.width, bounds.inset(by: adjustedContentInset).width)
        return rect.offsetBy(dx: width - rect.maxX - rect.minX, dy: 0)
    }

    private var isFlipped: Bool { readsFromRight && currentLayout.flipsHorizontallyInOppositeLayoutDirection }

    private func placement(_ attributes: UICollectionViewLayoutAttributes) -> Placement {
        guard isFlipped, let copy = attributes.copy() as? UICollectionViewLayoutAttributes else {
            return attributes.placement
        }
        copy.center = layoutRect(CGRect(origin: copy.center, size: .zero)).origin
        return copy.placement
    }

    func prepareLayoutIfNeeded() {
        guard !isPreparing else { return }
        isPreparing = true
        defer { isPreparing = false }
        let old = laidOut
        laidOut = (bounds, adjustedContentInset)
        if bounds.size != old.bounds.size { engine.setNeedsMeasuring() }
        if bounds.size != old.bounds.size || adjustedContentInset != old.insets
            || (bounds != old.bounds && currentLayout.shouldInvalidateLayout(forBoundsChange: bounds))
        {
            currentLayout.invalidateLayout()
        }
        guard currentLayout.needsPreparing else { return }
        currentLayout.prepare()
        currentLayout.needsPreparing = false
        // From the right, content starts at its far end, and stays as far from there as it was.
        let travelled = max(0, contentSize.width - old.bounds.width) - contentOffset.x
        let size = currentLayout.collectionViewContentSize
        let isResized = size != contentSize || bounds.size != old.bounds.size
        contentSize = size
        for scroller in scrollers.values { scroller.followLayout() }
        if isFlipped, isResized {
            contentOffset.x =
                clamped(CGPoint(x: size.width - bounds.width - (old.bounds.isEmpty ? -1e9 : travelled), y: 0)).x
        }
    }

    // MARK: Selecting and moving

    var selectionRules: (allowsAny: Bool, allowsSeveral: Bool) {
        isEditing
            ? (allowsSelectionDuringEditing, allowsMultipleSelectionDuringEditing)
            : (allowsSelection, allowsMultipleSelection)
    }

    func performOwnAction(at path: IndexPath) -> Bool {
        (cellForItem(at: path) as? UICollectionViewListCell)?.performAccessoryAction() == true
    }

    func mayHighlight(_ path: IndexPath) -> Bool {
        collectionDelegate?.collectionView(self, shouldHighlightItemAt: path) ?? true
    }
    func approveSelecting(_ path: IndexPath) -> IndexPath? {
        collectionDelegate?.collectionView(self, shouldSelectItemAt: path) == false ? nil : path
    }

    func approveDeselecting(_ path: IndexPath) -> IndexPath? {
        selectionRules.allowsSeveral && collectionDelegate?.collectionView(self, shouldDeselectItemAt: path) == false
            ? nil : path
    }

    func userDid(_ action: ListSelection.Action, at path: IndexPath) {
        switch action {
        case .highlight: collectionDelegate?.collectionView(self, didHighlightItemAt: path)
        case .unhighlight: collectionDelegate?.collectionView(self, didUnhighlightItemAt: path)
        case .select:
            if let cell = cellForItem(at: path) { cell.selectionSegue?.trigger(from: cell) }
            collectionDelegate?.collectionView(self, didSelectItemAt: path)
            if !isEditing, collectionDelegate?.collectionView(self, canPerformPrimaryActionForItemAt: path) == true {
                collectionDelegate?.collectionView(self, performPrimaryActionForItemAt: path)
            }
        case .deselect: collectionDelegate?.collectionView(self, didDeselectItemAt: path)
        }
    }

    func target(forMoveFrom source: IndexPath, nowAt current: IndexPath, to point: CGPoint) -> IndexPath? {
        indexPathForItem(at: point).map {
            collectionDelegate?.collectionView(
                self, targetIndexPathForMoveOfItemFromOriginalIndexPath: source, atCurrentIndexPath: current,
                toProposedIndexPath: $0) ?? $0
        }
    }

    func canMove(_ cell: UICollectionViewCell) -> Bool {
        indexPath(for: cell).map { dataSource?.collectionView(self, canMoveItemAt: $0) == true } ?? false
    }

    func canFocus(_ cell: UICollectionViewCell) -> Bool {
        guard isEditing ? allowsFocusDuringEditing : allowsFocus, let path = indexPath(for: cell) else { return false }
        return collectionDelegate?.collectionView(self, canFocusItemAt: path) ?? true
    }
    func commitMove(from source: IndexPath, to destination: IndexPath) {
        dataSource?.collectionView(self, moveItemAt: source, to: destination)
    }
}

extension UICollectionView: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(isElement: false, role: .list) }
}

extension UICollectionView: SwipingList {
    var canBeginSwipe: Bool { !isEditing }

    func swipeActions(at path: IndexPath, isTrailing: Bool) -> UISwipeActionsConfiguration? {
        let list = (currentLayout as? UICollectionViewCompositionalLayout)?.section(path.section)?.section.list
        let provider =
            isTrailing
            ? list?.trailingSwipeActionsConfigurationProvider : list?.leadingSwipeActionsConfigurationProvider
        let cell = cellForItem(at: path) as? UICollectionViewListCell
        return provider?(path)
            ?? (isTrailing ? cell?.trailingSwipeActionsConfiguration : cell?.leadingSwipeActionsConfiguration)
    }

    func swipeDidChange(isOpen: Bool, in cell: UIView?) {}
}
