/// What a responder wants of the keyboard. Declare only the traits that differ from their defaults.
@MainActor @preconcurrency
public protocol UITextInputTraits: AnyObject {
    /// When Shift goes on by itself.
    var autocapitalizationType: UITextAutocapitalizationType { get }
    /// Whether the desktop's input method may offer to complete words.
    var autocorrectionType: UITextAutocorrectionType { get }
    /// Whether the desktop's input method may correct spelling.
    var spellCheckingType: UITextSpellCheckingType { get }
    /// Which keys there are.
    var keyboardType: UIKeyboardType { get }
    /// Whether the keys are light or dark.
    var keyboardAppearance: UIKeyboardAppearance { get }
    /// What the return key says.
    var returnKeyType: UIReturnKeyType { get }
    /// Whether the return key waits for some text.
    var enablesReturnKeyAutomatically: Bool { get }
    /// Whether the text is a secret: hidden, and kept from traces, logs and the clipboard.
    var isSecureTextEntry: Bool { get }
    /// What the text means.
    var textContentType: UITextContentType! { get }
}

extension UITextInputTraits {
    /// At the start of a sentence.
    public var autocapitalizationType: UITextAutocapitalizationType { .sentences }
    /// As the input method sees fit.
    public var autocorrectionType: UITextAutocorrectionType { .default }
    /// As the input method sees fit.
    public var spellCheckingType: UITextSpellCheckingType { .default }
    /// The user's letters.
    public var keyboardType: UIKeyboardType { .default }
    /// Light.
    public var keyboardAppearance: UIKeyboardAppearance { .default }
    /// An arrow.
    public var returnKeyType: UIReturnKeyType { .default }
    /// False.
    public var enablesReturnKeyAutomatically: Bool { false }
    /// False.
    public var isSecureTextEntry: Bool { false }
    /// Nil.
    public var textContentType: UITextContentType! { nil }

    /// A password stays a secret also while the user has it shown.
    package var isSecret: Bool { isSecureTextEntry || textContentType == .password || textContentType == .newPassword }

    var needsLatin: Bool { isSecret || [.asciiCapable, .emailAddress, .URL].contains(keyboardType) }

    var capitals: FocusedText.Capitals {
        guard !isSecret, keyboardType != .emailAddress, keyboardType != .URL else { return .none }
        switch autocapitalizationType {
        case .none: return .none
        case .words: return .words
        case .sentences: return .sentences
        case .allCharacters: return .all
        }
    }

    var purpose: FocusedText.Purpose {
        switch keyboardType {
        case .numberPad, .asciiCapableNumberPad: isSecret ? .pin : .digits
        case _ where isSecret: .password
        case .decimalPad, .numbersAndPunctuation: .number
        case .phonePad: .phone
        case .emailAddress: .email
        case .URL: .url
        default: [.name, .givenName, .familyName].contains(textContentType) ? .name : .normal
        }
    }
}
