extension TextEditor {
    func move(by motion: EditCommand.Motion, extending: Bool) {
        let selection = document.selection
        let geometry = canvas.geometry
        let isVertical = [.up, .down, .pageUp, .pageDown].contains(motion)
        if isVertical, goalX == nil { goalX = geometry.caretRect(at: selection.head).midX }
        var head = place(after: motion)
        if !extending, !selection.isEmpty, motion == .left || motion == .right {
            let isForward = (motion == .right) != geometry.readsFromRight(at: selection.head)
            head = isForward ? selection.range.upperBound : selection.range.lowerBound
        }
        let goal = isVertical ? goalX : nil
        select(TextSelection(anchor: extending ? selection.anchor : head, head: head))
        goalX = goal
    }

    /// Returns where a motion takes the head of the selection.
    func place(after motion: EditCommand.Motion) -> Int {
        let head = document.selection.head
        let geometry = canvas.geometry
        let readsFromRight = geometry.readsFromRight(at: head)
        switch motion {
        case .left, .right:
            let isForward = (motion == .right) != readsFromRight
            return geometry.place(beside: head, toRight: motion == .right)
                ?? geometry.placeBeyondLine(containing: head, isForward: isForward)
        case .previousCharacter: return document.string.characterBoundary(before: head)
        case .nextCharacter: return document.string.characterBoundary(after: head)
        case .wordLeft, .wordRight:
            return place(after: (motion == .wordRight) != readsFromRight ? .nextWord : .previousWord)
        case .previousWord: return geometry.startOfWord(before: head)
        case .nextWord: return geometry.endOfWord(after: head)
        case .lineStart: return geometry.places(ofLineAt: head).lowerBound
        case .lineEnd: return geometry.places(ofLineAt: head).upperBound
        case .textStart: return 0
        case .textEnd: return document.length
        case .up, .down: return geometry.place(from: head, x: goalX, isDown: motion == .down, skipping: 0)
        case .pageUp, .pageDown:
            let page = max(0, canvas.visibleRect.height - 2 * geometry.caretRect(at: head).height)
            return geometry.place(from: head, x: goalX, isDown: motion == .pageDown, skipping: page)
        }
    }
}
