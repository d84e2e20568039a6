/// The buttons beside the suggestions above an iPad's keyboard. No keyboard here has that bar, as when it is turned off.
@MainActor @preconcurrency
open class UITextInputAssistantItem: NSObject {
    /// The buttons at each end.
    open var leadingBarButtonGroups: [UIBarButtonItemGroup] = [], trailingBarButtonGroups: [UIBarButtonItemGroup] = []

    /// Whether the user may hide them.
    open var allowsHidingShortcuts = true
}

/// The language of the keyboard.
@MainActor @preconcurrency
open class UITextInputMode: NSObject {
    /// The user's languages, and then the others that the app has.
    open class var activeInputModes: [UITextInputMode] {
        let preferred = UserLanguage.preferred.isEmpty ? ["en"] : UserLanguage.preferred
        return (preferred + appLanguages.filter { !preferred.contains($0) }).map(UITextInputMode.init)
    }

    private static let appLanguages = Bundle.main.ownLanguages

    /// Its language tag.
    public let primaryLanguage: String?

    init(_ language: String) { primaryLanguage = language }
}
