import FingertipCollections

/// Lays items out in lines, as words are, with a header and a footer for each section.
open class UICollectionViewFlowLayout: UICollectionViewLayout {
    /// An estimate that leaves it to the layout, and has cells size themselves.
    public nonisolated static let automaticSize = CGSize(
        width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

    private static let lengths: ClosedRange<CGFloat> = 0...1e6

    /// The way in which the lines follow each other.
    open var scrollDirection = UICollectionView.ScrollDirection.vertical { didSet { invalidateLayout() } }
    /// The size of each item.
    open var itemSize = CGSize(width: 50, height: 50) { didSet { if itemSize != oldValue { invalidateLayout() } } }
    /// Unless it is zero, cells size themselves, and this is reckoned with until they have.
    open var estimatedItemSize = CGSize.zero { didSet { if estimatedItemSize != oldValue { invalidateLayout() } } }
    /// The gap between two lines.
    open var minimumLineSpacing: CGFloat = 10 { didSet { if minimumLineSpacing != oldValue { invalidateLayout() } } }
    /// The least gap between two items of a line.
    open var minimumInteritemSpacing: CGFloat = 10 {
        didSet { if minimumInteritemSpacing != oldValue { invalidateLayout() } }
    }
    /// The room around each section's items.
    open var sectionInset = UIEdgeInsets.zero { didSet { if sectionInset != oldValue { invalidateLayout() } } }
    /// The size of each header, of which only the length along the scrolling counts.
    open var headerReferenceSize = CGSize.zero { didSet { invalidateLayout() } }
    /// The same for footers.
    open var footerReferenceSize = CGSize.zero { didSet { invalidateLayout() } }
    /// Whether a header stays in sight for as long as its section is.
    open var sectionHeadersPinToVisibleBounds = false { didSet { invalidateLayout() } }
    /// Whether a footer does.
    open var sectionFootersPinToVisibleBounds = false { didSet { invalidateLayout() } }

    private var sections: [FlowSection] = []
    private var breadth: CGFloat = 0
    private var measured: [IndexPath: CGSize] = [:]
    /// Those of them that were measured before a reload, for what may have been another item.
    private var outdated: Set<IndexPath> = []

    open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
    open override var collectionViewContentSize: CGSize {
        turned(CGSize(width: breadth, height: sections.last?.footer.maxY ?? 0))
    }

    open override func prepare() {
        guard let collectionView else { return }
        let newBreadth = turned(collectionView.bounds.inset(by: collectionView.adjustedContentInset)).width
        if newBreadth != breadth { measured = [:] }
        breadth = newBreadth
        sections = []
        let delegate = collectionView.delegate as? any UICollectionViewDelegateFlowLayout
        for (section, count) in collectionView.engine.counts.enumerated() {
            let sizes = (0..<count).map {
                turned(size(at: IndexPath(item: $0, section: section), asking: delegate, of: collectionView))
            }
            let metrics = metrics(of: section, asking: delegate, of: collectionView)
            sections.append(
                FlowSection(sizes: sizes, metrics: metrics, top: sections.last?.footer.maxY ?? 0, width: breadth))
        }
    }

    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let area = turned(rect)
        var found: [UICollectionViewLayoutAttributes] = []
        for index in sections.partitionIndex(where: { $0.footer.maxY > area.minY })..<sections.count {
            guard sections[index].header.minY < area.maxY else { break }
            found += sections[index].items(from: area.minY, to: area.maxY).compactMap {
                layoutAttributesForItem(at: IndexPath(item: $0, section: index))
            }
            found += [UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter].compactMap {
                layoutAttributesForSupplementaryView(ofKind: $0, at: IndexPath(item: 0, section: index))
            }
        }
        return found.filter { $0.frame.intersects(rect) }
    }

    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        guard sections.indices.contains(indexPath.section),
            sections[indexPath.section].frames.indices.contains(indexPath.item)
        else { return nil }
        let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = onPixels(turned(sections[indexPath.section].frames[indexPath.item]))
        return attributes
    }

    open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard let collectionView, sections.indices.contains(indexPath.section) else { return nil }
        let section = sections[indexPath.section]
        let seen = turned(
            collectionView.layoutRect(collectionView.bounds.inset(by: collectionView.uncoveredInsets)))
        var frame: CGRect
        switch elementKind {
        case UICollectionView.elementKindSectionHeader:
            frame = section.header
            if sectionHeadersPinToVisibleBounds {
                frame.origin.y = max(frame.minY, min(seen.minY, section.footer.minY - frame.height))
            }
        case UICollectionView.elementKindSectionFooter:
            frame = section.footer
            if sectionFootersPinToVisibleBounds {
                frame.origin.y = min(frame.minY, max(seen.maxY - frame.height, section.header.maxY))
            }
        default:
            return nil
        }
        guard frame.height > 0 else { return nil }
        let attributes = UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: elementKind, with: indexPath)
        attributes.frame = turned(frame)
        attributes.zIndex = 10
        return attributes
    }

    open override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool {
        outdated.remove(originalAttributes.indexPath)
        guard measuresCells, preferredAttributes.size != originalAttributes.size else { return false }
        measured[originalAttributes.indexPath] = preferredAttributes.size
        return true
    }

    override var measuresCells: Bool { estimatedItemSize != .zero }

    override func itemsDidChange(by change: ListChange?) {
        guard let change else {
            outdated = Set(measured.keys)
            return
        }
        let replaced = measured.keys.filter {
            outdated.contains($0) || change.isReloaded(.cell($0)) || change.newPath($0) == nil
        }
        outdated = Set(replaced.compactMap(change.successor))
        measured = Dictionary(measured.compactMap { path, size in change.successor(of: path).map { ($0, size) } }) {
            first, _ in first
        }
    }

    override func sizeToOffer(at path: IndexPath) -> CGSize? {
        guard outdated.contains(path), let collectionView else { return nil }
        return estimate(
            at: path, asking: collectionView.delegate as? any UICollectionViewDelegateFlowLayout, of: collectionView)
    }

    private func size(
        at path: IndexPath, asking delegate: (any UICollectionViewDelegateFlowLayout)?, of view: UICollectionView
    ) -> CGSize {
        let size = (measuresCells ? measured[path] : nil) ?? estimate(at: path, asking: delegate, of: view)
        return CGSize(width: size.width.clamped(to: Self.lengths), height: size.height.clamped(to: Self.lengths))
    }

    private func estimate(
        at path: IndexPath, asking delegate: (any UICollectionViewDelegateFlowLayout)?, of view: UICollectionView
    ) -> CGSize {
        let given =
            delegate?.collectionView(view, layout: self, sizeForItemAt: view.engine.dataPath(for: path)) ?? itemSize
        return !measuresCells || estimatedItemSize == Self.automaticSize || given != itemSize
            ? given : estimatedItemSize
    }

    private func metrics(
        of section: Int, asking delegate: (any UICollectionViewDelegateFlowLayout)?, of view: UICollectionView
    ) -> FlowSection.Metrics {
        let given = delegate?.collectionView(view, layout: self, insetForSectionAt: section) ?? sectionInset
        let insets = given.isFinite ? given : .zero
        let lines =
            delegate?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section) ?? minimumLineSpacing
        let items =
            delegate?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: section)
            ?? minimumInteritemSpacing
        let header =
            delegate?.collectionView(view, layout: self, referenceSizeForHeaderInSection: section)
            ?? headerReferenceSize
        let footer =
            delegate?.collectionView(view, layout: self, referenceSizeForFooterInSection: section)
            ?? footerReferenceSize
        return FlowSection.Metrics(
            insets: scrollDirection == .vertical
                ? insets : UIEdgeInsets(top: insets.left, left: insets.top, bottom: insets.right, right: insets.bottom),
            lineSpacing: lines.isFinite ? lines.clamped(to: -1e6...1e6) : 0,
            itemSpacing: items.clamped(to: Self.lengths),
            headerHeight: turned(header).height.clamped(to: Self.lengths),
            footerHeight: turned(footer).height.clamped(to: Self.lengths))
    }

    /// Swaps the axes of a layout that scrolls across, to or from those of a `FlowSection`.
    private func turned(_ size: CGSize) -> CGSize {
        scrollDirection == .vertical ? size : CGSize(width: size.height, height: size.width)
    }

    private func turned(_ rect: CGRect) -> CGRect {
        scrollDirection == .vertical ? rect : CGRect(x: rect.minY, y: rect.minX, width: rect.height, height: rect.width)
    }

    private func onPixels(_ rect: CGRect) -> CGRect {
        let scale = collectionView?.traits.displayScale ?? 1
        return CGRect(
            origin: CGPoint(x: (rect.minX * scale).rounded() / scale, y: (rect.minY * scale).rounded() / scale),
            size: rect.size)
    }
}
