import Fingertip
import FingertipPaintDocument
import FingertipPosix

/// What paint works on: the open drawing, the library around it, and the letters to trace.
@MainActor
public final class PaintSession {

    /// Whether strokes are shown reaching to where their fingers are about to be.
    public var predicts = false
    /// If not, the picture button writes nothing.
    public var savesPictures = true

    let library: DrawingLibrary?
    let isLocked: Bool
    /// What there is to trace.
    let words: [[Character]]
    /// Whether the user asked for them; then tracing starts at once.
    let hasOwnWords: Bool
    /// Set if drawings should be kept but there is nowhere to keep them.
    let isHomeless: Bool
    /// Called with what the user should know of the drawing's file, which the terminal is told too.
    var onRemark: (String) -> Void = { _ in }
    /// The last chance to put what is being painted into the drawing.
    var willClose: () -> Void = {}

    private var opened: Document?
    /// The drawings that were open before. While locked, there are no others.
    private var putAway: Set<String> = []
    private var warn: (String) -> Void = { _ in }

    /// Opens the named drawing; with no name, the latest one if `usesLibrary`, and otherwise one that is not kept.
    /// While locked, the latest is left alone, and one that is named is painted on in a copy.
    public convenience init(drawing name: String?, usesLibrary: Bool, letters: String?, isLocked: Bool) throws {
        let library = usesLibrary ? DrawingLibrary.user : nil
        self.init(
            library: library, letters: try letters.map { try Self.traceableLetters(in: $0) }, isLocked: isLocked,
            isHomeless: usesLibrary && library == nil && name == nil)
        warn = Program.warn
        guard let name else { return }
        let path = DrawingLibrary.path(forName: name)
        guard !isLocked || !FileSystem.exists(path) else {
            adopt(Document(newIn: FileSystem.folder(of: path), from: try StoredDrawing(path: path).drawing))
            return
        }
        let document = try Document(path: path)
        document.remark.map(warn)
        adopt(document)
    }

    /// Starts with a drawing that is not kept.
    public convenience init() { self.init(library: nil) }

    init(library: DrawingLibrary?, letters: String? = nil, isLocked: Bool = false, isHomeless: Bool = false) {
        self.library = library
        words = (letters ?? LetterStrokes.all).split(whereSeparator: \.isWhitespace).map(Array.init)
        hasOwnWords = letters != nil
        self.isLocked = isLocked
        self.isHomeless = isHomeless
    }

    /// Returns the open drawing. The latest is opened only now, so that other scenes leave the library alone.
    func loadDocument() -> Document {
        if let opened { return opened }
        let document = openLatestReadable() ?? Document(newIn: library?.folder)
        adopt(document)
        return document
    }

    /// Puts the open drawing away for another, or for nil a new one. One that is not saved yet stays, lest it be lost.
    func open(_ path: String?) throws {
        if let failure = opened?.failure { throw failure }
        guard path == nil || path != opened?.path else { return }
        let next = try path.map(Document.init(path:)) ?? Document(newIn: library?.folder)
        // A damaged drawing leads to its copy, which may be the one that is open.
        guard path == nil || next.origin != opened?.path else { return }
        adopt(next)
        next.origin.map(DrawingLibrary.markAsLatest)
    }

    /// Opens what the open drawing showed earlier, as a new drawing.
    func bringBack(_ moment: Drawing.Moment) throws {
        if let failure = opened?.failure { throw failure }
        adopt(Document(newIn: library?.folder, from: Drawing(loadDocument().drawing, at: moment)))
        opened?.keep()
    }

    func delete(_ path: String) throws {
        if path == opened?.path { try open(nil) }
        try library?.delete(path)
    }

    /// The drawings that may be opened, the latest first.
    var drawingPaths: [String] {
        (library?.paths ?? []).filter { !isLocked || putAway.contains($0) || $0 == opened?.path }
    }

    func picturesFolder() throws -> String {
        guard savesPictures else { throw PaintError("A headless run saves no picture.") }
        guard let folder = DrawingLibrary.picturesFolder else {
            throw PaintError("There is no home folder to save to.")
        }
        return folder
    }

    /// Saves the open drawing as a PNG, unless the folder has that very picture already, and returns its path.
    func savePicture(scale: CGFloat) throws -> String {
        let folder = try picturesFolder()
        let path = DrawingLibrary.unusedPath(in: folder, suffix: ".png")
        let bytes = try loadDocument().drawing.png(scale: scale, for: path)
        let same = FileSystem.contents(of: folder).first {
            FileStatus(of: $0)?.size == bytes.count && (try? File($0, for: .read).readAll()) == bytes
        }
        if let same { return same }
        FileSystem.makeFolders(above: path)
        try File.writeWhole(bytes, to: path)
        return path
    }

    /// Saves what it can, and throws if something is lost.
    public func close() throws {
        willClose()
        opened?.close()
        if let failure = opened?.failure { throw PaintError("the latest strokes are not saved: \(failure)") }
    }

    private func openLatestReadable() -> Document? {
        for path in drawingPaths { if let document = try? Document(path: path) { return document } }
        return nil
    }

    private func adopt(_ document: Document) {
        opened?.close()
        if let path = opened?.path { putAway.insert(path) }
        opened = document
        document.onRemark = { [weak self] remark in
            self?.warn(remark)
            self?.onRemark(remark)
        }
    }

    /// Leaves out, with a warning, what no font can draw.
    private static func traceableLetters(in text: String) throws -> String {
        let wanted = text.filter { !$0.isWhitespace }
        guard !wanted.isEmpty else { throw PaintError("--letters names no letters") }
        let missing = wanted.filter { !UIFont.isAnyInstalled(for: $0) }
        guard !missing.isEmpty else { return text }
        let complaint = "no installed font has \(missing.map { "'\($0)'" }.joined(separator: ", "))"
        guard missing.count < wanted.count else { throw PaintError("\(complaint); install one for that script") }
        Program.warn("\(complaint), so tracing leaves that out")
        return text.filter { !missing.contains($0) }
    }
}
