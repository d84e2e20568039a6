import PlaneGeometry
import TouchInput

/// Turns keys into text for the first responder, and shows what it types with.
@MainActor
package protocol TypingDelegate: AnyObject {
    /// Whether what is being typed has to stay out of traces and logs.
    var isSecret: Bool { get }

    func focusDidChange(to responder: UIResponder?)
    func reloadInputViews()
    /// Returns whether a key means something to the text that is being edited.
    func takes(_ key: UIKey) -> Bool
    func type(_ key: UIKey)
    func apply(_ edit: TextEdit)
    func touchDidLand(_ touch: UITouch)
    /// A finger that may pull the keyboard away has reached a height of the screen.
    func pullKeyboard(to height: CGFloat)
    /// That finger has lifted, at a speed downwards.
    func releaseKeyboard(velocity: CGFloat)
}
