/// Keeps the present pages of a page view controller in a scroll view, with room to either side for their neighbours.
///
/// A *turn* lasts from when a neighbour comes into sight until the scroll view rests, or has gone a whole page. Only then
/// do the pages hear of the end, and the scroll view is centred again, which the user does not see.
@MainActor
final class Pager: UIScrollViewDelegate {
    private struct Turn {
        /// 1 for the next pages, and -1 for those before.
        let step: Int
        let pages: [UIViewController]
        var isByUser = true
        var completion: ((Bool) -> Void)?
    }

    let scroller = UIScrollView()
    private(set) var current: [UIViewController] = []
    var dot = 0

    private unowned let controller: UIPageViewController
    private let spacing: CGFloat

    /// By step. They are asked for when the user starts to drag.
    private var neighbours: [Int: [UIViewController]] = [:]
    private var turn: Turn?
    private var isArranging = false

    init(of controller: UIPageViewController, spacing: CGFloat) {
        self.controller = controller
        self.spacing = spacing
        scroller.isPagingEnabled = true
        scroller.contentInsetAdjustmentBehavior = .never
        scroller.showsHorizontalScrollIndicator = false
        scroller.showsVerticalScrollIndicator = false
        scroller.scrollsToTop = false
        scroller.delegate = self
        guard controller.transitionStyle == .pageCurl else { return }
        scroller.addGestureRecognizer(
            UITapGestureRecognizer(target: self, action: Selector { (target: Pager) in target.tap }))
    }

    func forgetNeighbours() {
        if turn == nil { neighbours = [:] }
        arrange(shift: shift)
    }

    func layOut(in area: CGRect) {
        let frame = area.insetBy(dx: isUpright ? 0 : -spacing / 2, dy: isUpright ? -spacing / 2 : 0)
        if frame != scroller.frame {
            finishTurn(isComplete: turn?.isByUser == false)
            isArranging = true
            scroller.frame = frame
            isArranging = false
            arrange(shift: 0)
        }
        for page in current {
            page.barInsets = controller.view.safeAreaInsets.clipped(below: area.maxY < controller.view.bounds.maxY)
        }
    }

    func show(_ pages: [UIViewController], step: Int, animated: Bool, completion: ((Bool) -> Void)?) {
        finishTurn(isComplete: turn?.isByUser == false)
        guard pages != current else { return completion?(true) ?? () }
        begin(
            Turn(step: step, pages: pages, isByUser: false, completion: completion),
            animated: animated && !current.isEmpty)
    }

    func turn(toDot index: Int) {
        guard turn == nil, index != dot else { return }
        loadNeighbours()
        let step = index > dot ? 1 : -1
        if let pages = neighbours[step], !pages.isEmpty { begin(Turn(step: step, pages: pages), animated: true) }
    }

    func scrollViewWillBeginDragging(_: UIScrollView) {
        if turn?.isByUser == false { finishTurn(isComplete: true) }
        loadNeighbours()
    }

    func scrollViewDidScroll(_: UIScrollView) {
        guard !isArranging, scroller.isDragging || scroller.isDecelerating else { return }
        let step = shift > 0 ? 1 : shift < 0 ? -1 : 0
        if let turn, step == -turn.step { finishTurn(isComplete: false, keepingShift: true) }
        if turn == nil, let pages = neighbours[step], !pages.isEmpty { start(Turn(step: step, pages: pages)) }
        guard turn != nil, abs(shift) >= 1, scroller.isDragging else { return }
        finishTurn(isComplete: true, keepingShift: true)
        loadNeighbours()
    }

    func scrollViewDidEndDragging(_: UIScrollView, willDecelerate: Bool) { if !willDecelerate { comeToRest() } }

    func scrollViewDidEndDecelerating(_: UIScrollView) { comeToRest() }

    func scrollViewDidEndScrollingAnimation(_: UIScrollView) { comeToRest() }

    private var isUpright: Bool { controller.navigationOrientation == .vertical }
    private var pitch: CGFloat { max(1, isUpright ? scroller.bounds.height : scroller.bounds.width) }

    /// 1 where later pages lie further along the scroll view, and else -1.
    private var sign: Int { !isUpright && scroller.readsFromRight ? -1 : 1 }

    /// How many pages' room lies before the present pages.
    private var lead: CGFloat = 0

    /// How far the scroll view has gone towards the next pages, in pages.
    private var shift: CGFloat {
        ((isUpright ? scroller.contentOffset.y : scroller.contentOffset.x) / pitch - lead) * CGFloat(sign)
    }

    private func offset(at place: CGFloat) -> CGPoint {
        isUpright ? CGPoint(x: 0, y: place * pitch) : CGPoint(x: place * pitch, y: 0)
    }

    /// As in a book, a tap near an edge turns the page.
    private func tap(_ recognizer: UITapGestureRecognizer) {
        let place = recognizer.location(in: scroller) - scroller.contentOffset
        let along = isUpright ? place.y : place.x
        if min(along, pitch - along) < 44 { turn(toDot: dot + (along < 44 ? -sign : sign)) }
    }

