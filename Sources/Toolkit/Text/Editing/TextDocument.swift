/// A selection with a direction: the anchor stays while the head moves. Places are bytes of UTF-8.
struct TextSelection: Equatable {
    var anchor: Int
    var head: Int

    var range: Range<Int> { Range(between: anchor, and: head) }
    var isEmpty: Bool { anchor == head }
}

extension TextSelection {
    init(at place: Int) { self.init(anchor: place, head: place) }

    init(_ range: Range<Int>) { self.init(anchor: range.lowerBound, head: range.upperBound) }
}

/// Text with a selection and a history. The selection never leaves the text or splits a grapheme.
@MainActor
final class TextDocument {
    /// What it takes to undo a run of changes that touch each other.
    private final class Step {
        /// Where their result now stands.
        var range: Range<Int>
        var original = StyledText()
        let selection: TextSelection

        init(at place: Int, selection: TextSelection) {
            range = Range(at: place)
            self.selection = selection
        }
    }

    var shown: ShownText
    private(set) var selection = TextSelection(at: 0)
    /// What an input method is composing. It is part of the text.
    var markedRange: Range<Int>?
    let undoManager = UndoManager()
    var keepsHistory = true
    var didReplace: (Range<Int>, StyledText) -> Void = { _, _ in }
    var didUndoOrRedo: () -> Void = {}

    private var openStep: Step?

    init(_ shown: ShownText) {
        self.shown = shown
        undoManager.groupsByEvent = false
    }

    var string: String { shown.content.string }
    var length: Int { shown.content.length }

    func select(_ new: TextSelection) {
        let range = string.wholeCharacters(around: new.range.clamped(to: 0..<length))
        selection =
            new.anchor <= new.head
            ? TextSelection(range) : TextSelection(anchor: range.upperBound, head: range.lowerBound)
    }

    /// Replaces all of the text, which cannot be undone.
    func load(_ text: StyledText) {
        shown.content = text
        markedRange = nil
        selection = TextSelection(at: length)
        forgetHistory()
    }

    /// Leaves the caret after the new text. Changes are undone together until `endUndoStep()`.
    func replace(_ range: Range<Int>, with text: StyledText) {
        if keepsHistory { remember(range, becoming: text.length) }
        apply(range, text)
        // The new text may have joined the character after it.
        let end = range.lowerBound + text.length
        selection = TextSelection(at: end == 0 ? 0 : string.characterBoundary(after: end - 1))
    }

    func endUndoStep() { openStep = nil }

    func forgetHistory() {
        openStep = nil
        undoManager.removeAllActions()
    }

    private func apply(_ range: Range<Int>, _ text: StyledText) {
        markedRange = nil
        shown.content.replace(range, with: text)
        didReplace(range, text)
    }

    private func remember(_ range: Range<Int>, becoming newLength: Int) {
        let touching = openStep.flatMap {
            range.lowerBound <= $0.range.upperBound && range.upperBound >= $0.range.lowerBound ? $0 : nil
        }
        let step = touching ?? Step(at: range.lowerBound, selection: selection)
        if touching == nil { register(step) }
        openStep = step
        let start = min(range.lowerBound, step.range.lowerBound)
        let end = max(range.upperBound, step.range.upperBound)
        var original = shown.content[start..<step.range.lowerBound]
        original.append(step.original)
        original.append(shown.content[step.range.upperBound..<end])
        step.original = original
        step.range = start..<end + newLength - range.count
    }

    private func register(_ step: Step) { undoManager.registerUndo(withTarget: self) { $0.revert(step) } }

    private func revert(_ step: Step) {
        openStep = nil
        // An app that turned registration off for a while has left the history out of step with the text.
        let range = string.wholeScalars(in: step.range)
        let redo = Step(at: range.lowerBound, selection: selection)
        redo.original = shown.content[range]
        redo.range = range.lowerBound..<range.lowerBound + step.original.length
        register(redo)
        apply(range, step.original)
        select(step.selection)
        didUndoOrRedo()
    }
}

extension String {
    /// Brings a range within the text and onto the starts of code points.
    func wholeScalars(in range: Range<Int>) -> Range<Int> {
        scalarStart(at: range.lowerBound)..<scalarStart(at: range.upperBound)
    }
}
