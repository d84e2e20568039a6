extension UICollectionView: ListHost {
    func readCounts() -> [Int] {
        guard let dataSource else { return [] }
        return (0..<max(0, dataSource.numberOfSections(in: self))).map {
            dataSource.collectionView(self, numberOfItemsInSection: $0)
        }
    }

    func makeView(for element: ListElement, dataPath: IndexPath) -> UIView? {
        guard let kind = element.kind else { return dataSource?.collectionView(self, cellForItemAt: dataPath) }
        return dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: dataPath)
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
        guard element.isCell, let cell = view as? UICollectionViewCell else { return }
        collectionDelegate?.collectionView(self, didEndDisplaying: cell, forItemAt: element.path)
    }

    func closeTransients() { menus.close() }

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
        return currentLayout.layoutAttributesForSupplementaryView(ofKind: kind, at: element.path).map(placement)
    }

    func measure(_ view: UIView, at placement: Placement) -> Bool {
        guard currentLayout.measuresCells, let cell = view as? UICollectionViewCell,
            let original = placement.attributes,
            let offered = original.copy() as? UICollectionViewLayoutAttributes
        else { return false }
        if let size = currentLayout.sizeToOffer(at: original.indexPath) { offered.size = size }
        guard
            currentLayout.shouldInvalidateLayout(
                forPreferredLayoutAttributes: cell.preferredLayoutAttributesFitting(offered),
                withOriginalAttributes: original)
        else { return false }
        currentLayout.invalidateLayout()
        return true
    }

    func apply(_ placement: Placement, to view: UIView) {
        view.takePlace(placement.frame)
        // What a cell does to its own look when it is pressed lasts until the layout says something new.
        let former = (view as? UICollectionReusableView)?.appliedLook
        let look = (alpha: placement.alpha, transform: placement.attributes?.transform3D ?? CATransform3DIdentity)
        if former?.alpha != look.alpha { view.alpha = look.alpha }
        if former?.transform != look.transform { view.transform3D = look.transform }
        guard let view = view as? UICollectionReusableView, let attributes = placement.attributes else { return }
        view.appliedLook = look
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
        if isFlipped, isResized {
            contentOffset.x =
                clamped(CGPoint(x: size.width - bounds.width - (old.bounds.isEmpty ? -1e9 : travelled), y: 0)).x
        }
    }

    // MARK: Selecting and moving

    var selectionRules: (allowsAny: Bool, allowsSeveral: Bool) { (allowsSelection, allowsMultipleSelection) }

    func mayHighlight(_ path: IndexPath) -> Bool {
        collectionDelegate?.collectionView(self, shouldHighlightItemAt: path) ?? true
    }
    func approveSelecting(_ path: IndexPath) -> IndexPath? {
        collectionDelegate?.collectionView(self, shouldSelectItemAt: path) == false ? nil : path
    }

    func approveDeselecting(_ path: IndexPath) -> IndexPath? {
        allowsMultipleSelection && collectionDelegate?.collectionView(self, shouldDeselectItemAt: path) == false
            ? nil : path
    }

    func userDid(_ action: ListSelection.Action, at path: IndexPath) {
        switch action {
        case .highlight: collectionDelegate?.collectionView(self, didHighlightItemAt: path)
        case .unhighlight: collectionDelegate?.collectionView(self, didUnhighlightItemAt: path)
        case .select:
            if let cell = cellForItem(at: path) { cell.selectionSegue?.trigger(from: cell) }
            collectionDelegate?.collectionView(self, didSelectItemAt: path)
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

    func commitMove(from source: IndexPath, to destination: IndexPath) {
        dataSource?.collectionView(self, moveItemAt: source, to: destination)
    }
}

extension UICollectionView: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults { AccessibilityDefaults(isElement: false, role: .list) }
}
