import FingertipGeometry
import FingertipInput

/// A resize by finger that we do ourselves. Weston 10 honours `xdg_toplevel.resize` only from a pointer; with a
/// finger it ignores the request, and the finger's motion keeps coming to us.
struct TouchResize {
    /// In one frame; a place far off the screen must not ask for a vast buffer.
    private static let growthLimit: CGFloat = 2048

    let slot: Slot
    let edge: ResizeEdge
    /// In the surface.
    let start: CGPoint
    let startSize: CGSize

    /// The window's size for the finger's place in the surface as it was last committed.
    func size(at place: CGPoint, in layout: SurfaceLayout) -> CGSize {
        let drag = place - start
        let shown = layout.geometry.size
        var size = startSize
        if edge.includes(.right) { size.width += drag.x }
        if edge.includes(.bottom) { size.height += drag.y }
        // The surface's origin moves with its left and top edges, so for those the drag counts from the last commit.
        if edge.includes(.left) { size.width = shown.width - drag.x }
        if edge.includes(.top) { size.height = shown.height - drag.y }
        return CGSize(
            width: max(layout.minimumSize.width, min(size.width.rounded(), shown.width + Self.growthLimit)),
            height: max(layout.minimumSize.height, min(size.height.rounded(), shown.height + Self.growthLimit)))
    }

    /// How far the origin must move for the opposite edges to stay where they are.
    func originShift(from old: CGSize, to new: CGSize) -> CGPoint {
        CGPoint(
            x: edge.includes(.left) ? old.width - new.width : 0, y: edge.includes(.top) ? old.height - new.height : 0)
    }
}

extension ResizeEdge {
    fileprivate func includes(_ side: ResizeEdge) -> Bool { rawValue & side.rawValue != 0 }
}
