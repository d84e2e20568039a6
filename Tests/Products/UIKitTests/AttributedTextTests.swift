import FingertipTestSupport
import Testing
import UIKit

@MainActor struct AttributedTextTests {
    private let large = UIFont.systemFont(ofSize: 40)

    private func picture(_ text: String, _ attributes: [NSAttributedString.Key: Any]) -> UIImage {
        .drawn(200, 80) { _ in NSAttributedString(string: text, attributes: attributes).draw(at: .zero) }
    }

    @Test func linesGoUnderAndThroughText() {
        let under = picture(
            "nnn", [.font: large, .underlineStyle: NSUnderlineStyle.single.rawValue, .underlineColor: UIColor.red])
        let through = picture("nnn", [.font: large, .strikethroughStyle: 1, .strikethroughColor: UIColor.red])
        #expect(under.box { $0.isNear(.red) }.minY >= large.ascender)
        #expect(under.box { $0.isNear(.red) }.width > 60)
        #expect((large.ascender - large.xHeight...large.ascender).contains(through.box { $0.isNear(.red) }.midY))
    }

    @Test func kerningAddsBetweenLetters() {
        let plain = "HHHHH".size(withAttributes: [.font: large]).width
        #expect("HHHHH".size(withAttributes: [.font: large, .kern: 3]).width ~= plain + 12)
        #expect(
            "AV".size(withAttributes: [.font: large, .kern: 0.0]).width
                > "AV".size(withAttributes: [.font: large]).width)
    }

    @Test func aParagraphStyleSpacesAndIndents() {
        let style = NSMutableParagraphStyle()
        style.lineSpacing = 5
        style.paragraphSpacing = 20
        style.firstLineHeadIndent = 30
        let word = "HHH".size(withAttributes: [.font: large])
        let text = NSAttributedString(string: "HHH HHH\nHHH", attributes: [.font: large, .paragraphStyle: style])
        let box = text.boundingRect(
            with: CGSize(width: word.width + 40, height: 0), options: .usesLineFragmentOrigin, context: nil)
        #expect(box ~= rect(0, 0, word.width + 30, 3 * word.height + 30))
    }

    @Test func withoutLineFragmentsThereIsOneLineOnItsBaseline() {
        let box = "one two three".boundingRect(
            with: CGSize(width: 90, height: 900), attributes: [.font: large], context: nil)
        #expect(box == rect(0, -large.ascender, 90, large.lineHeight))
    }

    @Test func aLabelShowsEachRangeInItsOwnLookAndGivesItBack() throws {
        let own = NSAttributedString.Key("own")
        let text = NSMutableAttributedString(string: "😀HH", attributes: [own: 7])
        text.addAttributes([.foregroundColor: UIColor.red, .font: large], range: NSRange(location: 3, length: 1))
        let label = UILabel()
        label.textColor = .blue
        label.attributedText = text
        label.sizeToFit()
        let screen = TestScreen(label)
        #expect(label.text == "😀HH")
        #expect(label.frame.height == large.lineHeight.rounded(.up))
        #expect(screen.screenshot().box { $0.isNear(.red) }.height > 25)
        #expect(screen.screenshot().box { $0.isNear(.blue) }.height < 16)
        let back = try #require(label.attributedText).attributes(at: 3, effectiveRange: nil)
        #expect(back[.font] as? UIFont == large)
        #expect(back[own] as? Int == 7)
        label.textColor = .green
        #expect(screen.screenshot().box { $0.isNear(.red) }.isNull)
    }

    @Test func aButtonShowsAnAttributedTitle() {
        let button = UIButton(type: .system)
        button.setTitle("plain", for: .normal)
        button.setAttributedTitle(
            NSAttributedString(string: "H", attributes: [.font: large, .foregroundColor: UIColor.red]), for: .normal)
        button.sizeToFit()
        #expect(button.titleLabel?.text == "H")
        #expect(TestScreen(button).screenshot().box { $0.isNear(.red) }.height > 25)
    }

    @Test func aLabelShrinksOverSeveralLinesAndBreaksNoWord() {
        let label = UILabel()
        label.text = "Extraordinarily large cappuccino"
        label.font = large
        label.numberOfLines = 2
        label.adjustsFontSizeToFitWidth = true
        let room = CGSize(width: 200, height: 200)
        #expect(label.layout(in: room).texts == ["Extraordinarily", "large cappuccino"])
        #expect(label.layout(in: room).size.width > 195)
        label.minimumScaleFactor = 0.9
        #expect(label.layout(in: room).scale == 0.9)
    }

    @Test func aLabelIsShapedOnceToBeMeasuredDrawnMovedAndRecoloured() {
        let label = UILabel()
        label.text = "Espresso"
        label.sizeToFit()
        let screen = TestScreen(label)
        let lines = label.layout(in: label.bounds.size).lines
        label.frame = rect(30.5, 40, 300, 50)
        label.textColor = .red
        screen.settle()
        #expect(label.layout(in: label.bounds.size).lines == lines)
    }

    @Test func aTextLayerWrapsAlignsAndAnimatesItsSize() {
        let layer = CATextLayer()
        layer.frame = rect(0, 0, 100, 200)
        layer.string = "HH HH"
        layer.isWrapped = true
        layer.alignmentMode = .right
        let screen = TestScreen()
        screen.root.layer.addSublayer(layer)
        let box = screen.screenshot().box { $0.isNear(.white) }
        #expect(box.maxX > 92)
        #expect(layer.preferredFrameSize().height == 86)
        let shrinking = CABasicAnimation(keyPath: "fontSize")
        shrinking.toValue = 4
        shrinking.duration = 1
        layer.add(shrinking, forKey: nil)
        screen.wait(0.5)
        #expect((12...17).contains(screen.screenshot().box { $0.isNear(.white) }.height))
    }
}

@Test func runsWithAnyOfOurValuesCanBeCompared() {
    let values: [[Any]] = [
        [UIColor.black, UIColor.clear], [UIFont.systemFont(ofSize: 8), UIFont.systemFont(ofSize: 16)],
        [NSParagraphStyle(), NSMutableParagraphStyle()], [UIImage(), UIImage()],
    ]
    for pair in values {
        let text = NSMutableAttributedString(string: "abc")
        for (index, value) in [pair[0], pair[0], pair[1]].enumerated() {
            text.setAttributes([.init("own"): value], range: NSRange(location: index, length: 1))
        }
        var range = NSRange()
        _ = text.attributes(at: 0, longestEffectiveRange: &range, in: NSRange(location: 0, length: 2))
        #expect(range.length == 2)
    }
}
