/// What a text field or a text view does for its editor.
@MainActor
protocol TextHost: UIView, UIKeyInput {
    var textEditor: TextEditor { get }
    var isMultiline: Bool { get }
    var allowsEditing: Bool { get }
    var allowsSelecting: Bool { get }
    var allowsEditingTextAttributes: Bool { get }

    /// Asks the delegate.
    func permitsChange(in range: NSRange, to text: String) -> Bool
    func userDidChangeText()
    func selectionDidChange()
    /// The text or its look changed, for whatever reason.
    func contentDidChange()
    func returnKeyWasPressed()
    func caretRect(for position: UITextPosition) -> CGRect
    /// Scrolls to a rectangle of the canvas.
    func reveal(_ rect: CGRect)
    /// The method behind an item of the menu, which a subclass may override or turn down.
    func selector(for action: EditAction) -> Selector
}

enum EditAction: String, CaseIterable {
    case cut = "Cut"
    case copy = "Copy"
    case paste = "Paste"
    case select = "Select"
    case selectAll = "Select All"
    case toggleBoldface = "Bold"
    case toggleItalics = "Italic"
    case toggleUnderline = "Underline"
}
