import Dispatch
import FingertipEnvironment
import FingertipGeometry
import FingertipPosix

/// A drawing, and the file that keeps every edit of it as it is made.
///
/// But for the digit of its version, a file is only ever appended to, and only if it is sound and ours alone. Otherwise the drawing goes on in a copy.
@MainActor
public final class Document {
    private static let syncDelay: TimeInterval = 0.5
    private static let retryDelay: TimeInterval = 2

    /// The strokes and their history.
    public private(set) var drawing = Drawing()
    /// Nil until a new drawing or a copy has an edit to keep.
    public private(set) var path: String?
    /// The file that was opened, or the copy that stood in for it.
    public private(set) var origin: String?
    /// What has happened to the file and where the drawing goes on, if that is not as the user expects.
    public private(set) var remark: String? { didSet { remark.map(onRemark) } }
    /// Why edits are not reaching the file, while they are not.
    public private(set) var failure: (any Error)? { didSet { onFailureChange() } }
    /// Called with each new remark.
    public var onRemark: (String) -> Void = { _ in }
    /// Called when saving fails or works again.
    public var onFailureChange: () -> Void = {}

    /// Where a new file goes; nil for a drawing that is not to be kept.
    private var folder: String?
    private var file: DrawingFile?
    /// What the file at `path` held when we last had it; nil if there was none.
    private var knownContents: Fingerprint?
    /// What became of the file, until a remark can say where the drawing goes on.
    private var mishap: String?
    /// Set while the file at `path` is of an older version.
    private var oldVersionOffset: Int?
    private var unwritten: ArraySlice<UInt8> = []
    private var hasUnsavedEdits = false
    private var hasEdits = false
    private var timer: DelayedAction?

    /// Starts a drawing, which from its first edit is kept in `folder`, if there is one.
    public init(newIn folder: String?, from start: Drawing = Drawing()) {
        self.folder = folder
        drawing = start
    }

    /// Opens a drawing, or starts one if there is no such file.
    public init(path: String) throws {
        self.path = path
        origin = path
        folder = FileSystem.folder(of: path)
        guard FileSystem.exists(path) else { return }

        var stored = try StoredDrawing(path: path)
        if stored.state == nil, Self.makeCopy(of: stored) { stored = try StoredDrawing(path: path) }
        drawing = stored.drawing
        self.path = stored.path
        origin = stored.path
        if let damage = stored.damage {
            remark = "Line \(damage.line) of this drawing is damaged. Painting goes on in a copy, \(damage.copyPath)."
        }
        guard let (contents, mending, oldVersionOffset) = stored.state else { return }
        self.oldVersionOffset = oldVersionOffset
        knownContents = contents
        unwritten = mending[...]
        takeFile(at: stored.path, holding: contents)
    }

    /// Makes an edit and saves it, unless it changes nothing.
    public func apply(_ edit: Edit) {
        guard drawing.isChanged(by: edit) else { return }
        drawing.apply(edit)
        guard folder != nil else { return }
        unwritten += DrawingFormat.encode(edit)
        keep()
    }

    /// Saves the drawing as it is, and goes on trying if that fails.
    public func keep() {
        guard folder != nil else { return }
        hasEdits = true
        hasUnsavedEdits = true
        if failure == nil { save() }
    }

    /// Saves and syncs what it can, now, and lets other windows have the file.
    public func close() {
        if hasUnsavedEdits || haveSavedEditsVanished { save() }
        if timer != nil { try? file?.file.sync() }
        timer.take()?.cancel()
        letGoOfFile()
        folder = nil
    }

    /// If this fails, the first edit makes the copy, or tells why it cannot.
    private static func makeCopy(of stored: StoredDrawing) -> Bool {
        (try? File.writeWhole(DrawingFormat.encode(stored.drawing), to: stored.path)) != nil
    }

    /// Locks the file at once, so that a second window knows. One that cannot be written is reported at the first edit.
    private func takeFile(at path: String, holding contents: Fingerprint) {
        do { file = try DrawingFile(resuming: path, holding: contents) } catch { return }
        guard file == nil else { return }
        self.path = nil
        mishap = "Another window has this drawing."
        remark = "Another window has this drawing. Painting goes on in a copy."
    }

    /// Whether a sync tool, say, has put in our file's place one that lacks what we wrote.
    private var haveSavedEditsVanished: Bool {
        guard hasEdits, let file, !file.isUndisturbed else { return false }
        let present = try? StoredDrawing.bytes(of: File(file.file.path, for: .read))
        return !file.contents.isStart(of: present ?? [])
    }

    private func save() {
        do {
            let file = try prepareFile()
            if let oldVersionOffset { try file?.upgrade(versionAt: oldVersionOffset) }
            oldVersionOffset = nil
            try file?.append(&unwritten)
            hasUnsavedEdits = false
            if failure != nil { failure = nil }
            if let path, let mishap = mishap.take() { remark = "\(mishap) Painting goes on in \(path)." }
            timer = timer ?? DelayedAction(after: Self.syncDelay) { [weak self] in self?.syncInBackground() }
        } catch {
            failure = error
            timer?.cancel()
            timer = DelayedAction(after: Self.retryDelay) { [weak self] in
                self?.timer = nil
                self?.save()
            }
        }
    }

    /// Finds a file that holds the whole drawing once `unwritten` is appended to it.
    private func prepareFile() throws -> DrawingFile? {
        if let file {
            if file.isUndisturbed { return file }
            let fate = FileSystem.exists(file.file.path) ? "replaced" : "removed"
            if file.isReplaced { mishap = "Another program has \(fate) this drawing." }
            letGoOfFile()
        }
        guard let folder else { return nil }
        if let path, FileSystem.exists(path) {
            try resume(at: path)
            if let file { return file }
            mishap = mishap ?? "Another window or program has changed this drawing."
            self.path = nil
        }
        let created = try DrawingFile(creating: path ?? DrawingLibrary.unusedPath(in: folder))
        file = created
        oldVersionOffset = nil
        path = created.file.path
        unwritten = DrawingFormat.encode(drawing)[...]
        return created
    }

    /// Takes up the file at `path` again, if it holds just what it did.
    private func resume(at path: String) throws {
        guard let knownContents else { return }
        do {
            file = try DrawingFile(resuming: path, holding: knownContents)
        } catch  where mishap != nil {
            // What has taken the place of our file is none of ours to wait for.
        }
    }

    private func letGoOfFile() {
        guard let old = file.take() else { return }
        knownContents = old.contents
        // A thread that syncs may keep it open for a while yet.
        old.file.unlock()
    }

    private func syncInBackground() {
        timer = nil
        guard !haveSavedEditsVanished else { return save() }
        guard let file = file?.file else { return }
        let sync: @Sendable () -> Void = { [weak self] in
            do { try file.sync() } catch { DispatchQueue.main.async { [weak self] in self?.syncDidFail(of: file) } }
        }
        let isStarted = DetachedThread.start(sync)
        if !isStarted { sync() }
    }

    /// The kernel has given up on those bytes, so only writing them all again can save them.
    private func syncDidFail(of failed: File) {
        guard file?.file === failed else { return }
        letGoOfFile()
        path = nil
        mishap = "The disk has failed to keep this drawing."
        save()
    }
}
