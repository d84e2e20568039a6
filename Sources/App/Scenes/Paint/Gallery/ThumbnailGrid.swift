import Fingertip
import FingertipPaintDocument

/// The gallery's pictures in columns: the open drawing's earlier ones, and then the saved drawings.
final class ThumbnailGrid: UICollectionView {
    private enum Section: String {
        case earlier = "Before clear or undo"
        case drawings = "Drawings"
    }

    static let gap: CGFloat = 16

    /// Gives a cell its actions.
    var configure: (ThumbnailCell, GalleryItem) -> Void = { _, _ in }

    private let flow = UICollectionViewFlowLayout()
    private lazy var source = makeSource()
    private var open: (path: String?, drawing: Drawing) = (nil, Drawing())
    private var earlier: [GalleryItem] = []
    private var drawings: [GalleryItem] = []
    private var columnCount = 0
    /// The earlier pictures have one row until the user asks for all.
    private var isFolded = true
    private var errand: Errand?

    init() {
        super.init(frame: .zero, collectionViewLayout: flow)
        flow.minimumLineSpacing = Self.gap
        flow.minimumInteritemSpacing = Self.gap
        flow.sectionInset = UIEdgeInsets(top: 0, left: Self.gap, bottom: Self.gap, right: Self.gap)
        flow.headerReferenceSize.height = GalleryHeader.height
        backgroundColor = .black
        backgroundView = UILabel("What you paint is kept here.", size: 17, color: .systemGray, alignment: .center)
        allowsSelection = false
        alwaysBounceVertical = true
        indicatorStyle = .white
    }

    required init?(coder: NSCoder) { nil }

    func show(_ paths: [String], open document: Document) {
        open = (document.path, document.drawing)
        earlier = open.drawing.earlierMoments.map(GalleryItem.earlier)
        drawings = paths.map(GalleryItem.drawing)
        backgroundView?.isHidden = !(earlier.isEmpty && drawings.isEmpty)
        if columnCount > 0 { applyItems(animated: true) }
    }

    override func touchesShouldCancel(in view: UIView) -> Bool { true }

    override func layoutSubviews() {
        let columns = max(2, Int(bounds.width / 240))
        let width = max(1, (bounds.width - Self.gap) / CGFloat(columns) - Self.gap).rounded(.down)
        flow.itemSize = CGSize(width: width, height: (width * 0.62).rounded())
        if columns != columnCount {
            columnCount = columns
            applyItems(animated: false)
        }
        super.layoutSubviews()
        drawNextThumbnail()
    }

    private func makeSource() -> UICollectionViewDiffableDataSource<Section, GalleryItem> {
        let cell = CellRegistration<ThumbnailCell, GalleryItem> { [unowned self] cell, _, item in
            configure(cell, item)
        }
        let header = SupplementaryRegistration<GalleryHeader>(elementKind: Self.elementKindSectionHeader) {
            [unowned self] header, _, path in fillIn(header, forSection: path.section)
        }
        let source = UICollectionViewDiffableDataSource<Section, GalleryItem>(collectionView: self) {
            $0.dequeueConfiguredReusableCell(using: cell, for: $1, item: $2)
        }
        source.supplementaryViewProvider = { $0.dequeueConfiguredReusableSupplementary(using: header, for: $2) }
        return source
    }

    private func fillIn(_ header: GalleryHeader, forSection index: Int) {
        let section = source.sectionIdentifier(for: index)
        header.titleLabel.text = section?.rawValue
        header.onUnfold = nil
        guard section == .earlier, isFolded, earlier.count > columnCount else { return }
        header.onUnfold = { [unowned self] in
            isFolded = false
            applyItems(animated: true)
        }
    }

    private func applyItems(animated: Bool) {
        var snapshot = NSDiffableDataSourceSnapshot<Section, GalleryItem>()
        let shownEarlier = isFolded ? Array(earlier.prefix(columnCount)) : earlier
        for (section, items) in [(Section.earlier, shownEarlier), (.drawings, drawings)] where !items.isEmpty {
            snapshot.appendSections([section])
            snapshot.appendItems(items)
        }
        source.apply(snapshot, animatingDifferences: animated)
        let header = supplementaryView(forElementKind: Self.elementKindSectionHeader, at: [0, 0])
        if let header = header as? GalleryHeader { fillIn(header, forSection: 0) }
        setNeedsLayout()
    }

    /// One at a time and from the top, so that scrolling stays free.
    private func drawNextThumbnail() {
        guard errand == nil else { return }
        let cells = indexPathsForVisibleItems.sorted().compactMap { cellForItem(at: $0) as? ThumbnailCell }
        guard let cell = cells.first(where: { $0.thumbnail == nil }), let item = cell.item else { return }
        let room = cell.roomForPicture
        let scale = UIScreen.main.scale
        let (read, byteCount) = item.source(whileOpen: open)
        errand = Errand(byteCount: byteCount) {
            Thumbnail(of: read(), fitting: room, scale: scale)
        } then: { [weak self] thumbnail in
            if cell.item == item { cell.thumbnail = thumbnail }
            self?.errand = nil
            self?.drawNextThumbnail()
        }
    }
}
