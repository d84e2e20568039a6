/// Has a say in the editing of a text view, and hears of it. Every method is optional.
@MainActor @preconcurrency
public protocol UITextViewDelegate: UIScrollViewDelegate {
    /// Returns whether editing may begin.
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
    /// Editing began.
    func textViewDidBeginEditing(_ textView: UITextView)
    /// Returns whether editing may end.
    func textViewShouldEndEditing(_ textView: UITextView) -> Bool
    /// Editing ended.
    func textViewDidEndEditing(_ textView: UITextView)
    /// Returns whether the user may replace a range.
    func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
    /// The user changed the text.
    func textViewDidChange(_ textView: UITextView)
    /// The caret or the selection moved.
    func textViewDidChangeSelection(_ textView: UITextView)
    /// Returns whether a tap on a link is to open it.
    func textView(
        _ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange,
        interaction: UITextItemInteraction
    ) -> Bool
    /// The same, in its older form.
    func textView(_ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange) -> Bool
    /// Returns what a tap on a link does.
    func textView(_ textView: UITextView, primaryActionFor textItem: UITextItem, defaultAction: UIAction) -> UIAction?
}

extension UITextViewDelegate {
    /// Returns true.
    public func textViewShouldBeginEditing(_ sender: UITextView) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    /// Does nothing.
    public func textViewDidBeginEditing(_ sender: UITextView) { OptionalMethod.tell(self, sender) }
    /// Returns true.
    public func textViewShouldEndEditing(_ sender: UITextView) -> Bool {
        OptionalMethod.ask(self, sender, otherwise: true)
    }
    /// Does nothing.
    public func textViewDidEndEditing(_ sender: UITextView) { OptionalMethod.tell(self, sender) }
    /// Returns true.
    public func textView(_ sender: UITextView, shouldChangeTextIn: NSRange, replacementText: String) -> Bool {
        OptionalMethod.ask(self, sender, shouldChangeTextIn, replacementText, otherwise: true)
    }
    /// Does nothing.
    public func textViewDidChange(_ sender: UITextView) { OptionalMethod.tell(self, sender) }
    /// Does nothing.
    public func textViewDidChangeSelection(_ sender: UITextView) { OptionalMethod.tell(self, sender) }

    /// Asks the older form.
    public func textView(
        _ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange,
        interaction: UITextItemInteraction
    ) -> Bool {
        OptionalMethod.ask(
            self, textView, url, characterRange, interaction,
            otherwise: self.textView(textView, shouldInteractWith: url, in: characterRange))
    }

    /// Returns true.
    public func textView(_ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange) -> Bool {
        OptionalMethod.ask(self, textView, url, characterRange, otherwise: true)
    }

    /// Returns the default action.
    public func textView(_ textView: UITextView, primaryActionFor textItem: UITextItem, defaultAction: UIAction)
        -> UIAction?
    { OptionalMethod.ask(self, textView, textItem, defaultAction, otherwise: .some(defaultAction)) }
}
