import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct TableExtraTests {
    private final class Names: UITableViewController, UITableViewDataSourcePrefetching {
        var prefetched: [Int] = []
        var cancelled: [Int] = []

        override func numberOfSections(in tableView: UITableView) -> Int { 10 }

        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 10 }

        override func tableView(_ tableView: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 100 }

        override func sectionIndexTitles(for tableView: UITableView) -> [String]? { "ABCDEFGHIJ".map(String.init) }

        func tableView(_ tableView: UITableView, prefetchRowsAt paths: [IndexPath]) { prefetched += paths.map(\.row) }

        func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt paths: [IndexPath]) {
            cancelled += paths.map(\.row)
        }
    }

    @Test func aFingerOnTheIndexJumpsToSections() {
        let names = Names()
        let screen = TestScreen(root: names, size: phone)
        let finger = screen.touch(at: point(390, 70 + 16 * 3 + 8))
        screen.wait(0.3)
        #expect(names.tableView.indexPathsForVisibleRows?.first == path(0, in: 3))
        finger.move(to: point(390, 299), over: 0.2)
        #expect(names.tableView.indexPathsForVisibleRows?.first == path(0, in: 9))
    }

    @Test func rowsAheadAreAnnouncedAndTakenBackOnTurning() {
        let names = Names()
        let screen = TestScreen(root: names, size: phone)
        names.tableView.prefetchDataSource = names
        screen.wait(0)
        #expect(names.prefetched == [3, 4, 5])
        for offset in [100.0, 0] {
            names.tableView.contentOffset.y = offset
            screen.wait(0)
        }
        #expect(names.prefetched == [3, 4, 5, 6, 7])
        #expect(names.cancelled == [4, 5, 6, 7])
    }

    @Test func severalRowsAreTickedWhileEditing() {
        let rows = Rows(5)
        let screen = TestScreen(root: rows, size: phone)
        rows.tableView.allowsMultipleSelectionDuringEditing = true
        rows.setEditing(true, animated: false)
        for y in [25.0, 125] { screen.tap(at: point(200, y)) }
        #expect(rows.tableView.indexPathsForSelectedRows == [path(0), path(2)])
        #expect(!screen.box(of: .systemBlue).isNull)
        rows.setEditing(false, animated: false)
        #expect(rows.tableView.indexPathsForSelectedRows == nil)
    }

    @Test func aCellAndAHeaderFollowTheirStates() {
        let cell = UITableViewCell()
        cell.backgroundConfiguration = cell.defaultBackgroundConfiguration()
        let header = UITableViewHeaderFooterView()
        header.frame = rect(0, 100, 400, 40)
        header.configurationUpdateHandler = { header, state in
            var background = header.defaultBackgroundConfiguration()
            background.image = .solid(state.traitCollection.userInterfaceStyle == .dark ? .green : .red)
            header.backgroundConfiguration = background
        }
        let screen = TestScreen(cell, header)
        cell.isSelected = true
        #expect(screen.color(at: point(200, 20)).cgColor.isNear(.systemGray4))
        #expect(screen.box(of: .red) == header.frame)
        screen.userInterfaceStyle = .dark
        #expect(screen.box(of: .green) == header.frame)
    }

    @Test func aLargePictureShrinksToItsRow() {
        let cell = UITableViewCell()
        cell.imageView?.image = .solid(.red, 200, 100)
        #expect(TestScreen(cell).box(of: .red) == rect(16, 0, 88, 44))
        #expect(cell.sizeThatFits(CGSize(width: 320, height: 0)).height > 100)
    }

    private final class Dishes: UITableViewController {
        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }

        override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
            let cell = UITableViewCell()
            show(nil, in: cell)
            return cell
        }

        func show(_ image: UIImage?, in cell: UITableViewCell?) {
            var content = UIListContentConfiguration.cell()
            content.text = "Soup"
            content.textProperties.color = .blue
            content.image = image
            cell?.contentConfiguration = content
        }
    }

    @Test(arguments: [-1, 60] as [CGFloat])
    func aPictureThatComesLateIsShownWhole(rowHeight: CGFloat) {
        let dishes = Dishes()
        dishes.tableView.rowHeight = rowHeight
        let screen = TestScreen(root: dishes, size: phone)
        dishes.show(.solid(.red, 100, 100), in: dishes.tableView.cellForRow(at: path(0)))
        screen.wait(0.5)
        let side: CGFloat = rowHeight > 0 ? 60 : 100
        #expect(screen.box(of: .red).width == side)
        #expect(abs(screen.box(of: .red).height - side) <= 1)
        #expect(dishes.tableView.rectForRow(at: path(1)).minY >= side)
    }

    @Test func aVeryWidePictureLeavesRoomForTheText() {
        let dishes = Dishes()
        let screen = TestScreen(root: dishes, size: phone)
        let plain = screen.box(of: .blue)
        for row in 0..<2 { dishes.show(.solid(.red, 2000, 100), in: dishes.tableView.cellForRow(at: path(row))) }
        screen.wait(0.5)
        let text = screen.box(of: .blue)
        #expect(text.minX > screen.box(of: .red).maxX)
        #expect(abs(text.width - plain.width) < 12)
    }
}
