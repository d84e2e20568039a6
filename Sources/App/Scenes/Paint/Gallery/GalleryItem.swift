import FingertipPaintDocument
import FingertipPosix

/// Something that the gallery offers to open.
enum GalleryItem: Hashable {
    /// A saved drawing, by its path.
    case drawing(String)
    /// What the open drawing showed before a CLEAR or a run of undos.
    case earlier(Drawing.Moment)

    /// What a screen reader says.
    var name: String {
        switch self {
        case .drawing(let path): String(DrawingLibrary.stem(of: path))
        case .earlier: "Earlier picture"
        }
    }

    /// How to get its drawing on any thread, and about how much there is to go through.
    func source(whileOpen open: (path: String?, drawing: Drawing)) -> (read: @Sendable () -> Drawing?, byteCount: Int) {
        let drawing: Drawing
        switch self {
        case .drawing(open.path): drawing = open.drawing
        case .drawing(let path): return ({ try? StoredDrawing(path: path).drawing }, FileStatus(of: path)?.size ?? 0)
        case .earlier(let moment): drawing = Drawing(open.drawing, at: moment)
        }
        return ({ drawing }, drawing.visible.reduce(0) { $0 + 2 * $1.dabs.count })
    }
}
