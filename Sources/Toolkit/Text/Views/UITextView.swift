/// Text of many lines that scrolls, and that the user can select and edit. Give it a `UITextViewDelegate` as `delegate`.
open class UITextView: UIScrollView, UITextInput {
    /// Posted when editing begins, when the user changes the text, and when editing ends.
    public nonisolated static let
        textDidBeginEditingNotification = Notification.Name("UITextViewTextDidBeginEditingNotification"),
        textDidChangeNotification = Notification.Name("UITextViewTextDidChangeNotification"),
        textDidEndEditingNotification = Notification.Name("UITextViewTextDidEndEditingNotification")

    private static let defaultFont = UIFont.systemFont(ofSize: 12)

    /// Whether the user can select, where they cannot edit.
    open var isSelectable = true {
        didSet {
            if !allowsSelecting { endEditing(true) }
            announceChange()
        }
    }
    /// Whether the user can change the text.
    open var isEditable = true {
        didSet {
            if isEditable != oldValue { endEditing(true) }
            updateDetectors()
            announceChange()
        }
    }
    /// The margins around the text.
    open var textContainerInset = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// The room in which the text is laid out.
    open private(set) var textContainer: NSTextContainer

    /// The text as an attributed string that you can change in place.
    open var textStorage: NSTextStorage { textKit.storage }

    /// Says where the characters lie, in the coordinates of the text container.
    open var layoutManager: NSLayoutManager { textKit.manager }

    /// Says the same by paragraphs and lines. Unlike on iOS, both managers can be used together.
    open var textLayoutManager: NSTextLayoutManager? { textKit.paragraphManager }

    /// Whether the edit menu offers bold, italics and underlining.
    open var allowsEditingTextAttributes = false { didSet { announceChange() } }

    /// Whether the user can search the text, with Ctrl+F or through `findInteraction`.
    open var isFindInteractionEnabled: Bool {
        get { findInteraction != nil }
        set {
            guard newValue != isFindInteractionEnabled else { return }
            findInteraction?.dismissFindNavigator()
            findInteraction = newValue ? UIFindInteraction(searching: self) : nil
            announceChange()
        }
    }

    /// Searches the text, while that is enabled.
    open private(set) var findInteraction: UIFindInteraction?

    /// The colours of text that has a `textHighlightStyle`.
    open var textHighlightAttributes: [NSAttributedString.Key: Any]! {
        get { textEditor.document.shown.highlightStyle.dictionary }
        set {
            textEditor.restyle {
                $0.highlightStyle = newValue.map(TextAttributes.init) ?? ShownText.usualHighlightStyle
            }
            announceChange()
        }
    }

