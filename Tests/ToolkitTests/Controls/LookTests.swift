import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct AppearanceTests {
    private final class Card: UIView {}

    @Test func aLookReachesAllOfItsClassButThoseThatHaveTheirOwn() {
        let screen = TestScreen()
        UILabel.appearance().textColor = .red
        UILabel.appearance(whenContainedInInstancesOf: [Card.self]).textColor = .green
        let labels = [UILabel(), UILabel(), UILabel()]
        labels[2].textColor = .blue
        for view in [labels[0], Card().holding(labels[1], labels[2])] { screen.window.addSubview(view) }
        #expect(labels.map(\.textColor) == [.red, .green, .blue])
    }

    @Test func whatIsSetForAStateIsPassedOnToo() {
        let screen = TestScreen()
        UISlider.appearance().setThumbImage(.solid(.red, 20, 20), for: .normal)
        UITableViewCell.appearance().backgroundColor = .green
        screen.window.addSubview(UISlider(frame: rect(0, 100, 200, 30)))
        screen.window.addSubview(UITableViewCell())
        #expect(screen.box(of: .red) == rect(0, 105, 20, 20))
        #expect(screen.box(of: .green) == rect(0, 0, 320, 44))
    }

    @Test func textFollowsTheOwnersSizeWithinAViewsLimits() {
        let label = UILabel()
        label.font = .preferredFont(forTextStyle: .body)
        label.adjustsFontForContentSizeCategory = true
        let screen = TestScreen(label)
        screen.contentSizeCategory = .accessibilityExtraExtraExtraLarge
        screen.wait(0)
        #expect(label.font.pointSize == 53)
        #expect(
            UIFontMetrics(forTextStyle: .body).scaledFont(for: .systemFont(ofSize: 10), maximumPointSize: 24).pointSize
                == 24)
        label.maximumContentSizeCategory = .extraLarge
        screen.wait(0)
        #expect(label.font.pointSize == 19)
    }
}
@MainActor @Suite struct ControlLookTests {
    @Test func aSliderWearsPictures() {
        let slider = UISlider(frame: rect(0, 0, 300, 30))
        slider.value = 0.5
        slider.setMinimumTrackImage(.solid(.red), for: .normal)
        slider.setMaximumTrackImage(.solid(.green), for: .normal)
        slider.minimumValueImage = .solid(.blue, 20, 20)
        slider.maximumValueImage = .solid(.yellow, 20, 20)
        let screen = TestScreen(slider)
        #expect(screen.box(of: .blue) == slider.minimumValueImageRect(forBounds: slider.bounds))
        #expect(screen.box(of: .yellow).maxX == 300)
        #expect(screen.box(of: .red).maxX < 150)
        #expect(screen.box(of: .green).minX > 150)
    }

    @Test func aStepperAndSegmentsWearPictures() {
        let stepper = UIStepper()
        stepper.setBackgroundImage(.solid(.red), for: .normal)
        stepper.setIncrementImage(UIImage.solid(.green).withRenderingMode(.alwaysOriginal), for: .normal)
        stepper.setDividerImage(.solid(.blue, 2, 10), forLeftSegmentState: .normal, rightSegmentState: .normal)
        let segments = UISegmentedControl(items: ["Tea", "Cake"])
        segments.frame = rect(0, 100, 200, 32)
        segments.selectedSegmentIndex = 1
        segments.setBackgroundImage(.solid(.yellow), for: .selected, barMetrics: .default)
        segments.setBackgroundImage(.solid(.cyan), for: .normal, barMetrics: .default)
        let screen = TestScreen(stepper, segments)
        #expect(screen.box(of: .green).minX > screen.box(of: .blue).minX)
        #expect(screen.box(of: .red).width == stepper.frame.width)
        #expect(screen.box(of: .yellow).minX >= 100)
        #expect(screen.box(of: .cyan).minX < 5)
    }

    @Test func aProgressViewFollowsAProgress() {
        let bar = UIProgressView(frame: rect(0, 0, 200, 4))
        let progress = Progress(totalUnitCount: 4)
        bar.observedProgress = progress
        let screen = TestScreen(bar)
        progress.completedUnitCount = 1
        screen.wait(0.5)
        #expect(bar.progress == 0.25)
    }

    @Test func aButtonHasASubtitleAndATransformedBackground() {
        var look = UIButton.Configuration.filled()
        look.title = "Pay"
        look.subtitle = "by card"
        look.background.backgroundColorTransformer = UIConfigurationColorTransformer { _ in .red }
        let button = UIButton(configuration: look)
        button.sizeToFit()
        #expect(TestScreen(button).box(of: .red).height > 48)
    }

    @Test func aSymbolBouncesAndComesBack() {
        let view = UIImageView(
            image: UIImage(
                systemName: "plus.circle.fill", withConfiguration: UIImage.SymbolConfiguration(pointSize: 60)))
        view.center = point(200, 150)
        view.tintColor = .red
        let screen = TestScreen(view)
        let rest = screen.box(of: .red)
        view.addSymbolEffect(.bounce)
        screen.wait(0.15)
        #expect(screen.box(of: .red) != rest)
        screen.settle()
        #expect(screen.box(of: .red) == rest)
        view.addSymbolEffect(.disappear)
        screen.wait(1)
        #expect(screen.box(of: .red).isNull)
        view.removeAllSymbolEffects()
        view.setSymbolImage(.solid(.green), contentTransition: .replace)
        screen.settle()
        #expect(!screen.box(of: .green).isNull)
    }

    @Test func anAnimatedImagePlaysByItself() {
        let view = UIImageView(image: UIImage.animatedImage(with: [.solid(.red), .solid(.green)], duration: 1))
        let screen = TestScreen(view)
        screen.wait(0.2)
        #expect(!screen.box(of: .red).isNull)
        screen.wait(0.5)
        #expect(!screen.box(of: .green).isNull)
    }

}
@MainActor @Suite struct KeyFocusTests {
    @Test func tabAndArrowsMoveTheFocusAndSpacePresses() {
        var pressed: [Int] = []
        let buttons = (0..<4).map { index in
            UIButton(
                frame: rect(20 + CGFloat(index % 2) * 150, 20 + CGFloat(index / 2) * 100, 100, 44),
                primaryAction: UIAction(title: "\(index)") { _ in pressed.append(index) })
        }
        let screen = TestScreen(
            root: Page { page in for button in buttons { page.view.addSubview(button) } }, size: phone)
        let plain = screen.screenshot().pngBytes()
        screen.press(.keyboardTab)
        #expect(buttons[0].isFocused)
        #expect(screen.screenshot().pngBytes() != plain)
        for key in [UIKeyboardHIDUsage.keyboardDownArrow, .keyboardRightArrow, .keyboardSpacebar] { screen.press(key) }
        screen.press(.keyboardTab, modifiers: .shift)
        screen.press(.keyboardReturnOrEnter)
        #expect(pressed == [3, 2])
        screen.tap(at: point(390, 290))
        #expect(!buttons[2].isFocused)
    }

    @Test func theFocusWalksDownATableAndSelectsARow() {
        let rows = Rows(30)
        let screen = TestScreen(root: rows, size: phone)
        screen.press(.keyboardTab)
        for _ in 0..<9 {
            screen.press(.keyboardDownArrow)
            screen.settle()
        }
        screen.press(.keyboardReturnOrEnter)
        #expect(rows.heard == ["select 9"])
        #expect(rows.shown.contains("0.9"))
    }
}
