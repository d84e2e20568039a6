import FingertipTestSupport
import Testing

@MainActor struct BadValueTests {
    @Test(arguments: [CGFloat.nan, .infinity]) func aBadWidthSpoilsNoFlexibleChild(bad: CGFloat) {
        let child = UIView(frame: rect(10, 10, 80, 80))
        child.autoresizingMask = .flexibleWidth
        let parent = UIView(frame: rect(0, 0, 100, 100)).holding(child)
        parent.frame.size.width = bad
        parent.bounds.size.width = bad
        parent.layer.frame.size.width = bad
        #expect(parent.frame == rect(0, 0, 100, 100))
        parent.frame.size.width = 200
        #expect(child.frame == rect(10, 10, 180, 80))
    }

    @Test func aViewKeepsEveryValueThatIsSetToNaN() {
        let view = UIView(frame: rect(1, 2, 3, 4))
        view.center.x = .nan
        view.transform = CGAffineTransform(rotationAngle: .nan)
        view.alpha = .nan
        view.layer.anchorPoint.y = .nan
        view.layer.cornerRadius = .nan
        view.layer.borderWidth = .nan
        view.layer.shadowRadius = .nan
        #expect(view.frame == rect(1, 2, 3, 4))
        #expect(
            [view.alpha, view.layer.cornerRadius, view.layer.borderWidth, view.layer.shadowRadius] == [1, 0, 0, 3])
    }

    @Test func theNullRectangleAsAFrameLeavesNothingToSee() {
        let view = UIView(frame: rect(0, 0, 10, 10))
        view.frame = view.frame.insetBy(dx: 20, dy: 20)
        #expect(view.bounds.size == .zero)
    }

    @Test func aSliderKeepsItsRangeAndValue() {
        let slider = UISlider()
        slider.value = 0.5
        slider.minimumValue = .nan
        slider.maximumValue = .nan
        slider.value = .nan
        #expect([slider.minimumValue, slider.value, slider.maximumValue] == [0, 0.5, 1])
    }

    @Test func aScrollViewKeepsItsContentAndItsPlace() {
        let scrollView = UIScrollView(frame: rect(0, 0, 100, 100))
        scrollView.contentSize = CGSize(width: 100, height: 500)
        scrollView.contentOffset.y = 200
        scrollView.contentSize.height = .nan
        scrollView.contentInset.top = .nan
        #expect(scrollView.contentSize.height == 500)
        #expect(scrollView.contentInset == .zero)
        #expect(scrollView.contentOffset.y == 200)
    }

    @Test func recognizersKeepTheirCounts() {
        let pan = UIPanGestureRecognizer()
        let pinch = UIPinchGestureRecognizer()
        let rotation = UIRotationGestureRecognizer()
        pan.setTranslation(point(.nan, 0), in: nil)
        pinch.scale = .nan
        rotation.rotation = .nan
        #expect([pan.translation(in: nil).x, pinch.scale, rotation.rotation] == [0, 1, 0])
    }
}
