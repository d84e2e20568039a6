import AppEnvironment
import AttributedText
import Foundation
import Graphics
import LayerTree
import PlaneGeometry
import ResponderChain
import TouchControls
import Typing
import Typography

/// One line of text that the user can edit.
open class UITextField: UIControl, EditableText {
    /// The frame around a field.
    public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

    /// When a part of a field is shown. As in UIKit, editing counts only once there is text.
    public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

    /// Why editing ended. Here it is never cancelled.
    public enum DidEndEditingReason: Int, Sendable { case committed, cancelled }

    /// Posted when editing begins, when the user changes the text, and when editing ends.
    public nonisolated static let
        textDidBeginEditingNotification = Notification.Name("UITextFieldTextDidBeginEditingNotification"),
        textDidChangeNotification = Notification.Name("UITextFieldTextDidChangeNotification"),
        textDidEndEditingNotification = Notification.Name("UITextFieldTextDidEndEditingNotification")
    /// The key of the raw reason in the last of these.
    public nonisolated static let didEndEditingReasonUserInfoKey = "UITextFieldEndEditingReasonKey"

    private static let defaultFont = UIFont.systemFont(ofSize: 17)

    /// Has a say in the editing, and hears of it.
    open weak var delegate: (any UITextFieldDelegate)?
    /// Whether the text goes when editing begins.
    open var clearsOnBeginEditing = false
    /// The workings that it shares with a text view.
    public private(set) final lazy var textEditor = TextEditor(for: self, font: Self.defaultFont)

    final let border = UIView()
    final let label = UILabel()
    final let clearButton = ClearButton()
    final var placeholderText: StyledText? { didSet { contentDidChange() } }
    /// How much of a long text lies beyond the left edge.
    final var scrolledDistance: CGFloat = 0
    private var inputViews: (main: UIView?, accessory: UIView?)

