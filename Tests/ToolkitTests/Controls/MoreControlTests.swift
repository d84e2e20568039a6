import FingertipTestSupport
import Testing

@MainActor @Suite struct MoreControlTests {
    @Test func aSegmentIsPickedByATapOrBySlidingTheThumb() {
        let control = UISegmentedControl(items: ["A", "B", "C"])
        control.frame = rect(0, 0, 300, 32)
        let screen = TestScreen(control)
        let changes = EventCounter(control, .valueChanged)
        screen.tap(at: point(150, 16), count: 2)
        #expect([control.selectedSegmentIndex, changes.count] as [Int] == [1, 1])
        screen.drag(from: point(150, 16), to: point(390, 200))
        #expect([control.selectedSegmentIndex, changes.count] as [Int] == [2, 2])
        control.setEnabled(false, forSegmentAt: 0)
        screen.tap(at: point(50, 16))
        control.removeSegment(at: 0, animated: true)
        #expect([control.selectedSegmentIndex, changes.count] as [Int] == [1, 2])
    }

    @Test func aStepperStepsRepeatsAndStopsAtItsEnds() {
        let stepper = UIStepper(frame: .zero)
        stepper.maximumValue = 10
        let screen = TestScreen(stepper)
        let changes = EventCounter(stepper, .valueChanged)
        screen.tap(at: point(20, 16))
        screen.tap(at: point(70, 16))
        #expect(stepper.value == 1)
        screen.press(at: point(70, 16), for: 1.1)
        #expect(stepper.value == 3)
        screen.press(at: point(70, 16), for: 5)
        #expect(changes.count == 10)
        stepper.wraps = true
        screen.tap(at: point(70, 16))
        #expect(stepper.value == 0)
    }

    @Test func progressFillsFromTheLeadingEnd() {
        let bar = UIProgressView(frame: rect(0, 0, 200, 10))
        bar.progressTintColor = .red
        bar.trackTintColor = .blue
        bar.progress = 0.25
        bar.progress = .nan
        let screen = TestScreen(bar)
        #expect([40, 60].map { screen.color(at: point($0, 5)) } == [.red, .blue])
        screen.layoutDirection = .rightToLeft
        #expect([160, 140].map { screen.color(at: point($0, 5)) } == [.red, .blue])
    }

    @Test func aWheelWakesTheAppOnlyWhileItTurns() {
        let wheel = UIActivityIndicatorView(style: .large)
        wheel.color = .white
        let screen = TestScreen(wheel)
        wheel.startAnimating()
        let before = screen.color(at: point(18, 6))
        screen.wait(0.45)
        #expect(screen.color(at: point(18, 6)) != before)
        wheel.stopAnimating()
        let now = screen.now
        screen.settle()
        #expect(wheel.isHidden)
        #expect(screen.now == now)
    }

    @Test func aConfiguredButtonFitsItsContentAndFollowsItsState() {
        var configuration = UIButton.Configuration.filled()
        configuration.title = "Pay"
        configuration.baseBackgroundColor = .red
        let button = UIButton(configuration: configuration)
        button.changesSelectionAsPrimaryAction = true
        button.configurationUpdateHandler = { $0.configuration?.subtitle = $0.isSelected ? "done" : nil }
        let screen = TestScreen()
        screen.root.constrained(button)
        #expect(screen.color(at: point(4, 17)) == .red)
        #expect(button.bounds.width == (button.titleLabel?.intrinsicContentSize.width ?? 0) + 24)
        let height = button.bounds.height
        let finger = screen.touch(at: point(4, 17))
        #expect(screen.color(at: point(4, 17)) != .red)
        finger.lift()
        screen.settle()
        #expect(button.subtitleLabel?.text == "done")
        #expect(button.bounds.height > height)
    }

    @Test func controlsAreFoundByLabelAndActivatedWithoutAFinger() throws {
        let toggle = UISwitch(frame: rect(0, 100, 0, 0))
        toggle.accessibilityLabel = "Milk"
        let slider = UISlider(frame: rect(0, 200, 200, 44))
        slider.accessibilityIdentifier = "volume"
        let hidden = UILabel(frame: rect(0, 0, 100, 20))
        hidden.text = "Secret"
        hidden.isHidden = true
        let screen = TestScreen(slider, UIView(frame: rect(0, 0, 400, 150)).holding(toggle), hidden)
        #expect(screen.accessibilityElements == [toggle, slider])
        #expect(try #require(screen.view(labeled: "Milk")).activateForAccessibility())
        #expect(toggle.accessibilityValue == "1")
        screen.view(identifiedBy: "volume")?.accessibilityIncrement()
        #expect(slider.accessibilityValue == "10%")
        screen.root.addSubview(UIView(frame: screen.root.bounds))
        #expect(!toggle.activateForAccessibility())
    }

    @Test func aTitleKeepsItsDescendersBetweenTightInsets() {
        let inks = [0, 14].map { inset in
            let button = UIButton(frame: rect(0, 0, 200, 48))
            button.setTitle("Happy", for: .normal)
            button.setTitleColor(.red, for: .normal)
            button.titleLabel?.font = .systemFont(ofSize: 30)
            button.titleEdgeInsets = UIEdgeInsets(top: inset, left: 0, bottom: inset, right: 0)
            return TestScreen(button).box(of: .red)
        }
        #expect(inks[0].height > 20)
        #expect(inks[1].size == inks[0].size)
    }
}
