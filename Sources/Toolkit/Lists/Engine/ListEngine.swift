/// Keeps a view for each element of a table or a collection that is in sight. Its `ListHost` supplies the geometry and
/// talks to the app; the engine reuses, selects, moves and animates.
///
/// The data reaches it in two ways:
/// - A reload only sets `needsReload`. The next question or layout pass reads the counts and recycles every view.
/// - An update is gathered in `batch`, checked against the new counts, and carried out by `perform`, which keeps the views
///   and animates them. One that does not fit becomes a reload.
///
/// Each layout pass then tiles. It asks the host what lies in sight, retires the rest, makes what is missing and measures
/// it. Measuring moves other rows, so that repeats until nothing moves. Only then do views get their frames.
///
/// What always holds:
/// - Views are made, measured and placed only while tiling, and tiling never nests.
/// - The only views that are kept out of sight are the one that a finger carries, and the one with the focus.
/// - Every change of geometry happens inside `holdPlace`, so the first row in sight stays where it is.
/// - The delegate hears `willDisplay` once for a view, and `didEndDisplaying` once after that.
///
/// The data source may reload from within any call to it, so each loop checks `needsReload` before every step.
@MainActor
final class ListEngine {
    struct Shown {
        let view: UIView
        var placement: Placement
        /// Whether the delegate has heard that it is displayed.
        var isAnnounced = false
        var needsMeasuring = true
        var isInSight = true
    }

    /// Measuring some cells brings others into sight. Rows that keep measuring nothing must not hang the app.
    private static let passLimit = 64
    /// Past this many items in a section, sums of their indices and heights are no longer safe.
    private static let countLimit = 1 << 30

    unowned let host: any ListHost
    let pool = ReusePool()
    private(set) lazy var selection = ListSelection(in: self)
    var movement: ListMovement?
    var prefetcher: ListPrefetcher?
    weak var dragging: ListDragging?
    var shown: [ListElement: Shown] = [:]
    /// Those for which the host has no view.
    var declined: Set<ListElement> = []
    var storedCounts: [Int] = []
    /// From a change of geometry until the views have been placed.
    var place: ListPlace?
    /// How far the content has been scrolled, in all, to hold its place.
    var displacement = CGPoint.zero
    var batch: (updates: ListUpdates, depth: Int, completions: [(Bool) -> Void])?
    private(set) var needsReload = true
    private(set) var isTiling = false
    private var isCounting = false

    init(for host: any ListHost) { self.host = host }

    var counts: [Int] {
        loadIfNeeded()
        return storedCounts
    }

    /// In order, and up to date.
    var visibleCells: [(path: IndexPath, view: UIView)] {
        layOutIfPossible()
        return shown.filter { $0.key.isCell && $0.value.isInSight }.map { ($0.key.path, $0.value.view) }.sorted {
            $0.0 < $1.0
        }
    }

    func layOutIfPossible() { if !isTiling, !isCounting, batch == nil { host.layoutIfNeeded() } }

    func count(in section: Int) -> Int { counts.indices.contains(section) ? counts[section] : 0 }
    func view(for element: ListElement) -> UIView? { needsReload ? nil : shown[element]?.view }
    func path(of view: UIView) -> IndexPath? { needsReload ? nil : shown.first { $0.value.view === view }?.key.path }
    func dataPath(for path: IndexPath) -> IndexPath { movement?.dataPath(for: path) ?? path }

    /// The cell that a view is, or is in.
    func cell(holding view: UIView?) -> (path: IndexPath, view: UIView)? {
        guard !needsReload, let view else { return nil }
        return shown.first { $0.key.isCell && view.isDescendant(of: $0.value.view) }.map {
            ($0.key.path, $0.value.view)
        }
    }

    func setNeedsReload() {
        host.closeTransients()
        needsReload = true
        movement.take()?.abandon()
        selection.reset()
        dragging?.follow(nil)
        prefetcher?.forget()
        host.setNeedsLayout()
    }

    /// Brings the geometry up to a reload at once, and leaves the cells for the next layout pass.
    func reloadGeometry() {
        guard !isTiling, !isCounting, batch == nil else { return }
        isCounting = true
        defer { isCounting = false }
        notePlace()
        storedCounts = readCounts()
        holdPlace { host.countsDidChange(by: nil) }
    }

    func setNeedsMeasuring() {
        for element in shown.keys { shown[element]?.needsMeasuring = true }
        host.setNeedsLayout()
    }

    func setNeedsMeasuring(_ cell: UIView) {
        guard !isTiling, let path = path(of: cell) else { return }
        shown[.cell(path)]?.needsMeasuring = true
        host.setNeedsLayout()
    }

    func readCounts() -> [Int] { host.readCounts().map { min(max(0, $0), Self.countLimit) } }

