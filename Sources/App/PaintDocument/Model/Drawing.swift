import FingertipGeometry

/// One thing that happened to a drawing. A file is a list of these.
public enum Edit: Equatable, Sendable {
    case stroke(Stroke)
    case clear, undo, redo
    /// The canvas has been at least this large, in whole points.
    case canvas(width: Int, height: Int)
}

/// Strokes, with all that can be undone and redone. No edit takes a stroke away for good.
public struct Drawing: Equatable, Sendable {
    /// Stands for a picture that was on the canvas once.
    public struct Moment: Hashable, Sendable {
        fileprivate let topStroke: Int32
    }

    private enum Event { case stroke, clear, undo, redo }

    /// The largest that the canvas has been.
    public private(set) var size = CGSize.zero

    private var events: [Event] = []
    /// Every stroke that was ever made, and for each the one that was topmost until then.
    private var strokes = StrokeStore()
    private var beneath: [Moment?] = []
    /// The strokes that undo and redo can reach.
    private var stack: [Int] = []
    /// For each step, the part of `stack` that shows after it.
    private var steps: [Range<Int>] = [0..<0]
    private var position = 0
    private var moments: [Moment] = []

    /// Makes an empty drawing.
    public init() {}

    /// Makes a drawing of what another showed at some moment.
    public init(_ other: Drawing, at moment: Moment) {
        size = other.size
        let order = sequence(first: moment) { other.beneath[Int($0.topStroke)] }
        for step in order.reversed() { apply(.stroke(other.strokes[Int(step.topStroke)])) }
    }

    /// The strokes that show, oldest first. Their indices stay the same as others come and go.
    public var visible: Picture { Picture(strokes: strokes, order: stack[steps[position]]) }
    /// The strokes that would show after an undo.
    public var visibleAfterUndo: Picture { Picture(strokes: strokes, order: stack[steps[max(0, position - 1)]]) }

    /// What was on the canvas before each CLEAR and each run of undos, newest first, unless it is there now.
    public var earlierMoments: [Moment] {
        var seen = Set([present].compactMap(\.self))
        return moments.reversed().filter { seen.insert($0).inserted }
    }

    /// Returns whether an edit would change anything.
    public func isChanged(by edit: Edit) -> Bool {
        switch edit {
        case .stroke: true
        case .clear: !steps[position].isEmpty
        case .undo: position > 0
        case .redo: position + 1 < steps.count
        case .canvas(let width, let height): CGFloat(width) > size.width || CGFloat(height) > size.height
        }
    }

    mutating func apply(_ edit: Edit) {
        guard isChanged(by: edit) else { return }
        let shown = steps[position]
        switch edit {
        case .stroke(let stroke):
            beneath.append(present)
            take(step: shown.lowerBound..<shown.upperBound + 1)
            stack.append(strokes.count)
            strokes.append(stroke)
            events.append(.stroke)
        case .clear:
            rememberPresent()
            take(step: shown.upperBound..<shown.upperBound)
            events.append(.clear)
        case .undo:
            if events.last != .undo { rememberPresent() }
            position -= 1
            events.append(.undo)
        case .redo:
            position += 1
            events.append(.redo)
        case .canvas(let width, let height):
            size = CGSize(width: max(size.width, CGFloat(width)), height: max(size.height, CGFloat(height)))
        }
    }

    /// Arrays that grow step by step leave as much again behind them, which the process keeps.
    mutating func reserveCapacity(forStrokes count: Int) {
        strokes.reserveCapacity(count)
        beneath.reserveCapacity(count)
        stack.reserveCapacity(count)
        steps.reserveCapacity(count + 1)
    }

    /// The edits that make this drawing from nothing.
    var edits: [Edit] {
        let canvas: [Edit] = size == .zero ? [] : [.canvas(width: Int(size.width), height: Int(size.height))]
        var rest = strokes[...]
        return canvas
            + events.map { event -> Edit in
                switch event {
                case .stroke: .stroke(rest.removeFirst())
                case .clear: .clear
                case .undo: .undo
                case .redo: .redo
                }
            }
    }

    /// The same drawing and history, without the strokes that have no dabs.
    var withoutEmptyStrokes: Drawing {
        var result = Drawing()
        // For each step that is done or undone, whether the result has it.
        var done: [Bool] = []
        var undone: [Bool] = []
        for edit in edits {
            var isKept = result.isChanged(by: edit)
            switch edit {
            case .stroke, .clear:
                if case .stroke(let stroke) = edit { isKept = !stroke.dabs.isEmpty }
                done.append(isKept)
                undone = []
            case .undo:
                isKept = done.removeLast()
                undone.append(isKept)
            case .redo:
                isKept = undone.removeLast()
                done.append(isKept)
            case .canvas: break
            }
            if isKept { result.apply(edit) }
        }
        return result
    }

    private var present: Moment? { steps[position].last.map { Moment(topStroke: Int32(stack[$0])) } }

    private mutating func rememberPresent() { if let present { moments.append(present) } }

    private mutating func take(step: Range<Int>) {
        stack.removeSubrange(steps[position].upperBound...)
        steps.replaceSubrange((position + 1)..., with: [step])
        position += 1
    }
}
