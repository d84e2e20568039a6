/// One line of text that the user can edit.
open class UITextField: UIControl, UITextInput {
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
    open weak var delegate: (any UITextFieldDelegate)? { didSet { announceChange() } }
    /// Whether the text goes when editing begins.
    open var clearsOnBeginEditing = false { didSet { announceChange() } }
    /// The workings that it shares with a text view.
    private(set) final lazy var textEditor = TextEditor(for: self, font: Self.defaultFont)

    final let border = UIImageView()
    final let label = UILabel()
    final let clearButton = ClearButton()
    final var placeholderText: StyledText? { didSet { contentDidChange() } }
    /// How much of a long text lies beyond the left edge.
    final var scrolledDistance: CGFloat = 0
    private var inputViews: (main: UIView?, accessory: UIView?)

    var ownInputAccessoryView: UIView? { inputViews.accessory }

    /// Makes an empty field.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    // MARK: Text

    /// The text, which is never nil. Line breaks become spaces.
    open var text: String? {
        get { textEditor.document.string }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.text = newValue } }
            textEditor.load(StyledText(newValue ?? "", textEditor.defaultAttributes))
            announceChange()
        }
    }

    /// The text with its attributes.
    open var attributedText: NSAttributedString? {
        get { textEditor.attributedText }
        set {
            textEditor.load(newValue?.styledText ?? StyledText())
            announceChange()
        }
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
            announceChange()
        }
    }

    /// The attributes of what is typed next, until the caret is moved.
    open var typingAttributes: [NSAttributedString.Key: Any]? {
        get { textEditor.dictionary(of: textEditor.typingAttributes) }
        set {
            textEditor.chosenAttributes = newValue.map(TextAttributes.init)
            announceChange()
        }
    }

    /// What is shown, in grey, while there is no text.
    open var placeholder: String? {
        get { placeholderText?.string }
        set {
            placeholderText = newValue.map { StyledText($0) }
            announceChange()
        }
    }

    /// The placeholder with its attributes.
    open var attributedPlaceholder: NSAttributedString? {
        get {
            placeholderText.map { .from($0, font: textEditor.document.shown.baseFont, color: Self.placeholderColor) }
        }
        set {
            placeholderText = newValue?.styledText
            announceChange()
        }
    }

    /// The alignment of the text.
    open var textAlignment: NSTextAlignment {
        get { textEditor.document.shown.alignment }
        set {
            textEditor.restyle { $0.alignment = newValue }
            announceChange()
        }
    }

    /// The font of the text.
    open var font: UIFont? {
        get { textEditor.document.shown.font }
        set {
            textEditor.restyle { $0.font = newValue ?? Self.defaultFont }
            announceChange()
        }
    }

    /// The colour of the text.
    open var textColor: UIColor? {
        get { textEditor.document.shown.color }
        set {
            textEditor.restyle { $0.color = newValue ?? .label }
            announceChange()
        }
    }

    /// Whether a text that is too long shrinks while it is not being edited.
    open var adjustsFontSizeToFitWidth = false {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// How far it may shrink.
    open var minimumFontSize: CGFloat = 0 {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether a font of a text style follows the text size.
    open var adjustsFontForContentSizeCategory = false {
        didSet {
            adjustFonts()
            announceChange()
        }
    }

    override func adjustFonts() {
        if adjustsFontForContentSizeCategory { textEditor.restyle { $0.adjustFonts(for: traits.contentSize) } }
    }

    /// A picture behind the text, in place of any frame but the rounded one.
    open var background: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// That picture while the field is disabled.
    open var disabledBackground: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    // MARK: Keyboard

    /// When Shift goes on by itself.
    open var autocapitalizationType = UITextAutocapitalizationType.sentences {
        didSet {
            textEditor.traitsDidChange()
            announceChange()
        }
    }
    /// Whether the desktop's input method may offer to complete words.
    open var autocorrectionType = UITextAutocorrectionType.default { didSet { announceChange() } }
    /// Whether the desktop's input method may correct spelling.
    open var spellCheckingType = UITextSpellCheckingType.default { didSet { announceChange() } }
    /// Which keys there are.
    open var keyboardType = UIKeyboardType.default {
        didSet {
            reloadInputViews()
            announceChange()
        }
    }
    /// Whether the keys are light or dark.
    open var keyboardAppearance = UIKeyboardAppearance.default { didSet { announceChange() } }
    /// What the return key says.
    open var returnKeyType = UIReturnKeyType.default { didSet { announceChange() } }
    /// Whether the return key waits for some text.
    open var enablesReturnKeyAutomatically = false { didSet { announceChange() } }
    /// What the text means.
    open var textContentType: UITextContentType! { didSet { announceChange() } }

    /// Whether the text is a secret: shown as bullets, and kept from traces, logs and the clipboard.
    open var isSecureTextEntry: Bool {
        get { textEditor.isSecure }
        set {
            textEditor.isSecure = newValue
            announceChange()
        }
    }

    open override var inputView: UIView? {
        get { inputViews.main }
        set { inputViews.main = newValue }
    }

    open override var inputAccessoryView: UIView? {
        get { inputViews.accessory ?? super.inputAccessoryView }
        set { inputViews.accessory = newValue }
    }

    /// The buttons above an iPad's keyboard.
    open private(set) lazy var inputAssistantItem = UITextInputAssistantItem()

    // MARK: Editing

    /// Whether the next thing that is typed replaces all of the text. A secure text does so whenever its editing begins.
    open var clearsOnInsertion: Bool {
        get { textEditor.clearsOnNextEdit }
        set {
            textEditor.clearsOnNextEdit = newValue
            announceChange()
        }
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

    /// Whether the edit menu offers bold, italics and underlining.
    open var allowsEditingTextAttributes = false { didSet { announceChange() } }

    /// Makes the selection bold, or takes that back.
    open func toggleBoldface(_ sender: Any?) { textEditor.perform(EditAction.toggleBoldface) }

    /// Puts the selection in italics, or takes that back.
    open func toggleItalics(_ sender: Any?) { textEditor.perform(EditAction.toggleItalics) }

    /// Underlines the selection, or takes that back.
    open func toggleUnderline(_ sender: Any?) { textEditor.perform(EditAction.toggleUnderline) }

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
    open var borderStyle = BorderStyle.none {
        didSet {
            contentDidChange()
            announceChange()
        }
    }
    /// When the button that empties it is shown.
    open var clearButtonMode = ViewMode.never {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// A view before the text.
    open var leftView: UIView? {
        didSet {
            replace(oldValue, with: leftView)
            announceChange()
        }
    }
    /// When the left view is shown.
    open var leftViewMode = ViewMode.never {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// A view after the text, in place of the clear button.
    open var rightView: UIView? {
        didSet {
            replace(oldValue, with: rightView)
            announceChange()
        }
    }
    /// When the right view is shown.
    open var rightViewMode = ViewMode.never {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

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

    // MARK: Places in the text

    /// The place before the first character.
    open var beginningOfDocument: UITextPosition { places.beginningOfDocument }
    /// The place after the last character.
    open var endOfDocument: UITextPosition { places.endOfDocument }
    /// What an input method is composing.
    open var markedTextRange: UITextRange? { places.markedTextRange }

    /// The selection, or the caret. It grows to hold whole characters.
    open var selectedTextRange: UITextRange? {
        get { places.selectedTextRange }
        set {
            places.selectedTextRange = newValue
            announceChange()
        }
    }

    /// Returns a place some UTF-16 units on, or nil if that is outside the text.
    open func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        places.position(from: position, offset: offset)
    }

    /// Returns how many UTF-16 units lie from one place to another.
    open func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int {
        places.offset(from: from, to: toPosition)
    }

    /// Returns which of two places comes first.
    open func compare(_ position: UITextPosition, to other: UITextPosition) -> ComparisonResult {
        places.compare(position, to: other)
    }

    /// Returns the range between two places.
    open func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        places.textRange(from: fromPosition, to: toPosition)
    }

    /// Returns the text of a range.
    open func text(in range: UITextRange) -> String? { places.text(in: range) }
    /// Changes the text in a way that can be undone. The delegate is told, but not asked.
    open func replace(_ range: UITextRange, withText text: String) { places.replace(range, withText: text) }

    /// Shows text as being composed, with the caret at the start of `selectedRange` within it.
    open func setMarkedText(_ markedText: String?, selectedRange: NSRange) {
        places.setMarkedText(markedText, selectedRange: selectedRange)
    }

    /// Makes what is being composed final.
    open func unmarkText() { places.unmarkText() }
    /// Returns where the caret would stand for a place.
    open func caretRect(for position: UITextPosition) -> CGRect { places.caretRect(for: position) }
    /// Returns the place that a tap at a point would choose.
    open func closestPosition(to point: CGPoint) -> UITextPosition? { places.closestPosition(to: point) }
    private var places: TextPlaces { TextPlaces(view: self, textEditor: textEditor) }

    private func setUp() {
        border.isUserInteractionEnabled = false
        for part in [border, label, textEditor.canvas, clearButton] { addPart(part) }
        clearButton.addAction(UIAction { [unowned self] _ in clear() }, for: .touchUpInside)
        textEditor.gestures.install()
    }
}
