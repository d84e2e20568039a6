/// Answers the questions about places in the text that fields and text views share.
@MainActor
struct TextPlaces {
    let view: UIView
    let textEditor: TextEditor

    var beginningOfDocument: UITextPosition { UITextPosition(0) }
    var endOfDocument: UITextPosition { UITextPosition(string.utf16.count) }
    var markedTextRange: UITextRange? { textEditor.document.markedRange.map(textRange) }

    var selectedTextRange: UITextRange? {
        get { textRange(textEditor.document.selection.range) }
        nonmutating set { textEditor.select(TextSelection(newValue.map(offsets) ?? Range(at: string.utf8.count))) }
    }

    func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        let isInside = (-position.offset...string.utf16.count - position.offset).contains(offset)
        return isInside ? UITextPosition(position.offset + offset) : nil
    }

    func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }

    func compare(_ position: UITextPosition, to other: UITextPosition) -> ComparisonResult {
        position == other ? .orderedSame : position.offset < other.offset ? .orderedAscending : .orderedDescending
    }

    func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        UITextRange(NSRange(Range(between: fromPosition.offset, and: toPosition.offset)))
    }

    func text(in range: UITextRange) -> String? { string.text(in: offsets(range)) }

    func replace(_ range: UITextRange, withText text: String) {
        textEditor.document.endUndoStep()
        textEditor.replace(offsets(range), with: textEditor.host.isMultiline ? text : text.onOneLine)
        textEditor.document.endUndoStep()
        textEditor.didChange(byUser: true)
    }

    func setMarkedText(_ markedText: String?, selectedRange: NSRange) {
        let text = markedText ?? ""
        textEditor.compose(text, caret: text.offsets(of: selectedRange).lowerBound)
    }

    func unmarkText() {
        guard textEditor.document.markedRange.take() != nil else { return }
        textEditor.session?.restartInputMethod()
        textEditor.didChange(byUser: false)
    }

    func caretRect(for position: UITextPosition) -> CGRect {
        if !textEditor.canvas.isPlacingCaret { view.layoutIfNeeded() }
        let place = string.offset(ofUTF16Offset: position.offset)
        return view.convert(textEditor.canvas.geometry.caretRect(at: place), from: textEditor.canvas)
    }

    func closestPosition(to point: CGPoint) -> UITextPosition? {
        view.layoutIfNeeded()
        let place = textEditor.canvas.geometry.place(nearestTo: view.convert(point, to: textEditor.canvas))
        return UITextPosition(string.utf16Offset(ofOffset: place))
    }

    private var string: String { textEditor.document.string }

    private func offsets(_ range: UITextRange) -> Range<Int> { string.offsets(of: range.utf16Range) }

    private func textRange(_ range: Range<Int>) -> UITextRange { UITextRange(string.utf16Range(of: range)) }
}
