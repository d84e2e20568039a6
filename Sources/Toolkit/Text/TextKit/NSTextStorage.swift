/// Hears of each change to a text storage, and may restyle the text. Both methods are optional.
public protocol NSTextStorageDelegate: AnyObject {
    /// The text has changed, and has yet to be laid out.
    func textStorage(
        _ textStorage: NSTextStorage, willProcessEditing editedMask: NSTextStorage.EditActions,
        range editedRange: NSRange, changeInLength delta: Int)
    /// The same, a moment later.
    func textStorage(
        _ textStorage: NSTextStorage, didProcessEditing editedMask: NSTextStorage.EditActions,
        range editedRange: NSRange, changeInLength delta: Int)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension NSTextStorageDelegate {
    public func textStorage(
        _ storage: NSTextStorage, willProcessEditing mask: NSTextStorage.EditActions, range: NSRange,
        changeInLength delta: Int
    ) { OptionalMethod.tell(self, storage, mask, range, delta) }

    public func textStorage(
        _ storage: NSTextStorage, didProcessEditing mask: NSTextStorage.EditActions, range: NSRange,
        changeInLength delta: Int
    ) { OptionalMethod.tell(self, storage, mask, range, delta) }
}

/// An attributed string that tells its layout managers of each change.
///
/// All changes go through `replaceCharacters(in:with:)` and `setAttributes(_:range:)`, so a subclass can keep the text itself.
open class NSTextStorage: NSMutableAttributedString {
    /// What has changed.
    public struct EditActions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt

        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The attributes; the characters.
        public static let editedAttributes = Self(rawValue: 1), editedCharacters = Self(rawValue: 2)
    }

    /// Hears of changes.
    open weak var delegate: (any NSTextStorageDelegate)?

    /// Those that lay the text out.
    open private(set) var layoutManagers: [NSLayoutManager] = []

    /// What has changed since changes were last processed.
    open private(set) var editedMask: EditActions = []

    /// Where that now stands.
    open private(set) var editedRange = NSRange(location: NSNotFound, length: 0)

    /// By how much the text has grown.
    open private(set) var changeInLength = 0

    /// Goes up with each change.
    private(set) final var revision = 0
    final var didProcess = {}
    private var openEdits = 0

    /// Makes a storage with plain text.
    public override init(string: String) { super.init(string: string) }

    /// Makes a storage with text in one style.
    public override init(string: String, attributes: [Key: Any]?) { super.init(string: string, attributes: attributes) }

    /// Makes a storage with a copy of a text.
    public override init(attributedString: NSAttributedString) { super.init(attributedString: attributedString) }

    /// Makes an empty storage.
    public init() { super.init(string: "") }

    /// Reads a storage from an archive.
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// Has a layout manager lay out this text.
    @MainActor @preconcurrency open func addLayoutManager(_ manager: NSLayoutManager) {
        manager.textStorage?.removeLayoutManager(manager)
        layoutManagers.append(manager)
        manager.textStorage = self
    }

    /// Takes that back.
    @MainActor @preconcurrency open func removeLayoutManager(_ manager: NSLayoutManager) {
        layoutManagers.removeAll { $0 === manager }
        if manager.textStorage === self { manager.textStorage = nil }
    }

    /// Notes a change of a range, as that was before it.
    open func edited(_ mask: EditActions, range: NSRange, changeInLength delta: Int) {
        var reach = editedMask.isEmpty ? range : editedRange.union(range)
        reach.length += delta
        editedRange = reach
        editedMask.formUnion(mask)
        changeInLength += delta
        revision += 1
        if openEdits == 0 { finishEdits() }
    }

    /// Tells the delegate of the changes. An override can restyle the text.
    open func processEditing() {
        delegate?.textStorage(self, willProcessEditing: editedMask, range: editedRange, changeInLength: changeInLength)
        delegate?.textStorage(self, didProcessEditing: editedMask, range: editedRange, changeInLength: changeInLength)
    }

    open override func beginEditing() { openEdits += 1 }

    open override func endEditing() {
        openEdits = max(0, openEdits - 1)
        if openEdits == 0, !editedMask.isEmpty { finishEdits() }
    }

    open override var length: Int { string.utf16.count }

    open override func replaceCharacters(in range: NSRange, with string: String) {
        super.replaceCharacters(in: range, with: string)
        edited(.editedCharacters, range: range, changeInLength: string.utf16.count - range.length)
    }

    open override func setAttributes(_ attributes: [Key: Any]?, range: NSRange) {
        super.setAttributes(attributes, range: range)
        edited(.editedAttributes, range: range, changeInLength: 0)
    }

    open override func replaceCharacters(in range: NSRange, with text: NSAttributedString) {
        beginEditing()
        defer { endEditing() }
        replaceCharacters(in: range, with: text.string)
        text.enumerateAttributes(in: NSRange(0..<text.length)) { attributes, part, _ in
            setAttributes(attributes, range: NSRange(location: range.location + part.location, length: part.length))
        }
    }

    open override func insert(_ text: NSAttributedString, at place: Int) {
        replaceCharacters(in: NSRange(place..<place), with: text)
    }

    open override func append(_ text: NSAttributedString) { insert(text, at: length) }

    open override func deleteCharacters(in range: NSRange) { replaceCharacters(in: range, with: "") }

    open override func setAttributedString(_ text: NSAttributedString) {
        replaceCharacters(in: NSRange(0..<length), with: text)
    }

    open override func addAttribute(_ name: Key, value: Any, range: NSRange) {
        addAttributes([name: value], range: range)
    }

    open override func addAttributes(_ attributes: [Key: Any], range: NSRange) {
        restyle(range) { $0.merging(attributes) { $1 } }
    }

    open override func removeAttribute(_ name: Key, range: NSRange) { restyle(range) { $0.filter { $0.key != name } } }

    /// Read through the methods that a subclass overrides.
    final var content: StyledText {
        let string = string
        return runs(in: NSRange(0..<length)).reduce(into: StyledText()) {
            $0.append(StyledText(string.text(in: string.offsets(of: $1.range)), TextAttributes($1.attributes)))
        }
    }

    private func restyle(_ range: NSRange, _ change: ([Key: Any]) -> [Key: Any]) {
        beginEditing()
        for run in runs(in: range) { setAttributes(change(run.attributes), range: run.range) }
        endEditing()
    }

    private func runs(in range: NSRange) -> [(range: NSRange, attributes: [Key: Any])] {
        var runs: [(range: NSRange, attributes: [Key: Any])] = []
        var place = range.location
        let end = min(length, range.upperBound)
        while place < end {
            var run = NSRange(place..<end)
            let attributes = attributes(at: place, effectiveRange: &run)
            let next = min(end, max(place + 1, run.upperBound))
            runs.append((NSRange(place..<next), attributes))
            place = next
        }
        return runs
    }

    /// What is restyled meanwhile is a part of the same change.
    private func finishEdits() {
        openEdits += 1
        processEditing()
        openEdits -= 1
        editedMask = []
        editedRange = NSRange(location: NSNotFound, length: 0)
        changeInLength = 0
        didProcess()
    }
}
