import FingertipTestSupport
import Testing

@MainActor struct ControlTests {
    let button = UIButton(frame: rect(100, 100, 100, 44))

    @Test func aTapOnAButtonFiresItAndNotAnAncestorsTap() {
        let screen = TestScreen(button)
        let presses = EventCounter(button, .touchUpInside)
        let log = ActionLog(tapRecognizer(), on: screen.root)
        screen.tap(at: point(150, 120))
        #expect(presses.count == 1)
        #expect(log.states.isEmpty)
        screen.tap(at: point(20, 20))
        #expect(presses.count == 1)
        #expect(log.states == [.ended])
    }

    @Test func aButtonDimsUnderTheFingerAndDoesNotFireFarOutside() {
        button.setTitle("Go", for: .normal)
        let screen = TestScreen(button)
        let counters = [UIControl.Event.touchDown, .touchDragExit, .touchUpOutside, .touchUpInside].map {
            EventCounter(button, $0)
        }
        let finger = screen.touch(at: point(150, 120))
        #expect(button.isHighlighted)
        #expect(button.titleLabel?.alpha == 0.4)
        finger.move(to: point(350, 120), over: 0.1)
        #expect(!button.isHighlighted)
        finger.lift()
        #expect(counters.map(\.count) == [1, 1, 1, 0])
    }

    @Test func aDisabledButtonDoesNothingEvenMidPress() {
        let screen = TestScreen(button)
        let presses = EventCounter(button, .touchUpInside)
        let cancels = EventCounter(button, .touchCancel)
        let finger = screen.touch(at: point(150, 120))
        button.isEnabled = false
        finger.lift()
        screen.tap(at: point(150, 120))
        #expect(presses.count == 0)
        #expect(cancels.count == 1)
    }

    @Test func aNilTargetMeansTheResponderChain() {
        final class Panel: UIView {
            var senders: [UIButton] = []
            func pressed(_ sender: UIButton) { senders.append(sender) }
        }
        let panel = Panel(frame: rect(0, 0, 400, 300)).holding(button)
        button.addTarget(nil, action: Selector { (target: Panel) in target.pressed(_:) }, for: .primaryActionTriggered)
        TestScreen(panel).tap(at: point(150, 120))
        #expect(panel.senders == [button])
    }

    @Test func titlesFallBackOnTheNormalState() {
        button.setTitle("Off", for: .normal)
        button.setTitle("On", for: .selected)
        button.isHighlighted = true
        button.isSelected = true
        #expect(button.currentTitle == "On")
        #expect(button.title(for: .disabled) == "Off")
    }

    @Test func aSliderFollowsItsThumbAndStaysInRange() {
        let slider = UISlider(frame: rect(86, 100, 228, 30))
        let screen = TestScreen(slider)
        let changes = EventCounter(slider, .valueChanged)
        screen.drag(from: point(250, 115), to: point(300, 115))
        #expect(slider.value == 0)
        #expect(changes.count == 0)
        screen.drag(from: point(105, 95), to: point(205, 200))
        #expect(slider.value == 0.5)
        #expect(changes.count > 10)
        slider.isContinuous = false
        slider.value = -1
        let before = changes.count
        screen.drag(from: point(100, 115), to: point(399, 115))
        #expect(slider.value == 1)
        #expect(changes.count == before + 1)
    }

    @Test func aSwitchIsTappedOrSlid() {
        let toggle = UISwitch(frame: rect(100, 100, 0, 0))
        let screen = TestScreen(toggle)
        let changes = EventCounter(toggle, .valueChanged)
        screen.tap(at: point(125, 115))
        screen.settle()
        #expect(toggle.isOn)
        #expect(screen.color(at: point(110, 115)) == .systemGreen)
        screen.drag(from: point(110, 115), to: point(145, 115))
        #expect(toggle.isOn)
        #expect(changes.count == 1)
        screen.drag(from: point(140, 115), to: point(100, 115))
        #expect(!toggle.isOn)
        #expect(changes.count == 2)
    }

    @Test func aLabelSizesToItsLinesAndShowsThem() throws {
        let label = UILabel(frame: rect(10, 10, 120, 0))
        label.text = "HHHHHH HHHHHH"
        label.textColor = .white
        label.numberOfLines = 0
        label.sizeToFit()
        #expect(label.frame.height == 41)
        #expect(label.frame.width <= 120)
        let pixels = try #require(TestScreen(label).drawPixels())
        for y in [20, 40] { #expect((10..<130).contains { pixels[$0, y] & 0xff > 200 }) }
    }

    @Test(arguments: [
        (UIView.ContentMode.scaleToFill, UIColor.red), (.scaleAspectFit, .black), (.topLeft, .red), (.center, .black),
    ])
    func anImageIsPlacedByTheContentMode(mode: UIView.ContentMode, corner: UIColor) {
        let view = UIImageView(frame: rect(0, 0, 200, 100))
        view.contentMode = mode
        view.image = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image {
            UIColor.red.setFill()
            $0.fill(rect(0, 0, 20, 20))
        }
        #expect(TestScreen(view).color(at: point(2, 2)) == corner)
    }
}

@MainActor @Test func aButtonStretchesItsBackgroundAndAlignsItsTitle() {
    let button = UIButton(frame: rect(0, 0, 200, 50))
    let screen = TestScreen(button)
    let red = UIGraphicsImageRenderer(size: CGSize(width: 1, height: 1)).image {
        UIColor.red.setFill()
        $0.fill(rect(0, 0, 1, 1))
    }
    button.setBackgroundImage(red, for: .normal)
    button.setTitle("Go", for: .normal)
    button.contentHorizontalAlignment = .right
    #expect(screen.color(at: point(100, 25)) == .red)
    #expect(button.titleLabel?.frame.maxX == 200)
    _ = screen.touch(at: point(100, 25))
    #expect(screen.color(at: point(100, 25)) != .red)
}
