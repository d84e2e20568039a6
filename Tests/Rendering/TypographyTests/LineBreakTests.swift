import FingertipTestSupport
import Testing

@Test(arguments: [
    (NSLineBreakMode.byWordWrapping, ["one two", "three"]), (.byCharWrapping, ["one two t", "hree four"]),
    (.byClipping, ["one two", "three four five"]), (.byTruncatingTail, ["one two", "three fo…"]),
    (.byTruncatingHead, ["one two", "…our five"]), (.byTruncatingMiddle, ["one two", "thre…five"]),
])
func theLineBreakModeSaysWhatGivesWay(mode: NSLineBreakMode, lines: [String]) {
    let font = UIFont.monospacedSystemFont(ofSize: 20, weight: .regular)
    let width = TextLayout("123456789", font: font).size.width
    #expect(TextLayout("one two three four five", font: font, width: width, lineLimit: 2, mode: mode).texts == lines)
}

@Test(arguments: [
    (NSLineBreakMode.byTruncatingTail, "one…"), (.byTruncatingHead, "…three"), (.byTruncatingMiddle, "one…three"),
])
func paragraphsThatAreLeftOutShowAsAnEllipsis(mode: NSLineBreakMode, line: String) {
    #expect(TextLayout("one\ntwo\nthree", width: 500, lineLimit: 1, mode: mode).texts == [line])
}

@Test func theTailOfHebrewIsOnTheLeft() {
    #expect(TextLayout("קפה הפוך גדול עם חלב סויה", width: 90, lineLimit: 1).lines.first?.visualRuns.first == "…")
}

@Test(arguments: [CGFloat.nan, .infinity, -5, 0, 1e300])
func noNumberOrCharacterTraps(number: CGFloat) {
    let font = UIFont.systemFont(ofSize: number, weight: UIFont.Weight(number))
    let layout = TextLayout("a\0b\u{202e} \u{feff}c\r\n", font: font, width: number)
    _ = UIImage.drawn(20, 20) { layout.lines.draw(in: rect(number, 0, number, 9), color: .black, context: $0) }
    #expect(layout.size.isFinite)
    #expect(layout.lines.count >= 2)
}

@Test(arguments: 0..<6) func aFlowThatWasEditedEqualsAFreshOne(seed: Int) {
    var random = SeededRandom(seed: seed)
    let words = ["a ", "finger ", "touch ", "שלום ", "天気", "wonderfully ", "é", "\r"] + (seed < 3 ? ["\n"] : [])
    func phrase(_ count: Int) -> String {
        (0..<count).map { _ in random.pick(random.chance(0.97) ? Array(words.prefix(3)) : words) }.joined()
    }
    func flow(_ text: StyledText) -> TextFlow {
        // With the system font's tracking, Pango 1.56 may break a line that only just fits differently at a piece's start.
        TextFlow(text, font: UIFont(name: "sans-serif", size: 17)!, format: ParagraphFormat(), width: 300)
    }
    let edited = flow(StyledText(phrase(1500)))
    for step in 0..<24 {
        let start = edited.text.string.scalarStart(at: random.below(edited.text.length))
        let end = edited.text.string.scalarStart(at: start + random.below(step % 5 == 0 ? 900 : 4))
        edited.replace(start..<end, with: StyledText(phrase(random.below(step % 4 == 0 ? 200 : 2))))
        _ = edited.line(containing: random.below(edited.text.length))
        guard step % 4 == 3 else { continue }
        let fresh = flow(edited.text)
        #expect(edited.lines.map(\.range) == fresh.lines.map(\.range))
        #expect(edited.estimatedHeight == fresh.estimatedHeight)
    }
}
