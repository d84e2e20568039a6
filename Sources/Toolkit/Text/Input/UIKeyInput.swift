/// A responder that takes text. While it is first responder, keyboards and input methods type into it.
@MainActor @preconcurrency
public protocol UIKeyInput: UITextInputTraits {
    /// Whether it holds any text.
    var hasText: Bool { get }
    /// Takes what was typed. Return arrives as `"\n"`.
    func insertText(_ text: String)
    /// Takes back what stands before the caret.
    func deleteBackward()
}

/// What our own text views can do beyond `UIKeyInput`.
@MainActor
protocol TextEditing: AnyObject {
    /// The text around the selection; for a secret, a placeholder for each character.
    var surroundings: TextSurroundings { get }
    /// In the coordinates of the view that is being edited.
    var caretRect: CGRect { get }

    func takes(_ command: EditCommand) -> Bool
    func perform(_ command: EditCommand)
    func apply(_ edit: TextEdit)
    /// A touch came down anywhere on the screen.
    func touchDidLand(_ touch: UITouch)
}

@MainActor
protocol TextEditingView: UIView, UIKeyInput {
    var editing: any TextEditing { get }
}

extension UIKeyInput {
    var editingIfAny: (any TextEditing)? { (self as? any TextEditingView)?.editing }

    /// A view of the app's tells only whether it has text, which is enough for a keyboard to send Backspace.
    var surroundings: TextSurroundings {
        editingIfAny?.surroundings
            ?? TextSurroundings(before: hasText ? TextSurroundings.placeholder : "", selected: "", after: "")
    }

    func takes(_ command: EditCommand) -> Bool {
        if let editingIfAny { return editingIfAny.takes(command) }
        switch command {
        case .insert, .enter, .delete(.previousCharacter): return true
        default: return false
        }
    }

    func perform(_ command: EditCommand) {
        switch command {
        case .insert(let text): insertText(text)
        case .enter: insertText("\n")
        case .delete(.previousCharacter): deleteBackward()
        default: editingIfAny?.perform(command)
        }
    }

    func apply(_ edit: TextEdit) {
        if let editingIfAny { return editingIfAny.apply(edit) }
        // An input method that is told of no text can only guess at its length.
        if edit.bytesDeletedBefore > 0 { deleteBackward() }
        let input = self as? any UITextInput
        if input?.markedTextRange != nil { input?.setMarkedText(nil, selectedRange: NSRange(location: 0, length: 0)) }
        if !edit.committed.isEmpty { insertText(edit.committed) }
        if !edit.composition.isEmpty {
            input?.setMarkedText(
                edit.composition, selectedRange: NSRange(location: edit.composition.utf16.count, length: 0))
        }
    }
}
