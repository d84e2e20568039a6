import FingertipCollections

/// The lines of one section of a flow layout. It is always worked out as if scrolling went down.
struct FlowSection {
    struct Metrics {
        var insets: UIEdgeInsets
        var lineSpacing: CGFloat
        var itemSpacing: CGFloat
        var headerHeight: CGFloat
        var footerHeight: CGFloat
    }

    private struct Line {
        let items: Range<Int>
        let top: CGFloat
        let bottom: CGFloat
    }

    let header: CGRect
    private(set) var footer = CGRect.zero
    private(set) var frames: [CGRect] = []

    private var lines: [Line] = []

    init(sizes: [CGSize], metrics: Metrics, top: CGFloat, width: CGFloat) {
        header = CGRect(x: 0, y: top, width: width, height: metrics.headerHeight)
        let room = width - metrics.insets.left - metrics.insets.right
        let isGrid = sizes.allSatisfy { $0 == sizes[0] }
        var y = header.maxY + metrics.insets.top
        while frames.count < sizes.count {
            let line = Self.nextLine(of: sizes[frames.count...], room: room, spacing: metrics.itemSpacing)
            let (start, gap) = Self.spread(
                line, isLast: line.endIndex == sizes.count, isGrid: isGrid, room: room, spacing: metrics.itemSpacing)
            let height = line.reduce(0) { max($0, $1.height) }
            if !lines.isEmpty { y += metrics.lineSpacing }
            var x = metrics.insets.left + start
            for size in line {
                frames.append(CGRect(origin: CGPoint(x: x, y: y + (height - size.height) / 2), size: size))
                x += size.width + gap
            }
            lines.append(Line(items: line.indices, top: y, bottom: y + height))
            y += height
        }
        footer = CGRect(x: 0, y: y + metrics.insets.bottom, width: width, height: metrics.footerHeight)
    }

    /// The items of the lines between two heights.
    func items(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
        let seen = lines[lines.partitionIndex(where: { $0.bottom > top })...].prefix { $0.top < bottom }
        return (seen.first?.items.lowerBound ?? 0)..<(seen.last?.items.upperBound ?? 0)
    }

    private static func nextLine(of sizes: ArraySlice<CGSize>, room: CGFloat, spacing: CGFloat) -> ArraySlice<CGSize> {
        var used = -spacing
        let fitting = sizes.prefix { size in
            used += spacing + size.width
            return used <= room + 1e-6
        }
        return fitting.isEmpty ? sizes.prefix(1) : fitting
    }

    /// Full lines reach both edges, and a lone item is centred. The last line of a grid keeps to its columns.
    private static func spread(_ line: ArraySlice<CGSize>, isLast: Bool, isGrid: Bool, room: CGFloat, spacing: CGFloat)
        -> (start: CGFloat, gap: CGFloat)
    {
        if isLast, !isGrid { return (0, spacing) }
        let first = line.first?.width ?? 0
        let count =
            isGrid && first + spacing > 0
            ? max(1, ((room + spacing + 1e-6) / (first + spacing)).rounded(.down)) : CGFloat(line.count)
        let spare = room - (isGrid ? count * first : line.reduce(0) { $0 + $1.width })
        return count > 1 ? (0, spare / (count - 1)) : (spare / 2, 0)
    }
}
