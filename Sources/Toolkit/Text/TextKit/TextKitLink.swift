/// Keeps a text view's document and its `NSTextStorage` the same, whichever of them is changed.
@MainActor
final class TextKitLink {
    let storage: NSTextStorage
    let manager: NSLayoutManager
    private(set) lazy var paragraphManager = NSTextLayoutManager(over: manager)

    private weak var view: UITextView?
    /// The document's text when the two were last the same.
    private var agreed = StyledText()
    private var isCopying = false

    init(_ view: UITextView) {
        self.view = view
        let given = view.textContainer.layoutManager
        manager = given ?? NSLayoutManager()
        storage = manager.textStorage ?? NSTextStorage(attributedString: view.attributedText)
        agreed = view.textEditor.document.shown.content
        if given == nil { manager.addTextContainer(view.textContainer) }
        if manager.textStorage == nil { storage.addLayoutManager(manager) }
        storage.didProcess = { [weak self] in
            guard MainThread.isCurrent else { return DispatchQueue.main.async { self?.storageDidChange() } }
            MainActor.assumeIsolated { self?.storageDidChange() }
        }
    }

    func storageDidChange() {
        guard let editor = view?.textEditor, !isCopying else { return }
        let text = storage.content
        let hasOtherCharacters = !text.string.utf8.elementsEqual(editor.document.string.utf8)
        agreed = text
        editor.adopt(text)
        guard hasOtherCharacters else { return }
        editor.document.markedRange = nil
        editor.document.select(editor.document.selection)
        editor.document.forgetHistory()
        editor.didChange(byUser: false)
    }

    func viewDidChange() {
        guard let editor = view?.textEditor, editor.document.shown.content != agreed else { return }
        let text = editor.attributedText
        let old = Array(storage.string.utf16)
        let new = Array(text.string.utf16)
        let start = old == new ? 0 : zip(old, new).prefix { $0 == $1 }.count
        let kept = old == new ? 0 : zip(old[start...].reversed(), new[start...].reversed()).prefix { $0 == $1 }.count
        // Whole characters, since two of them may share half of a surrogate pair.
        let changed = text.string.utf16Range(
            of: text.string.wholeCharacters(around: text.string.offsets(of: NSRange(start..<new.count - kept))))
        isCopying = true
        storage.replaceCharacters(
            in: NSRange(location: changed.location, length: changed.length + old.count - new.count),
            with: text.attributedSubstring(from: changed))
        isCopying = false
        // The storage's delegate may have restyled the text.
        storageDidChange()
    }
}
