// These are extensions because the controls themselves do without Foundation.

extension UILabel {
    /// The text with its attributes.
    public var attributedText: NSAttributedString? {
        get { text == nil ? nil : .from(shown.content, font: shown.baseFont, color: shown.baseColor) }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.attributedText = newValue } }

            text = newValue?.string
            shown.content = newValue?.styledText ?? StyledText()
        }
    }
}

extension UIButton {
    /// Sets a title with attributes for a state. It is shown in place of any plain one.
    public func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        styledTitles[state] = title.map { NSAttributedString(attributedString: $0) }
    }

    /// Returns the title with attributes for a state.
    public func attributedTitle(for state: State) -> NSAttributedString? {
        Self.value(in: styledTitles, for: state) as? NSAttributedString
    }

    /// The title with attributes that is shown.
    public var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
}
