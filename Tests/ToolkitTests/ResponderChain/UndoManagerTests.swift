import FingertipTesting
import Testing

@MainActor
struct UndoManagerTests {
    @MainActor private final class Counter {
        let history = UndoManager()
        var value = 0 { didSet { history.registerUndo(withTarget: self) { $0.value = oldValue } } }
    }

    @Test func theChangesOfOneEventAreUndoneAndRedoneAsOne() {
        let screen = TestScreen(view: UIView())
        let counter = Counter()
        counter.value = 1
        screen.wait(0.1)
        counter.value = 2
        counter.value = 3
        counter.history.setActionName("Count")
        counter.history.undo()
        #expect(counter.value == 1)
        #expect(counter.history.redoActionName == "Count")
        counter.history.redo()
        #expect(counter.value == 3)
        counter.history.undo()
        counter.value = 9
        #expect(!counter.history.canRedo)
    }

    @Test func onlyTheLastLevelsAreKept() {
        let counter = Counter()
        counter.history.groupsByEvent = false
        counter.history.levelsOfUndo = 2
        for value in 1...5 { counter.value = value }
        while counter.history.canUndo { counter.history.undo() }
        #expect(counter.value == 3)
    }
}
