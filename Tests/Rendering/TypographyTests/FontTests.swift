import FingertipTestSupport
import Testing

@Test func aFontIsFoundByAnyOfItsNamesOrNotAtAll() {
    #expect(UIFont(name: "No Such Font", size: 12) == nil)
    #expect(UIFont(name: "dejavu serif", size: 12)?.fontName == "DejaVuSerif")
    #expect(UIFont(name: "DejaVuSans-Bold", size: 12)?.fontName == "DejaVuSans-Bold")
    #expect(UIFont(name: "DejaVu Sans Mono Bold", size: 12)?.familyName == "DejaVu Sans Mono")
    #expect(UIFont.fontNames(forFamilyName: "DejaVu Serif").contains("DejaVuSerif-Bold"))
}

@Test func advancesAreNotRounded() throws {
    // In DejaVu Sans an i is 569 of 2,048 units wide, and an H 1,493 tall.
    let font = try #require(UIFont(name: "DejaVu Sans", size: 17))
    #expect(abs(TextLayout(String(repeating: "i", count: 100), font: font).size.width - 1700 * 569 / 2048) < 0.2)
    #expect(abs(font.capHeight - 17 * 1493 / 2048) < 1)
}

@Test func aDescriptorMakesRelatedFonts() throws {
    let body = UIFontDescriptor.preferredFontDescriptor(withTextStyle: .body)
    let bold = try #require(body.withSymbolicTraits(.traitBold))
    #expect(UIFont(descriptor: bold, size: 0) == .boldSystemFont(ofSize: 17))
    #expect(bold.withDesign(.monospaced)?.symbolicTraits == [.traitBold, .traitMonoSpace])
    #expect(body.withDesign(.rounded)?.pointSize == body.pointSize)
    let light = body.addingAttributes([.traits: [UIFontDescriptor.TraitKey.weight: UIFont.Weight.light]])
    #expect(UIFont(descriptor: light, size: 9) == .systemFont(ofSize: 9, weight: .light))
    #expect(
        UIFont(descriptor: UIFontDescriptor(fontAttributes: bold.fontAttributes), size: 0)
            == .boldSystemFont(ofSize: 17))
}

@Test func monospacedDigitsHaveOneWidth() {
    let font = UIFont.monospacedDigitSystemFont(ofSize: 40, weight: .regular)
    #expect(TextLayout("1111", font: font).size.width ~= TextLayout("8080", font: font).size.width)
}

@Test(.enabled(if: UIFont.isAnyInstalled(for: "🥦"))) func emojiKeepTheirColours() {
    let image = UIImage.drawn(60, 60) {
        TextLayout("🥦", font: .systemFont(ofSize: 40)).lines.draw(in: rect(0, 0, 60, 60), color: .black, context: $0)
    }
    #expect(image.box { $0.alpha == 1 && $0.green > $0.red + 0.1 }.width > 20)
}

@Test(arguments: [
    (["LANG": "de_DE.UTF-8"], ["de-DE"]), (["LANG": "de_DE", "LC_MESSAGES": "fr_FR@euro"], ["fr-FR"]),
    (["LANGUAGE": "pt_BR::ar", "LANG": "en_US.UTF-8"], ["pt-BR", "ar", "en-US"]), (["LANG": "C.UTF-8"], []),
])
func theUsersLanguagesComeInGettextsOrder(variables: [String: String], tags: [String]) {
    #expect(UserLanguage.tags { variables[$0] } == tags)
}
