/// When Shift goes on by itself.
public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }

/// Whether an input method may offer to complete words.
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

/// Whether an input method may correct spelling.
public enum UITextSpellCheckingType: Int, Sendable { case `default`, no, yes }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Which keys a keyboard has.
public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
    case decimalPad, twitter, webSearch, asciiCapableNumberPad

    /// An older name for `asciiCapable`.
    public static var alphabet: Self { .asciiCapable }
}

/// Whether a keyboard is light or dark.
public enum UIKeyboardAppearance: Int, Sendable {
    case `default`, dark, light

    /// An older name for `dark`.
    public static var alert: Self { .dark }
}

/// What the return key says.
public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

/// What the text of a field means.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    /// Its name.
    public let rawValue: String

    /// Makes a type from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Who somebody is.
    public static let name = Self(rawValue: "name"), givenName = Self(rawValue: "given-name"),
        middleName = Self(rawValue: "additional-name"), familyName = Self(rawValue: "family-name"),
        nickname = Self(rawValue: "nickname"), organizationName = Self(rawValue: "organization")
    /// Where somebody is.
    public static let fullStreetAddress = Self(rawValue: "street-address"),
        streetAddressLine1 = Self(rawValue: "address-line1"), streetAddressLine2 = Self(rawValue: "address-line2"),
        addressCity = Self(rawValue: "address-level2"), addressState = Self(rawValue: "address-level1"),
        postalCode = Self(rawValue: "postal-code"), countryName = Self(rawValue: "country-name")
    // swift-format-ignore: AlwaysUseLowerCamelCase
    /// How to reach somebody.
    public static let telephoneNumber = Self(rawValue: "tel"), emailAddress = Self(rawValue: "email"),
        URL = Self(rawValue: "url")
    /// How to sign in or pay. The two kinds of password are secrets, even in a field that shows them.
    public static let username = Self(rawValue: "username"), password = Self(rawValue: "password"),
        newPassword = Self(rawValue: "new-password"), oneTimeCode = Self(rawValue: "one-time-code"),
        creditCardNumber = Self(rawValue: "cc-number")
}

/// When Fingertip's own keyboard is shown.
public enum OnScreenKeyboardPolicy: String, Sendable {
    /// When a finger was used last or there are no keys, unless the desktop has its own and the app is in a window.
    case auto
    /// Whenever text is being edited.
    case on
    /// Never. An `inputView` still is.
    case off
}
