/// Which keys are shown, and whether Shift is on.
struct KeyboardState: Equatable {
    enum Shift { case off, once, locked }

    var layouts = [KeyLayout.latin]
    var page = KeyPage.letters
    var shift = Shift.off
    var type = UIKeyboardType.default
    var needsLatin = false
    /// Counts the presses of the globe.
    var layoutTurn = 0

    var isShifted: Bool { shift != .off }
    var rows: [[Key]] { page.rows(for: type, layout: layout, offersLayouts: usableLayouts.count > 1) }
    /// The same on every page, so that the keyboard keeps its height.
    var rowCount: Int { page.isPad ? 4 : (usableLayouts.map(\.rows.count).max() ?? 3) + 1 }

    private var layout: KeyLayout { usableLayouts[layoutTurn % usableLayouts.count] }

    /// Latin is always among them, and comes first for addresses and passwords.
    private var usableLayouts: [KeyLayout] {
        let all = layouts.contains(where: \.isLatin) ? layouts : layouts + [.latin]
        return needsLatin ? all.filter(\.isLatin) + all.filter { !$0.isLatin } : all
    }

    /// Turns Shift on where a capital is due after this text, and off elsewhere.
    mutating func capitalize(_ capitals: FocusedText.Capitals, after text: Substring) {
        guard shift != .locked else { return }
        let startsWord = text.last?.isWhitespace ?? true
        let isDue =
            switch capitals {
            case .none: false
            case .all: true
            case .words: startsWord
            case .sentences: startsWord && text.last { $0 != " " }.map { $0.isNewline || ".?!".contains($0) } ?? true
            }
        // In a script without capitals, Shift gives other letters.
        shift = isDue && layout.hasCapitals ? .once : .off
    }
}
