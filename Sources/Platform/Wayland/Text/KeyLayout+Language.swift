import FingertipInput

extension KeyLayout {
    /// xkb names its layouts for countries. These are the languages whose code is not that of their country.
    private static let xkbNames = [
        "ar": "ara", "be": "by", "ca": "es", "cs": "cz", "da": "dk", "el": "gr", "en": "us", "et": "ee", "fa": "ir",
        "he": "il", "hi": "in", "hy": "am", "ka": "ge", "kk": "kz", "nb": "no", "sl": "si", "sq": "al", "sr": "rs",
        "sv": "se", "uk": "ua", "ur": "pk",
    ]
    private static let namesakes: Set = [
        "az", "bg", "de", "es", "fi", "fr", "hr", "hu", "is", "it", "lt", "lv", "mk", "mn", "nl", "no", "pl", "pt",
        "ro", "ru", "sk", "th", "tr",
    ]

    /// The usual layout for a tag such as `de-AT`, or nil for a language that needs an input method or is not known.
    package static func usual(forLanguage tag: String) -> KeyLayout? {
        let language = tag.prefix { $0 != "-" }.lowercased()
        guard let name = namesakes.contains(language) ? language : xkbNames[language] else { return nil }
        return Keymap(layouts: name).layouts.first
    }
}
