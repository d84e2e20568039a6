import Fingertip
import FingertipPaintDocument

/// The picture on a button.
enum Icon: Equatable {
    case undo, redo, eraser, letters, picture, gallery, new, delete, previous, next, fill, zoom, exportAll
    case brush(radius: CGFloat)
    case stamp(Stamp)
    /// A wheel, around the colour that was picked last.
    case colors(Ink?)

    /// What a screen reader says.
    var name: String {
        switch self {
        case .undo: "Undo"
        case .redo: "Redo"
        case .eraser: "Eraser"
        case .letters: "Trace letters"
        case .picture: "Save a picture"
        case .gallery: "Gallery"
        case .new: "New drawing"
        case .delete: "Delete"
        case .previous: "Previous letter"
        case .next: "Next letter"
        case .fill: "Fill"
        case .zoom: "Zoom"
        case .exportAll: "Save all as pictures"
        case .brush(let radius): "Brush \(Int(2 * radius))"
        case .stamp(let stamp): "Stamp: \(stamp.rawValue)"
        case .colors: "More colours"
        }
    }

    /// Draws on a grid of 48 about the origin, in the context's colours.
    func draw(in context: CGContext) {
        if self == .redo || self == .next { context.scaleBy(x: -1, y: 1) }
        context.setLineWidth(2.6)
        context.setLineCap(.round)
        context.setLineJoin(.round)
        context.addPath(.joining(lines.map { $0.map { CGPoint(x: $0, y: $1) } }))
        context.strokePath()
        func disc(_ x: CGFloat, _ y: CGFloat, _ radius: CGFloat) -> CGRect {
            CGRect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)
        }
        switch self {
        case .brush(let radius): context.fillEllipse(in: disc(0, 0, 1.5 + 0.65 * radius))
        case .picture: context.fillEllipse(in: disc(6, -4, 2.2))
        case .fill: context.fillEllipse(in: disc(12, 9, 3))
        case .zoom: context.strokeEllipse(in: disc(-3, -3, 9.5))
        case .stamp(let stamp):
            context.addPath(.joining(stamp.outlines(at: .zero, radius: 14), closed: true))
            context.fillPath(using: .evenOdd)
        case .colors(let ink):
            for index in 0..<8 {
                let center = CGPoint.zero.moved(by: 13, heading: CGFloat(index) * .pi / 4)
                UIColor(hue: CGFloat(index) / 8, saturation: 0.8, brightness: 1, alpha: 1).setFill()
                context.fillEllipse(in: disc(center.x, center.y, 4.2))
            }
            (ink?.color ?? .clear).setFill()
            context.fillEllipse(in: disc(0, 0, 7))
        default: break
        }
    }

    private var lines: [[(CGFloat, CGFloat)]] {
        func square(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> [(CGFloat, CGFloat)] {
            [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        }
        switch self {
        case .undo, .redo:
            let bend: [(CGFloat, CGFloat)] = [
                (4, -5), (7, -4.4), (9.6, -2.6), (11.4, 0), (12, 3), (11.4, 6), (9.6, 8.6), (7, 10.4), (4, 11),
            ]
            return [[(-5, -11), (-11, -5), (-5, 1)], [(-11, -5)] + bend + [(-4, 11)]]
        case .eraser: return [[(12, 11), (-7, 11), (-13, 5), (3, -11), (12, -2), (-1, 11)], [(-6, -2), (3, 7)]]
        case .letters: return [[(-9, 11), (0, -12), (9, 11)], [(-6, 4), (6, 4)]]
        case .picture: return [square(-13, -10, 26, 20), [(-13, 7), (-5, -1), (2, 6), (6, 3), (13, 9)]]
        case .gallery: return [square(-11, -11, 8, 8), square(3, -11, 8, 8), square(-11, 3, 8, 8), square(3, 3, 8, 8)]
        case .new: return [[(-11, 0), (11, 0)], [(0, -11), (0, 11)]]
        case .delete:
            return [
                [(-11, -7), (11, -7)], [(-4, -7), (-4, -12), (4, -12), (4, -7)],
                [(-8, -7), (-7, 12), (7, 12), (8, -7)],
            ]
        case .previous, .next: return [[(3, -10), (-6, 0), (3, 10)]]
        case .fill: return [[(-7, -13), (8, 2), (-3, 12), (-13, 2), (-3, -9)], [(-13, 2), (8, 2)]]
        case .zoom: return [[(4, 4), (12, 12)], [(-7, -3), (1, -3)], [(-3, -7), (-3, 1)]]
        case .exportAll:
            return [[(0, -12), (0, 4)], [(-6, -2), (0, 4), (6, -2)], [(-11, 4), (-11, 11), (11, 11), (11, 4)]]
        case .brush, .stamp, .colors: return []
        }
    }
}
