import FingertipTesting
import Testing
import UIKit

@MainActor
struct SelectionTests {
    @Test func aFingerPlacesTheCaretSelectsAWordDragsAHandleAndCutsAndPastes() throws {
        let form = Form("one two three four")
        form.screen.tap(at: try form.place(2, in: form.field))
        #expect(form.field.selection == 2..<2)
        form.screen.wait(1)
        form.screen.tap(at: try form.place(5, in: form.field), count: 2)
        #expect(form.field.selection == 4..<7)
        let below = CGPoint(x: 0, y: 26)
        form.screen.drag(
            from: try form.place(7, in: form.field) + below, to: try form.place(13, in: form.field) + below)
        #expect(form.field.selection == 4..<13)
        #expect(form.menu.keys.sorted() == ["Copy", "Cut", "Select All"])
        try form.choose("Cut")
        #expect(form.field.text == "one  four")
        form.screen.press(at: try form.place(9, in: form.field), for: 0.7)
        try form.choose("Paste")
        #expect(form.field.text == "one  fourtwo three")
        #expect(form.menu.isEmpty)
    }

    @Test func aTapOnTheCaretOpensAndClosesTheMenu() throws {
        let form = Form("word")
        var shown: [Bool] = []
        for _ in 0..<3 {
            form.screen.tap(at: try form.place(2, in: form.notes))
            form.screen.wait(1)
            shown.append(!form.menu.isEmpty)
        }
        #expect(shown == [false, true, false])
    }

    @Test func aMouseDragsASelection() throws {
        let form = Form("one two three")
        let mouse = form.screen.mouseDown(at: try form.place(9, in: form.notes))
        mouse.move(to: try form.place(2, in: form.notes), over: 0.2)
        mouse.lift()
        #expect(form.notes.selectedRange == NSRange(2..<9))
    }

    @Test func textThatCannotBeEditedCanBeCopiedAndBringsNoKeyboard() throws {
        let form = Form("one two")
        form.notes.isEditable = false
        form.screen.press(at: try form.place(5, in: form.notes), for: 0.7)
        #expect(form.menu.keys.sorted() == ["Copy", "Select All"])
        try form.choose("Copy")
        form.screen.type("x")
        #expect(UIPasteboard.general.string == "two")
        #expect(form.notes.text == "one two")
        #expect(form.screen.keyboardFrame == nil)
    }

    @Test(arguments: [
        ("a👩‍👧e\u{301}", UIKeyboardHIDUsage.keyboardRightArrow, [1, 6, 8, 8]), ("אבג", .keyboardLeftArrow, [1, 2, 3, 3]),
        ("a\r\nb", .keyboardRightArrow, [1, 3, 4, 4]), ("a אבג b", .keyboardRightArrow, [1, 2, 4, 3, 5, 6, 7]),
        ("abc\nx\nabc", .keyboardDownArrow, [4, 6, 9]),
    ])
    func arrowsMoveByGraphemeInTheDirectionThatTheyPoint(text: String, key: UIKeyboardHIDUsage, places: [Int]) {
        let form = Form(text)
        form.focus(form.notes)
        form.notes.selectedRange = NSRange(0..<0)
        let visited = places.map { _ in
            form.screen.press(key)
            return form.notes.selectedRange.location
        }
        #expect(visited == places)
    }

    @Test func keysSelectAndDeleteByWordAndUndoGoesBackWordByWord() {
        let form = Form()
        form.focus(form.field)
        form.screen.type("one two three")
        form.shortcut("z")
        #expect(form.field.text == "one two ")
        form.shortcut("z", [.control, .shift])
        form.screen.press(.keyboardLeftArrow, modifiers: [.control, .shift])
        #expect(form.field.selection == 8..<13)
        form.screen.press(.keyboardLeftArrow)
        form.screen.press(.keyboardDeleteOrBackspace, modifiers: .control)
        #expect(form.field.text == "one three")
    }
}