    private func comeToRest() { finishTurn(isComplete: abs(shift) > 0.5) }

    private func loadNeighbours() {
        guard let source = controller.dataSource, let first = current.first, let last = current.last else { return }
        let old = shift
        if neighbours[1] == nil {
            neighbours[1] = Array(
                sequence(first: last) { source.pageViewController(self.controller, viewControllerAfter: $0) }
                    .dropFirst().prefix(current.count))
        }
        if neighbours[-1] == nil {
            neighbours[-1] = sequence(first: first) {
                source.pageViewController(self.controller, viewControllerBefore: $0)
            }.dropFirst().prefix(current.count).reversed()
        }
        arrange(shift: old)
    }

    private func begin(_ new: Turn, animated: Bool) {
        neighbours[new.step] = new.pages
        arrange(shift: 0)
        start(new, animated: animated)
        guard animated else { return finishTurn(isComplete: true, animated: false) }
        scroller.setContentOffset(offset(at: lead + CGFloat(new.step * sign)), animated: true)
    }

    private func start(_ new: Turn, animated: Bool = true) {
        turn = new
        if new.isByUser { controller.delegate?.pageViewController(controller, willTransitionTo: new.pages) }
        for page in new.pages where !current.contains(page) {
            controller.addChild(page)
            page.barInsets = current.first?.barInsets ?? .zero
            if controller.isAppearingOrVisible { page.beginAppearanceTransition(true, animated: animated) }
        }
        place(new.pages, at: new.step)
        for page in current where controller.isAppearingOrVisible && !new.pages.contains(page) {
            page.beginAppearanceTransition(false, animated: animated)
        }
    }

    private func finishTurn(isComplete: Bool, keepingShift: Bool = false, animated: Bool = true) {
        guard let turn = turn.take() else { return }
        let previous = current
        let rest = keepingShift ? shift - CGFloat(isComplete ? turn.step : 0) : 0
        current = isComplete ? turn.pages : previous
        for page in (isComplete ? previous : turn.pages) where !current.contains(page) {
            if !isComplete, controller.isAppearingOrVisible {
                page.beginAppearanceTransition(false, animated: animated)
            }
            page.willMove(toParent: nil)
            page.view.removeFromSuperview()
            page.endAppearanceTransition()
            page.removeFromParent()
        }
        if isComplete { neighbours = [:] }
        if !keepingShift { scroller.stopMoving() }
        arrange(shift: rest)
        for page in current where controller.isAppearingOrVisible {
            if !isComplete { page.beginAppearanceTransition(true, animated: animated) }
            page.endAppearanceTransition()
        }
        for page in current where isComplete { page.didMove(toParent: controller) }
        controller.viewIfLoaded?.setNeedsLayout()
        turn.completion?(isComplete)
        guard turn.isByUser else { return }
        if isComplete {
            dot = (dot + turn.step + controller.dots.numberOfPages) % max(1, controller.dots.numberOfPages)
        }
        controller.dots.currentPage = dot
        controller.delegate?.pageViewController(
            controller, didFinishAnimating: true, previousViewControllers: previous, transitionCompleted: isComplete)
    }

    /// A side that has not been asked about has room, so that a drag can start.
    private func arrange(shift: CGFloat) {
        func hasRoom(at step: Int) -> Bool { neighbours[step].map { !$0.isEmpty } ?? (controller.dataSource != nil) }
        isArranging = true
        defer { isArranging = false }
        lead = hasRoom(at: -sign) ? 1 : 0
        let end = offset(at: lead + (hasRoom(at: sign) ? 2 : 1))
        scroller.contentSize = CGSize(width: end.x, height: end.y)
        scroller.contentOffset = offset(at: lead + shift * CGFloat(sign))
        place(current, at: 0)
        if let turn { place(turn.pages, at: turn.step) }
    }

    private func place(_ pages: [UIViewController], at step: Int) {
        let area = CGRect(origin: offset(at: lead + CGFloat(step * sign)), size: scroller.bounds.size).insetBy(
            dx: isUpright ? 0 : spacing / 2, dy: isUpright ? spacing / 2 : 0)
        let width = area.width / CGFloat(max(1, pages.count))
        for (index, page) in (sign < 0 ? pages.reversed() : pages).enumerated() {
            Transaction.withoutAnimation {
                page.view.frame = CGRect(
                    x: area.minX + CGFloat(index) * width, y: area.minY, width: width, height: area.height)
            }
            page.view.autoresizingMask = []
            if page.view.superview !== scroller { scroller.addSubview(page.view) }
        }
    }
}

extension UIEdgeInsets {
    /// What is in a scroll view gets no safe area from around it, so the pages are told. The dots take up its bottom.
    fileprivate func clipped(below isClipped: Bool) -> UIEdgeInsets {
        UIEdgeInsets(top: top, left: left, bottom: isClipped ? 0 : bottom, right: right)
    }
}
