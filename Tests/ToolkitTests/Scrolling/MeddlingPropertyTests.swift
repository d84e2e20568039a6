import FingertipTestSupport
import Testing

/// The app meddles with a scroll view, with wild values too, while fingers drag, flick and pinch it.
@MainActor @Test(arguments: 0..<60) func aScrollViewComesToRestWhateverTheAppDoes(seed: Int) {
    var random = SeededRandom(seed: seed)
    let list = List()
    let view = list.view
    var fingers: [TestFinger] = []
    list.makeZoomable()
    view.minimumZoomScale = 0.5
    view.refreshControl = UIRefreshControl()

    func number() -> CGFloat {
        random.chance(0.15) ? random.pick([.nan, .infinity, -.infinity, 1e300, -1e9, 0]) : random.number(0...3000)
    }

    func meddle() {
        switch random.below(10) {
        case 0: view.contentOffset = point(number(), number())
        case 1: view.setContentOffset(point(number(), number()), animated: random.chance(0.5))
        case 2: view.contentSize.height = number()
        case 3: view.contentInset.top = number() / 30
        case 4: view.setZoomScale(number() / 1000, animated: random.chance(0.5))
        case 5: view.scrollRectToVisible(rect(number(), number(), number(), number()), animated: true)
        case 6: view.isPagingEnabled.toggle()
        case 7: view.bounces.toggle()
        case 8: list.chosenTarget = random.chance(0.5) ? number() : nil
        default: view.refreshControl?.endRefreshing()
        }
    }

    for _ in 0..<60 {
        if random.chance(0.3) { meddle() }
        let place = point(random.number(0...600), random.number(0...800))
        switch fingers.isEmpty ? 0 : random.below(4) {
        case 0: fingers.append(list.screen.touch(at: place))
        case 1: fingers.remove(at: random.below(fingers.count)).lift()
        default: random.pick(fingers).move(to: place, over: 0.05)
        }
        list.screen.wait(random.pick([0, 0, 0.05, 0.4]))
    }
    for finger in fingers { finger.lift() }
    view.refreshControl?.endRefreshing()
    list.screen.wait(100)
    #expect(
        ![view.isTracking, view.isDragging, view.isDecelerating, view.isZooming, view.isZoomBouncing].contains(true))
    #expect(view.contentOffset.isFinite)
    #expect((0.5...4).contains(view.zoomScale))
    #expect(list.calls.count { $0 == "drag" } == list.calls.count { $0.hasPrefix("lift") })
}
