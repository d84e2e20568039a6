import FingertipInput
import Testing

@testable import FingertipWayland

private func letters(_ layout: KeyLayout) -> [String] { layout.rows.map { $0.map(\.plain).joined() } }

@Test func theKeysOnTheScreenAreThoseOfTheLayout() {
    #expect(Keymap(layouts: "us").layouts.map(letters) == [["qwertyuiop", "asdfghjkl", "zxcvbnm"]])
    let layouts = Keymap(layouts: "de,ru").layouts
    #expect(layouts.map { letters($0)[0].prefix(6) } == ["qwertz", "йцукен"])
    #expect(layouts.map(\.isLatin) == [true, false])
    #expect(layouts[0].decimalSeparator == ",")
}

@Test func lettersOutsideTheThreeRowsFindAPlace() {
    #expect(letters(Keymap(layouts: "de").layouts[0]).joined().contains("ß"))
    #expect(letters(Keymap(layouts: "ru").layouts[0]).joined().count == 33)
}

@Test func aScriptWithoutCapitalsHasNone() { #expect(Keymap(layouts: "ara").layouts.map(\.hasCapitals) == [false]) }
