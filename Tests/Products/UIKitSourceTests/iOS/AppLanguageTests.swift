import FingertipTesting
import Testing
import UIKit

@MainActor struct AppLanguageTests {
    @Test func aLanguageThatTheAppChoosesCountsAtOnce() {
        let field = UITextField(frame: CGRect(x: 0, y: 0, width: 200, height: 40))
        let screen = TestScreen(view: UIView())
        screen.window.addSubview(field)
        let date = Date(timeIntervalSinceReferenceDate: 86400 * 64.5)
        field.becomeFirstResponder()
        screen.settle()
        UserDefaults.standard.set(["de"], forKey: "AppleLanguages")
        defer { UserDefaults.standard.removeObject(forKey: "AppleLanguages") }
        screen.settle()
        #expect(screen.place(ofKey: "Ö") != nil)
        #expect(Locale.current.identifier == "de")
        #expect(ListFormatter.localizedString(byJoining: ["a", "b"]) == "a und b")
        #expect(date.formatted(.dateTime.month(.wide)) == "März")
        #expect(date.formatted(.dateTime.month(.wide).locale(Locale(identifier: "en"))) == "March")
        #expect(1234.5.formatted() == "1.234,5")
        #expect(1234.formatted(.number) == "1.234")
        #expect(DateFormatter().monthSymbols[0] == "Januar")
        #expect(Calendar.current.firstWeekday == 2)
        UserDefaults.standard.set(["ar"], forKey: "AppleLanguages")
        screen.settle()
        #expect(screen.place(ofKey: "ض") != nil)
        #expect(field.effectiveUserInterfaceLayoutDirection == .rightToLeft)
    }
}
