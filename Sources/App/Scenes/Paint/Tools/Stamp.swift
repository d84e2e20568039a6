import Fingertip
import FingertipPaintDocument
import Glibc

/// A shape that one touch prints.
enum Stamp: String, CaseIterable {
    case star, heart, flower, moon, fish

    /// The stamp as an area, about four times as large as the brush.
    func stroke(at center: CGPoint, brushRadius: CGFloat, ink: Ink) -> Stroke {
        let radius = 4 * brushRadius
        return Stroke(ink: ink, filling: outlines(at: center, radius: radius), edge: radius / 10)
    }

    func outlines(at center: CGPoint, radius: CGFloat) -> [[CGPoint]] {
        outlines.map { $0.map { CGPoint(x: center.x + $0.x * radius, y: center.y + $0.y * radius) } }
    }

    /// Within about 1 of the origin.
    private var outlines: [[CGPoint]] {
        func curve(from start: CGFloat = 0, to end: CGFloat = 2 * .pi, _ point: (CGFloat) -> CGPoint) -> [CGPoint] {
            (0..<80).map { point(start + (end - start) * CGFloat($0) / 80) }
        }
        func polar(_ distance: CGFloat, _ angle: CGFloat) -> CGPoint {
            CGPoint.zero.moved(by: distance, heading: angle - .pi / 2)
        }
        switch self {
        case .star:
            return [(0..<10).map { polar($0.isMultiple(of: 2) ? 1 : 0.45, CGFloat($0) * .pi / 5) }]
        case .heart:
            let lobe = curve(from: 0.75 * .pi, to: 1.86 * .pi) {
                CGPoint(x: -0.42, y: -0.3).moved(by: 0.5, heading: $0)
            }
            let half = lobe.filter { $0.x < 0 }
            return [[CGPoint(x: 0, y: 0.85)] + half + half.reversed().map { CGPoint(x: -$0.x, y: $0.y) }]
        case .flower:
            return [curve { polar(0.55 + 0.42 * abs(cos(2.5 * $0)), $0) }, curve { polar(0.26, $0) }]
        case .moon:
            let outer = curve(from: 0.3 * .pi, to: 1.7 * .pi) { CGPoint(x: 0.15, y: 0).moved(by: 0.9, heading: $0) }
            let inner = curve(from: 1.55 * .pi, to: 0.45 * .pi) { CGPoint(x: 0.56, y: 0).moved(by: 0.737, heading: $0) }
            return [outer + inner]
        case .fish:
            let body = curve(from: 0.1 * .pi, to: 1.92 * .pi) { CGPoint(x: 0.72 * cos($0) - 0.28, y: 0.48 * sin($0)) }
            let eye = curve { CGPoint(x: -0.6, y: -0.1).moved(by: 0.13, heading: $0) }
            return [body + [CGPoint(x: 0.95, y: -0.45), CGPoint(x: 0.95, y: 0.45)], eye]
        }
    }
}
