/// Keeps what it takes to undo and redo changes. Foundation has no such class on Linux.
@MainActor @preconcurrency
open class UndoManager: NSObject {
    private struct Step {
        weak var target: AnyObject?
        let perform: @MainActor (AnyObject) -> Void
    }

    private struct Group {
        var name = ""
        var steps: [Step] = []
    }

    /// Whether all that is registered while one event is handled is undone as one.
    open var groupsByEvent = true
    /// How many groups are kept; 0 for all.
    open var levelsOfUndo = 0 { didSet { trim() } }
    /// How many groups are open.
    open private(set) var groupingLevel = 0
    /// Whether an undo is under way.
    open private(set) var isUndoing = false
    /// Whether a redo is under way.
    open private(set) var isRedoing = false

    private var undoGroups: [Group] = []
    private var redoGroups: [Group] = []
    private var openGroup = Group()
    private var eventEnd: DelayedAction?
    private var disablings = 0

    /// Makes a manager with nothing to undo.
    public override init() {}

    /// Whether there is something to undo.
    open var canUndo: Bool { !undoGroups.isEmpty || (!openGroup.steps.isEmpty && !isUndoing) }
    /// Whether there is something to redo.
    open var canRedo: Bool { !redoGroups.isEmpty }
    /// The name of what would be undone.
    open var undoActionName: String { openGroup.steps.isEmpty ? undoGroups.last?.name ?? "" : openGroup.name }
    /// The name of what would be redone.
    open var redoActionName: String { redoGroups.last?.name ?? "" }
    /// Whether `registerUndo` has an effect.
    open var isUndoRegistrationEnabled: Bool { disablings == 0 }

    /// Notes how to take back a change. During an undo, it notes the redo. The target is not kept alive.
    open func registerUndo<TargetType: AnyObject>(
        withTarget target: TargetType, handler: @escaping @MainActor (TargetType) -> Void
    ) {
        guard isUndoRegistrationEnabled else { return }
        if !isUndoing, !isRedoing { redoGroups = [] }
        let isAlone = groupingLevel == 0
        if isAlone { beginUndoGrouping() }
        openGroup.steps.append(Step(target: target) { ($0 as? TargetType).map(handler) })
        guard isAlone else { return }
        guard groupsByEvent else { return endUndoGrouping() }
        eventEnd = DelayedAction(after: 0) { [weak self] in self?.endEvent() }
    }

    /// Names the group that is open, or else the last one.
    open func setActionName(_ actionName: String) {
        if groupingLevel > 0 {
            openGroup.name = actionName
        } else if !undoGroups.isEmpty {
            undoGroups[undoGroups.count - 1].name = actionName
        }
    }

    /// Opens a group of changes that are undone as one.
    open func beginUndoGrouping() { groupingLevel += 1 }

    /// Closes the innermost group.
    open func endUndoGrouping() {
        guard groupingLevel > 0 else { return }
        groupingLevel -= 1
        guard groupingLevel == 0 else { return }
        if !openGroup.steps.isEmpty {
            if isUndoing { redoGroups.append(openGroup) } else { undoGroups.append(openGroup) }
        }
        openGroup = Group()
        trim()
    }

    /// Takes back the last group. It does nothing while a group of yours is open.
    open func undo() {
        endEvent()
        guard groupingLevel == 0, let group = undoGroups.popLast() else { return }
        isUndoing = true
        perform(group)
        isUndoing = false
    }

    /// Makes again the changes that were last taken back.
    open func redo() {
        endEvent()
        guard groupingLevel == 0, let group = redoGroups.popLast() else { return }
        isRedoing = true
        perform(group)
        isRedoing = false
    }

    /// Has `registerUndo` do nothing, until a matching `enableUndoRegistration()`.
    open func disableUndoRegistration() { disablings += 1 }

    /// Ends one `disableUndoRegistration()`.
    open func enableUndoRegistration() { disablings = max(0, disablings - 1) }

    /// Forgets everything.
    open func removeAllActions() {
        removeSteps { _ in true }
        disablings = 0
    }

    /// Forgets the changes of one target.
    open func removeAllActions(withTarget target: Any) { removeSteps { $0.target === target as AnyObject } }

    /// Notes a method that undoes what is being done. The target is not held; the object is.
    open func registerUndo(withTarget target: Any, selector: Selector, object anObject: Any?) {
        registerUndo(withTarget: target as AnyObject) { _ = selector.send(to: $0, from: anObject, event: nil) }
    }

    private func removeSteps(where isRemoved: (Step) -> Bool) {
        func remaining(of groups: [Group]) -> [Group] {
            groups.map { Group(name: $0.name, steps: $0.steps.filter { !isRemoved($0) }) }.filter { !$0.steps.isEmpty }
        }
        undoGroups = remaining(of: undoGroups)
        redoGroups = remaining(of: redoGroups)
        openGroup.steps.removeAll(where: isRemoved)
    }

    private func endEvent() {
        guard let end = eventEnd.take() else { return }
        end.cancel()
        endUndoGrouping()
    }

    private func perform(_ group: Group) {
        beginUndoGrouping()
        openGroup.name = group.name
        for step in group.steps.reversed() { step.target.map(step.perform) }
        endUndoGrouping()
    }

    private func trim() { if levelsOfUndo > 0 { undoGroups = undoGroups.suffix(levelsOfUndo) } }
}
