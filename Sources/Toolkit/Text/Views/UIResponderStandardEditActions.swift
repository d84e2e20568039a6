/// The commands of the edit menu, which text fields and text views have.
@MainActor @preconcurrency
public protocol UIResponderStandardEditActions: AnyObject {
    /// Moves the selection to the pasteboard.
    func cut(_ sender: Any?)
    /// Copies it there.
    func copy(_ sender: Any?)
    /// Replaces it with what is there.
    func paste(_ sender: Any?)
    /// Selects the word at the caret.
    func select(_ sender: Any?)
    /// Selects all.
    func selectAll(_ sender: Any?)
}

extension UITextField: UIResponderStandardEditActions {}
extension UITextView: UIResponderStandardEditActions {}
