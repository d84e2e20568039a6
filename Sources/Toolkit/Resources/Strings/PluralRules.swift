/// Which plural form a number takes, by the rules of Unicode's CLDR.
///
/// Foundation has ICU inside it, but under names that differ between toolchains.
enum PluralRules {
    static func category(of number: Double, in tag: String) -> String {
        let language = tag.prefix { $0 != "-" }
        guard let count = Int(exactly: abs(number)) else { return category(ofFraction: abs(number), in: language) }
        let units = count % 10
        let hundreds = count % 100
        let isFew = (2...4).contains(units) && !(12...14).contains(hundreds)
        let endsInOne = units == 1 && hundreds != 11
        let choices: KeyValuePairs<String, Bool> =
            switch language {
            case "id", "ja", "km", "ko", "lo", "ms", "my", "th", "vi", "yue", "zh": [:]
            case "pt" where tag == "pt-pt": ["one": count == 1]
            case "am", "bn", "fa", "fr", "gu", "hi", "hy", "kn", "pa", "pt", "zu": ["one": count <= 1]
            case "be", "ru", "uk": ["one": endsInOne, "few": isFew, "many": true]
            case "bs", "hr", "sr": ["one": endsInOne, "few": isFew]
            case "pl": ["one": count == 1, "few": isFew, "many": true]
            case "cs", "sk": ["one": count == 1, "few": (2...4).contains(count)]
            case "sl": ["one": hundreds == 1, "two": hundreds == 2, "few": (3...4).contains(hundreds)]
            case "is", "mk": ["one": endsInOne]
            case "lt": ["other": (11...19).contains(hundreds), "one": units == 1, "few": units > 1]
            case "lv": ["zero": units == 0 || (11...19).contains(hundreds), "one": endsInOne]
            case "ro": ["one": count == 1, "few": count == 0 || (1...19).contains(hundreds)]
            case "he", "iw": ["one": count == 1, "two": count == 2]
            case "ga":
                [
                    "one": count == 1, "two": count == 2, "few": (3...6).contains(count),
                    "many": (7...10).contains(count),
                ]
            case "cy":
                ["zero": count == 0, "one": count == 1, "two": count == 2, "few": count == 3, "many": count == 6]
            case "ar":
                [
                    "zero": count == 0, "one": count == 1, "two": count == 2, "few": (3...10).contains(hundreds),
                    "many": hundreds > 10,
                ]
            default: ["one": count == 1]
            }
        return choices.first(where: \.value)?.key ?? "other"
    }

    private static func category(ofFraction number: Double, in language: Substring) -> String {
        switch language {
        case "cs", "lt", "sk": "many"
        case "ro", "sl": "few"
        case "da", "fr", "hy", "pt": number < 2 ? "one" : "other"
        default: "other"
        }
    }
}