    /// Draws what lies behind highlighted text into the current context, with the text container's corner at a point.
    open func drawTextHighlightBackground(for textRange: NSTextRange, origin: CGPoint) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        textEditor.canvas.fillHighlights(
            in: textEditor.document.string.offsets(of: textRange.units), origin: origin + containerPadding,
            context: context)
    }

    open override var keyCommands: [UIKeyCommand]? {
        guard isFindInteractionEnabled else { return nil }
        let action = Selector { (target: UITextView) in target.find }
        return [.control, .command].map { UIKeyCommand(input: "f", modifierFlags: $0, action: action) }
    }

    /// Made when an app first asks for the storage or the layout manager.
    final var textKitIfAny: TextKitLink?
    /// The workings that it shares with a text field.
    private(set) final lazy var textEditor = TextEditor(for: self, font: Self.defaultFont)

    private var inputViews: (main: UIView?, accessory: UIView?)

    /// Makes an empty text view.
    public init(frame: CGRect, textContainer: NSTextContainer?) {
        self.textContainer = textContainer ?? NSTextContainer()
        super.init(frame: frame)
        setUp()
        if textContainer?.layoutManager != nil { textKit.storageDidChange() }
    }

    /// Makes an empty text view.
    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }

    /// Makes an empty text view, which has both layout managers either way.
    public convenience init(usingTextLayoutManager: Bool) { self.init(frame: .zero, textContainer: nil) }

    /// Makes an empty text view with no size.
    public convenience init() { self.init(frame: .zero, textContainer: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        textContainer = NSTextContainer()
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    // MARK: Text

    /// The text.
    open var text: String! {
        get { textEditor.document.string }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.text = newValue } }
            textEditor.load(StyledText(newValue ?? ""))
            announceChange()
        }
    }

    /// The text with its attributes.
    open var attributedText: NSAttributedString! {
        get { textEditor.attributedText }
        set {
            textEditor.load(newValue?.styledText ?? StyledText())
            announceChange()
        }
    }

    /// The attributes of what is typed next, until the caret is moved.
    open var typingAttributes: [NSAttributedString.Key: Any] {
        get { textEditor.dictionary(of: textEditor.typingAttributes) }
        set {
            textEditor.chosenAttributes = TextAttributes(newValue)
            announceChange()
        }
    }

    /// The selection, or the caret. It grows to hold whole characters.
    open var selectedRange: NSRange {
        get { textEditor.document.string.utf16Range(of: textEditor.document.selection.range) }
        set {
            textEditor.select(TextSelection(textEditor.document.string.offsets(of: newValue)))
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

    /// What is turned into links while the text cannot be edited.
    open var dataDetectorTypes: UIDataDetectorTypes = [] {
        didSet {
            updateDetectors()
            announceChange()
        }
    }

    /// The colour and the underline of links.
    open var linkTextAttributes: [NSAttributedString.Key: Any]! {
        get { textEditor.document.shown.linkStyle.dictionary }
        set {
            textEditor.restyle { $0.linkStyle = TextAttributes(newValue ?? [.foregroundColor: UIColor.link]) }
            announceChange()
        }
    }

    /// The selection, as the only range of a list.
    open var selectedRanges: [NSRange] {
        get { [selectedRange] }
        set {
            selectedRange = newValue.first ?? NSRange(location: 0, length: 0)
            announceChange()
        }
    }

    /// Whether text is to look as large as on a Mac. As on an iPad, it changes nothing.
    open var usesStandardTextScaling = false { didSet { announceChange() } }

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

    /// Makes the selection bold, or takes that back.
    open func toggleBoldface(_ sender: Any?) { textEditor.perform(EditAction.toggleBoldface) }

    /// Puts the selection in italics, or takes that back.
    open func toggleItalics(_ sender: Any?) { textEditor.perform(EditAction.toggleItalics) }

    /// Underlines the selection, or takes that back.
    open func toggleUnderline(_ sender: Any?) { textEditor.perform(EditAction.toggleUnderline) }

    /// Shows the bar for searching the text.
    open func find(_ sender: Any?) { findInteraction?.presentFindNavigator(showingReplace: false) }

    open override var canBecomeFirstResponder: Bool { allowsSelecting }

    @discardableResult
    open override func becomeFirstResponder() -> Bool {
        guard !isFirstResponder else { return true }
        guard canHaveFocusNow else { return super.becomeFirstResponder() }
        guard canBecomeFirstResponder,
            !isEditable || textDelegate?.textViewShouldBeginEditing(self) != false
        else { return false }
        window?.makeKey()
        guard super.becomeFirstResponder() else { return false }
        textEditor.setFocused(true)
        guard isEditable else { return true }
        textDelegate?.textViewDidBeginEditing(self)
        NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
        return true
    }

    @discardableResult
    open override func resignFirstResponder() -> Bool {
        let wasEditing = textEditor.canvas.showsCaret
        guard !wasEditing || isForcedToResign || textDelegate?.textViewShouldEndEditing(self) != false,
            super.resignFirstResponder()
        else { return false }
        textEditor.setFocused(false)
        guard wasEditing else { return true }
        textDelegate?.textViewDidEndEditing(self)
        NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
        return true
    }

    // MARK: Layout

    /// Scrolls until a range is in sight, or its start if it is too long.
    open func scrollRangeToVisible(_ range: NSRange) {
        layOutText()
        let offsets = textEditor.document.string.offsets(of: range)
        for place in [offsets.upperBound, offsets.lowerBound] {
            reveal(textEditor.canvas.geometry.caretRect(at: place))
        }
    }

    open override var bounds: CGRect { didSet { if bounds != oldValue { setNeedsLayout() } } }

    open override var isScrollEnabled: Bool { didSet { invalidateIntrinsicContentSize() } }

    /// A text view that does not scroll is as large as its text.
    open override var intrinsicContentSize: CGSize {
        isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(CGSize(width: widthForWrapping ?? 0, height: 0))
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        Transaction.withoutAnimation(layOutText)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let insets = textInsets
        let room = size.width > 0 ? max(1, size.width - insets.left - insets.right) : .infinity
        let lines = Array(
            textEditor.canvas.makeFlow(width: room).lines.prefix(
                textContainer.maximumNumberOfLines > 0 ? textContainer.maximumNumberOfLines : .max))
        return CGSize(
            width: min(room, lines.map(\.neededWidth).max()?.rounded(.up) ?? 0) + insets.left + insets.right,
            height: (lines.last?.bottom.rounded(.up) ?? 0) + insets.top + insets.bottom)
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
    private var textKit: TextKitLink {
        let link = textKitIfAny ?? TextKitLink(self)
        textKitIfAny = link
        return link
    }

    private var places: TextPlaces { TextPlaces(view: self, textEditor: textEditor) }

    /// From the corner of the text container to that of the canvas.
    private var containerPadding: CGPoint { CGPoint(x: textContainer.lineFragmentPadding, y: 0) }

    private func setUp() {
        backgroundColor = .systemBackground
        textContainer.view = self
        textEditor.canvas.drawHighlight = { [weak self] range, origin in
            guard let self else { return }
            drawTextHighlightBackground(
                for: NSTextRange(textEditor.document.string.utf16Range(of: range)), origin: origin - containerPadding)
        }
        addPart(textEditor.canvas)
        textEditor.gestures.install()
    }

    private func updateDetectors() { textEditor.canvas.detectedTypes = isEditable ? [] : dataDetectorTypes }
}

extension UITextView: WrappingContent {
    var wrapsContent: Bool { !isScrollEnabled }
}
