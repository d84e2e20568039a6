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
    /// The user's languages.
    open class var activeInputModes: [UITextInputMode] { UserLanguage.preferred.map(UITextInputMode.init) }

    /// Its language tag.
    public let primaryLanguage: String?

    private init(_ language: String) { primaryLanguage = language }
}
