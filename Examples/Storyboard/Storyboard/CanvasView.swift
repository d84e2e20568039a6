import UIKit

struct Brush {
    static let colors: [UIColor] = [.systemBlue, .systemRed, .systemGreen]

    var colorIndex = 0
    var width: CGFloat = 12
}

/// Gives each finger a stroke of its own.
final class CanvasView: UIView {
    var brush = Brush()

    private var strokes: [(path: UIBezierPath, color: UIColor)] = []
    private var growing: [UITouch: UIBezierPath] = [:]

    override func draw(_ rect: CGRect) {
        for (path, color) in strokes {
            color.setStroke()
            path.stroke()
        }
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches {
            let path = UIBezierPath()
            path.lineWidth = brush.width
            path.lineCapStyle = .round
            path.lineJoinStyle = .round
            path.move(to: touch.location(in: self))
            strokes.append((path, Brush.colors[brush.colorIndex]))
            growing[touch] = path
        }
        touchesMoved(touches, with: event)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches {
            guard let path = growing[touch] else { continue }
            for place in (event?.coalescedTouches(for: touch) ?? [touch]).map({ $0.location(in: self) }) {
                let step = CGRect(origin: path.currentPoint, size: .zero).union(CGRect(origin: place, size: .zero))
                path.addLine(to: place)
                setNeedsDisplay(step.insetBy(dx: -path.lineWidth, dy: -path.lineWidth))
            }
        }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { growing[touch] = nil }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { touchesEnded(touches, with: event) }

    @IBAction private func clear() {
        strokes = []
        growing = [:]
        setNeedsDisplay()
    }
}
