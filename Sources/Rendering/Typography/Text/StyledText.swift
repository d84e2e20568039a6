import FingertipCollections
import FingertipEnvironment
import FingertipGeometry
import FingertipGraphics

/// The look of a stretch of text. What is nil is left to whoever shows it.
package struct TextAttributes: Equatable {
    /// A line under or through text.
    package struct Rule: Equatable {
        package var isDouble: Bool
        package var color: UIColor?

        package init(isDouble: Bool = false, color: UIColor? = nil) {
            self.isDouble = isDouble
            self.color = color
        }
    }

    package struct Shadow: Equatable {
        var offset: CGSize
        var blur: CGFloat
        var color: UIColor
    }

    /// Whatever else an app has attached to the text, which is kept for it.
    package struct Baggage: Equatable {
        package let contents: AnyObject

        package init(_ contents: AnyObject) { self.contents = contents }

        package static func == (a: Self, b: Self) -> Bool { a.contents === b.contents }
    }

    package var font: UIFont?
    package var color: UIColor?
    package var background: UIColor?
    package var underline: Rule?
    package var strike: Rule?
    /// Points added after each character; 0 also turns off the font's own kerning.
    package var kern: CGFloat?
    package var baselineOffset: CGFloat = 0
    package var paragraph: ParagraphFormat?
    package var link: URL?
    package var attachment: NSTextAttachment?
    package var shadow: Shadow?

    /// In hundredths of the font's size. If it is positive, the letters are hollow.
    package var strokeWidth: CGFloat = 0
    package var strokeColor: UIColor?
    /// What Markdown has asked for, over whichever font the text has.
    package var intent: InlinePresentationIntent = []
    package var isHighlighted = false
    var highlightScheme: NSAttributedString.TextHighlightColorScheme?
    package var baggage: Baggage?

    package init() {}

    /// The font that it is shown in.
    func font(or defaultFont: UIFont) -> UIFont { intent.applied(to: font ?? defaultFont) }

    /// Whether no more than a font and a colour decide how its letters look.
    var isPlain: Bool {
        background == nil && underline == nil && strike == nil && kern == nil && baselineOffset == 0
            && attachment == nil
            && shadow == nil && strokeWidth == 0 && !intent.contains(.strikethrough)
    }

    var hasDynamicColors: Bool {
        color?.isDynamic == true || background?.isDynamic == true || strokeColor?.isDynamic == true
            || underline?.color?.isDynamic == true || strike?.color?.isDynamic == true
    }

    mutating func resolveColors(for traits: Traits) {
        func resolved(_ color: UIColor?) -> UIColor? { color.map { UIColor(cgColor: $0.cgColor(for: traits)) } }
        color = resolved(color)
        background = resolved(background)
        strokeColor = resolved(strokeColor)
        if let rule = underline { underline?.color = resolved(rule.color) }
        if let rule = strike { strike?.color = resolved(rule.color) }
    }
}

/// Text with attributes, as a value. Like Pango, it counts places in bytes of UTF-8.
package struct StyledText: Equatable {
    package struct Run: Equatable {
        package var range: Range<Int>
        package var attributes: TextAttributes
    }

    package private(set) var string: String
    /// They cover the text, and neighbours differ.
    package private(set) var runs: [Run]

    package init(_ string: String = "", _ attributes: TextAttributes = TextAttributes()) {
        self.string = string
        runs = string.isEmpty ? [] : [Run(range: 0..<string.utf8.count, attributes: attributes)]
    }

    /// Unlike strings, two spellings of one accented letter differ: their places do.
    package static func == (a: Self, b: Self) -> Bool { a.string == b.string && a.runs == b.runs }

    package var length: Int { string.utf8.count }
    package var isEmpty: Bool { string.isEmpty }

    package subscript(range: Range<Int>) -> StyledText {
        guard range != 0..<length else { return self }
        var part = StyledText()
        part.string = string.text(in: range)
        if !range.isEmpty { part.runs = runs(in: range) }
        return part
    }

    /// The attributes of the character at a place; at the end, those of the last.
    package func attributes(at offset: Int) -> TextAttributes? {
        runs.isEmpty ? nil : runs[min(indexOfRun(at: offset), runs.count - 1)].attributes
    }

    package mutating func append(_ other: StyledText) {
        for run in other.runs { addRun(run.range.moved(by: length), run.attributes) }
        string += other.string
    }

    package mutating func replace(_ range: Range<Int>, with other: StyledText) {
        let rest = self[range.upperBound..<length]
        self = self[0..<range.lowerBound]
        append(other)
        append(rest)
    }

    /// Returns the one replacement that makes `other` of this text, as short as their ends allow.
    package func change(to other: StyledText) -> (range: Range<Int>, replacement: StyledText) {
        let common = string.commonEnds(with: other.string)
        var head = string.scalarStart(at: common.head)
        var tail = length - string.scalarStart(at: length - common.tail)
        if tail > common.tail || !hasSameRuns(in: length - tail..<length, as: other, from: other.length - tail) {
            tail = 0
        }
        if !hasSameRuns(in: 0..<head, as: other, from: 0) { head = 0 }
        return (head..<length - tail, other[head..<other.length - tail])
    }

    private func hasSameRuns(in range: Range<Int>, as other: StyledText, from start: Int) -> Bool {
        runs(in: range) == other.runs(in: start..<start + range.count)
    }

    func runs(touching range: Range<Int>) -> ArraySlice<Run> {
        runs[indexOfRun(at: range.lowerBound)...].prefix { $0.range.lowerBound < range.upperBound }
    }

    /// Their places count from the start of the range.
    private func runs(in range: Range<Int>) -> [Run] {
        runs(touching: range).map {
            Run(range: $0.range.clamped(to: range).moved(by: -range.lowerBound), attributes: $0.attributes)
        }
    }

    package mutating func restyle(_ change: (inout TextAttributes) -> Void) {
        let old = runs
        runs = []
        for var run in old {
            change(&run.attributes)
            addRun(run.range, run.attributes)
        }
    }

    private mutating func addRun(_ range: Range<Int>, _ attributes: TextAttributes) {
        guard !range.isEmpty else { return }
        if let last = runs.last, last.attributes == attributes {
            runs[runs.count - 1].range = last.range.lowerBound..<range.upperBound
        } else {
            runs.append(Run(range: range, attributes: attributes))
        }
    }

    private func indexOfRun(at offset: Int) -> Int { runs.partitionIndex { $0.range.upperBound > offset } }
}

extension Range<Int> {
    package init(at place: Int) { self = place..<place }

    package init(between a: Int, and b: Int) { self = Swift.min(a, b)..<Swift.max(a, b) }

    package func moved(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}
