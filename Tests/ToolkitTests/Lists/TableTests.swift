import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct TableTests {
    @Test func aLongTableAsksOnlyAboutTheRowsInSight() {
        let rows = Rows(100_000)
        var asked = 0
        rows.height = { _ in
            asked += 1
            return 50
        }
        let screen = TestScreen(root: rows, size: phone)
        #expect(asked < 20)
        screen.drag(from: point(200, 280), to: point(200, 20), duration: 0.1)
        screen.settle()
        rows.tableView.scrollToRow(at: path(99_999), at: .bottom, animated: false)
        #expect(rows.shown == (99_994...99_999).map { "0.\($0)" })
        #expect(rows.cellCount < 12)
    }

    @Test func cellsSizeThemselvesAndScrollingUpNeverJumps() throws {
        final class Cell: UITableViewCell {
            let label = UILabel()

            override init(style: CellStyle, reuseIdentifier: String?) {
                super.init(style: style, reuseIdentifier: reuseIdentifier)
                label.numberOfLines = 0
                constrain(contentView.constrained(label), by: "|-10-[a]-10-|", "V:|-10-[a]-10-|")
            }

            required init?(coder: NSCoder) { nil }
        }
        let table = UITableView()
        table.register(Cell.self, forCellReuseIdentifier: "a cell with a name that is too long to be stored inline")
        let source = UITableViewDiffableDataSource<Int, Int>(tableView: table) { table, path, item in
            let cell =
                table.dequeueReusableCell(
                    withIdentifier: "a cell with a name that is too long to be stored inline", for: path) as? Cell
            cell?.label.text = String(repeating: "word ", count: 1 + item % 5 * 10)
            return cell
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
        snapshot.appendSections([0])
        snapshot.appendItems(Array(0..<500))
        source.apply(snapshot)
        let screen = TestScreen(view: table, size: phone)
        table.scrollToRow(at: path(300), at: .top, animated: true)
        screen.settle()
        #expect(table.cellForRow(at: path(300))?.frameInWindow.minY == 0)
        let finger = screen.touch(at: point(200, 10))
        finger.move(to: point(200, 280), over: 0.5)
        screen.wait(0.2)
        #expect(table.cellForRow(at: path(300))?.frameInWindow.minY == 260)
        for case let cell as Cell in table.visibleCells {
            #expect(cell.bounds.height == cell.label.sizeThatFits(CGSize(width: 380, height: 0)).height + 20)
        }
    }

    @Test func aTapSelectsAndADragDoesNot() {
        let rows = Rows(50)
        let screen = TestScreen(root: rows, size: phone)
        screen.tap(at: point(200, 75))
        screen.tap(at: point(200, 125))
        #expect(screen.color(at: point(200, 125)) == .systemGray4)
        let finger = screen.touch(at: point(200, 225))
        screen.wait(0.3)
        #expect(rows.tableView.cellForRow(at: path(4))?.isHighlighted == true)
        finger.move(to: point(200, 100), over: 0.2)
        finger.lift()
        #expect(rows.heard == ["select 1", "deselect 1", "select 2"])
        #expect(rows.tableView.visibleCells.allSatisfy { !$0.isHighlighted })
    }

    @Test func aPressedRowIsFollowedThroughAnUpdateAndDroppedByAReload() {
        let rows = Rows(5)
        let screen = TestScreen(root: rows, size: phone)
        for reloads in [false, true] {
            let finger = screen.touch(at: point(200, 75))
            screen.wait(0.3)
            rows.words[0].insert("new", at: 0)
            if reloads { rows.tableView.reloadData() } else { rows.tableView.insertRows(at: [path(0)], with: .top) }
            finger.lift()
            screen.settle()
        }
        #expect(rows.heard == ["select 2"])
    }

    @Test func aHeaderStaysAtTheTopUntilItsSectionHasGone() {
        let rows = Rows(10, 10)
        rows.hasTitles = true
        rows.tableView.rowHeight = 50
        let screen = TestScreen(root: rows, size: phone)
        rows.tableView.contentOffset.y = 200
        screen.wait(0)
        #expect(rows.tableView.headerView(forSection: 0)?.frameInWindow.minY == 0)
        rows.tableView.contentOffset.y = rows.tableView.rect(forSection: 0).maxY - 10
        screen.wait(0)
        #expect(rows.tableView.headerView(forSection: 0)?.frameInWindow.maxY == 10)
    }

    @Test func anAccessoryThatIsSizedLateKeepsItsMargin() {
        // A view in no window reads as the latest screen does, and another test's may be right to left.
        let screen = TestScreen()
        defer { withExtendedLifetime(screen) {} }
        let cell = UITableViewCell()
        cell.accessoryView = SizedView(60, 20)
        cell.accessoryView?.frame.size = CGSize(width: 60, height: 20)
        cell.layoutIfNeeded()
        #expect(cell.accessoryView?.frame == rect(244, 12, 60, 20))
    }

    @Test func rowsSlideTogetherAfterADeletion() throws {
        let rows = Rows(20)
        let screen = TestScreen(root: rows, size: phone)
        rows.words[0].remove(at: 1)
        rows.tableView.deleteRows(at: [path(1)], with: .fade)
        screen.wait(0.15)
        let tops = try [1, 5].map {
            try #require(rows.tableView.cellForRow(at: path($0))?.layer.presentation()).frame.minY
        }
        #expect((55...95).contains(tops[0]))
        #expect(tops[1] - tops[0] ~= 200)
        screen.settle()
        #expect(rows.tableView.subviews.count == 6)
    }

    @Test func updatesThatDoNotFitReloadInstead() {
        let rows = Rows(3)
        let screen = TestScreen(root: rows, size: phone)
        rows.words = [["only"]]
        rows.tableView.deleteRows(at: [path(7), IndexPath()], with: .fade)
        rows.tableView.scrollToRow(at: path(9, in: -1), at: .top, animated: true)
        screen.settle()
        #expect(rows.shown == ["only"])
    }

    @Test(arguments: [UIUserInterfaceLayoutDirection.leftToRight, .rightToLeft])
    func aSwipeUncoversDeleteAndAFullSwipeDeletes(direction: UIUserInterfaceLayoutDirection) throws {
        let rows = Rows(4)
        let screen = TestScreen(root: rows, size: phone)
        screen.layoutDirection = direction
        func swipe(_ length: CGFloat) {
            let (start, sign): (CGFloat, CGFloat) = direction == .leftToRight ? (380, -1) : (20, 1)
            screen.drag(from: point(start, 75), to: point(start + sign * length, 75), duration: 0.5)
            screen.settle()
        }
        swipe(100)
        screen.tap(at: point(200, 175))
        screen.settle()
        #expect(screen.view(labeled: "Delete") == nil)
        swipe(100)
        screen.tap(try #require(screen.view(labeled: "Delete")))
        screen.settle()
        #expect(rows.shown == ["0.0", "0.2", "0.3"])
        swipe(340)
        #expect(rows.shown == ["0.0", "0.3"])
        #expect(rows.heard.isEmpty)
        let action = try #require(rows.tableView.visibleCells[0].accessibilityCustomActions?.first)
        #expect(action.actionHandler?(action) == true)
        #expect(rows.words == [["0.3"]])
    }

    @Test func aRowIsCarriedByItsGripAndTheTableScrollsAtItsEdge() {
        let rows = Rows(3, 20)
        let screen = TestScreen(root: rows, size: phone)
        rows.setEditing(true, animated: true)
        screen.settle()
        screen.drag(from: point(370, 25), to: point(370, 125))
        screen.settle()
        #expect(rows.words[0] == ["0.1", "0.2", "0.0"])
        let finger = screen.touch(at: point(370, 25))
        finger.move(to: point(370, 290), over: 0.3)
        screen.wait(3)
        #expect(rows.words[0].count == 3)
        finger.lift()
        screen.settle()
        #expect(rows.words[1].last == "0.1")
        #expect(rows.shown == Array(rows.words[1].suffix(6)))
    }

    @Test(arguments: 0..<20) func anyBatchKeepsTheCellsOfRowsThatStay(seed: Int) {
        var random = SeededRandom(seed: seed)
        let rows = Rows(3, 4, 2)
        rows.height = { _ in 10 }
        let screen = TestScreen(root: rows, size: CGSize(width: 400, height: 2000))
        for round in 0..<8 {
            let cells = Dictionary(uniqueKeysWithValues: zip(rows.shown, rows.tableView.visibleCells))
            let old = rows.words
            let goneSections = IndexSet(old.indices.filter { _ in random.chance(0.15) })
            let kept = old.indices.filter { !goneSections.contains($0) }
            let gone = kept.flatMap { section in
                old[section].indices.filter { _ in random.chance(0.3) }.map { path($0, in: section) }
            }
            var new = kept.map { section in
                old[section].enumerated().filter { !gone.contains(path($0.0, in: section)) }.map(\.1)
            }
            let moved = new.isEmpty ? [] : gone.filter { _ in random.chance(0.5) }
            let fresh = new.isEmpty ? [] : (0..<random.below(4)).map { "\(round)+\($0)" }
            for word in moved.map({ old[$0.section][$0.row] }) + fresh {
                let section = random.below(new.count)
                new[section].insert(word, at: random.below(new[section].count + 1))
            }
            let newSection = random.below(new.count + 1)
            new.insert(["\(round)!"], at: newSection)
            func place(_ word: String) -> IndexPath {
                new.indices.compactMap { section in new[section].firstIndex(of: word).map { path($0, in: section) } }[0]
            }
            rows.words = new
            rows.tableView.performBatchUpdates {
                rows.tableView.deleteSections(goneSections, with: .fade)
                rows.tableView.insertSections([newSection], with: .left)
                rows.tableView.deleteRows(at: gone.filter { !moved.contains($0) }, with: .top)
                rows.tableView.insertRows(at: fresh.map(place), with: .automatic)
                for source in moved { rows.tableView.moveRow(at: source, to: place(old[source.section][source.row])) }
            }
            screen.wait(random.pick([0, 0.1, 0.5]))
            #expect(rows.shown == Array(new.joined()))
            #expect(zip(rows.shown, rows.tableView.visibleCells).allSatisfy { cells[$0] ?? $1 === $1 })
        }
        screen.settle()
        #expect(rows.tableView.subviews.count == rows.shown.count)
        #expect(rows.tableView.subviews.allSatisfy { $0.alpha == 1 })
    }
}
