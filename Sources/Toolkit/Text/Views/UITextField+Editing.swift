extension UITextField: TextHost, TextEditingView {
    var editing: any TextEditing { textEditor }

    var isMultiline: Bool { false }
    var allowsEditing: Bool { isEnabled }
    var allowsSelecting: Bool { isEnabled }

    func permitsChange(in range: NSRange, to text: String) -> Bool {
        delegate?.textField(self, shouldChangeCharactersIn: range, replacementString: text) ?? true
    }

    func userDidChangeText() {
        sendActions(for: .editingChanged)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }

    func selectionDidChange() { delegate?.textFieldDidChangeSelection(self) }

    func contentDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    func returnKeyWasPressed() {
        guard delegate?.textFieldShouldReturn(self) != false else { return }
        sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        // As in UIKit, Return ends the editing only for an app that listens for that.
        if hasAction(for: .editingDidEndOnExit) { resignFirstResponder() }
    }

    func reveal(_ rect: CGRect) {
        let size = textEditor.canvas.bounds.size
        scrolledDistance = min(max(scrolledDistance, rect.maxX - size.width), rect.minX)
        setNeedsLayout()
        layoutIfNeeded()
    }

    func selector(for action: EditAction) -> Selector {
        switch action {
        case .cut: Selector { (target: UITextField) in target.cut }
        case .copy: Selector { (target: UITextField) in target.copy }
        case .paste: Selector { (target: UITextField) in target.paste }
        case .select: Selector { (target: UITextField) in target.select }
        case .selectAll: Selector { (target: UITextField) in target.selectAll }
        case .toggleBoldface: Selector { (target: UITextField) in target.toggleBoldface }
        case .toggleItalics: Selector { (target: UITextField) in target.toggleItalics }
        case .toggleUnderline: Selector { (target: UITextField) in target.toggleUnderline }
        }
    }

    func beginEditing() {
        textEditor.setFocused(true)
        if clearsOnBeginEditing { clear() }
        delegate?.textFieldDidBeginEditing(self)
        sendActions(for: .editingDidBegin)
        NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
    }

    func finishEditing() {
        textEditor.setFocused(false)
        sendActions(for: .editingDidEnd)
        delegate?.textFieldDidEndEditing(self, reason: .committed)
        NotificationCenter.default.post(
            name: Self.textDidEndEditingNotification, object: self,
            userInfo: [Self.didEndEditingReasonUserInfoKey: DidEndEditingReason.committed.rawValue])
    }

    func clear() {
        guard hasText, delegate?.textFieldShouldClear(self) != false,
            let all = textRange(from: beginningOfDocument, to: endOfDocument)
        else { return }
        textEditor.session?.restartInputMethod()
        replace(all, withText: "")
    }
}
