/// A view with the backdrop of a keyboard.
open class UIInputView: UIView {
    /// Whether it has that backdrop.
    public enum Style: Int, Sendable { case `default`, keyboard }

    /// Its style.
    open private(set) var inputViewStyle = Style.default

    /// Whether its constraints decide its height, even if its frame has one.
    open var allowsSelfSizing = false { didSet { announceChange() } }

    /// Makes a view.
    public init(frame: CGRect, inputViewStyle: Style) {
        self.inputViewStyle = inputViewStyle
        super.init(frame: frame)
        if inputViewStyle == .keyboard { backgroundColor = KeyboardPalette.following(.default).backdrop }
    }

    /// Makes what a storyboard describes.
    public required init?(coder: NSCoder) { super.init(coder: coder) }
}

/// The text that a keyboard of your own types into.
@MainActor @preconcurrency
public protocol UITextDocumentProxy: UIKeyInput {
    /// Some of the text before the selection.
    var documentContextBeforeInput: String? { get }
    /// Some of the text after it.
    var documentContextAfterInput: String? { get }
    /// The selection.
    var selectedText: String? { get }
    /// Moves the caret.
    func adjustTextPosition(byCharacterOffset offset: Int)
}

/// The controller of a keyboard of your own. Return it as a responder's `inputViewController`.
open class UIInputViewController: UIViewController {
    /// What it types into.
    open private(set) lazy var textDocumentProxy: any UITextDocumentProxy = DocumentProxy(for: self)

    /// False: the app has no other keyboard to switch to.
    open var needsInputModeSwitchKey: Bool { false }

    open override func loadView() {
        if nibName == nil { view = UIInputView(frame: .zero, inputViewStyle: .keyboard) } else { super.loadView() }
    }

    /// Ends the editing.
    open func dismissKeyboard() { (InputSession.of(view)?.focus as? UIResponder)?.resignFirstResponder() }
}

private final class DocumentProxy: NSObject, UITextDocumentProxy {
    private weak var controller: UIViewController?

    init(for controller: UIViewController) { self.controller = controller }

    var hasText: Bool { focus?.hasText == true }
    var documentContextBeforeInput: String? { part(\.before) }
    var documentContextAfterInput: String? { part(\.after) }
    var selectedText: String? { part(\.selected) }

    func insertText(_ text: String) { focus?.insertText(text) }

    func deleteBackward() { focus?.deleteBackward() }

    func adjustTextPosition(byCharacterOffset offset: Int) {
        guard let text = focus as? any UITextInput, let caret = text.selectedTextRange?.start,
            let place = text.position(from: caret, offset: offset)
        else { return }
        text.selectedTextRange = text.textRange(from: place, to: place)
    }

    private var focus: (any UIKeyInput)? { controller?.viewIfLoaded.flatMap(InputSession.of)?.focus }

    private func part(_ part: KeyPath<TextSurroundings, String>) -> String? {
        focus?.editingIfAny.map { $0.surroundings[keyPath: part] }.flatMap { $0.isEmpty ? nil : $0 }
    }
}

extension UIResponder {
    var shownInputView: UIView? { inputView ?? inputViewController?.view }
    var shownAccessoryView: UIView? { inputAccessoryView ?? inputAccessoryViewController?.view }
}
