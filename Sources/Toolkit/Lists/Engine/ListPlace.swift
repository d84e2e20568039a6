/// The cell that a list holds still on the screen while what lies before it grows, shrinks, comes or goes.
///
/// It is the first cell in sight that stays among its neighbours. A list that is at its start stays there instead, so
/// that new rows show.
struct ListPlace {
    var element: ListElement
    /// Where the cell lay in the content when the list last made up for a change.
    var frame: CGRect
}

extension ListEngine {
    /// Picks the cell to hold, as it will be called after a change. For no change, each cell keeps its path.
    func notePlace(through change: ListChange? = nil) {
        let seen = host.bounds.inset(by: host.uncoveredInsets)
        let shownCells = shown.filter {
            $0.key.isCell && $0.value.isAnnounced && $0.value.view !== movement?.view
                && $0.value.view.superview === host
        }
        let known = place.map { [$0] } ?? shownCells.map { ListPlace(element: $0, frame: $1.placement.frame) }
        let candidates = known.filter { $0.frame.intersects(seen) }.sorted { $0.element.path < $1.element.path }
        guard let change else {
            place = candidates.first
            return
        }
        let staying = candidates.compactMap { old in
            change.isMoved(old.element.path)
                ? nil : change.successor(of: old.element.path).map { ListPlace(element: .cell($0), frame: old.frame) }
        }
        // If all that was in sight has been replaced, as when a snapshot has new identifiers, only the paths are left.
        place = staying.first ?? candidates.first
    }

    /// Makes a change of geometry, and scrolls so that the cell which was picked does not move on the screen.
    func holdPlace(during change: () -> Void) {
        guard let old = place else { return change() }
        let offset = host.contentOffset
        let isAtRest = !host.isDragging && !host.isDecelerating
        Transaction.withoutAnimation {
            change()
            let frame = storedCounts.has(old.element.path) ? host.placement(of: old.element)?.frame : nil
            // An app or a layout that has scrolled by itself knows better.
            guard let frame, host.contentOffset == offset || host.contentOffset == host.clamped(offset) else {
                place = nil
                return
            }
            place?.frame = frame
            displace(by: host.scrollablePart(of: frame.origin - old.frame.origin, from: offset), from: offset)
        }
        if isAtRest { host.contentOffset = host.clamped(host.contentOffset) }
    }

    /// Moves the views along with the content, so that any animation starts from what is on the screen.
    private func displace(by shift: CGPoint, from offset: CGPoint) {
        displacement += shift
        for (element, entry) in shown where shift != .zero {
            if entry.view.superview === host { entry.view.center += shift }
            shown[element]?.placement.frame.origin += shift
        }
        host.contentOffset = offset + shift
    }

}

extension UIScrollView {
    /// Leaves out the axes along which an offset is at the start of the content.
    fileprivate func scrollablePart(of shift: CGPoint, from offset: CGPoint) -> CGPoint {
        CGPoint(
            x: offset.x > -adjustedContentInset.left && contentSize.width > bounds.width ? shift.x : 0,
            y: offset.y > -adjustedContentInset.top ? shift.y : 0)
    }
}
