/// One step of an input method. It removes what was being composed, deletes, commits, and shows a new composition.
package struct TextEdit: Equatable, Sendable {
    /// Of UTF-8, counted from the ends of the selection.
    package var bytesDeletedBefore = 0, bytesDeletedAfter = 0
    package var committed: String
    package var composition: String
    /// In bytes from the start of the composition; nil for its end.
    package var caret: Int?

    package init(committed: String = "", composition: String = "") {
        self.committed = committed
        self.composition = composition
    }
}
