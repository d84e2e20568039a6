import FingertipGeometry

/// What a font asks for, apart from its size. The nearest installed face is used.
struct FontFace: Hashable {
    enum Width { case condensed, normal, expanded }

    /// The names that stand for whatever the desktop prefers.
    static let sansSerif = "sans-serif", serif = "serif", monospace = "monospace"

    /// Inter, with the heights and nearly the widths of iOS's font, so that layouts made for that fit.
    static let system = "system-ui"
    static let systemAscent: CGFloat = 0.952, systemLineHeight: CGFloat = 1.193

    var family = system
    var weight = UIFont.Weight.regular
    var isItalic = false
    var width = Width.normal
    var hasTabularDigits = false

    var isSystem: Bool { family == Self.system }

    /// The installed families to try. Like iOS's font, Inter has a tighter form for headings, whose tabular
    /// digits are not all of one width.
    func families(atSize size: CGFloat) -> [String] {
        isSystem
            ? (size >= Self.displaySize && !hasTabularDigits ? ["Inter Display"] : []) + ["Inter", Self.sansSerif]
            : [family]
    }

    /// The points to add between letters. They were fitted to the widths that Xcode records for labels.
    func tracking(atSize size: CGFloat) -> CGFloat {
        isSystem && size < Self.displaySize ? -size * (0.0048 * (size - 12)).clamped(to: 0...0.025) : 0
    }

    /// A size of the system font that has the same family as `size`, and has tracking, and so no ligatures, if that has.
    func masterSize(for size: CGFloat) -> CGFloat {
        size >= Self.displaySize ? Self.displaySize : tracking(atSize: size).pangoUnits == 0 ? 12 : 17
    }

    private static let displaySize: CGFloat = 20
}

extension FontFace {
    /// The families that iOS apps count on, since every iPad has them.
    private static let familiesOfIOS = [
        system: [
            "arial", "avenir", "din", "futura", "gillsans", "helvetica", "optima", "pingfang", "sfpro", ".sfui",
            "trebuchet", "verdana", "applesdgothic", "bradleyhand", "chalkboard", "chalkduster", "damascus", "euphemia",
            "galvji", "geeza",
            "heiti", "hiraginosans", "hirakaku", "kailasa", "kohinoor", "markerfelt", "noteworthy", "stheiti",
            "thonburi",
        ],
        serif: [
            "americantypewriter", "baskerville", "didot", "georgia", "hoeflertext", "palatino", "times",
            "academyengraved", "bodoni", "charter", "cochin", "copperplate", "hiramin", "iowan", "papyrus", "partylet",
            "rockwell", "savoye", "snellroundhand", "superclarendon", "zapfino",
        ],
        monospace: ["courier", "menlo"],
    ]
    /// The longer before those that are part of them.
    private static let weightWords: KeyValuePairs<String, UIFont.Weight> = [
        "ultralight": .ultraLight, "thin": .thin, "light": .light, "medium": .medium, "demibold": .semibold,
        "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
    ]

    /// A face of the same kind as one of those, given its name in lower case.
    init?(standingInFor name: String) {
        let name = name.filter { $0 != " " }
        guard let family = Self.familiesOfIOS.first(where: { $0.value.contains(where: name.hasPrefix) })?.key else {
            return nil
        }
        let has = { (word: String) in name.indices.contains { name[$0...].hasPrefix(word) } }
        self.init(
            family: family, weight: Self.weightWords.first { has($0.key) }?.value ?? .regular,
            isItalic: has("italic") || has("oblique"), width: has("condensed") ? .condensed : .normal)
    }
}

extension UIFont.Weight {
    /// In the order of OpenType's weights 100, 200 and so on.
    private static let steps: [Self] = [
        .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
    ]

    init(openType weight: Int) { self = Self.steps[min(max((weight + 50) / 100, 1), Self.steps.count) - 1] }

    var openType: Int {
        let distances = Self.steps.map { abs($0.rawValue - rawValue.clamped(to: -1...1)) }
        return 100 * (1 + (distances.indices.min { distances[$0] < distances[$1] } ?? 0))
    }
}