    /// Makes an empty field.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        border.isUserInteractionEnabled = false
        for part in [border, label, textEditor.canvas, clearButton] { addPart(part) }
        clearButton.addAction(UIAction { [unowned self] _ in clear() }, for: .touchUpInside)
        textEditor.gestures.install()
    }

    /// Exists so that subclasses can declare it; nothing calls it.
    public required init?(coder: NSCoder) { nil }

    // MARK: Text

    /// The text, which is never nil. Line breaks become spaces.
    open var text: String? {
        get { textEditor.document.string }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.text = newValue } }
            textEditor.load(StyledText(newValue ?? "", textEditor.defaultAttributes))
        }
    }

    /// The text with its attributes.
    open var attributedText: NSAttributedString? {
        get { textEditor.attributedText }
        set { textEditor.load(newValue?.styledText ?? StyledText()) }
    }

    /// The attributes of all of the text, and of any that is set later.
    open var defaultTextAttributes: [NSAttributedString.Key: Any] {
        get { textEditor.dictionary(of: textEditor.defaultAttributes) }
        set {
            var attributes = TextAttributes(newValue)
            if let font = attributes.font.take() { self.font = font }
            if let color = attributes.color.take() { textColor = color }
            if let paragraph = attributes.paragraph.take() { textAlignment = paragraph.alignment }
            textEditor.defaultAttributes = attributes
            textEditor.restyle { $0.content.restyle { $0 = attributes } }
        }
    }

    /// The attributes of what is typed next, until the caret is moved.
    open var typingAttributes: [NSAttributedString.Key: Any]? {
        get { textEditor.dictionary(of: textEditor.typingAttributes) }
        set { textEditor.chosenAttributes = newValue.map(TextAttributes.init) }
    }

    /// What is shown, in grey, while there is no text.
    open var placeholder: String? {
        get { placeholderText?.string }
        set { placeholderText = newValue.map { StyledText($0) } }
    }

    /// The placeholder with its attributes.
    open var attributedPlaceholder: NSAttributedString? {
        get {
            placeholderText.map { .from($0, font: textEditor.document.shown.baseFont, color: Self.placeholderColor) }
        }
        set { placeholderText = newValue?.styledText }
    }

    /// The alignment of the text.
    open var textAlignment: NSTextAlignment {
        get { textEditor.document.shown.alignment }
        set { textEditor.restyle { $0.alignment = newValue } }
    }

    /// The font of the text.
    open var font: UIFont? {
        get { textEditor.document.shown.font }
        set { textEditor.restyle { $0.font = newValue ?? Self.defaultFont } }
    }

    /// The colour of the text.
    open var textColor: UIColor? {
        get { textEditor.document.shown.color }
        set { textEditor.restyle { $0.color = newValue ?? .label } }
    }

    /// Whether a text that is too long shrinks while it is not being edited.
    open var adjustsFontSizeToFitWidth = false { didSet { setNeedsLayout() } }
    /// How far it may shrink.
    open var minimumFontSize: CGFloat = 0 { didSet { setNeedsLayout() } }

    // MARK: Keyboard

    /// When Shift goes on by itself.
    open var autocapitalizationType = UITextAutocapitalizationType.sentences { didSet { textEditor.traitsDidChange() } }
    /// Whether the desktop's input method may offer to complete words.
    open var autocorrectionType = UITextAutocorrectionType.default
    /// Whether the desktop's input method may correct spelling.
    open var spellCheckingType = UITextSpellCheckingType.default
    /// Which keys there are.
    open var keyboardType = UIKeyboardType.default { didSet { reloadInputViews() } }
    /// Whether the keys are light or dark.
    open var keyboardAppearance = UIKeyboardAppearance.default
    /// What the return key says.
    open var returnKeyType = UIReturnKeyType.default
    /// Whether the return key waits for some text.
    open var enablesReturnKeyAutomatically = false
    /// What the text means.
    open var textContentType: UITextContentType!

    /// Whether the text is a secret: shown as bullets, and kept from traces, logs and the clipboard.
    open var isSecureTextEntry: Bool {
        get { textEditor.isSecure }
        set { textEditor.isSecure = newValue }
    }

    open override var inputView: UIView? {
        get { inputViews.main }
        set { inputViews.main = newValue }
    }

    open override var inputAccessoryView: UIView? {
        get { inputViews.accessory ?? super.inputAccessoryView }
        set { inputViews.accessory = newValue }
    }

    // MARK: Editing

    /// Whether the next thing that is typed replaces all of the text. A secure text does so whenever its editing begins.
    open var clearsOnInsertion: Bool {
        get { textEditor.clearsOnNextEdit }
        set { textEditor.clearsOnNextEdit = newValue }
    }

    open override var undoManager: UndoManager? { textEditor.document.undoManager }

    /// Whether it holds any text.
    open var hasText: Bool { textEditor.document.length > 0 }

    /// Types over the selection, if the delegate agrees.
    open func insertText(_ text: String) { textEditor.insert(text) }

    /// Deletes the selection or the character before the caret, if the delegate agrees.
    open func deleteBackward() { textEditor.delete(to: .previousCharacter) }

    /// Moves the selection to the clipboard, unless it is secret.
    open func cut(_ sender: Any?) { textEditor.perform(EditAction.cut) }

    /// Puts the selection on the clipboard, unless it is secret.
    open func copy(_ sender: Any?) { textEditor.perform(EditAction.copy) }

    /// Replaces the selection with the text on the clipboard.
    open func paste(_ sender: Any?) { textEditor.perform(EditAction.paste) }

    /// Selects the word at the caret.
    open func select(_ sender: Any?) { textEditor.perform(EditAction.select) }

    /// Selects all of the text.
    open func selectAll(_ sender: Any?) { textEditor.perform(EditAction.selectAll) }

    /// Whether it is first responder.
    open var isEditing: Bool { textEditor.isFocused }

    open override var isEnabled: Bool {
        didSet {
            if !isEnabled { endEditing(true) }
            setNeedsLayout()
        }
    }

    open override var canBecomeFirstResponder: Bool { isEnabled }

    @discardableResult
    open override func becomeFirstResponder() -> Bool {
        guard !isFirstResponder else { return true }
        guard canHaveFocusNow else { return super.becomeFirstResponder() }
        guard canBecomeFirstResponder, delegate?.textFieldShouldBeginEditing(self) != false else {
            return false
        }
        window?.makeKey()
        guard super.becomeFirstResponder() else { return false }
        beginEditing()
        return true
    }

    @discardableResult
    open override func resignFirstResponder() -> Bool {
        guard isEditing else { return super.resignFirstResponder() }
        guard isForcedToResign || delegate?.textFieldShouldEndEditing(self) != false, super.resignFirstResponder()
        else { return false }
        if isEditing { finishEditing() }
        return true
    }

    // MARK: Layout

    /// The frame around it.
    open var borderStyle = BorderStyle.none { didSet { contentDidChange() } }
    /// When the button that empties it is shown.
    open var clearButtonMode = ViewMode.never { didSet { setNeedsLayout() } }
    /// A view before the text.
    open var leftView: UIView? { didSet { replace(oldValue, with: leftView) } }
    /// When the left view is shown.
    open var leftViewMode = ViewMode.never { didSet { setNeedsLayout() } }
    /// A view after the text, in place of the clear button.
    open var rightView: UIView? { didSet { replace(oldValue, with: rightView) } }
    /// When the right view is shown.
    open var rightViewMode = ViewMode.never { didSet { setNeedsLayout() } }

    /// Returns where the frame is drawn.
    open func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }

    /// Returns where the text lies while it is not being edited.
    open func textRect(forBounds bounds: CGRect) -> CGRect { roomForText(in: bounds) }

    /// Returns where the text lies while it is being edited.
    open func editingRect(forBounds bounds: CGRect) -> CGRect { roomForText(in: bounds) }

    /// Returns where the placeholder lies.
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    /// Returns where the clear button lies.
    open func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
        mirrored(bounds.divided(atDistance: Self.clearButtonWidth, from: .maxXEdge).slice)
    }

    /// Returns where the left view lies, which is at the right if the field reads from there.
    open func leftViewRect(forBounds bounds: CGRect) -> CGRect { mirrored(place(leftView, at: .minXEdge, of: bounds)) }

    /// Returns where the right view lies.
    open func rightViewRect(forBounds bounds: CGRect) -> CGRect {
        mirrored(place(rightView, at: .maxXEdge, of: bounds))
    }

    open override var intrinsicContentSize: CGSize { fittingSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { fittingSize }

    open override func layoutSubviews() { Transaction.withoutAnimation(layOutParts) }

    open override func tintColorDidChange() { setNeedsLayout() }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        bounds.contains(point) || textEditor.canvas.hitTest(convert(point, to: textEditor.canvas), with: event) != nil
    }
}
