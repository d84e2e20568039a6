/// The marks that the toolkit itself shows. They are paths, so that no button is blank where no icons are installed.
///
/// Each is a list of steps on a grid of 16 by 16. `M` starts a line, and each pair of numbers is a point of it. `A` goes on
/// along an arc, clockwise: its middle, its radius, and two angles in degrees. `Z` closes the line, and `D` puts a dot.
/// A filled mark has its closed lines filled, and what follows `|` cut out of them.
package enum Marks {
    package static let all: [String: String] = [
        "chevron.right": "M 5.5 2.5 11 8 5.5 13.5",
        "chevron.left": "M 10.5 2.5 5 8 10.5 13.5",
        "chevron.up": "M 2.5 10.5 8 5 13.5 10.5",
        "chevron.down": "M 2.5 5.5 8 11 13.5 5.5",
        "chevron.up.chevron.down": "M 4.5 6 8 2.5 11.5 6 M 4.5 10 8 13.5 11.5 10",
        "checkmark": "M 2.5 8.5 6.3 13 13.5 3",
        "plus": "M 8 2 8 14 M 2 8 14 8",
        "minus": "M 2 8 14 8",
        "xmark": "M 3 3 13 13 M 13 3 3 13",
        "multiply": "M 4 4 12 12 M 12 4 4 12",
        "circle": "M A 8 8 7 0 360 Z",
        "square": "M A 12 4 2.5 270 360 A 12 12 2.5 0 90 A 4 12 2.5 90 180 A 4 4 2.5 180 270 Z",
        "ellipsis": "D 2.5 8 D 8 8 D 13.5 8",
        "info": "D 8 2.4 M 6.3 6.5 8.2 6.5 8.2 14 M 5.8 14 10.6 14",
        "exclamationmark": "M 8 2 8 9.5 D 8 13.6",
        "questionmark": "M A 8 4.8 3.2 180 410 8 9 8 10 D 8 13.8",
        "line.3.horizontal": "M 1.5 4 14.5 4 M 1.5 8 14.5 8 M 1.5 12 14.5 12",
        "list.bullet": "D 2 3.5 D 2 8 D 2 12.5 M 5.5 3.5 15 3.5 M 5.5 8 15 8 M 5.5 12.5 15 12.5",
        "magnifyingglass": "M A 6.7 6.7 5 45 405 14.2 14.2",
        "arrow.up": "M 8 14 8 2 M 3 7 8 2 13 7",
        "arrow.down": "M 8 2 8 14 M 3 9 8 14 13 9",
        "arrow.left": "M 14 8 2 8 M 7 3 2 8 7 13",
        "arrow.right": "M 2 8 14 8 M 9 3 14 8 9 13",
        "arrow.clockwise": "M A 8 9 5.5 0 285 M 7.5 1 10.2 3.7 7.5 6.4",
        "arrow.uturn.left": "M 2 5.5 A 10 9.5 4 270 450 7 13.5 M 5.5 2 2 5.5 5.5 9",
        "arrow.uturn.right": "M 9 13.5 A 6 9.5 4 90 270 14 5.5 M 10.5 2 14 5.5 10.5 9",
        "trash":
            "M 3.3 4 4.1 14.6 11.9 14.6 12.7 4 Z M 1.8 4 14.2 4 M 5.8 4 6 1.5 10 1.5 10.2 4 | M 6.5 6.7 6.6 12 M 9.5 6.7 9.4 12",
        "square.and.arrow.up": "M 5.3 5.8 2.8 5.8 2.8 15 13.2 15 13.2 5.8 10.7 5.8 M 8 10 8 1 M 5.6 3.3 8 1 10.4 3.3",
        "square.and.arrow.down":
            "M 5.3 5.3 2.8 5.3 2.8 15 13.2 15 13.2 5.3 10.7 5.3 M 8 1 8 11 M 5.6 8.7 8 11 10.4 8.7",
        "square.and.pencil": "M 9.5 3 1.8 3 1.8 14.2 13 14.2 13 6.5 M 6.8 9.2 14.5 1.5",
        "sidebar.left": "M 1 2.5 15 2.5 15 13.5 1 13.5 Z | M 6 2.5 6 13.5 M 2.9 5.2 4.1 5.2 M 2.9 7.5 4.1 7.5",
        "folder": "M 1 2.8 5.5 2.8 7 4.3 15 4.3 15 13.5 1 13.5 Z | M 1 6.8 15 6.8",
        "book": "M 8 3.8 4.5 2.5 1 3.2 1 13 4.5 12.3 8 13.6 11.5 12.3 15 13 15 3.2 11.5 2.5 Z | M 8 3.8 8 13.6",
        "camera": "M 1 4.5 4.5 4.5 6 2.6 10 2.6 11.5 4.5 15 4.5 15 13.5 1 13.5 Z | M A 8 8.8 2.6 0 360",
        "doc": "M 3 1.2 8.5 1.2 13 5.7 13 14.8 3 14.8 Z | M 8.3 1.5 8.3 6 12.8 6",
        "doc.on.doc": "M 2 4.5 10.5 4.5 10.5 14.8 2 14.8 Z M 5.5 2.5 5.5 1.2 14 1.2 14 11.5 12.5 11.5",
        "play": "M 4 2.3 13.5 8 4 13.7 Z",
        "pause": "M 4 2.5 6.2 2.5 6.2 13.5 4 13.5 Z M 9.8 2.5 12 2.5 12 13.5 9.8 13.5 Z",
        "forward": "M 1.3 4 7.8 8 1.3 12 Z M 8.5 4 15 8 8.5 12 Z",
        "backward": "M 14.7 4 8.2 8 14.7 12 Z M 7.5 4 1 8 7.5 12 Z",
        "star": "M 8 1.3 9.7 6.2 14.9 6.3 10.8 9.4 12.3 14.4 8 11.4 3.7 14.4 5.2 9.4 1.1 6.3 6.3 6.2 Z",
        "clock": "M A 8 8 7 0 360 Z | M 8 3.8 8 8.5 4.6 8.5",
        "person": "M A 8 4.6 2.9 0 360 Z M A 8 15.8 6 196 344 Z",
    ]
    static let slash = "M 2 2 14 14"
    static let unknown = "M 2 5.5 2 2 5.5 2 M 10.5 2 14 2 14 5.5 M 14 10.5 14 14 10.5 14 M 5.5 14 2 14 2 10.5 D 8 8"

    static func draw(_ steps: String, isFilled: Bool, lineWidth: CGFloat, color: CGColor, in context: CGContext) {
        context.saveGState()
        defer { context.restoreGState() }
        context.setAlpha(color.alpha)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        defer { context.endTransparencyLayer() }
        context.setLineWidth(lineWidth)
        context.setLineCap(.round)
        context.setLineJoin(.round)
        context.setFillColor(color.copy(alpha: 1) ?? color)
        context.setStrokeColor(color.copy(alpha: 1) ?? color)
        var words = steps.split(separator: " ")[...]

        func number() -> CGFloat { words.popFirst().flatMap { Double($0) } ?? 0 }

        func point() -> CGPoint { CGPoint(x: number(), y: number()) }

        while let word = words.first {
            guard Double(word) == nil else {
                context.addLine(to: point())
                continue
            }
            words.removeFirst()
            switch word {
            case "A":
                context.addArc(
                    center: point(), radius: number(), startAngle: number() * .pi / 180, endAngle: number() * .pi / 180,
                    clockwise: false)
            case "Z":
                context.closePath()
                context.drawPath(using: isFilled ? .fillStroke : .stroke)
            case "D":
                context.strokePath()
                context.fillEllipse(
                    in: CGRect(center: point(), size: CGSize(width: 1.2 + lineWidth, height: 1.2 + lineWidth)))
            case "|":
                context.strokePath()
                if isFilled { context.setBlendMode(.destinationOut) }
            default: context.strokePath()
            }
        }
        context.strokePath()
    }
}
