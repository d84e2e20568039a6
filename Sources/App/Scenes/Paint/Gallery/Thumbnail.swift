import Fingertip
import FingertipPaintDocument

/// A small picture of a drawing.
struct Thumbnail {
    /// Nil if the drawing cannot be read.
    let image: UIImage?
    /// A blank drawing is known by the picture that it held last.
    let isCleared: Bool

    init(of drawing: Drawing?, fitting room: CGSize, scale: CGFloat) {
        let earlier = drawing.flatMap { drawing in
            drawing.visible.isEmpty ? drawing.earlierMoments.first.map { Drawing(drawing, at: $0) } : nil
        }
        isCleared = earlier != nil
        image = (earlier ?? drawing).map { shown in
            let fit = min(room.width / shown.pictureSize.width, room.height / shown.pictureSize.height)
            return shown.image(scale: max(0.01, fit * scale))
        }
    }
}
