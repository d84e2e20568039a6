/// Small squares of some picture files. One is read in each frame, so that the grid opens at once and scrolls.
final class PictureGrid: UICollectionViewController {
    private final class Cell: UICollectionViewCell {
        let picture = UIImageView()
    }

    private static let thumbnailLimit = 300
    private let files: [URL]
    private let didPick: (URL) -> Void
    private var thumbnails: [Int: UIImage] = [:]
    private var isLoading = false

    init(_ files: [URL], didPick: @escaping (URL) -> Void) {
        self.files = files
        self.didPick = didPick
        super.init(
            collectionViewLayout: UICollectionViewCompositionalLayout { _, environment in
                let columns = max(3, Int(environment.container.effectiveContentSize.width / 130))
                let size = NSCollectionLayoutSize(
                    widthDimension: .fractionalWidth(1), heightDimension: .fractionalWidth(1 / CGFloat(columns)))
                let item = NSCollectionLayoutItem(
                    layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
                item.contentInsets = NSDirectionalEdgeInsets(top: 1, leading: 1, bottom: 1, trailing: 1)
                return NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitem: item, count: columns))
            })
        title = Words.photos
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        collectionView.register(Cell.self, forCellWithReuseIdentifier: "picture")
        var empty = UIContentUnavailableConfiguration.empty()
        empty.text = Words.noPhotos
        if files.isEmpty { contentUnavailableConfiguration = empty }
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        files.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell: Cell = collectionView.dequeue(.init(kind: nil, identifier: "picture"), at: indexPath)
        cell.backgroundView = cell.picture
        cell.picture.contentMode = .scaleAspectFill
        cell.picture.clipsToBounds = true
        cell.picture.backgroundColor = .secondarySystemFill
        cell.picture.image = thumbnails[indexPath.item]
        cell.accessibilityLabel = files[indexPath.item].deletingPathExtension().lastPathComponent
        loadSoon()
        return cell
    }

    override func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
        didPick(files[indexPath.item])
    }

    private func loadSoon() {
        guard !exchange(&isLoading, with: true) else { return }
        view.layer.environment.timeline.atNextFrame { [weak self] in self?.loadOne() }
    }

    private func loadOne() {
        isLoading = false
        let seen = collectionView.indexPathsForVisibleItems
        guard let path = seen.first(where: { thumbnails[$0.item] == nil }) else { return }
        if thumbnails.count > Self.thumbnailLimit {
            thumbnails = thumbnails.filter { seen.contains(IndexPath(item: $0.key, section: 0)) }
        }
        let side = 200 * view.traits.displayScale
        thumbnails[path.item] =
            UIImage(contentsOfFile: files[path.item].path)?.preparingThumbnail(of: CGSize(width: side, height: side))
            ?? UIImage()
        (collectionView.cellForItem(at: path) as? Cell)?.picture.image = thumbnails[path.item]
        loadSoon()
    }
}
