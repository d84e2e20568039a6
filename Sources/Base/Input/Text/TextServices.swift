/// What a desktop offers for typing.
package protocol TextServices: AnyObject {
    /// Whether it offers this window an input method. That says nothing of a keyboard on the screen.
    var hasInputMethod: Bool { get }
    /// Whether the compositor is known to have a keyboard of its own.
    var hasBuiltInKeyboard: Bool { get }
    /// Whether the window has the whole screen, where a desktop's keyboard may not get in front of it.
    var fillsScreen: Bool { get }
    /// Whether a keyboard is plugged in.
    var hasKeys: Bool { get }
    /// The user's layouts, at least one.
    var keyLayouts: [KeyLayout] { get }
    var clipboard: any Clipboard { get }
}

/// What was cut or copied, in one or more MIME types.
package protocol Clipboard: AnyObject {
    var types: [String] { get }
    var changeCount: Int { get }

    func contents(ofType type: String) -> [UInt8]?
    func replaceContents(with contents: [String: [UInt8]])
}

/// What there is without a desktop: a clipboard that stays in the app.
package final class LocalTextServices: TextServices, Clipboard {
    package let hasInputMethod = false
    package let hasBuiltInKeyboard = false
    package let fillsScreen = true
    package let hasKeys = false
    package var keyLayouts = [KeyLayout.latin]
    package private(set) var changeCount = 0

    private var contents: [String: [UInt8]] = [:]

    package init() {}

    package var clipboard: any Clipboard { self }
    package var types: [String] { contents.keys.sorted() }

    package func contents(ofType type: String) -> [UInt8]? { contents[type] }

    package func replaceContents(with contents: [String: [UInt8]]) {
        self.contents = contents
        changeCount += 1
    }
}
