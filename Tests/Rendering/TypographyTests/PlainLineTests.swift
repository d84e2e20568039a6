import FingertipRaster
import FingertipTestSupport
import Testing

/// A clear background shows nothing, and sends a line through Pango's layout and cairo.
@MainActor @Test(arguments: 0..<60) func aPlainLineLooksAsPangoWouldHaveIt(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let size: CGFloat = random.pick([9, 11, 13, 17, 19.5, 28])
    let fonts: [UIFont] = [
        .systemFont(ofSize: size), .boldSystemFont(ofSize: size), .italicSystemFont(ofSize: size),
        .monospacedDigitSystemFont(ofSize: size, weight: .regular), try #require(UIFont(name: "serif", size: size)),
    ]
    let words = [
        "AVATAR", "office", "12:47", "-> 3x4", "(€)", "Wj,", "1/2", "$9.99", "fly_", "Te  ",
        "Café", "Größe", "l’œuf…", "3,20\u{a0}€", "Łódź", "“Tä” – µ",
    ]
    let text = (0...random.below(3)).map { _ in random.pick(words) }.joined(separator: " ")
    let plain: [NSAttributedString.Key: Any] = [.font: random.pick(fonts), .foregroundColor: UIColor.brown]
    let format = UIGraphicsImageRendererFormat()
    format.scale = random.pick([1, 1.5, 2])
    let results = [plain, plain.merging([.backgroundColor: UIColor.clear]) { $1 }].map { attributes in
        let string = NSAttributedString(string: text, attributes: attributes)
        let image = UIGraphicsImageRenderer(size: CGSize(width: 400, height: 50), format: format).image { _ in
            string.draw(at: point(3.3, 4))
        }
        return (size: string.size(), bytes: Array(image.cgImage?.dataProvider?.data ?? Data()))
    }
    #expect(abs(results[0].size.width - results[1].size.width) < 0.03, "\(text)")
    #expect(results[0].size.height == results[1].size.height, "\(text)")
    #expect(results[0].bytes.contains { $0 != 0 })
    // Where two glyphs share a pixel, cairo adds their cover, and we lay one over the other. cairo 1.18 may also cut
    // the last column off a line.
    let differences = zip(results[0].bytes, results[1].bytes).map { abs(Int($0) - Int($1)) }.filter { $0 > 2 }
    #expect(differences.count { $0 > 64 } <= 48, "\(text)")
    #expect(differences.count <= 16 * text.count, "\(text)")
}

@MainActor @Test(arguments: 0..<20) func aNumberIsAsWideAsPangoWouldHaveIt(seed: Int) {
    var random = SeededRandom(seed: seed)
    let size: CGFloat = random.pick([12, 17, 20])
    let font: UIFont = random.pick([
        .systemFont(ofSize: size), .boldSystemFont(ofSize: size),
        .monospacedDigitSystemFont(ofSize: size, weight: .regular),
    ])
    let text = String((0..<60).map { _ in random.pick(Array("0123456789%&'()*+,-./:")) })
    #expect(
        text.size(withAttributes: [.font: font])
            == text.size(withAttributes: [.font: font, .backgroundColor: UIColor.clear]))
}

@Test(
    arguments: [
        ("one\n", "one\ntwo", 4..<4, "two"), ("b\nc", "a\nb\nc", 0..<0, "a\n"), ("aéz", "aèz", 1..<3, "è"),
        ("aé", "aũ", 1..<3, "ũ"), ("aaa", "aa", 2..<3, ""), ("", "x", 0..<0, "x"),
    ] as [(String, String, Range<Int>, String)])
func aChangeIsAsShortAsItsEndsAllow(old: String, new: String, range: Range<Int>, replacement: String) {
    let change = StyledText(old).change(to: StyledText(new))
    #expect(change.range == range)
    #expect(change.replacement.string == replacement)
    let red = StyledText(new, TextAttributes([.foregroundColor: UIColor.red]))
    #expect(StyledText(old).change(to: red).replacement == red)
}