    func loadIfNeeded() {
        guard needsReload, !isTiling, !isCounting else { return }
        needsReload = false
        notePlace()
        for element in Array(shown.keys) { recycle(element) }
        declined = []
        storedCounts = readCounts()
        holdPlace { host.countsDidChange(by: nil) }
    }

    func tile() {
        guard batch == nil else { return }
        loadIfNeeded()
        tile(retire: { element in recycle(element) }, introduce: { _, _ in })
        if !needsReload, !isTiling { prefetcher?.follow(self) }
    }

    /// `retire` disposes of what is out of sight. `introduce` may put a new view where it is to come from.
    func tile(retire: (ListElement) -> Void, introduce: (UIView, Placement) -> Void) {
        guard !isTiling, !isCounting, host.bounds.width > 0, host.bounds.height > 0 else { return }
        isTiling = true
        defer {
            isTiling = false
            place = nil
        }
        var wanted: [Placement] = []
        for _ in 0..<Self.passLimit {
            wanted = host.placements(in: host.bounds)
            let elements = Set(wanted.map(\.element))
            for (element, entry) in shown where !elements.contains(element) && entry.view !== movement?.view {
                if Focus.isHeld(in: entry.view) {
                    shown[element]?.isInSight = false
                } else if entry.isAnnounced {
                    retire(element)
                } else {
                    recycle(element)
                }
            }
            // The data source may reload from within any of these calls, and its old places then mean nothing.
            for placement in wanted where !needsReload { addIfMissing(placement) }
            guard measure(wanted), !needsReload else { break }
        }
        for (element, entry) in shown where !entry.isInSight && !needsReload {
            if let placement = host.placement(of: element) { host.apply(placement, to: entry.view) }
        }
        for placement in wanted where !needsReload { position(placement, introduce: introduce) }
        if wanted.contains(where: { $0.element.isCell && $0.zIndex != 0 }) { restack(wanted) }
    }

    func recycle(_ element: ListElement) {
        guard let entry = shown.removeValue(forKey: element) else { return }
        release(entry, as: element)
    }

    func release(_ entry: Shown, as element: ListElement) {
        entry.view.removeFromSuperview()
        Focus.forgetWishes(in: entry.view)
        if entry.isAnnounced { host.didEndDisplaying(entry.view, as: element) }
        pool.takeBack(entry.view)
    }

    private func addIfMissing(_ placement: Placement) {
        guard shown[placement.element] == nil, !declined.contains(placement.element) else { return }
        Transaction.withoutAnimation { add(placement) }
    }

    /// Measures the views for which that is due, and returns whether this has moved anything.
    private func measure(_ placements: [Placement]) -> Bool {
        assert(isTiling, "Views were measured outside tiling")
        let due = placements.filter { shown[$0.element]?.needsMeasuring == true }
        guard !due.isEmpty else { return false }
        var hasMoved = false
        notePlace()
        holdPlace {
            for placement in due where !needsReload {
                guard let view = shown[placement.element]?.view else { continue }
                shown[placement.element]?.needsMeasuring = false
                if host.measure(view, at: placement) { hasMoved = true }
            }
        }
        return hasMoved
    }

    private func add(_ placement: Placement) {
        assert(isTiling, "A view was made outside tiling")
        assert(shown[placement.element] == nil, "An element got a second view")
        let element = placement.element
        guard
            let view = host.makeView(
                for: element, dataPath: element.isCell ? dataPath(for: element.path) : element.path)
        else {
            declined.insert(element)
            return
        }
        // A data source with fixed cells may hand over one that is still shown elsewhere.
        if view.isDescendant(of: host), let former = shown.first(where: { $0.value.view === view })?.key {
            shown[former] = nil
        }
        pool.withdraw(view)
        shown[element] = Shown(view: view, placement: placement)
        view.layer.removeAllAnimations()
        host.apply(placement, to: view)
        host.insert(view, as: placement)
        guard element.isCell else { return }
        (view as? any ListCell)?.didJoinList()
        selection.show(at: element.path, animated: false)
    }

    private func position(_ placement: Placement, introduce: (UIView, Placement) -> Void) {
        assert(isTiling, "A view was placed outside tiling")
        let element = placement.element
        guard let entry = shown[element] else { return }
        shown[element]?.placement = placement
        shown[element]?.isAnnounced = true
        shown[element]?.isInSight = true
        guard !entry.isAnnounced else {
            return entry.view === movement?.view ? () : host.apply(placement, to: entry.view)
        }
        Transaction.withoutAnimation {
            host.apply(placement, to: entry.view)
            entry.view.layoutIfNeeded()
        }
        introduce(entry.view, placement)
        host.willDisplay(entry.view, as: element)
    }

    private func restack(_ placements: [Placement]) {
        let views = placements.sorted { $0.zIndex < $1.zIndex }.compactMap { shown[$0.element]?.view }.filter {
            $0.superview === host
        }
        let members = Set(views)
        if host.subviews.filter(members.contains) != views { for view in views { host.bringSubviewToFront(view) } }
    }
}
