import FingertipSourceSupport
import FingertipTestSupport
import Testing

@MainActor
struct FoundationTests {
    private let english = Locale(identifier: "en_US")
    private let german = Locale(identifier: "de_DE")
    @Test func markdownGivesIntentsAndLinks() throws {
        let text = try AttributedString(
            markdown: "# Terms\r\n\r\n1. **Pay** _now_\r\n2. See [this](a.html) ~~x~~",
            baseURL: URL(string: "https://example.org/"))
        #expect(
            text.runs.map { String(text[$0.range].characters) } == [
                "Terms", "Pay", " ", "now", "See ", "this", " ", "x",
            ])
        #expect(text.runs.compactMap(\.inlinePresentationIntent) == [.stronglyEmphasized, .emphasized, .strikethrough])
        #expect(text.runs.compactMap(\.link?.absoluteString) == ["https://example.org/a.html"])
        #expect(text.runs.first?.presentationIntent?.components.map(\.kind) == [.header(level: 1)])
        #expect(
            text.runs.last?.presentationIntent?.components.map(\.kind) == [
                .paragraph, .listItem(ordinal: 2), .orderedList,
            ])
        #expect(try AttributedString(markdown: String(repeating: "> ", count: 20000) + "a").characters.count == 1)

        for source in ["# a\n\n    - _b_  \nhttps://example.org\n", "", " ", "**b**"] {
            let inline = try AttributedString(
                markdown: source, options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace))
            #expect(String(inline.characters) == source.filter { !"_*".contains($0) })
        }
    }

    @Test func aGuestsNameIsNoMarkdown() {
        let name = "*[x](https://evil.example)*"
        let text = AttributedString(localized: "Hello **\(name)**!")
        #expect(String(text.characters) == "Hello \(name)!")
        #expect(text.runs.compactMap(\.link).isEmpty)
    }

    @Test func aLabelShowsMarkdownInItsOwnFont() throws {
        func width(_ set: (UILabel) throws -> Void) rethrows -> CGFloat {
            let label = UILabel()
            label.font = .systemFont(ofSize: 30)
            try set(label)
            return label.intrinsicContentSize.width
        }
        let bold = width {
            $0.attributedText = NSAttributedString(
                string: "Welcome", attributes: [.font: UIFont.systemFont(ofSize: 30, weight: .bold)])
        }
        #expect(try width { $0.attributedText = try NSAttributedString(markdown: "**Welcome**") } == bold)
    }

    @Test func attributesCrossBothWays() {
        var text = AttributedString("ab", attributes: AttributeContainer([.underlineStyle: 1, .kern: 2]))
        text.backgroundColor = .red
        let bridged = NSMutableAttributedString(text)
        #expect(bridged.attribute(.underlineStyle, at: 0, effectiveRange: nil) as? Int == 1)
        #expect(AttributedString(bridged) == text)
        #expect(text.kern == 2)
    }

    @Test func datesAreToldRelatively() {
        let formatter = RelativeDateTimeFormatter()
        let now = Date(timeIntervalSinceReferenceDate: 1e8)
        formatter.locale = english
        #expect(
            [-7300, -0.1, 90, 1_296_000].map { formatter.localizedString(for: now + $0, relativeTo: now) } == [
                "2 hours ago", "0 seconds ago", "in 1 minute", "in 2 weeks",
            ])
        formatter.locale = german
        formatter.dateTimeStyle = .named
        formatter.formattingContext = .beginningOfSentence
        #expect(formatter.localizedString(from: DateComponents(day: -1)) == "Gestern")
    }

    @Test func durationsAreWrittenInEachStyle() {
        let formatter = DateComponentsFormatter()
        formatter.calendar?.locale = english
        let styles: [DateComponentsFormatter.UnitsStyle] = [.abbreviated, .short, .full, .spellOut, .positional]
        let texts = styles.map { style in
            formatter.unitsStyle = style
            return formatter.string(from: 3900)
        }
        #expect(texts == ["1h 5m", "1 hr, 5 min", "1 hour, 5 minutes", "one hour, five minutes", "1:05:00"])
        formatter.allowedUnits = [.minute, .second]
        formatter.zeroFormattingBehavior = .pad
        #expect([7, 3900, -61, .nan].map(formatter.string(from:)) == ["00:07", "65:00", "-01:01", nil])
        formatter.allowedUnits = []
        formatter.zeroFormattingBehavior = .default
        formatter.unitsStyle = .full
        formatter.maximumUnitCount = 1
        formatter.calendar?.locale = german
        #expect([6000, 0].map(formatter.string(from:)) == ["2 Stunden", "0 Sekunden"])
    }

    @Test func measurementsTakeTheLocalesUnits() {
        let formatter = MeasurementFormatter()
        let walk = Measurement(value: 1500, unit: UnitLength.meters)
        formatter.locale = english
        #expect(formatter.string(from: walk) == "0.932 mi")
        #expect(formatter.string(from: Measurement(value: 20, unit: UnitTemperature.celsius)) == "68°F")
        formatter.locale = german
        formatter.unitStyle = .long
        formatter.unitOptions = .providedUnit
        #expect(formatter.string(from: walk) == "1.500 Meter")
        #expect(formatter.string(from: UnitMass.grams) == "Gramm")
        formatter.unitOptions = [.providedUnit, .naturalScale]
        #expect(formatter.string(from: walk) == "1,5 Kilometer")
        #expect(walk.formatted(.measurement(width: .abbreviated).locale(german)) == "1,5 km")
        #expect(
            walk.formatted(
                .measurement(width: .wide, numberFormatStyle: .number.precision(.fractionLength(1))).locale(english))
                == "4,921.3 feet")
    }

}
