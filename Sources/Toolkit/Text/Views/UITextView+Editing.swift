extension UITextView: TextHost, TextEditingView {
    /// In bytes. The height of a longer text is estimated until it has been scrolled through.
    private static let exactHeightLimit = 16_000

    var editing: any TextEditing { textEditor }

    var isMultiline: Bool { true }
    var allowsEditing: Bool { isEditable }
    var allowsSelecting: Bool { isEditable || isSelectable }
    var textDelegate: (any UITextViewDelegate)? { delegate as? any UITextViewDelegate }

    /// From the edges of the content to the text.
    var textInsets: UIEdgeInsets {
        var insets = textContainerInset.isFinite ? textContainerInset : .zero
        insets.left += textContainer.lineFragmentPadding.clamped(to: 0...1e6)
        insets.right += textContainer.lineFragmentPadding.clamped(to: 0...1e6)
        return insets
    }

    func permitsChange(in range: NSRange, to text: String) -> Bool {
        textDelegate?.textView(self, shouldChangeTextIn: range, replacementText: text) ?? true
    }

    func userDidChangeText() {
        textDelegate?.textViewDidChange(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }

    func selectionDidChange() { textDelegate?.textViewDidChangeSelection(self) }

    func contentDidChange() {
        if wrapsContent { invalidateIntrinsicContentSize() }
        textKitIfAny?.viewDidChange()
        findInteraction?.textDidChange()
        setNeedsLayout()
    }

    func returnKeyWasPressed() { insertText("\n") }

    func reveal(_ rect: CGRect) {
        guard isScrollEnabled else { return }
        // Finding the rectangle may have shaped more of the text.
        layOutText()
        let wanted = convert(rect, from: textEditor.canvas)
        let insets = textInsets
        scrollRectToVisible(
            wanted.inset(by: UIEdgeInsets(top: -insets.top, left: 0, bottom: -insets.bottom, right: 0)), animated: false
        )
    }

    func selector(for action: EditAction) -> Selector {
        switch action {
        case .cut: Selector { (target: UITextView) in target.cut }
        case .copy: Selector { (target: UITextView) in target.copy }
        case .paste: Selector { (target: UITextView) in target.paste }
        case .select: Selector { (target: UITextView) in target.select }
        case .selectAll: Selector { (target: UITextView) in target.selectAll }
        case .toggleBoldface: Selector { (target: UITextView) in target.toggleBoldface }
        case .toggleItalics: Selector { (target: UITextView) in target.toggleItalics }
        case .toggleUnderline: Selector { (target: UITextView) in target.toggleUnderline }
        }
    }

    func layOutText() {
        let canvas = textEditor.canvas
        let insets = textInsets
        let width = bounds.width - adjustedContentInset.left - adjustedContentInset.right
        canvas.frame = CGRect(
            x: insets.left, y: insets.top, width: max(1, width - insets.left - insets.right), height: 0)
        let flow = canvas.geometry.flow
        _ = flow.line(at: bounds.maxY)
        _ = flow.line(containing: Self.exactHeightLimit)
        contentSize = CGSize(width: width, height: flow.estimatedHeight.rounded(.up) + insets.top + insets.bottom)
        canvas.visibleRect = canvas.convert(bounds, from: self)
    }
}
