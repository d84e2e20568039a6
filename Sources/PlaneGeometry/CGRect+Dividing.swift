/// An edge of a rectangle.
public enum CGRectEdge: Sendable { case minXEdge, minYEdge, maxXEdge, maxYEdge }

extension CGRect {
    /// Cuts a slice off one edge, and returns it with what is left.
    public func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
        let isAcross = edge == .minXEdge || edge == .maxXEdge
        let isFromStart = edge == .minXEdge || edge == .minYEdge
        let length = isAcross ? width : height
        let slice = max(0, min(distance, length))
        let cut = isFromStart ? slice : length - slice
        let first = CGRect(x: minX, y: minY, width: isAcross ? cut : width, height: isAcross ? height : cut)
        let second = CGRect(
            minX: isAcross ? minX + cut : minX, minY: isAcross ? minY : minY + cut, maxX: maxX, maxY: maxY)
        return isFromStart ? (first, second) : (second, first)
    }
}
