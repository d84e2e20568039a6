import FingertipTesting
import Testing
import UIKit

private class Rows: UIViewController, UITableViewDataSource, UITableViewDelegate {
    let table = UITableView()
    var rows = ["a", "b", "c"]
    var heard: [String] = []

    override func loadView() {
        view = table
        table.dataSource = self
        table.delegate = self
        table.rowHeight = 50
    }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell { UITableViewCell() }
}

private final class DeletableRows: Rows {
    func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {
        rows.remove(at: indexPath.row)
        tableView.deleteRows(at: [indexPath], with: .none)
    }
}

private final class EditableRows: Rows {
    func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { true }
}

private final class MovableRows: Rows {
    func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        heard.append("\(source.row) to \(destination.row)")
    }
}

private class TallRows: Rows {
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 100 }
    func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? {
        indexPath.row == 0 ? nil : indexPath
    }
}

extension TallRows {
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        heard.append("row \(indexPath.row)")
    }
    /// It has the name of a table's method, and is not that.
    func numberOfSections(in collectionView: UICollectionView) -> Int { 7 }
}

private final class TallerRows: TallRows {
    override func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 200 }
}

private final class DeletingController: UITableViewController {
    var deleted: [Int] = []

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
    override func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {
        deleted.append(indexPath.row)
    }
}

@objc private protocol Hearer {
    @objc optional func volume(for channel: Int) -> Int
    @objc optional func hush()
}

private class DeafHearer: NSObject, Hearer {}

private final class KeenHearer: DeafHearer {
    func volume(for channel: Int) -> Int { channel * 2 }
}

@MainActor struct DelegateTests {
    private func swipeFirstRowAway(of controller: UIViewController) {
        let screen = TestScreen(root: controller, size: CGSize(width: 600, height: 600))
        screen.drag(from: CGPoint(x: 580, y: 20), to: CGPoint(x: 20, y: 20))
        screen.settle()
    }

    @Test func commitAloneGivesSwipeToDelete() {
        let rows = DeletableRows()
        swipeFirstRowAway(of: rows)
        #expect(rows.rows == ["b", "c"])

        let controller = DeletingController()
        swipeFirstRowAway(of: controller)
        #expect(controller.deleted == [0])
    }

    @Test func withoutCommitARowDoesNotSwipe() {
        let rows = EditableRows()
        let screen = TestScreen(root: rows, size: CGSize(width: 600, height: 600))
        let before = screen.color(at: CGPoint(x: 590, y: 5))
        screen.drag(from: CGPoint(x: 580, y: 20), to: CGPoint(x: 430, y: 20))
        screen.settle()
        #expect(screen.color(at: CGPoint(x: 590, y: 5)) == before)
    }

    @Test func moveRowAloneGivesReordering() {
        let rows = MovableRows()
        let screen = TestScreen(root: rows, size: CGSize(width: 600, height: 600))
        rows.table.isEditing = true
        screen.settle()
        screen.drag(from: CGPoint(x: 575, y: 25), to: CGPoint(x: 575, y: 130), duration: 1)
        screen.settle()
        #expect(rows.heard == ["0 to 2"])
    }

    @Test func aMethodThatOnlyASubclassHasIsCalled() {
        let rows = TallerRows()
        let screen = TestScreen(root: rows, size: CGSize(width: 600, height: 600))
        for y in [100, 300] {
            screen.tap(at: CGPoint(x: 300, y: y))
            screen.settle()
        }
        #expect(rows.table.numberOfSections == 1)
        #expect(rows.table.rectForRow(at: IndexPath(row: 1, section: 0)).minY == 200)
        #expect(rows.heard == ["row 1"])
    }

    @Test func soIsOneOfTheAppsOwnProtocol() {
        let hearers: [Hearer] = [DeafHearer(), KeenHearer()]
        #expect(hearers.map { $0.volume?(for: 4) } == [nil, 8])
    }

    @Test func respondsTellsWhichOptionalMethodsThereAre() {
        let select = #selector(UITableViewDelegate.tableView(_:didSelectRowAt:))
        #expect([Rows(), TallRows(), TallerRows()].map { $0.responds(to: select) } == [false, true, true])
        #expect(KeenHearer().responds(to: #selector(Hearer.volume(for:))))
        #expect(!KeenHearer().responds(to: #selector(Hearer.hush)))
    }
}
