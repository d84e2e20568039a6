/// Has a say in the editing of a text field, and hears of it. Every method is optional.
@MainActor @preconcurrency
public protocol UITextFieldDelegate: AnyObject {
    /// Returns whether editing may begin.
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
    /// Editing began.
    func textFieldDidBeginEditing(_ textField: UITextField)
    /// Returns whether editing may end.
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
    /// Editing ended.
    func textFieldDidEndEditing(_ textField: UITextField)
    /// Editing ended. If you write this one, the one without a reason is not called.
    func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason)
    /// Returns whether the user may replace a range.
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    /// The caret or the selection moved.
    func textFieldDidChangeSelection(_ textField: UITextField)
    /// Returns whether the text may be cleared.
    func textFieldShouldClear(_ textField: UITextField) -> Bool
    /// Returns whether the return key is to have its usual effect.
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    /// Returns true.
    public func textFieldShouldBeginEditing(_ sender: UITextField) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    /// Does nothing.
    public func textFieldDidBeginEditing(_ sender: UITextField) { OptionalMethod.tell(self, sender) }
    /// Returns true.
    public func textFieldShouldEndEditing(_ sender: UITextField) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    /// Does nothing.
    public func textFieldDidEndEditing(_ sender: UITextField) { OptionalMethod.tell(self, sender) }
    /// Calls the method without a reason.
    public func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason) {
        OptionalMethod.ask(self, textField, reason, otherwise: textFieldDidEndEditing(textField))
    }
    /// Returns true.
    public func textField(_ sender: UITextField, shouldChangeCharactersIn: NSRange, replacementString: String) -> Bool {
        OptionalMethod.ask(self, sender, shouldChangeCharactersIn, replacementString, otherwise: true)
    }
    /// Does nothing.
    public func textFieldDidChangeSelection(_ sender: UITextField) { OptionalMethod.tell(self, sender) }
    /// Returns true.
    public func textFieldShouldClear(_ sender: UITextField) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    /// Returns true.
    public func textFieldShouldReturn(_ sender: UITextField) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
}
