import Fingertip
import FingertipPaintDocument

/// Where a drawing lies in the view that shows it.
struct Viewport: Equatable {
    /// The part of the drawing's plane that can be painted.
    var page: CGRect
    var scale: CGFloat = 1
    var offset = CGPoint.zero

    var transform: CGAffineTransform { CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: offset.x, ty: offset.y) }

    func place(inDrawing point: CGPoint) -> CGPoint {
        CGPoint(x: (point.x - offset.x) / scale, y: (point.y - offset.y) / scale)
    }

    func shown(_ point: CGPoint) -> CGPoint { CGPoint(x: point.x * scale + offset.x, y: point.y * scale + offset.y) }

    func shown(_ rect: CGRect) -> CGRect { rect.applying(transform) }

    func shown(_ line: Line) -> Line {
        var result = line
        result.start = shown(line.start)
        result.end = shown(line.end)
        result.width *= scale
        return result
    }

    /// Whether both put every stroke in the same place.
    func isAligned(with other: Viewport) -> Bool { scale == other.scale && offset == other.offset }

    /// The same view, with the part that was at `part` grown to fill `room`.
    func enlarging(_ part: CGRect, to room: CGRect) -> Viewport {
        let zoom = room.width / max(1, part.width)
        return Viewport(
            page: page, scale: scale * zoom,
            offset: CGPoint(x: (offset.x - part.minX) * zoom + room.minX, y: (offset.y - part.minY) * zoom + room.minY))
    }
}

extension Viewport {
    /// Keeps all of a drawing's ink in sight on a canvas whose top is covered down to `room`.
    ///
    /// While the ink fits, it keeps its place in points and the whole canvas can be painted. Otherwise the page is
    /// made smaller, and cannot grow: if it did, every turn of a tablet would shrink the picture further.
    init(fitting drawing: Drawing, in room: CGRect) {
        let canvas = CGRect(x: 0, y: 0, width: room.maxX, height: room.maxY)
        let whole = CGRect(origin: .zero, size: drawing.pictureSize)
        let ink = drawing.inkBounds
        guard !ink.isNull, !canvas.contains(ink), !room.isEmpty else {
            self.init(page: canvas)
            return
        }
        let kept = ink.insetBy(dx: -16, dy: -16).intersection(whole)
        let top = min(room.minY, kept.minY)
        let size = CGSize(
            width: max(kept.maxX, min(whole.width, room.width)),
            height: max(kept.maxY, min(whole.height, room.maxY)) - top)
        let scale = min(1, room.width / size.width, room.height / size.height)
        let corner = CGPoint(x: room.midX - size.width * scale / 2, y: room.midY - size.height * scale / 2)
        self.init(
            page: CGRect(origin: CGPoint(x: 0, y: top), size: size), scale: scale,
            offset: CGPoint(x: corner.x.rounded(), y: (corner.y - top * scale).rounded()))
    }
}
