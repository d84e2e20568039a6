import UIKit

/// A grid of 200 large photos, all of which are opened at the start.
final class Album: UICollectionViewController {
    private static let tileSize = CGSize(width: 300, height: 225)
    private let photos = (0..<200).compactMap { _ in UIImage(contentsOfFile: photoPath) }
    private let preparesThumbnails: Bool

    init(preparesThumbnails: Bool) {
        self.preparesThumbnails = preparesThumbnails
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = Self.tileSize
        super.init(collectionViewLayout: layout)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func viewDidLoad() {
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "photo")
    }

    override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { photos.count }

    override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell = view.dequeueReusableCell(withReuseIdentifier: "photo", for: path)
        let picture = UIImageView()
        cell.backgroundView = picture
        if preparesThumbnails {
            Task { picture.image = await photos[path.item].byPreparingThumbnail(ofSize: Self.tileSize) }
        } else {
            picture.image = photos[path.item]
        }
        return cell
    }
}
