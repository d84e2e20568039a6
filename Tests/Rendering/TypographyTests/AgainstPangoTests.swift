import CFingertipPango
import FingertipTestSupport
import Testing

/// Pango's own layout of a whole text, with none of our code.
private struct Reference {
    var starts: [Int] = []
    var widths: [Double] = []
    var runs: [[String]] = []

    init(_ text: String, width: Int32) {
        let fonts = pango_cairo_font_map_new()
        let context = pango_font_map_create_context(fonts)
        let options = cairo_font_options_create()
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT)
        pango_cairo_context_set_font_options(context, options)
        pango_context_set_round_glyph_positions(context, 0)
        pango_context_set_language(context, pango_language_from_string("en"))
        let layout = pango_layout_new(context)
        pango_layout_set_font_description(layout, pango_font_description_from_string("sans-serif 17px"))
        pango_layout_set_width(layout, width * 1024)
        pango_layout_set_text(layout, text, -1)
        for index in 0..<pango_layout_get_line_count(layout) {
            let line = pango_layout_get_line(layout, index)!
            var extents = PangoRectangle()
            pango_layout_line_get_extents(line, nil, &extents)
            starts.append(Int(line.pointee.start_index))
            widths.append(Double(extents.width) / 1024)
            let nodes = line.pointee.runs.map { Array(sequence(first: $0) { $0.pointee.next }) } ?? []
            let items = nodes.map { $0.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee.item.pointee }
            runs.append(items.map { text.text(in: Int($0.offset)..<Int($0.offset + $0.length)) })
        }
    }
}

/// The system's font has a tracking of its own, which Pango knows nothing of.
private var plainFont: UIFont { UIFont(name: "sans-serif", size: 17)! }

private let samples = [
    "The quick brown fox pays 10\u{a0}000\u{a0}€ for a well-known ice-cream.\n\nAVATAR office\r\nend",
    "قهوة بالحليب 19.00 ريال مع الضريبة المضافة", "קפה הפוך 19.00 שקלים (Latte) כולל מס",
    "Order قهوة عربية for 19.00 today", "今日は天気がいいですね。「コーヒー」を一杯ください、お願いします。",
    "这是一个没有空格的句子，它应该在任何两个字之间换行。", "ภาษาไทยไม่มีช่องว่างระหว่างคำแต่ต้องตัดบรรทัดให้ถูกต้อง",
    "हिन्दी में क्षत्रिय और श्री लिखना कठिन है", "👨‍👩‍👧 🇩🇪 👍🏽 coffee ☕️ for two 👩‍🚀 please",
]

@Test(arguments: samples, [130, 210, 2000] as [Int32])
func linesAndTheirOrderAreThoseOfPango(text: String, width: Int32) {
    let reference = Reference(text, width: width)
    let lines = TextLayout(text, font: plainFont, width: CGFloat(width)).lines
    #expect(lines.map(\.range.lowerBound) == reference.starts)
    #expect(lines.map(\.visualRuns) == reference.runs)
    #expect(zip(lines, reference.widths).allSatisfy { abs($0.neededWidth - $1) < 0.01 })
}

@Test(arguments: [samples[0].prefix(50), samples[1][...], samples[4][...], samples[6][...]])
func aParagraphThatIsShapedInPiecesBreaksAsAWholeOneDoes(sentence: Substring) {
    let text = String(repeating: sentence + " ", count: 120)
    #expect(
        TextLayout(text, font: plainFont, width: 333).lines.map(\.range.lowerBound)
            == Reference(text, width: 333).starts)
}

@Test func aPriceInArabicKeepsItsDigitsAndTheFirstWordIsRightmost() throws {
    let line = try #require(TextLayout("قهوة 19.00 ريال").lines.first)
    #expect(line.visualRuns.map { $0.filter { $0 != " " } }.filter { !$0.isEmpty } == ["ريال", "19.00", "قهوة"])
    #expect(line.spans(of: 9..<10)[0].lowerBound < line.spans(of: 13..<14)[0].lowerBound)
    #expect(line.frame(in: 500).maxX ~= 500)
}

@Test func aNoBreakSpaceHoldsWordsTogether() {
    let width = TextLayout("pay 10 00").size.width
    #expect(TextLayout("pay 10\u{a0}000", width: width).texts == ["pay", "10\u{a0}000"])
}
