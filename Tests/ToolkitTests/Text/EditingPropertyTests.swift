import FingertipTestSupport
import FingertipTesting
import Testing
import UIKit

@MainActor
struct EditingPropertyTests {
    private static let pieces = [
        "a", "word ", "\u{301}", "👩", "\u{200D}", "👧", "🇩", "אב ", "ال", "\n", "\r", "日本", "कि", "\t", "\0", "12",
    ]
    private static let keys: [UIKeyboardHIDUsage] = [
        .keyboardLeftArrow, .keyboardRightArrow, .keyboardUpArrow, .keyboardDownArrow, .keyboardHome, .keyboardEnd,
        .keyboardPageUp, .keyboardPageDown, .keyboardDeleteOrBackspace, .keyboardDeleteForward,
    ]

    @Test(arguments: 0..<12)
    func anyEditsLeaveASelectionOfWholeCharactersAndUndoBringsBackTheStart(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let start = "Start שלום 👩‍👧 end"
        let form = Form(start)
        form.screen.onScreenKeyboard = .off
        let view: any EditableText = seed.isMultiple(of: 3) ? form.field : form.notes
        form.field.isSecureTextEntry = seed == 0
        var text: String { (view === form.field ? form.field.text : form.notes.text) ?? "" }
        form.focus(view)
        for _ in 0..<120 {
            act(on: view, in: form, using: &random)
            let boundaries = (text.indices + [text.endIndex]).map { $0.utf16Offset(in: text) }
            try #require(boundaries.contains(view.selection.lowerBound), "\(text.debugDescription) \(view.selection)")
            try #require(boundaries.contains(view.selection.upperBound), "\(text.debugDescription) \(view.selection)")
            try #require(!text.unicodeScalars.contains("\u{FFFD}"))
        }
        guard seed != 0 else { return #expect(view.undoManager?.canUndo == false) }
        let history = try #require(view.undoManager)
        while history.canRedo { history.redo() }
        let end = text
        while history.canUndo { history.undo() }
        #expect(Array(text.utf8) == Array(start.utf8))
        while history.canRedo { history.redo() }
        #expect(Array(text.utf8) == Array(end.utf8))
    }

    private func act(on view: any EditableText, in form: Form, using random: inout SeededRandom) {
        let piece = Self.pieces.randomElement(using: &random) ?? ""
        switch Int.random(in: 0..<10, using: &random) {
        case 0...2: view.insertText(piece)
        case 3...5:
            let modifiers: [UIKeyModifierFlags] = [[], [], .shift, .control, [.shift, .control]]
            form.screen.press(
                Self.keys.randomElement(using: &random) ?? .keyboardEnd,
                modifiers: modifiers.randomElement(using: &random) ?? [])
        case 6: form.shortcut(["a", "c", "x", "v", "z", "y"].randomElement(using: &random) ?? "")
        case 7: form.screen.compose(piece)
        case 8: form.screen.compose(committing: piece)
        default:
            let offset = CGPoint(x: .random(in: 0..<200, using: &random), y: .random(in: 0..<44, using: &random))
            form.screen.tap(at: view.frame.origin + offset, count: .random(in: 1...2, using: &random))
        }
    }
}
