import FingertipTestSupport
import Testing
import UIKit

/// Shows numbered items, as a table or as a collection, with heights that the list cannot know in advance.
@MainActor final class Numbers: UITableViewDataSource, UITableViewDelegate, UICollectionViewDataSource {
    enum Sizing: CaseIterable { case fixed, delegate, estimated, exact, selfSizing, collection, selfSizingCollection }

    final class Item: UICollectionViewCell {
        override func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
            -> UICollectionViewLayoutAttributes
        {
            attributes.size.height = Numbers.height(of: tag)
            return attributes
        }
    }

    var items = Array(0..<300)
    let list: UIScrollView
    let screen: TestScreen

    private let sizing: Sizing

    init(_ sizing: Sizing) {
        self.sizing = sizing
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 1000, height: 70)
        if sizing == .selfSizingCollection { layout.estimatedItemSize = layout.itemSize }
        list =
            [.collection, .selfSizingCollection].contains(sizing)
            ? UICollectionView(frame: .zero, collectionViewLayout: layout) : UITableView()
        screen = TestScreen(view: list)
        if sizing == .fixed { table?.rowHeight = 70 }
        if sizing == .exact { table?.estimatedRowHeight = 0 }
        table?.dataSource = self
        table?.delegate = self
        collection?.register(Item.self, forCellWithReuseIdentifier: "")
        collection?.dataSource = self
        for _ in 0..<3 {
            screen.drag(from: point(600, 700), to: point(600, 100), duration: 0.4)
            screen.settle()
        }
    }

    var table: UITableView? { list as? UITableView }
    var collection: UICollectionView? { list as? UICollectionView }

    /// Where each item in sight is on the screen, partway through any animation.
    var places: [Int: CGFloat] {
        let cells: [UIView] = table?.visibleCells ?? collection?.visibleCells ?? []
        let top = (list.layer.presentation() ?? list.layer).bounds.minY
        return Dictionary(
            uniqueKeysWithValues: cells.map {
                ($0.tag, ((($0.layer.presentation() ?? $0.layer).frame.minY) - top).rounded())
            })
    }

    static func height(of item: Int) -> CGFloat { CGFloat(60 + item % 5 * 20) }

    func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { items.count }
    func tableView(_: UITableView, estimatedHeightForRowAt _: IndexPath) -> CGFloat { sizing == .estimated ? 30 : -1 }

    func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
        [.fixed, .selfSizing].contains(sizing) ? table.rowHeight : Self.height(of: items[path.row])
    }

    func tableView(_: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.tag = items[path.row]
        if sizing == .selfSizing {
            cell.textLabel?.numberOfLines = 0
            cell.textLabel?.text = String(repeating: "line\n", count: 2 + cell.tag % 3)
        }
        return cell
    }

    func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { items.count }

    func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell = collection.dequeueReusableCell(withReuseIdentifier: "", for: path)
        cell.tag = items[path.item]
        return cell
    }
}

@MainActor @Suite struct PlaceTests {
    enum Change: CaseIterable { case reload, reloadSection, append, insertAbove, deleteAbove, emptyBatch }

    @Test(arguments: Numbers.Sizing.allCases, Change.allCases) func theRowsInSightStay(
        sizing: Numbers.Sizing, change: Change
    ) {
        let numbers = Numbers(sizing)
        let before = numbers.places
        let offset = numbers.list.contentOffset
        #expect(before.keys.min() ?? 0 > 10)
        let top = (0..<3).map { IndexPath(row: $0, section: 0) }
        switch change {
        case .reload, .append:
            if change == .append { numbers.items += 300..<400 }
            numbers.table?.reloadData()
            numbers.collection?.reloadData()
        case .reloadSection:
            numbers.table?.reloadSections([0], with: .none)
            numbers.collection?.reloadSections([0])
        case .insertAbove:
            numbers.items.insert(contentsOf: 500..<503, at: 0)
            numbers.table?.insertRows(at: top, with: .automatic)
            numbers.collection?.insertItems(at: top)
        case .deleteAbove:
            numbers.items.removeFirst(3)
            numbers.table?.deleteRows(at: top, with: .automatic)
            numbers.collection?.deleteItems(at: top)
        case .emptyBatch:
            numbers.table?.performBatchUpdates(nil)
            numbers.collection?.performBatchUpdates(nil)
        }
        numbers.screen.wait(0.1)
        if change != .reloadSection { #expect(numbers.places == before) }
        numbers.screen.settle()
        #expect(numbers.places == before)
        if change == .reload { #expect(numbers.list.contentOffset == offset) }
    }

    @Test func aRowThatIsMovedAwayDoesNotTakeTheListWithIt() throws {
        let numbers = Numbers(.fixed)
        let before = numbers.places
        let first = try #require(before.keys.min())
        numbers.items.insert(numbers.items.remove(at: first), at: 0)
        numbers.table?.moveRow(at: IndexPath(row: first, section: 0), to: IndexPath(row: 0, section: 0))
        numbers.screen.settle()
        #expect(numbers.places[first + 1] == before[first + 1])
    }

    @Test(arguments: [true, false]) func aSnapshotKeepsThePlaceEvenIfAllItsItemsAreNew(keepsItems: Bool) {
        let table = UITableView()
        table.rowHeight = 50
        let screen = TestScreen(view: table)
        let source = UITableViewDiffableDataSource<Int, Int>(tableView: table) { _, _, _ in UITableViewCell() }
        for items in [0..<100, keepsItems ? -5..<100 : 1000..<1100] {
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            snapshot.appendSections([0])
            snapshot.appendItems(Array(items))
            source.apply(snapshot)
            screen.settle()
            if items.lowerBound == 0 { table.contentOffset.y = 1010 }
            screen.settle()
        }
        #expect(table.contentOffset.y == (keepsItems ? 1260 : 1010))
    }

    @Test func aListAtItsTopShowsWhatIsInsertedThere() {
        let numbers = Numbers(.delegate)
        numbers.list.contentOffset = .zero
        numbers.screen.settle()
        numbers.items.insert(500, at: 0)
        numbers.table?.insertRows(at: [IndexPath(row: 0, section: 0)], with: .automatic)
        numbers.screen.settle()
        #expect(numbers.places[500] == 0)
    }

    @Test func theContentSizeFollowsAReloadAtOnce() {
        let numbers = Numbers(.fixed)
        numbers.items = [1, 2]
        numbers.table?.reloadData()
        #expect(numbers.list.contentSize.height == 140)
    }

    @Test func anUpdateDoesNotAnimateInsidePerformWithoutAnimation() {
        let numbers = Numbers(.fixed)
        numbers.list.contentOffset = .zero
        numbers.screen.settle()
        UIView.performWithoutAnimation {
            numbers.items.removeFirst()
            numbers.table?.deleteRows(at: [IndexPath(row: 0, section: 0)], with: .fade)
        }
        numbers.screen.wait(0.05)
        #expect(numbers.places[2] == 70)
    }
}
