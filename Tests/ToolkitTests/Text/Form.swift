import FingertipTestSupport
import FingertipTesting
import Testing
import UIKit

/// Two fields and a text view on a screen.
@MainActor
final class Form {
    let screen = TestScreen(view: UIView(), size: CGSize(width: 800, height: 600))
    let field = UITextField(frame: CGRect(x: 20, y: 80, width: 400, height: 44))
    let other = UITextField(frame: CGRect(x: 20, y: 140, width: 400, height: 44))
    let notes = UITextView(frame: CGRect(x: 440, y: 80, width: 300, height: 200))

    init(_ text: String = "") {
        root.backgroundColor = .white
        for view in [field, other, notes] { root.addSubview(view) }
        field.text = text
        notes.text = text
        notes.font = .systemFont(ofSize: 17)
    }

    var root: UIView { screen.window.subviews[0] }

    func focus(_ view: UIView) {
        view.becomeFirstResponder()
        screen.wait(0.3)
    }

    func key(_ name: String) throws -> CGPoint { try #require(screen.place(ofKey: name), "no key \(name)") }

    func tapKeys(_ names: String...) throws { for name in names { screen.tap(at: try key(name)) } }

    func shortcut(_ letter: String, _ modifiers: UIKeyModifierFlags = .control) {
        screen.press(.keyboardErrorUndefined, characters: letter, modifiers: modifiers)
    }

    /// Where the caret would be on the screen.
    func place(_ offset: Int, in view: some EditableText) throws -> CGPoint {
        let position = try #require(view.position(from: view.beginningOfDocument, offset: offset))
        return view.convert(view.caretRect(for: position).middle, to: nil)
    }

    var menu: [String: CGPoint] {
        let window = screen.window.screen.windows.first { $0.windowLevel == .alert + 9000 }
        let labels = (window?.subviews ?? []).flatMap(\.subviews).flatMap(\.subviews).compactMap { $0 as? UILabel }
        return Dictionary(uniqueKeysWithValues: labels.map { ($0.text ?? "", $0.convert($0.bounds.middle, to: nil)) })
    }

    func choose(_ item: String) throws { screen.tap(at: try #require(menu[item], "no item \(item)")) }
}

extension EditableText {
    var selection: Range<Int> {
        guard let range = selectedTextRange else { return 0..<0 }
        return offset(from: beginningOfDocument, to: range.start)..<offset(from: beginningOfDocument, to: range.end)
    }
}

/// What fields and text views have in common.
@MainActor protocol EditableText: UIView, UIKeyInput {
    var beginningOfDocument: UITextPosition { get }
    var endOfDocument: UITextPosition { get }
    var selectedTextRange: UITextRange? { get set }
    var markedTextRange: UITextRange? { get }
    func position(from position: UITextPosition, offset: Int) -> UITextPosition?
    func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int
    func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange?
    func text(in range: UITextRange) -> String?
    func caretRect(for position: UITextPosition) -> CGRect
}

extension UITextField: EditableText {}
extension UITextView: EditableText {}
