import CFingertipPango

/// Shapes numbers from pairs of figures, each of which is shaped only once. Numbers are what changes from frame to
/// frame, so no store of whole lines would have them.
///
/// It suits a font in which nothing but kerning joins figures, as the system font.
struct FigurePairs {
    private static let figures = UInt8(ascii: "%")...UInt8(ascii: ":")
    /// One more column is for a figure that nothing follows.
    private static let rowLength = figures.count + 1

    /// The first glyph of each pair.
    private var known: [PangoGlyphInfo?] = []

    /// Whether text has only digits and signs such as `%+,-./:`.
    static func suits(_ text: String) -> Bool { text.utf8.allSatisfy(figures.contains) }

    /// Calls `body` with what shaping the whole text would give for each figure.
    mutating func forEachGlyph(of text: String, in face: PlainFace, _ body: (PangoGlyphInfo) -> Void) {
        if known.isEmpty { known = Array(repeating: nil, count: Self.figures.count * Self.rowLength) }
        var rest = text.utf8.makeIterator()
        var next = rest.next()
        while let figure = next {
            next = rest.next()
            let place = Self.number(of: figure) * Self.rowLength + (next.map(Self.number) ?? Self.figures.count)
            if known[place] == nil {
                known[place] = face.shape(String(decoding: [figure, next].compactMap(\.self), as: UTF8.self)).first
            }
            known[place].map(body)
        }
    }

    private static func number(of figure: UInt8) -> Int { Int(figure - figures.lowerBound) }
}
