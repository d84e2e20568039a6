extension TextEditor: TextEditing {
    package var caretRect: CGRect {
        host.convert(canvas.geometry.caretRect(at: document.selection.head), from: canvas)
    }

    package var surroundings: TextSurroundings {
        let range = document.markedRange ?? document.selection.range
        let limit = TextSurroundings.partLimit
        func text(_ range: Range<Int>) -> String {
            let text = document.string.text(in: document.string.wholeScalars(in: range))
            return host.isSecret ? String(repeating: TextSurroundings.placeholder, count: text.count) : text
        }
        return TextSurroundings(
            before: text(range.lowerBound - limit..<range.lowerBound),
            selected: document.markedRange == nil ? text(range.prefix(limit)) : "",
            after: text(range.upperBound..<range.upperBound + limit))
    }

    package func takes(_ command: EditCommand) -> Bool {
        switch command {
        case .move(let motion, _) where [.pageUp, .pageDown].contains(motion): host.isMultiline
        case .move, .selectAll, .copy: true
        case .insert, .enter, .tab, .delete, .cut, .paste, .undo, .redo: host.allowsEditing
        }
    }

    package func perform(_ command: EditCommand) {
        switch command {
        case .insert(let text): host.insertText(text)
        case .enter: host.insertText("\n")
        case .tab(let isBackward):
            if host.isMultiline, !isBackward {
                host.insertText("\t")
            } else {
                host.window?.ownKeyFocus.step(from: host, isBackward: isBackward)
            }
        case .move(let motion, let extends): move(by: motion, extending: extends)
        case .delete(.previousCharacter): host.deleteBackward()
        case .delete(let motion): delete(to: motion)
        case .selectAll: request(.selectAll)
        case .cut: request(.cut)
        case .copy: request(.copy)
        case .paste: request(.paste)
        case .undo: document.undoManager.undo()
        case .redo: document.undoManager.redo()
        }
    }

    package func apply(_ edit: TextEdit) {
        guard host.allowsEditing else { return }
        let wasComposing = removeComposition()
        deleteAround(edit)
        if !edit.committed.isEmpty { host.insertText(edit.committed) }
        // Committing Return may have ended the editing.
        if !edit.composition.isEmpty, isFocused {
            compose(edit.composition, caret: edit.caret)
        } else if wasComposing, edit.committed.isEmpty || document.selection.isEmpty {
            didChange(byUser: edit.committed.isEmpty)
        }
    }

    func touchDidLand(_ touch: UITouch) { menu.touchDidLand(touch) }

    func insert(_ text: String) {
        if text == "\n", !host.isMultiline { return host.returnKeyWasPressed() }
        change(rangeToTypeOver, to: text)
        // Undo goes back word by word.
        if text.last?.isWhitespace == true { document.endUndoStep() }
    }

    func delete(to motion: EditCommand.Motion) {
        let selection = document.selection
        let range = selection.isEmpty ? Range(between: selection.head, and: place(after: motion)) : selection.range
        let deleted = clearsOnNextEdit ? 0..<document.length : range
        if !deleted.isEmpty { change(deleted, to: "") }
    }

    var rangeToTypeOver: Range<Int> {
        clearsOnNextEdit ? 0..<document.length : document.markedRange ?? document.selection.range
    }

    /// Shows text that is not yet final. The delegate is asked when it is.
    func compose(_ text: String, caret: Int?) {
        if document.markedRange == nil, !rangeToTypeOver.isEmpty {
            let isCleared = change(rangeToTypeOver, to: "")
            guard isCleared else { return }
        }
        let text = host.isMultiline ? text : text.onOneLine
        let range = document.markedRange ?? document.selection.range
        replace(range, with: text)
        document.markedRange = text.isEmpty ? nil : range.lowerBound..<range.lowerBound + text.utf8.count
        if let caret { document.select(TextSelection(at: range.lowerBound + min(caret, text.utf8.count))) }
        didChange(byUser: true)
    }

    private func removeComposition() -> Bool {
        guard let marked = document.markedRange else { return false }
        replace(marked, with: "")
        return true
    }

    private func deleteAround(_ edit: TextEdit) {
        guard edit.bytesDeletedBefore > 0 || edit.bytesDeletedAfter > 0 else { return }
        let range = document.selection.range
        var reach = range.lowerBound - edit.bytesDeletedBefore..<range.upperBound + edit.bytesDeletedAfter
        if host.isSecret {
            // The input method has counted placeholders.
            let before = document.string.text(in: 0..<range.lowerBound).suffix(edit.bytesDeletedBefore)
            let after = document.string.text(in: range.upperBound..<document.length).prefix(edit.bytesDeletedAfter)
            reach = range.lowerBound - before.utf8.count..<range.upperBound + after.utf8.count
        }
        let deleted = clearsOnNextEdit ? 0..<document.length : document.string.wholeScalars(in: reach)
        if !deleted.isEmpty { change(deleted, to: "") }
    }

    /// Tab goes through the fields of a window in the order of reading.

}
