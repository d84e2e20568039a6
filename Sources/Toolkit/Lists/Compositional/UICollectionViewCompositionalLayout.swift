import FingertipCollections
import FingertipPosix

/// Returns the layout of a section.
public typealias UICollectionViewCompositionalLayoutSectionProvider =
    @MainActor (Int, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?

/// What holds for all sections of a compositional layout.
@MainActor @preconcurrency
open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
    /// The way in which the sections follow each other.
    open var scrollDirection = UICollectionView.ScrollDirection.vertical

    /// The gap between two of them.
    open var interSectionSpacing: CGFloat = 0

    /// The headers and footers of the whole.
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []

    /// From where the sections' insets are measured at the sides.
    open var contentInsetsReference = UIContentInsetsReference.safeArea

    /// Makes the usual configuration.
    public override init() {}
}

/// Lays out each section as groups of items that repeat.
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    /// What holds for all sections.
    open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }
    private(set) final var sections: [SectionGeometry] = []

    /// How far each section has been scrolled across.
    final var offsets: [Int: CGFloat] = [:]
    private let provider: UICollectionViewCompositionalLayoutSectionProvider
    private var outer = Boundaries(items: [], axis: .vertical, room: .zero)

    /// By section. The headers of the whole are in section -1.
    private var measured: [Int: [ListElement: CGSize]] = [:]
    private var needsSections = true
    private var traitsOfSections: Traits?

    /// Makes a layout in which a closure describes each section.
    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
        provider = sectionProvider
        self.configuration = configuration
        super.init()
        register(UICollectionReusableView.self, forDecorationViewOfKind: SectionGeometry.listBackground)
    }

    /// Makes a layout in which all sections are alike.
    public init(
        section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
        provider = { _, _ in section }
        self.configuration = configuration
        super.init()
        register(UICollectionReusableView.self, forDecorationViewOfKind: SectionGeometry.listBackground)
    }

    /// Fails, since a storyboard cannot describe one.
    public required init?(coder: NSCoder) { nil }

    /// Makes a layout in which each section is a list.
    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    {
        UICollectionViewCompositionalLayout { _, environment in
            .list(using: configuration, layoutEnvironment: environment)
        }
    }

    open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }

    open override var collectionViewContentSize: CGSize {
        var size = outer.room
        size[axis] = (sections.last?.end ?? outer.before) + outer.after
        return size
    }

    open override func invalidateLayout() {
        needsSections = true
        super.invalidateLayout()
    }

    open override func prepare() {
        guard let collectionView else { return }
        if exchange(&needsSections, with: false) { describeSections(of: collectionView) }
        var start = outer.before
        for index in sections.indices {
            sections[index].start = start
            let end = sections[index].end
            start = end + (end > start ? configuration.interSectionSpacing : 0)
        }
    }

    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        collectionView?.traits != traitsOfSections
    }

    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        var found = outerAttributes
        let near = sections[max(0, sections.partitionIndex { $0.end > rect.start(axis) } - 1)...].prefix {
            $0.index == 0 || $0.start <= rect.end(axis)
        }
        for section in near {
            var area = rect
            area.origin[axis.crossing] += offset(of: section)
            let contents = section.contents(in: area).filter { $0.frame.intersects(area) }
            let around = section.headersAndFooters(seen: seen)
            if let handler = section.section.visibleItemsInvalidationHandler, rect.size == collectionView?.bounds.size,
                !contents.isEmpty
            {
                handler(contents + around, area.origin, section.room)
            }
            found +=
                section.decorations(isLast: section.index == sections.count - 1)
                + contents.map { scrolled($0, in: section) } + around
        }
        return found.filter { $0.frame.intersects(rect) }
    }

    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        section(indexPath.section).flatMap { section in section.cell(indexPath.item).map { scrolled($0, in: section) } }
    }

    open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard indexPath.count > 1, let section = section(indexPath.section) else {
            return outerAttributes.first { $0.representedElementKind == elementKind }
        }
        return section.headersAndFooters(seen: seen).first { $0.representedElementKind == elementKind }
            ?? section.badge(ofKind: elementKind, index: indexPath.item).map { scrolled($0, in: section) }
    }

    open override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        section(indexPath.section)?.decorations(isLast: indexPath.section == sections.count - 1).first {
            $0.representedElementKind == elementKind
        }
    }

    final var axis: UIAxis { configuration.scrollDirection == .vertical ? .vertical : .horizontal }

    final func section(_ index: Int) -> SectionGeometry? { sections.indices.contains(index) ? sections[index] : nil }

    override func measures(_ attributes: UICollectionViewLayoutAttributes) -> Bool {
        attributes.representedElementCategory != .decorationView && attributes.fixedAxes != .both
    }

    /// Only the section that the view is in changes, so the sections are not asked for again.
    override func takeMeasurement(
        _ preferred: UICollectionViewLayoutAttributes, of original: UICollectionViewLayoutAttributes
    ) -> Bool {
        let size = CGSize(
            width: preferred.size.width.clamped(to: 0...1e6).rounded(.up),
            height: preferred.size.height.clamped(to: 0...1e6).rounded(.up))
        let element = original.placement.element
        let index = element.path.count > 1 ? element.path.section : -1
        let hasMoved = [UIAxis.horizontal, .vertical].contains {
            !original.fixedAxes.contains($0) && size[$0] != original.size[$0]
        }
        guard hasMoved, index < sections.count, measured[index, default: [:]].updateValue(size, forKey: element) != size
        else { return false }
        if let kind = element.kind {
            if index < 0 { outer.measured[kind] = size } else { sections[index].boundaries.measured[kind] = size }
        } else {
            sections[index].run.record(size, of: element.path.item)
        }
        super.invalidateLayout()
        return true
    }

    override func itemsDidChange(by change: ListChange?) {
        guard let change else { return }
        let old = exchange(&measured, with: measured.filter { $0.key < 0 })
        for (element, size) in old.filter({ $0.key >= 0 }).values.joined() {
            if let new = change.newElement(for: element) { measured[new.path.section, default: [:]][new] = size }
        }
        offsets = Dictionary(offsets.compactMap { section, offset in change.newSection(section).map { ($0, offset) } })
        { first, _ in first }
    }

    private var seen: CGRect { collectionView.map { $0.layoutRect($0.bounds.inset(by: $0.uncoveredInsets)) } ?? .zero }

    private var outerAttributes: [UICollectionViewLayoutAttributes] {
        var inner = CGRect(origin: .zero, size: collectionViewContentSize)
        inner.origin[axis] = outer.before
        inner.size[axis] -= outer.before + outer.after
        return outer.items.map { outer.attributes(of: $0, at: IndexPath(index: 0), around: inner, seen: seen) }
    }

    private func offset(of section: SectionGeometry) -> CGFloat {
        section.scrollsAcross ? offsets[section.index] ?? 0 : 0
    }

    private func scrolled(_ attributes: UICollectionViewLayoutAttributes, in section: SectionGeometry)
        -> UICollectionViewLayoutAttributes
    {
        attributes.center[axis.crossing] -= offset(of: section)
        return attributes
    }

    private func describeSections(of view: UICollectionView) {
        let size = view.bounds.inset(by: view.adjustedContentInset).size
        if size[axis.crossing] != outer.room[axis.crossing] || view.traits.contentSize != traitsOfSections?.contentSize
        {
            measured = [:]
        }
        traitsOfSections = view.traits
        outer = Boundaries(items: configuration.boundarySupplementaryItems, axis: axis, room: size)
        for (element, size) in measured[-1] ?? [:] { outer.measured[element.kind ?? ""] = size }
        let traits = view.traitCollection
        let usual = LayoutRoom(
            size: size, insets: sideInsets(configuration.contentInsetsReference, of: view), traits: traits)
        sections = view.engine.counts.enumerated().map { index, count in
            let described =
                provider(index, usual)
                ?? {
                    Program.warn("a compositional layout was given no section \(index), so that is shown as a list")
                    return .list(using: .init(appearance: .plain), layoutEnvironment: usual)
                }()
            let reference = described.contentInsetsReference
            let room =
                reference == .automatic
                ? usual : LayoutRoom(size: size, insets: sideInsets(reference, of: view), traits: traits)
            return SectionGeometry(
                described, index: index, count: count, axis: axis, room: room, measured: measured[index] ?? [:])
        }
    }

    private func sideInsets(_ reference: UIContentInsetsReference, of view: UICollectionView) -> NSDirectionalEdgeInsets
    {
        guard axis == .vertical else { return .zero }
        let wanted: CGFloat =
            switch reference {
            case .none: 0
            case .automatic, .safeArea: max(view.safeAreaInsets.left, view.safeAreaInsets.right)
            case .layoutMargins: view.layoutMargins.left
            case .readableContent: view.readableContentGuide.layoutFrame.minX - view.bounds.minX
            }
        let side = max(0, wanted - max(view.adjustedContentInset.left, view.adjustedContentInset.right))
        return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
    }
}
