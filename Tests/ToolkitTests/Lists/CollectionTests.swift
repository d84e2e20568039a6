import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct CollectionTests {
    @Test func aLayoutOfTheAppsOwnPlacesTurnsAndStacksCells() {
        final class Fan: UICollectionViewLayout {
            override var collectionViewContentSize: CGSize { CGSize(width: 2000, height: 300) }

            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
                (0..<20).compactMap { layoutAttributesForItem(at: path($0)) }
            }

            override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
                let attributes = UICollectionViewLayoutAttributes(forCellWith: path)
                attributes.frame = CGRect(x: 100 * path.item, y: 100, width: 150, height: 100)
                attributes.transform = CGAffineTransform(rotationAngle: 0.01)
                attributes.zIndex = path.item
                return attributes
            }

            override func targetContentOffset(
                forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
            ) -> CGPoint {
                point((proposed.x / 100).rounded() * 100, 0)
            }
        }
        let tiles = Tiles(20, layout: Fan())
        let screen = TestScreen(root: tiles, size: phone)
        screen.tap(at: point(125, 150))
        #expect(tiles.heard == ["select 1"])
        #expect(tiles.collectionView.visibleCells.map(\.transform.b) == Array(repeating: sin(0.01), count: 5))
        screen.drag(from: point(300, 150), to: point(170, 150))
        screen.settle()
        #expect(tiles.collectionView.contentOffset.x > 0)
        #expect(tiles.collectionView.contentOffset.x.truncatingRemainder(dividingBy: 100) == 0)
    }

    @Test func aLongPressCarriesAnItem() {
        let tiles = Tiles(6, layout: flow(100, 100))
        let screen = TestScreen(root: tiles, size: phone)
        for isCancelled in [true, false] {
            let finger = screen.touch(at: point(50, 50))
            screen.wait(0.6)
            finger.move(to: point(150, 150), over: 0.3)
            if isCancelled { finger.cancel() } else { finger.lift() }
            screen.settle()
            #expect(tiles.numbers == [isCancelled ? [0, 1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 0]])
            #expect(tiles.collectionView.visibleCells.map(\.tag) == tiles.numbers[0])
        }
        #expect(tiles.collectionView.cellForItem(at: path(5))?.frame == rect(100, 100, 100, 100))
    }

    @Test(arguments: [UICollectionView.ScrollDirection.vertical, .horizontal])
    func fromTheRightTheFirstItemIsAtTheRight(direction: UICollectionView.ScrollDirection) {
        let layout = flow(100, 100)
        layout.scrollDirection = direction
        let tiles = Tiles(60, layout: layout)
        tiles.traitOverrides.layoutDirection = .rightToLeft
        let screen = TestScreen(root: tiles, size: phone)
        #expect(tiles.collectionView.cellForItem(at: path(0))?.frameInWindow == rect(300, 0, 100, 100))
        screen.tap(at: point(350, 50))
        #expect(tiles.heard == ["select 0"])
    }

    @Test func aSnapshotKeepsReconfiguresAndSizesCells() throws {
        final class Chip: UICollectionViewCell {
            let content = SizedView(0, 0)

            override init(frame: CGRect) {
                super.init(frame: frame)
                constrain(contentView.constrained(content), by: "|[a]|", "V:|[a]|")
            }

            required init?(coder: NSCoder) { nil }
        }
        let layout = flow(50, 50, spacing: 10)
        layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        let collection = UICollectionView(frame: .zero, collectionViewLayout: layout)
        let screen = TestScreen(view: collection, size: phone)
        let widths = NSMutableDictionary(dictionary: ["a": 30, "b": 60, "c": 90])
        let chips = UICollectionView.CellRegistration<Chip, String> { cell, _, item in
            cell.content.size = CGSize(width: widths[item] as? Int ?? 0, height: 20)
        }
        let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: collection) {
            $0.dequeueConfiguredReusableCell(using: chips, for: $1, item: $2)
        }
        var snapshot = source.snapshot()
        snapshot.appendSections([0])
        snapshot.appendItems(["a", "b", "c", "a"])
        source.apply(snapshot)
        screen.settle()
        let cells = collection.visibleCells
        #expect(cells.map(\.frame) == [rect(0, 0, 30, 20), rect(40, 0, 60, 20), rect(110, 0, 90, 20)])

        widths["c"] = 100
        snapshot.deleteItems(["b"])
        snapshot.moveItem("c", beforeItem: "a")
        snapshot.reconfigureItems(["c"])
        var isDone = false
        source.apply(snapshot) { isDone = true }
        screen.settle()
        #expect(isDone)
        #expect(collection.visibleCells == [cells[2], cells[0]])
        #expect(collection.visibleCells.map(\.frame) == [rect(0, 0, 100, 20), rect(110, 0, 30, 20)])
        #expect(source.indexPath(for: "a") == path(1))
    }
}
