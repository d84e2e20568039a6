/// An edge of a rectangle.
public enum CGRectEdge: UInt32, Sendable { case minXEdge, minYEdge, maxXEdge, maxYEdge }

extension CGRect {
    /// Cuts a slice off one edge, and returns it with what is left.
    public func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
        let across = max(0, min(distance, width))
        let down = max(0, min(distance, height))
        switch edge {
        case .minXEdge: return split(atWidth: across)
        case .minYEdge: return split(atHeight: down)
        case .maxXEdge:
            let (left, right) = split(atWidth: width - across)
            return (right, left)
        case .maxYEdge:
            let (top, bottom) = split(atHeight: height - down)
            return (bottom, top)
        }
    }

    private func split(atWidth cut: CGFloat) -> (CGRect, CGRect) {
        (
            CGRect(x: minX, y: minY, width: cut, height: height),
            CGRect(minX: minX + cut, minY: minY, maxX: maxX, maxY: maxY)
        )
    }

    private func split(atHeight cut: CGFloat) -> (CGRect, CGRect) {
        (
            CGRect(x: minX, y: minY, width: width, height: cut),
            CGRect(minX: minX, minY: minY + cut, maxX: maxX, maxY: maxY)
        )
    }
}
