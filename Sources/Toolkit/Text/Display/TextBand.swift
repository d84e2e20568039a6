/// Draws one strip of a canvas.
final class TextBand: UIView {
    struct Content: Equatable {
        var area: CGRect
        var lines: [TextLine]
        var width: CGFloat
        var color: UIColor
        var highlights: [ShownText.Highlight]
    }

    /// Is given the origin of the canvas in the current context.
    var drawHighlight: ((_ range: Range<Int>, _ origin: CGPoint) -> Void)?
    var content: Content? {
        didSet {
            guard let content, content != oldValue else { return }
            frame = content.area
            isHidden = content.lines.isEmpty
            setNeedsDisplay()
        }
    }

    override func draw(_ rect: CGRect) {
        guard let content, let context = UIGraphicsGetCurrentContext() else { return }
        let text = CGRect(x: -content.area.minX, y: -content.area.minY, width: content.width, height: 0)
        for highlight in content.highlights {
            context.saveGState()
            drawHighlight?(highlight.range, text.origin)
            context.restoreGState()
        }
        content.lines.draw(in: text, color: content.color.cgColor, context: context)
    }
}
