import FingertipTestSupport
import Testing

@MainActor struct PageControlTests {
    let control = UIPageControl(frame: rect(0, 100, 400, 44))
    let changes: EventCounter
    let screen: TestScreen

    init() {
        control.numberOfPages = 5
        changes = EventCounter(control, .valueChanged)
        screen = TestScreen(control)
    }

    @Test func aTapTurnsOnePageAndStopsAtTheEnds() {
        screen.tap(at: point(20, 120))
        #expect(changes.count == 0)
        for x in [380.0, 380, 20] { screen.tap(at: point(x, 120)) }
        #expect(control.currentPage == 1)
        #expect(changes.count == 3)
        #expect(screen.color(at: point(182, 122)) == .white)
        #expect(screen.color(at: point(164, 122)) != .white)
    }

    @Test(arguments: [(UIPageControl.Direction.natural, 54.0), (.rightToLeft, -54)])
    func aDragScrubs(direction: UIPageControl.Direction, drag: CGFloat) {
        control.direction = direction
        screen.touch(at: point(200, 120)).move(to: point(200 + drag, 120), over: 0.3)
        #expect(control.interactionState == .continuous)
        #expect(control.currentPage == 3)
    }

    @Test func thePageStaysAmongThoseThereAreHoweverMany() {
        control.numberOfPages = .max
        control.currentPage = .max
        screen.tap(at: point(399, 120))
        #expect(control.currentPage == .max - 1)
        control.numberOfPages = -3
        #expect(control.currentPage == 0)
        control.numberOfPages = 1
        control.hidesForSinglePage = true
        #expect(screen.color(at: point(200, 122)) == .black)
    }
}
