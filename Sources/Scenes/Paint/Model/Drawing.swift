import Fingertip

/// One thing that happened to a drawing. A file is a list of these.
enum Edit: Equatable {
    case stroke(Stroke)
    case clear, undo, redo
    /// The canvas has been at least this large, in whole points.
    case canvas(width: Int, height: Int)
}

/// Strokes, with all that can be undone and redone.
struct Drawing: Equatable {
    private var strokes: [Stroke] = []
    /// For each step, how many strokes there are after it and the first of them that shows.
    private var steps: [Range<Int>] = [0..<0]
    private var position = 0
    private(set) var size = CGSize.zero

    /// The strokes that show, oldest first. Their indices stay the same as others come and go.
    var visible: ArraySlice<Stroke> { strokes[steps[position]] }
    var visibleAfterUndo: ArraySlice<Stroke> { strokes[steps[max(0, position - 1)]] }
    var canUndo: Bool { position > 0 }
    var canRedo: Bool { position + 1 < steps.count }

    /// Returns false for an edit that changes nothing.
    @discardableResult
    mutating func apply(_ edit: Edit) -> Bool {
        let shown = steps[position]
        switch edit {
        case .stroke(let stroke):
            take(step: shown.lowerBound..<shown.upperBound + 1)
            strokes.append(stroke)
        case .clear where !shown.isEmpty: take(step: shown.upperBound..<shown.upperBound)
        case .undo where canUndo: position -= 1
        case .redo where canRedo: position += 1
        case .canvas(let width, let height) where CGFloat(width) > size.width || CGFloat(height) > size.height:
            size = CGSize(width: max(size.width, CGFloat(width)), height: max(size.height, CGFloat(height)))
        default: return false
        }
        return true
    }

    /// The edits that make this drawing from nothing.
    var edits: [Edit] {
        let made = zip(steps, steps.dropFirst()).map { $1.isEmpty ? Edit.clear : .stroke(strokes[$0.upperBound]) }
        let canvas: [Edit] = size == .zero ? [] : [.canvas(width: Int(size.width), height: Int(size.height))]
        return canvas + made + Array(repeating: .undo, count: steps.count - 1 - position)
    }

    private mutating func take(step: Range<Int>) {
        strokes.removeSubrange(steps[position].upperBound...)
        steps.replaceSubrange((position + 1)..., with: [step])
        position += 1
    }
}
