/// The workings that text fields and text views share. It has nothing for an app to call.
@MainActor @preconcurrency
final class TextEditor {
    let document: TextDocument
    let canvas: TextCanvas
    /// For the next thing that is typed, until the caret moves.
    var chosenAttributes: TextAttributes?
    /// For text that has no neighbour to take after.
    var defaultAttributes = TextAttributes()
    /// Where across the line the caret wants to be while it goes up or down.
    var goalX: CGFloat?

    /// Whether the next thing that is typed or deleted replaces all of the text.
    var clearsOnNextEdit = false

    unowned let host: any TextHost
    private(set) lazy var gestures = SelectionGestures(for: self)
    private(set) lazy var menu = EditMenu(for: self)
    private var announcedSelection = TextSelection(at: 0)

    init(for host: any TextHost, font: UIFont) {
        self.host = host
        document = TextDocument(ShownText(font: font, lineBreakMode: .byWordWrapping))
        canvas = TextCanvas(showing: document, wraps: host.isMultiline)
        document.didReplace = { [unowned canvas] in canvas.didReplace($0, with: $1) }
        canvas.placeCaret = { [unowned self] offset in
            canvas.convert(
                self.host.caretRect(for: UITextPosition(document.string.utf16Offset(ofOffset: offset))), from: self.host
            )
        }
        canvas.didAppear = { [weak self] in
            if self?.host.allowsEditing == true { self?.session?.expectTyping() }
        }
        document.didUndoOrRedo = { [unowned self] in
            session?.restartInputMethod()
            didChange(byUser: true)
        }
    }

    var session: InputSession? { InputSession.of(host) }
    var isFocused: Bool { canvas.hasFocus }

    var isSecure: Bool {
        get { canvas.showsBullets }
        set {
            guard newValue != isSecure else { return }
            canvas.showsBullets = newValue
            document.keepsHistory = !newValue
            document.forgetHistory()
            host.contentDidChange()
            traitsDidChange()
        }
    }

    /// As for the text before the caret, unless others were chosen.
    var typingAttributes: TextAttributes {
        let range = document.selection.range
        return chosenAttributes ?? document.shown.content.attributes(
            at: range.isEmpty ? range.lowerBound - 1 : range.lowerBound)
            ?? defaultAttributes
    }

    var attributedText: NSAttributedString {
        .from(document.shown.content, font: document.shown.baseFont, color: document.shown.baseColor)
    }

    /// Returns attributes as an app sees them, with the font and colour that they come to.
    func dictionary(of attributes: TextAttributes) -> [NSAttributedString.Key: Any] {
        var attributes = attributes
        attributes.font = attributes.font ?? document.shown.baseFont
        attributes.color = attributes.color ?? document.shown.baseColor
        return attributes.dictionary
    }

    /// Call it when the host has become, or has ceased to be, first responder.
    func setFocused(_ isFocused: Bool) {
        canvas.hasFocus = isFocused
        // Nobody can see what a secure field holds, so adding to it would only make it wrong.
        if isSecure || !isFocused { clearsOnNextEdit = isFocused && document.length > 0 }
        canvas.showsCaret = isFocused && host.allowsEditing
        document.markedRange = nil
        document.endUndoStep()
        if !isFocused { menu.hide() }
        host.contentDidChange()
        if isFocused { showSelection() }
    }

    func traitsDidChange() {
        guard isFocused else { return }
        session?.restartInputMethod()
        session?.textDidChange()
    }

    /// Sets the text as an app does: no delegate is asked or told, but of the selection.
    func load(_ text: StyledText) {
        guard text != document.shown.content else { return }
        if document.markedRange != nil { session?.restartInputMethod() }
        clearsOnNextEdit = false
        changeContent(to: host.isMultiline ? text : text.onOneLine) { document.load($0) }
        didChange(byUser: false)
    }

    /// Takes the text of the view's `NSTextStorage`.
    func adopt(_ text: StyledText) {
        guard text != document.shown.content else { return }
        changeContent(to: text) { document.shown.content = $0 }
        chosenAttributes = nil
        host.contentDidChange()
    }

    /// An app adds to a log by setting all of it again, so only what differs is shaped.
    private func changeContent(to text: StyledText, by change: (StyledText) -> Void) {
        let (range, replacement) = document.shown.content.change(to: text)
        change(text)
        canvas.didReplace(range, with: replacement)
    }

    func restyle(_ change: (inout ShownText) -> Void) {
        let old = document.shown
        change(&document.shown)
        guard document.shown != old else { return }
        chosenAttributes = nil
        canvas.reshape()
        host.contentDidChange()
    }

    func select(_ selection: TextSelection) {
        let old = document.selection
        document.select(selection)
        guard document.selection != old else { return }
        if document.markedRange.take() != nil { session?.restartInputMethod() }
        chosenAttributes = nil
        goalX = nil
        document.endUndoStep()
        selectionDidChange()
    }

    /// Makes a change that the user asked for, if the delegate agrees.
    @discardableResult
    func change(_ range: Range<Int>, to string: String) -> Bool {
        let string = host.isMultiline ? string : string.onOneLine
        let before = document.string
        guard host.allowsEditing, host.permitsChange(in: before.utf16Range(of: range), to: string) else { return false }
        // A delegate may have set the text and still have said yes.
        replace(document.string.wholeScalars(in: range), with: string)
        didChange(byUser: true)
        return true
    }

    func replace(_ range: Range<Int>, with string: String) {
        clearsOnNextEdit = false
        document.replace(range, with: StyledText(string, typingAttributes))
    }

    func didChange(byUser: Bool) {
        goalX = nil
        host.contentDidChange()
        selectionDidChange()
        if byUser { host.userDidChangeText() }
    }

    private func selectionDidChange() {
        menu.hide()
        canvas.selectionDidChange()
        if isFocused { showSelection() }
        guard document.selection != announcedSelection else { return }
        announcedSelection = document.selection
        host.selectionDidChange()
    }

    private func showSelection() {
        host.layoutIfNeeded()
        host.reveal(canvas.geometry.caretRect(at: document.selection.head))
        session?.textDidChange()
    }
}

extension String {
    /// Each break becomes a space.
    var onOneLine: String { contains(where: \.isNewline) ? String(map { $0.isNewline ? " " : $0 }) : self }
}

extension StyledText {
    fileprivate var onOneLine: StyledText {
        runs.reduce(into: StyledText()) { $0.append(StyledText(string.text(in: $1.range).onOneLine, $1.attributes)) }
    }
}
