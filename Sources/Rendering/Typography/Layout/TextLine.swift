import CFingertipPango
import FingertipGeometry
import FingertipGraphics

/// One line of text in its place. Two are equal if they are sure to look alike.
package struct TextLine: Equatable {
    let passage: Passage
    let index: Int
    /// Where the passage starts in the whole text, and how far down.
    let origin: (offset: Int, top: CGFloat)

    package static func == (a: Self, b: Self) -> Bool {
        a.passage === b.passage && a.index == b.index && a.origin.top == b.origin.top
    }

    /// Its text, without a break between paragraphs.
    package var range: Range<Int> { own.range.moved(by: origin.offset) }
    package var top: CGFloat { origin.top + own.top }
    package var baseline: CGFloat { origin.top + own.baseline }
    package var bottom: CGFloat { origin.top + own.bottom }
    package var readsFromRight: Bool { passage.setting.readsFromRight }
    /// How much room it needs, with its indents.
    package var neededWidth: CGFloat { indent + own.width - min(0, passage.setting.format.tailIndent) }

    /// Whether the next line goes on with the same paragraph.
    var isWrapped: Bool { index < passage.lines.count - 1 }

    private var own: Passage.Line { passage.lines[index] }
    private var indent: CGFloat { passage.setting.indent(ofLine: index) }

    /// Returns where it lies in a space of this width. If it is too long, its start shows.
    package func frame(in width: CGFloat) -> CGRect {
        let format = passage.setting.format
        let spare = format.reach(in: width) - indent - own.width
        let leftmost = readsFromRight ? width - format.reach(in: width) : indent
        let share: CGFloat =
            switch format.alignment {
            case _ where spare < 0: readsFromRight ? 1 : 0
            case .left: 0
            case .center: 0.5
            case .right: 1
            case .natural, .justified:
                readsFromRight || (format.direction == .natural && UserLanguage.readsFromRight) ? 1 : 0
            }
        return CGRect(x: leftmost + spare * share, y: top, width: own.width, height: bottom - top)
    }

    /// What it shows, as stretches of one font and direction from left to right, each in the order of reading.
    package var visualRuns: [String] {
        items.map { $0.isEllipsis ? "…" : passage.text.string.text(in: $0.range) }
    }

    /// What it shows, in the order of reading.
    package var visibleText: String {
        zip(items, visualRuns).sorted { $0.0.range.lowerBound < $1.0.range.lowerBound }.map(\.1).joined()
    }

    var items: [(range: Range<Int>, isEllipsis: Bool, readsFromRight: Bool)] {
        passage.withLine(index) { line in
            elements(of: line.pointee.runs, as: PangoGlyphItem.self).map(\.pointee.item.pointee).map { item in
                let isEllipsis = Int32(item.analysis.flags) & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS != 0
                return (Int(item.offset)..<Int(item.offset + item.length), isEllipsis, item.analysis.level % 2 == 1)
            }
        }
    }
}

extension [TextLine] {
    /// Draws the lines from the top of `rect` down, in `color` where they have none of their own.
    package func draw(in rect: CGRect, color: CGColor, context: CGContext) {
        let seen = context.boundingBoxOfClipPath
        let placed = map { (line: $0, frame: $0.frame(in: rect.width).offsetBy(dx: rect.minX, dy: rect.minY)) }
        // Marks and italics may stick out of their line.
        let inked = placed.map { $0.frame.insetBy(dx: -$0.frame.height, dy: -$0.frame.height) }
        let shown = indices.filter { context.castsShadow || inked[$0].intersects(seen) }
        guard let tallest = shown.map({ placed[$0].frame.height }).max(), context.canDrawGlyphs(ofHeight: tallest)
        else { return }
        context.drawWithCairo(within: shown.reduce(.null) { $0.union(inked[$1]) }, color: color) { cairo in
            for (line, frame) in shown.map({ placed[$0] }) {
                let start = context.onWholePixel(CGPoint(x: frame.minX, y: rect.minY + line.baseline))
                cairo_move_to(cairo, start.x, start.y)
                line.passage.withLine(line.index) { pango_cairo_show_layout_line(cairo, $0) }
            }
        }
    }
}

extension CGContext {
    /// FreeType fails far outside these sizes, and cairo then gives up on the font for good.
    fileprivate func canDrawGlyphs(ofHeight height: CGFloat) -> Bool {
        let stretches = [CGPoint(x: ctm.a, y: ctm.b).length, CGPoint(x: ctm.c, y: ctm.d).length]
        let thickness = abs(ctm.determinant) / (stretches.max() ?? 1)
        return (stretches + [thickness]).allSatisfy { (0.1...8192).contains($0 * height) }
    }

    /// Keeps underlines crisp, and gives a text the same spacing wherever it is.
    fileprivate func onWholePixel(_ point: CGPoint) -> CGPoint {
        guard ctm.isUpright else { return point }
        let pixel = point.applying(ctm)
        return CGPoint(x: pixel.x.rounded(), y: pixel.y.rounded()).applying(ctm.inverted())
    }
}
