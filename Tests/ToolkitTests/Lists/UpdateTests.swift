import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct ListUpdateTests {
    /// Answers only what it must, so that every default is used.
    private final class Bare: UITableViewDataSource, UITableViewDelegate, UICollectionViewDataSource,
        UICollectionViewDelegateFlowLayout
    {
        func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 50 }

        func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }

        func collectionView(_ collection: UICollectionView, numberOfItemsInSection section: Int) -> Int { 500 }

        func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
            UICollectionViewCell()
        }
    }

    @Test func aDelegateThatAnswersNothingChangesNothing() {
        let bare = Bare()
        let layout = flow(100, 100)
        layout.headerReferenceSize = CGSize(width: 0, height: 20)
        let table = UITableView(frame: rect(0, 0, 200, 300), style: .grouped)
        let collection = UICollectionView(frame: rect(200, 0, 200, 300), collectionViewLayout: layout)
        table.dataSource = bare
        table.delegate = bare
        collection.dataSource = bare
        collection.delegate = bare
        collection.allowsMultipleSelection = true
        let screen = TestScreen(table, collection)
        for x in [50.0, 250] {
            screen.press(at: point(x, 50), for: 1)
            screen.tap(at: point(x, 150))
            screen.slide(from: point(x, 290), to: point(x, 10))
        }
        screen.tap(at: point(250, 150))
        screen.wait(1)
        screen.tap(at: point(250, 150))
        #expect(table.indexPathsForSelectedRows == [path(2)])
        #expect(collection.indexPathsForSelectedItems?.contains(path(2)) == true)
        #expect(table.contentOffset.y == 270)
        #expect(collection.contentOffset.y == 270)
        table.scrollToNearestSelectedRow(at: .top, animated: false)
        #expect(table.indexPathsForVisibleRows?.first == path(2))
    }

    @Test func aCollectionFollowsEachKindOfUpdate() {
        let tiles = Tiles(2, 1, layout: flow(50, 50))
        let screen = TestScreen(root: tiles, size: phone)
        let view: UICollectionView = tiles.collectionView

        func step(to numbers: [[Int]], _ update: () -> Void) {
            screen.wait(0)
            tiles.numbers = numbers
            update()
            screen.settle()
            #expect(view.visibleCells.map(\.tag) == Array(numbers.joined()))
        }
        step(to: [[0, 1], [0], [7]]) { view.insertSections([2]) }
        step(to: [[7], [0, 1], [0]]) { view.moveSection(2, toSection: 0) }
        step(to: [[7], [1, 0], [0]]) { view.moveItem(at: path(0, in: 1), to: path(1, in: 1)) }
        step(to: [[8], [1, 0], [0]]) { view.reloadItems(at: [path(0)]) }
        step(to: [[9], [1, 0], [0]]) { view.reconfigureItems(at: [path(0)]) }
        step(to: [[1, 0], [0]]) { view.deleteSections([0]) }
        #expect(view.visibleCells[1].accessibilityActivate())
        #expect(view.indexPathsForSelectedItems == [path(1)])
        #expect(view.numberOfItems(inSection: 0) == 2)
    }

    @Test func aTableFollowsEachKindOfUpdate() {
        let rows = Rows(2, 1)
        let screen = TestScreen(root: rows, size: phone)
        rows.tableView.tableHeaderView = UIView(frame: rect(0, 0, 400, 30))
        screen.wait(0)
        rows.words = [["1.0"], ["Tea", "Jam"]]
        rows.tableView.beginUpdates()
        rows.tableView.moveSection(1, toSection: 0)
        rows.tableView.reloadRows(at: [path(0)], with: .fade)
        rows.tableView.reconfigureRows(at: [path(1)])
        #expect(rows.tableView.hasUncommittedUpdates)
        rows.tableView.endUpdates()
        screen.settle()
        #expect(rows.shown == ["1.0", "Tea", "Jam"])
        #expect(rows.tableView.rectForRow(at: path(0)).minY == 30)
    }

    @Test func aSnapshotIsEditedAndShown() {
        var snapshot = NSDiffableDataSourceSnapshot<String, Int>()
        snapshot.appendSections(["b", "c"])
        snapshot.insertSections(["a"], beforeSection: "b")
        snapshot.insertSections(["d"], afterSection: "c")
        snapshot.appendItems([1, 2, 3], toSection: "a")
        snapshot.appendItems([4])
        snapshot.moveItem(1, afterItem: 3)
        snapshot.moveItem(4, beforeItem: 2)
        snapshot.moveSection("a", afterSection: "c")
        snapshot.moveSection("d", beforeSection: "b")
        snapshot.deleteSections(["b"])
        snapshot.reloadItems([2])
        snapshot.reloadSections(["a"])
        #expect(snapshot.sectionIdentifiers == ["d", "c", "a"])
        #expect(snapshot.itemIdentifiers == [4, 2, 3, 1])
        #expect(snapshot.indexOfItem(3) == 2)
        #expect(snapshot.sectionIdentifier(containingItem: 4) == "a")
        let table = UITableView()
        let source = UITableViewDiffableDataSource<String, Int>(tableView: table) { _, _, _ in UITableViewCell() }
        source.apply(snapshot)
        #expect(source.itemIdentifier(for: path(1, in: 2)) == 2)
        #expect(source.indexPath(for: 1) == path(3, in: 2))
        #expect(source.index(for: "c") == 1)
        #expect(source.sectionIdentifier(for: 0) == "d")
        #expect(source.snapshot().numberOfItems(inSection: "a") == 4)
    }

    @Test func aCellThatHasChangedIsMeasuredAgain() {
        let list = WordList(["Tea", "Cake"])
        var content = UIListContentConfiguration.subtitleCell()
        content.text = "Tea"
        content.secondaryText = "with milk"
        list.cell("Tea")?.contentConfiguration = content
        list.cell("Tea")?.invalidateIntrinsicContentSize()
        list.screen.wait(0)
        #expect(list.cell("Cake")?.frame.minY == 71)
    }

    @Test func theOlderRowActionsAreUncoveredToo() {
        final class Older: UITableViewController {
            var pressed: [IndexPath] = []

            override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

            override func tableView(_ table: UITableView, editActionsForRowAt path: IndexPath)
                -> [UITableViewRowAction]?
            {
                [UITableViewRowAction(style: .normal, title: "Flag") { self.pressed.append($1) }]
            }
        }
        let older = Older()
        let screen = TestScreen(root: older, size: phone)
        screen.slide(from: point(300, 75), to: point(200, 75))
        screen.tap("Flag")
        #expect(older.pressed == [path(1)])
    }

    @Test func keysSelectTheItemsOfACollection() {
        let tiles = Tiles(8, layout: flow(100, 100))
        let screen = TestScreen(root: tiles, size: phone)
        tiles.collectionView.selectionFollowsFocus = true
        for key in [UIKeyboardHIDUsage.keyboardTab, .keyboardDownArrow] { screen.press(key) }
        #expect(tiles.heard == ["select 0", "select 4"])
    }

    @Test func configurationsCompareAndTransform() {
        var state = UICellConfigurationState(traitCollection: UITraitCollection())
        state[.init("price")] = 3
        state.isSelected = true
        #expect(UIBackgroundConfiguration.listCell().updated(for: state) != .listCell())
        #expect(UIBackgroundConfiguration.listHeader().updated(for: state) == .clear())
        #expect(state[.init("price")] as? Int == 3)
        #expect(
            Set([
                UIBackgroundConfiguration.listFooter(), .listSidebarHeader(), .listGroupedHeaderFooter(),
                .listAccompaniedSidebarCell(),
            ]).count == 2)
        let grey = UIConfigurationColorTransformer.grayscale(.red).cgColor
        #expect(grey.red == grey.blue)
    }
}
