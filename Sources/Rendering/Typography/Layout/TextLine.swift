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
