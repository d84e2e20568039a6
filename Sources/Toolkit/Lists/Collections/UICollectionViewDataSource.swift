/// Supplies the items of a collection. All but the first two methods are optional.
@MainActor @preconcurrency
public protocol UICollectionViewDataSource: AnyObject {
    /// Returns how many items a section has.
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    /// Returns the cell for an item.
    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    /// Returns how many sections there are; by default, one.
    func numberOfSections(in collectionView: UICollectionView) -> Int
    /// Returns a header or the like.
    func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView
    /// Returns whether an item can be dragged to another place; by default, if there is `collectionView(_:moveItemAt:to:)`.
    func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool
    /// The user has dragged an item to another place.
    func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UICollectionViewDataSource {
    public func numberOfSections(in collectionView: UICollectionView) -> Int {
        OptionalMethod.ask(self, collectionView, otherwise: 1)
    }
    public func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        OptionalMethod.ask(self, collectionView, kind, indexPath, otherwise: UICollectionReusableView())
    }
    public func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        OptionalMethod.ask(self, collectionView, indexPath, otherwise: movesItems)
    }
    public func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) { OptionalMethod.tell(self, collectionView, sourceIndexPath, destinationIndexPath) }

    var movesItems: Bool { OptionalMethod.exists("collectionView(_:moveItemAt:to:)", in: self) == true }
}
