import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct ControlMemberTests {

    @Test func aButtonIsMadeOfASymbolAndListsItsTargets() throws {
        let target = UIView()
        let action = Selector { (view: UIView) in view.setNeedsLayout }
        let button = UIButton.systemButton(
            with: try #require(UIImage(systemName: "plus")), target: target, action: action)
        let small = button.intrinsicContentSize.width
        button.setPreferredSymbolConfiguration(UIImage.SymbolConfiguration(pointSize: 60), forImageIn: .normal)
        button.contentHorizontalAlignment = .trailing
        button.semanticContentAttribute = .forceRightToLeft
        #expect(button.intrinsicContentSize.width > 2 * small)
        #expect(button.allTargets == [target])
        #expect(button.allControlEvents == .touchUpInside)
        #expect(button.actions(forTarget: target, forControlEvent: .touchUpInside)?.count == 1)
        #expect(button.effectiveContentHorizontalAlignment == .left)
        #expect(!button.isHeld)
        #expect(!button.isHovered)
    }

    @Test func anEffectRunsAsOftenAndAsFastAsAsked() {
        let view = UIImageView(image: UIImage(systemName: "plus"))
        let screen = TestScreen(view)
        var ends: [TimeInterval] = []
        for options in [SymbolEffectOptions.repeat(3), .speed(2)] {
            let start = screen.now
            view.addSymbolEffect(.bounce.down.byLayer.wholeSymbol, options: options) { _ in
                ends.append(screen.now - start)
            }
            screen.settle()
        }
        #expect(ends.count == 2)
        #expect(abs(ends[0] / ends[1] - 6) < 1)
    }

    @Test func aLabelCastsItsShadowAndLightsUp() {
        let label = UILabel(frame: rect(0, 0, 200, 100))
        label.text = "I"
        label.font = .boldSystemFont(ofSize: 60)
        label.shadowColor = .green
        label.shadowOffset = CGSize(width: 30, height: 0)
        label.highlightedTextColor = .red
        label.isHighlighted = true
        let screen = TestScreen(label)
        #expect(screen.box(of: .green).minX - screen.box(of: .red).minX == 30)
    }

    @Test func anEmptyViewIsGivenAnotherConfiguration() {
        let view = UIContentUnavailableView(configuration: .loading())
        view.frame = rect(0, 0, 400, 300)
        view.configuration = UIContentUnavailableConfiguration.search().updated(
            for: {
                var state = UIContentUnavailableConfigurationState(traitCollection: UITraitCollection())
                state.searchText = "tea"
                return state
            }())
        #expect(TestScreen(view).labels.contains("No Results: “tea”"))
    }

    @Test func segmentsAreMadeOfActionsAndHaveTheirOwnWidths() {
        var chosen: [String] = []
        let actions = ["Tea", "Cake", "Jam"].map {
            UIAction(title: $0, identifier: .init($0)) { chosen.append($0.title) }
        }
        let segments = UISegmentedControl(frame: rect(0, 0, 400, 32), actions: Array(actions.prefix(2)))
        segments.insertSegment(with: .solid(.red), at: 0, animated: false)
        segments.setAction(actions[2], forSegmentAt: 2)
        segments.setWidth(50, forSegmentAt: 0)
        segments.setTitle("Hot tea", forSegmentAt: 1)
        segments.setContentOffset(CGSize(width: 0, height: 2), forSegmentAt: 1)
        segments.setTitleTextAttributes(
            [.foregroundColor: UIColor.green, .font: UIFont.boldSystemFont(ofSize: 24)], for: .selected)
        let screen = TestScreen(segments)
        screen.tap("Jam")
        #expect(screen.box(of: .green).minX > 225)
        #expect(screen.view(labeled: "Hot tea")?.accessibilityActivate() == true)
        #expect(chosen == ["Jam", "Tea"])
        #expect(segments.segmentIndex(identifiedBy: .init("Jam")) == 2)
        #expect(segments.widthForSegment(at: 0) == 50)
        #expect(segments.titleForSegment(at: 1) == "Hot tea")
        #expect(segments.imageForSegment(at: 0) != nil)
        #expect(segments.contentOffsetForSegment(at: 1).height == 2)
        #expect(segments.actionForSegment(at: 2)?.title == "Jam")
    }

    @Test func aControlListsAndDropsItsActions() {
        var count = 0
        let button = UIButton(primaryAction: UIAction(identifier: .init("pay")) { _ in count += 1 })
        button.performPrimaryAction()
        var listed = 0
        button.enumerateEventHandlers { _, _, _, _ in listed += 1 }
        button.removeAction(identifiedBy: .init("pay"), for: .primaryActionTriggered)
        button.performPrimaryAction()
        #expect(count == 1)
        #expect(listed == 1)
    }

    @Test func aScreenReaderAdjustsControls() {
        let stepper = UIStepper()
        let slider = UISlider()
        let pages = UIPageControl()
        pages.numberOfPages = 5
        slider.value = 1
        for control in [stepper, slider, pages] {
            control.sizeToFit()
            control.accessibilityIncrement()
            control.accessibilityIncrement()
            control.accessibilityDecrement()
        }
        #expect(stepper.value == 1)
        #expect(slider.value < 1)
        #expect(pages.currentPage == 1)
        #expect(stepper.frame.size == CGSize(width: 94, height: 32))
    }

    @Test func aFingerSlidesAcrossAStepper() {
        let stepper = UIStepper()
        stepper.value = 5
        stepper.autorepeat = false
        let screen = TestScreen(stepper)
        screen.slide(from: point(80, 16), to: point(10, 16))

        #expect(stepper.value == 4)
        #expect(!stepper.isTracking)
    }

    @Test func aPageHasItsOwnPicture() {
        let pages = UIPageControl(frame: rect(0, 0, 200, 30))
        pages.numberOfPages = 3
        pages.currentPageIndicatorTintColor = .red
        pages.setCurrentPageIndicatorImage(.solid(.black, 14, 14), forPage: 0)
        pages.setIndicatorImage(.solid(.black), forPage: 1)
        #expect(TestScreen(pages).box(of: .red).width > 10)
        #expect(pages.indicatorImage(forPage: 1) != nil)
        #expect(pages.currentPageIndicatorImage(forPage: 1) == nil)
    }

    @Test func buttonStylesDifferAndATitleHasAShadow() {
        let looks: [UIButton.Configuration] = [.borderless(), .bordered(), .borderedTinted(), .borderedProminent()]
        let colors = looks.map { look in
            let button = UIButton(configuration: look)
            button.frame = rect(0, 0, 100, 50)
            return TestScreen(button).color(at: point(50, 25)).cgColor
        }
        #expect(Set(colors).count == 4)
        let button = UIButton(frame: rect(0, 0, 200, 60))
        button.setTitle("I   I", for: .normal)
        button.titleLabel?.font = .boldSystemFont(ofSize: 40)
        button.titleLabel?.shadowOffset = CGSize(width: 20, height: 0)
        button.setTitleShadowColor(.red, for: .normal)
        #expect(!TestScreen(button).box(of: .red).isNull)
    }

    @Test func vibrantContentIsSeenOnItsBlur() {
        let blur = UIBlurEffect(style: .dark)
        let outer = UIVisualEffectView(effect: blur)
        let inner = UIVisualEffectView(effect: UIVibrancyEffect(blurEffect: blur, style: .label))
        outer.frame = rect(0, 0, 100, 100)
        inner.frame = outer.bounds
        outer.contentView.addSubview(inner)
        let label = UILabel(frame: outer.bounds)
        label.text = "█"
        label.font = .systemFont(ofSize: 80)
        inner.contentView.addSubview(label)
        let screen = TestScreen(outer)
        #expect(screen.color(at: point(20, 50)).cgColor.red > screen.color(at: point(95, 50)).cgColor.red + 0.3)
    }

    @Test func aTransformerGivesATitleItsFontAndColour() {
        var look = UIButton.Configuration.plain()
        look.title = "I"
        look.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { attributes in
            var attributes = attributes
            attributes.font = .boldSystemFont(ofSize: 60)
            attributes.foregroundColor = .red
            return attributes
        }
        let button = UIButton(configuration: look)
        button.sizeToFit()
        #expect(TestScreen(button).box(of: .red).height > 40)
    }
}
@MainActor @Suite struct ScreenReaderTests {
    private final class Reader: AccessibilityListener {
        var heard: [String] = []

        func announce(_ text: String) { heard.append(text) }

        func moveFocus(to element: UIResponder?) { heard.append(element?.accessibilityLabel ?? "top") }
    }

    @Test func itHearsAnnouncementsAndMovesOfTheFocus() {
        let view = UIView(frame: rect(10, 10, 100, 100))
        let screen = TestScreen(view)
        let reader = Reader()
        screen.window.screen.accessibilityListener = reader
        let element = UIAccessibilityElement(accessibilityContainer: view)
        element.accessibilityLabel = "Dial"
        element.accessibilityFrameInContainerSpace = rect(5, 5, 20, 20)
        view.accessibilityElements = [element]
        UIAccessibility.post(notification: .announcement, argument: "Paid")
        UIAccessibility.post(notification: .layoutChanged, argument: element)
        UIAccessibility.post(notification: .screenChanged, argument: nil)
        #expect(reader.heard == ["Paid", "Dial", "top"])
        #expect(UIAccessibility.isVoiceOverRunning)
        #expect(screen.labels == ["Dial"])
        #expect(element.accessibilityFrame == UIAccessibility.convertToScreenCoordinates(rect(5, 5, 20, 20), in: view))
    }

    @Test func itSetsValuesAndScrollsToWhatItReads() {
        let slider = UISlider(frame: rect(0, 900, 200, 30))
        let stepper = UIStepper()
        let scroller = UIScrollView(frame: rect(0, 0, 400, 300)).holding(slider, stepper)
        scroller.contentSize = CGSize(width: 400, height: 1000)
        let screen = TestScreen(scroller)
        slider.adjust(to: 0.5)
        stepper.adjust(to: 3)
        #expect(slider.scrollIntoSightForAccessibility())
        screen.settle()
        #expect(slider.accessibilityValue == "50%")
        #expect(stepper.value == 3)
        #expect(scroller.bounds.contains(slider.frame))
    }

    @Test func itReadsEachKindOfControl() {
        let progress = UIProgressView(frame: rect(0, 0, 100, 4))
        progress.progress = 0.25
        let toggle = UISwitch()
        let pages = UIPageControl(frame: rect(0, 100, 100, 30))
        pages.numberOfPages = 3
        let screen = TestScreen(progress, toggle, pages)

        #expect(progress.accessibilityValue == "25%")
        #expect(screen.accessibilityElements.count == 3)
        #expect(pages.accessibilityValue?.contains("3") == true)
        var isDone = false
        let action = UIAccessibilityCustomAction(
            name: "Pay", target: toggle, selector: Selector { (_: UISwitch) in { isDone = true } })
        #expect(action.actionHandler?(action) == true)
        #expect(isDone)
    }
}
