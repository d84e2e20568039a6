/// The letters of one keyboard layout, row by row.
package struct KeyLayout: Equatable, Sendable {
    package struct Letter: Equatable, Sendable {
        package let plain: String
        package let shifted: String

        package init(plain: String, shifted: String) {
            self.plain = plain
            self.shifted = shifted
        }
    }

    /// For when xkb has no layout to give.
    package static let latin = KeyLayout(
        rows: ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map {
            $0.map { Letter(plain: String($0), shifted: $0.uppercased()) }
        })

    package let rows: [[Letter]]
    package let decimalSeparator: String

    package init(rows: [[Letter]], decimalSeparator: String = ".") {
        self.rows = rows
        self.decimalSeparator = decimalSeparator
    }

    package var isLatin: Bool { rows.joined().contains { $0.plain == "a" } }
    package var hasCapitals: Bool { rows.joined().contains { $0.shifted.first?.isUppercase == true } }
}
