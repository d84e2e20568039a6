import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct FocusTests {
    let field = UITextField(frame: rect(40, 120, 400, 44))
    let other = UITextField(frame: rect(40, 200, 400, 44))
    let page: Page

    init() { page = Page(showing: field, other) }

    func focusedScreen() -> TestScreen {
        let screen = ScreenChange.screen(showing: page)
        screen.tap(field)
        screen.wait(1)
        return screen
    }

    @Test(arguments: ScreenChange.allButAlert) func theFocusAskedForInViewDidLoadComes(
        change: ScreenChange
    ) {
        let first = Page()
        let screen = ScreenChange.screen(showing: first)
        _ = change.perform(
            from: first,
            to: Page { page in
                page.view.addSubview(field)
                field.becomeFirstResponder()
            })
        screen.wait(1)
        screen.type("12")
        #expect(field.text == "12")
        #expect(screen.keyboardFrame != nil)
    }

    @Test(arguments: ScreenChange.allCases) func theFocusGoesWithItsScreenAndComesBackWithIt(change: ScreenChange) {
        let screen = focusedScreen()
        let undo = change.perform(from: page)
        #expect(!field.isFirstResponder)
        screen.wait(1)
        #expect(screen.keyboardFrame == nil)
        screen.type("9")
        undo()
        screen.wait(1)
        screen.type("12")
        // A root that was replaced has gone for good.
        #expect(field.text == (change == .root ? "" : "12"))
    }

    @Test func aCoveredScreenThatAsksWaitsAndEndingTheEditingEndsTheWish() {
        let screen = focusedScreen()
        var undo = ScreenChange.alert.perform(from: page)
        #expect(!other.becomeFirstResponder())
        undo()
        screen.wait(1)
        #expect(other.isFirstResponder)
        undo = ScreenChange.alert.perform(from: page)
        page.view.endEditing(true)
        undo()
        screen.wait(1)
        #expect(screen.keyboardFrame == nil)
    }

    @Test func theKeyboardGoesWhenTheEndOfEditingPopsTheScreen() {
        let first = Page()
        let screen = ScreenChange.screen(showing: first)
        let pop = ScreenChange.push.perform(from: first, to: page)
        field.addAction(UIAction { _ in pop() }, for: .editingDidEnd)
        for view in [field, other] {
            screen.wait(1)
            screen.tap(view)
        }
        screen.wait(1)
        #expect(screen.keyboardFrame == nil)
    }

    final class Rows: UITableViewController {
        var count = 80
        var focusedRow: Int?

        override func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { count }

        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
            let cell =
                table.dequeueReusableCell(withIdentifier: "") ?? UITableViewCell(style: .default, reuseIdentifier: "")
            if cell.accessoryView == nil { cell.accessoryView = UITextField(frame: rect(0, 0, 400, 36)) }
            if path.row == focusedRow { cell.accessoryView?.becomeFirstResponder() }
            return cell
        }
    }

    @Test func aCellThatAsksWhileItIsMadeGetsTheFocusAndIsNotReused() throws {
        let rows = Rows()
        let screen = ScreenChange.screen(showing: rows)
        let path = IndexPath(row: 3, section: 0)
        rows.count += 1
        rows.focusedRow = 3
        rows.tableView.insertRows(at: [path], with: .automatic)
        screen.wait(1)
        rows.focusedRow = nil
        let cell = try #require(rows.tableView.cellForRow(at: path))
        screen.drag(from: point(300, 450), to: point(300, 60), duration: 1.5)
        screen.wait(2)
        #expect(!rows.tableView.visibleCells.contains(cell))
        _ = ScreenChange.alert.perform(from: rows)()
        screen.wait(1)
        screen.type("12")
        #expect((cell.accessoryView as? UITextField)?.text == "12")
        #expect(rows.tableView.indexPath(for: cell) == path)
    }

    @Test func anEmptyInputViewShowsNothing() {
        field.inputView = UIView()
        let screen = focusedScreen()
        screen.type("4006")
        #expect(field.text == "4006")
        #expect(screen.keyboardFrame == nil)
    }

    @Test func theKeyboardFollowsAFingerThatPullsItAway() throws {
        let scroller = UIScrollView(frame: rect(0, 0, 1280, 800)).holding(field)
        scroller.contentSize = CGSize(width: 1280, height: 3000)
        scroller.keyboardDismissMode = .interactive
        let screen = TestScreen(view: scroller)
        screen.tap(field)
        screen.wait(1)
        let key = try #require(screen.place(ofKey: "A"))
        let top = try #require(screen.keyboardFrame).minY
        var finger = screen.touch(at: point(900, 300))
        finger.move(to: point(900, top + 100), over: 0.3)
        #expect(screen.place(ofKey: "A") == key + point(0, 100))
        finger.move(to: point(900, top + 40), over: 0.1)
        finger.lift()
        screen.wait(1)
        #expect(screen.place(ofKey: "A") == key)
        finger = screen.touch(at: point(900, 300))
        finger.move(to: point(900, 790), over: 0.3)
        finger.lift()
        #expect(!field.isFirstResponder)
    }

    @Test func aSecureFieldStartsAnewWhenYouReturnToIt() {
        field.isSecureTextEntry = true
        let screen = focusedScreen()
        screen.type("1111\t")
        screen.tap(field)
        #expect(field.text == "1111")
        screen.type("22")
        #expect(field.text == "22")
    }

    @Test func aScreenReaderIsToldNoSecret() {
        let label = UILabel(frame: rect(0, 0, 100, 40))
        label.text = "4711"
        let keypad = UIView(frame: rect(0, 300, 300, 300)).holding(label)
        keypad.holdsSecret = true
        page.view.addSubview(keypad)
        field.textContentType = .password
        field.text = "abc"
        let screen = TestScreen(root: page)
        #expect(field.accessibilityValue == "•••")
        #expect(screen.view(labeled: "4711")?.isAccessibilityElement != true)
    }
}
