import FingertipTestSupport
import Testing

@MainActor @Suite struct StackViewTests {
    let views = [SizedView(20, 10), SizedView(40, 20), SizedView(60, 30)]
    let stack: UIStackView
    let screen: TestScreen

    init() {
        stack = UIStackView(arrangedSubviews: views)
        stack.frame = rect(0, 0, 320, 50)
        stack.spacing = 10
        screen = TestScreen(stack)
    }

    var spans: [[CGFloat]] {
        screen.wait(0)
        return views.map { [$0.frame.minX, $0.frame.width] }
    }

    @Test(arguments: [
        (UIStackView.Distribution.fill, [[0.0, 200], [210, 40], [260, 60]]),
        (.fillEqually, [[0, 100], [110, 100], [220, 100]]),
        (.fillProportionally, [[0, 50], [60, 100], [170, 150]]), (.equalSpacing, [[0, 20], [120, 40], [260, 60]]),
        (.equalCentering, [[0, 20], [130, 40], [260, 60]]),
    ])
    func distributes(distribution: UIStackView.Distribution, expected: [[CGFloat]]) {
        stack.distribution = distribution
        #expect(spans == expected)
    }

    @Test(arguments: [
        (UIStackView.Alignment.fill, [0.0, 50]), (.top, [0, 10]), (.center, [20, 10]), (.bottom, [40, 10]),
    ])
    func aligns(alignment: UIStackView.Alignment, expected: [CGFloat]) {
        stack.alignment = alignment
        screen.wait(0)
        #expect([views[0].frame.minY, views[0].frame.height] == expected)
    }

    @Test func hiddenAndRemovedViewsTakeNoRoom() {
        stack.setCustomSpacing(30, after: views[0])
        views[1].isHidden = true
        #expect([spans[0], spans[2]] == [[0, 230], [260, 60]])
        views[2].removeFromSuperview()
        #expect(spans[0] == [0, 320])
        #expect(stack.arrangedSubviews == Array(views.prefix(2)))
    }

    @Test func readsFromTheRight() {
        screen.layoutDirection = .rightToLeft
        #expect(spans == [[120, 200], [70, 40], [0, 60]])
    }

    @Test func fitsItsViewsAndMargins() {
        stack.axis = .vertical
        stack.alignment = .center
        stack.isLayoutMarginsRelativeArrangement = true
        #expect(stack.systemLayoutSizeFitting(.zero) == CGSize(width: 76, height: 96))
    }
}
