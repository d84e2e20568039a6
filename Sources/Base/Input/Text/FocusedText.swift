import FingertipGeometry

/// What an input method is told of the text that is being edited.
package struct FocusedText: Equatable, Sendable {
    package enum Purpose: Sendable { case normal, digits, number, phone, url, email, name, password, pin }
    package enum Capitals: Sendable { case none, words, sentences, all }

    /// Changes when the input method has to start afresh.
    package let identity: Int
    package let purpose: Purpose
    package let capitals: Capitals
    /// False where the app brings a keyboard of its own.
    package var wantsInputMethod = true
    /// Rises each time that the user asks for the desktop's keyboard.
    package var keyboardRequests = 0
    package var completes = false
    package var checksSpelling = false
    package var isMultiline = false
    package var surroundings: TextSurroundings?
    /// In the coordinates of the surface.
    package var caret = CGRect.zero

    package init(identity: Int, purpose: Purpose, capitals: Capitals) {
        self.identity = identity
        self.purpose = purpose
        self.capitals = capitals
    }
}

/// The text around a selection, without what is being composed.
package struct TextSurroundings: Equatable, Sendable {
    /// In bytes, for each of the three parts: a Wayland message holds 4,000.
    package static let partLimit = 1200

    /// Stands for each character of a secret. It is one byte long, so what an input method counts in bytes is characters.
    package static let placeholder = "*"

    package let before: String
    package let selected: String
    package let after: String

    package init(before: String, selected: String, after: String) {
        self.before = before
        self.selected = selected
        self.after = after
    }
}
