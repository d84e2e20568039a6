// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// A controller that shows a collection, of which it is the data source and the delegate.
open class UICollectionViewController: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate {
    /// The layout that it was made with.
    open var collectionViewLayout: UICollectionViewLayout { firstLayout ?? collectionView.collectionViewLayout }
    /// Whether the selection goes when the screen comes back.
    open var clearsSelectionOnViewWillAppear = true { didSet { announceChange() } }
    /// Whether a long press lifts an item that the data source lets move.
    open var installsStandardGestureForInteractiveMovement = true { didSet { announceChange() } }

    /// Nil if the collection comes from a storyboard or a xib.
    private let firstLayout: UICollectionViewLayout?
    private var loadedCollection: UICollectionView?
    /// From the finger to the middle of the item that it carries.
    private var grip = CGPoint.zero

    /// Makes a controller.
    public init(collectionViewLayout layout: UICollectionViewLayout) {
        firstLayout = layout
        super.init(nibName: nil, bundle: nil)
    }

    /// Makes a controller whose collection is in a xib.
    public override init(nibName: String?, bundle: Bundle?) {
        firstLayout = nil
        super.init(nibName: nibName, bundle: bundle)
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        firstLayout = nil
        super.init(nibName: nil, bundle: nil)
        guard coder.decode(self) else { return nil }
    }

    /// The collection, which fills the controller's view.
    open var collectionView: UICollectionView! {
        get {
            loadViewIfNeeded()
            return loadedCollection
        }
        set {
            defer { announceChange() }
            loadedCollection?.removeFromSuperview()
            loadedCollection = newValue
            guard let newValue else { return }
            newValue.frame = view.bounds
            newValue.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            newValue.preservesSuperviewLayoutMargins = true
            if newValue.dataSource == nil { newValue.dataSource = self }
            if newValue.delegate == nil { newValue.delegate = self }
            newValue.addGestureRecognizer(
                LiftingPress(target: self, action: Selector { (target: UICollectionViewController) in target.carry }))
            view.insertSubview(newValue, at: 0)
        }
    }

    open override func loadView() {
        super.loadView()
        guard loadedCollection == nil else { return }
        collectionView = UICollectionView(
            frame: view.bounds, collectionViewLayout: firstLayout ?? UICollectionViewFlowLayout())
    }

    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        collectionView?.isEditing = editing
    }

    open override func viewWillAppear(_ animated: Bool) {
        if clearsSelectionOnViewWillAppear {
            loadedCollection?.selectItem(at: nil, animated: animated, scrollPosition: [])
        }
    }

    fileprivate func movableItem(at place: CGPoint) -> IndexPath? {
        guard installsStandardGestureForInteractiveMovement, let collection = loadedCollection,
            let path = collection.indexPathForItem(at: place)
        else { return nil }
        return collection.dataSource?.collectionView(collection, canMoveItemAt: path) == true ? path : nil
    }

    private func carry(_ press: UILongPressGestureRecognizer) {
        guard let collection = loadedCollection else { return }
        let place = press.location(in: collection)
        switch press.state {
        case .began:
            guard let path = movableItem(at: place), collection.beginInteractiveMovementForItem(at: path) else {
                return
            }
            grip = (collection.cellForItem(at: path)?.center ?? place) - place
        case .changed: collection.updateInteractiveMovementTargetPosition(place + grip)
        case .ended: collection.endInteractiveMovement()
        default: collection.cancelInteractiveMovement()
        }
    }

    // MARK: The protocols

    // Swift lets a subclass answer for a protocol's method only if it can override one, so each of them is here.

    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    { UICollectionViewCell() }
    open func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView { UICollectionReusableView() }
    open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        movesItems
    }
    open func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {}
    open func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath) -> Bool {
        true
    }
    open func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath) {}
    open func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath) {}
    open func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool {
        true
    }
    open func collectionView(_ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath) -> Bool {
        true
    }
    open func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {}
    open func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {}
    open func collectionView(
        _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {}
    open func collectionView(
        _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
        forElementKind elementKind: String, at indexPath: IndexPath
    ) {}
    open func collectionView(
        _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {}
    open func collectionView(
        _ collectionView: UICollectionView,
        targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
        atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath { proposedIndexPath }
    open func collectionView(
        _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
    ) -> UIContextMenuConfiguration? { nil }
    open func scrollViewDidScroll(_ scrollView: UIScrollView) {}
    open func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
    open func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {}
    open func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
    open func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
    open func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
    open func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
    open func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
    open func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
    open func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}

    open func collectionView(
        _ collectionView: UICollectionView, didEndDisplayingSupplementaryView view: UICollectionReusableView,
        forElementOfKind elementKind: String, at indexPath: IndexPath
    ) {}
    open func collectionView(_ collectionView: UICollectionView, canFocusItemAt indexPath: IndexPath) -> Bool { true }
    open func collectionView(_ collectionView: UICollectionView, canPerformPrimaryActionForItemAt indexPath: IndexPath)
        -> Bool
    { true }
    open func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {}
    open func collectionView(
        _ collectionView: UICollectionView, contextMenuConfigurationForItemAt indexPath: IndexPath, point: CGPoint
    ) -> UIContextMenuConfiguration? { nil }

}

/// Leaves a long press on an item that cannot move to the collection.
private final class LiftingPress: UILongPressGestureRecognizer {
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesBegan(touches, with: event)
        let controller = view?.superview?.next as? UICollectionViewController
        if controller?.movableItem(at: location(in: view)) == nil { fail(because: "it is on no item that can move") }
    }
}
