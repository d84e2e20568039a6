import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct TableDetailTests {
    final class InsetCell: UITableViewCell {
        var selections: [Bool] = []

        override var frame: CGRect {
            get { super.frame }
            set { super.frame = newValue.insetBy(dx: 20, dy: 4) }
        }

        override func setSelected(_ selected: Bool, animated: Bool) { selections.append(selected) }
    }

    final class Orders: UITableViewController {
        var rows = Array(0..<60)
        var deleted: [Int] = []
        var chosen: [Int] = []
        var dequeuedSize = CGSize.zero

        override func viewDidLoad() {
            tableView.rowHeight = 60
            tableView.register(InsetCell.self, forCellReuseIdentifier: "")
        }

        override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { rows.count }
        override func tableView(_: UITableView, titleForHeaderInSection _: Int) -> String? { "Orders" }
        override func tableView(_: UITableView, titleForFooterInSection _: Int) -> String? { "Total" }
        override func tableView(_: UITableView, didSelectRowAt path: IndexPath) { chosen.append(path.row) }

        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
            let cell = table.dequeueReusableCell(withIdentifier: "", for: path)
            dequeuedSize = cell.contentView.bounds.size
            cell.layer.cornerRadius = 9
            return cell
        }

        override func tableView(_ table: UITableView, trailingSwipeActionsConfigurationForRowAt path: IndexPath)
            -> UISwipeActionsConfiguration?
        {
            let delete = UIContextualAction(style: .destructive, title: "Delete") { _, _, done in
                self.deleted.append(self.rows.remove(at: path.row))
                table.deleteRows(at: [path], with: .automatic)
                done(true)
            }
            return UISwipeActionsConfiguration(actions: [delete])
        }
    }

    func openSwipe(on screen: TestScreen) throws -> CGPoint {
        screen.drag(from: point(900, 270), to: point(780, 270))
        screen.settle()
        let button = try #require(screen.view(labeled: "Delete"))
        return button.frameInWindow.middle
    }

    @Test func anUpdateClosesAnOpenSwipeEvenUnderAFinger() throws {
        let orders = Orders()
        let screen = ScreenChange.screen(showing: orders)
        let finger = screen.touch(at: try openSwipe(on: screen))
        screen.wait(0.3)
        orders.rows.insert(99, at: 0)
        orders.tableView.insertRows(at: [IndexPath(row: 0, section: 0)], with: .automatic)
        finger.lift()
        screen.settle()
        #expect(orders.deleted == [])
        #expect(screen.view(labeled: "Delete") == nil)
    }

    @Test func anOpenSwipeDoesNotKeepAPoppedScreenAlive() throws {
        let first = Page()
        let screen = ScreenChange.screen(showing: first)
        let pop = ScreenChange.push.perform(from: first, to: Orders())
        weak var orders: UIViewController?
        orders = first.navigationController?.topViewController
        screen.settle()
        _ = try openSwipe(on: screen)
        pop()
        screen.settle()
        #expect(orders == nil)
    }

    @Test func headersStayAtACollapsedBarAndFootersAtTheBottom() {
        let orders = Orders()
        let screen = ScreenChange.screen(showing: orders)
        orders.navigationController?.navigationBar.prefersLargeTitles = true
        screen.drag(from: point(300, 600), to: point(300, 200), duration: 1)
        screen.settle()
        #expect(orders.tableView.headerView(forSection: 0)?.frameInWindow.minY == 50)
        #expect(orders.tableView.footerView(forSection: 0)?.frameInWindow.maxY == 744)
    }

    @Test func aCellKeepsItsOwnCornersAndFrameAndIsToldThatItIsNotSelected() throws {
        let orders = Orders()
        let screen = TestScreen(root: orders)
        screen.settle()
        let cell = try #require(orders.tableView.visibleCells.first as? InsetCell)
        #expect(cell.layer.cornerRadius == 9)
        #expect(cell.frame == orders.tableView.rectForRow(at: IndexPath(row: 0, section: 0)).insetBy(dx: 20, dy: 4))
        #expect(orders.dequeuedSize == CGSize(width: 1240, height: 52))
        #expect(cell.selections == [false])
    }

    @Test func aDisabledButtonLetsItsRowBeChosen() {
        let orders = Orders()
        let screen = TestScreen(root: orders)
        let button = UIButton(frame: rect(100, 0, 200, 44))
        button.isEnabled = false
        orders.tableView.visibleCells[1].contentView.addSubview(button)
        screen.tap(button)
        #expect(orders.chosen == [1])
    }

    final class HuggingGrid: UICollectionView, UICollectionViewDataSource {
        override var contentSize: CGSize { didSet { invalidateIntrinsicContentSize() } }
        override var intrinsicContentSize: CGSize {
            CGSize(width: UIView.noIntrinsicMetric, height: contentSize.height)
        }

        func collectionView(_: UICollectionView, numberOfItemsInSection _: Int) -> Int { 9 }

        func collectionView(_: UICollectionView, cellForItemAt _: IndexPath) -> UICollectionViewCell {
            UICollectionViewCell()
        }
    }

    @Test func aGridCanBeAsTallAsItsItems() {
        let grid = HuggingGrid(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
        grid.dataSource = grid
        grid.translatesAutoresizingMaskIntoConstraints = false
        grid.widthAnchor.constraint(equalToConstant: 170).isActive = true
        TestScreen(grid).settle()
        #expect(grid.frame.height == 170)
        #expect(grid.visibleCells.count == 9)
    }
}
