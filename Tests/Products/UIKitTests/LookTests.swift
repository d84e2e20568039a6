import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct LookTests {
    @Test func aButtonHasTheMetricsOfIOS() throws {
        let button = UIButton(type: .custom)
        button.setImage(UIGraphicsImageRenderer(size: CGSize(width: 24, height: 24)).image { _ in }, for: .normal)
        #expect(button.intrinsicContentSize == CGSize(width: 24, height: 24))
        button.setTitle("Basket", for: .normal)
        button.frame = rect(0, 0, 300, 44)
        button.layoutIfNeeded()
        #expect(button.titleLabel?.frame.minX == button.imageView?.frame.maxX)
        #expect(button.titleLabel?.font.pointSize == 18)
        let system = UIButton(type: .system)
        system.setTitle("I", for: .normal)
        #expect(system.titleLabel?.font.pointSize == 15)
        #expect(system.intrinsicContentSize == CGSize(width: 30, height: 30))
    }

    @Test(arguments: [[0, 1, 2], [2, 1, 0], [1, 2, 0]]) func aPopUpButtonTakesItsSettingsInAnyOrder(order: [Int]) {
        let button = UIButton(configuration: .gray())
        let settings = [
            {
                button.menu = UIMenu(children: [
                    UIAction(title: "Deutsch") { _ in }, UIAction(title: "English", state: .on) { _ in },
                ])
            },
            { button.showsMenuAsPrimaryAction = true }, { button.changesSelectionAsPrimaryAction = true },
        ]
        for index in order { settings[index]() }
        #expect(button.titleLabel?.text == "English")
    }

    @Test func anEffectViewTakesTheSizeOfWhatIsPinnedInIt() {
        let glass = UIVisualEffectView(effect: UIBlurEffect(style: .dark))
        glass.translatesAutoresizingMaskIntoConstraints = false
        glass.contentView.widthAnchor.constraint(equalToConstant: 120).isActive = true
        TestScreen(glass).settle()
        #expect(glass.bounds.width == 120)
    }

    @Test func partsTurnRoundWithAViewThatIsForcedToReadFromTheRight() {
        let slider = UISlider(frame: rect(0, 100, 400, 44))
        slider.minimumTrackTintColor = .red
        let toggle = UISwitch(frame: rect(0, 160, 0, 0))
        let label = UILabel(rect(0, 200, 400, 40), color: .white)
        label.text = "██"
        let field = UITextField(rect(0, 250, 400, 40), color: .white)
        field.text = "██"
        let item = UIView(rect(0, 0, 30, 30), color: .blue)
        let bar = UINavigationBar(frame: rect(0, 0, 400, 44))
        bar.items = [UINavigationItem()]
        bar.topItem?.leftBarButtonItem = UIBarButtonItem(customView: item)
        let screen = TestScreen(slider, toggle, label, field, bar)
        screen.settle()
        for view in screen.root.subviews { view.semanticContentAttribute = .forceRightToLeft }
        screen.drag(from: point(386, 122), to: point(200, 122))
        screen.drag(from: point(40, 175), to: point(5, 175))
        screen.settle()
        #expect(abs(slider.value - 0.5) < 0.01)
        #expect(screen.color(at: point(350, 122)) == .red)
        #expect(toggle.isOn)
        #expect(screen.color(at: point(392, 220)) == .black)
        #expect(screen.color(at: point(392, 270)) == .black)
        #expect(item.frameInWindow.minX > 300)
    }

    @Test func aDynamicColourInAttributedTextFollowsTheAppearance() {
        let text = NSAttributedString(
            string: "███", attributes: [.foregroundColor: UIColor.label, .font: UIFont.systemFont(ofSize: 40)])
        let label = UILabel(rect(0, 0, 400, 60), color: .gray)
        label.attributedText = text
        let textView = UITextView(rect(0, 100, 400, 100), color: .gray)
        textView.attributedText = text
        let screen = TestScreen(label, textView)
        for (style, color) in [(UIUserInterfaceStyle.light, UIColor.black), (.dark, .white)] {
            screen.userInterfaceStyle = style
            #expect(screen.color(at: point(15, 30)) == color)
            #expect(screen.color(at: point(20, 130)) == color)
        }
    }

    @Test(arguments: [("Tea", 15.0), ("Tea", 26), ("zero", 12)]) func aTextKeepsItsTopRowOfPixels(
        word: String, size: CGFloat
    ) {
        let label = UILabel(rect(0, 0, 400, 60), color: .white)
        label.font = .systemFont(ofSize: size)
        let screen = TestScreen(label)
        // Where two glyphs overlap, cairo's rounding depends on the length of the text. So only the rows' brightest count.
        let outlines = [word, word + "                    Åg"].map { text -> [CGFloat] in
            label.text = text
            let picture = screen.screenshot().cgImage
            return (0..<60).map { y in (0..<60).compactMap { picture?.color(x: $0, y: y).components?[0] }.max() ?? 0 }
        }
        #expect(outlines[0].contains { $0 > 0.5 })
        #expect(outlines[0] == outlines[1])
    }

    @Test func aJPEGWithPaddingLoadsAndOneThatIsCutShortDoesNot() {
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        let data = UIGraphicsImageRenderer(size: CGSize(width: 400, height: 300), format: format).jpegData(
            withCompressionQuality: 0.8
        ) {
            $0.fill(rect(0, 0, 200, 300))
        }
        #expect(UIImage(data: data.dropLast(2) + Data(count: 16) + data.suffix(2))?.size.width == 400)
        #expect(UIImage(data: data.prefix(20) + Data(count: 3) + data.dropFirst(20))?.size.width == 400)
        #expect(UIImage(data: data.dropLast(200)) == nil)
    }
}
