import FingertipPosix

/// A drawing as it was read from its file.
///
/// A damaged file is never written again. What is sound of it goes on in a copy whose name follows from the damaged
/// bytes, so that every later start finds the same copy and reads that instead.
public struct StoredDrawing {
    /// Where a file is damaged, and the copy that stands in for it.
    public struct Damage {
        /// The number of its first damaged line.
        public let line: Int
        /// The copy, which need not exist yet.
        public let copyPath: String
    }

    private static let sizeLimit = 1 << 30

    /// The strokes and their history.
    public let drawing: Drawing
    /// Set if the file that was asked for is damaged.
    public private(set) var damage: Damage?
    /// The file in which the drawing goes on.
    let path: String
    /// What that file holds, and what must be appended to it before the next edit; nil if it has yet to be made.
    let state: (contents: Fingerprint, mending: [UInt8], oldVersionOffset: Int?)?

    /// Reads a drawing, or the copy that stands in for it.
    public init(path: String) throws {
        let bytes = try Self.bytes(of: File(path, for: .read))
        let contents = try DrawingFormat.decode(bytes, name: path)
        guard let line = contents.damagedLine else {
            drawing = contents.drawing
            self.path = path
            state = (Fingerprint(of: bytes[...]), contents.mending, contents.oldVersionOffset)
            return
        }
        let mark = DrawingFormat.checksum(bytes + FileSystem.name(of: path).utf8)
        let copyPath = DrawingLibrary.recoveryPath(for: path, mark: mark)
        let copy = FileSystem.exists(copyPath) ? try StoredDrawing(path: copyPath) : nil
        drawing = copy?.drawing ?? contents.drawing
        self.path = copy?.path ?? copyPath
        state = copy?.state
        damage = Damage(line: line, copyPath: self.path)
    }

    /// Whether `drawing` came from the copy of a damaged file.
    public var isFromCopy: Bool { damage != nil && state != nil }

    static func bytes(of file: File) throws -> [UInt8] {
        guard file.status.isRegular, file.status.size <= sizeLimit else {
            throw PaintError("\(file.path): it is not a Fingertip drawing, which is a plain file of at most 1 GB")
        }
        return try file.readAll()
    }
}
