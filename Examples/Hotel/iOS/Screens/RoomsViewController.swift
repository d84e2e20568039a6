import UIKit

/// The rooms that are free, with their photos and a search.
final class RoomsViewController: UICollectionViewController, UISearchResultsUpdating {
    private let desk: any FrontDesk
    private let choose: (Room) -> Void
    private var rooms: [Room] = []
    private var words = ""

    init(desk: any FrontDesk, choose: @escaping (Room) -> Void) {
        self.desk = desk
        self.choose = choose
        super.init(
            collectionViewLayout: UICollectionViewCompositionalLayout { _, environment in
                let columns = max(1, (environment.container.contentSize.width / 380).rounded())
                let item = NSCollectionLayoutItem(
                    layoutSize: .init(
                        widthDimension: .fractionalWidth(1 / columns), heightDimension: .fractionalHeight(1)))
                item.contentInsets = NSDirectionalEdgeInsets(top: 10, leading: 10, bottom: 10, trailing: 10)
                let section = NSCollectionLayoutSection(
                    group: .horizontal(
                        layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .absolute(340)),
                        subitems: [item]))
                section.contentInsets = item.contentInsets
                return section
            })
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = String(localized: "Choose a room")
        collectionView.backgroundColor = .systemGroupedBackground
        collectionView.register(RoomCell.self, forCellWithReuseIdentifier: "room")
        navigationItem.searchController = UISearchController()
        navigationItem.searchController?.searchResultsUpdater = self
        navigationItem.hidesSearchBarWhenScrolling = false
        load()
    }

    func updateSearchResults(for searchController: UISearchController) {
        guard let typed = searchController.searchBar.text, typed != words else { return }
        words = typed
        load()
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        rooms.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "room", for: indexPath)
        (cell as? RoomCell)?.show(rooms[indexPath.item], from: desk)
        return cell
    }

    override func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
        choose(rooms[indexPath.item])
    }

    private func load() {
        if rooms.isEmpty { contentUnavailableConfiguration = UIContentUnavailableConfiguration.loading() }
        desk.rooms(matching: words) { [weak self, asked = words] answer in
            // The answer to an earlier search may come last.
            guard let self, asked == words else { return }
            rooms = (try? answer.get()) ?? []
            collectionView.reloadData()
            switch answer {
            case .success:
                contentUnavailableConfiguration = rooms.isEmpty ? UIContentUnavailableConfiguration.search() : nil
            case .failure(let trouble): report(trouble)
            }
        }
    }

    private func report(_ trouble: Trouble) {
        var note = UIContentUnavailableConfiguration.empty()
        note.image = UIImage(systemName: "exclamationmark.triangle")
        note.text = trouble.message
        note.button = .filled()
        note.button.title = String(localized: "Try again")
        note.buttonProperties.primaryAction = UIAction { [weak self] _ in self?.load() }
        contentUnavailableConfiguration = note
    }
}
