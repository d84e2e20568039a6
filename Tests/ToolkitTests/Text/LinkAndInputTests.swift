import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite final class LinkAndInputTests: UITextViewDelegate {
    let view = UITextView(frame: rect(0, 0, 400, 300))
    var tapped: [String] = []

    func textView(
        _ textView: UITextView, shouldInteractWith url: URL, in range: NSRange, interaction: UITextItemInteraction
    ) -> Bool {
        tapped.append(url.absoluteString)
        return false
    }

    private func range(_ start: Int, _ end: Int) throws -> UITextRange {
        let ends = try [start, end].map { [view] offset in
            try #require(view.position(from: view.beginningOfDocument, offset: offset))
        }
        return try #require(view.textRange(from: ends[0], to: ends[1]))
    }

    @Test func aLinkHasItsColourAndIsTapped() throws {
        let text = NSMutableAttributedString(
            string: "Read the terms now", attributes: [.font: UIFont.systemFont(ofSize: 30)])
        text.addAttribute(.link, value: "https://example.org/terms", range: NSRange(9..<14))
        view.attributedText = text
        view.linkTextAttributes = [.foregroundColor: UIColor.red]
        view.isEditable = false
        view.delegate = self
        let screen = TestScreen(view)
        let box = screen.box(of: .red)
        #expect(try view.firstRect(for: range(9, 14)).insetBy(dx: -1, dy: -1).contains(box))
        screen.tap(at: point(20, box.midY))
        screen.wait(1)
        screen.tap(at: box.middle)
        #expect(tapped == ["https://example.org/terms"])
    }

    @Test func addressesAndNumbersAreFound() {
        view.text = "See www.example.org.\nWrite to desk@example.org\nCall +44 20 7946 0000"
        view.font = .systemFont(ofSize: 24)
        view.isEditable = false
        view.dataDetectorTypes = .all
        view.delegate = self
        let screen = TestScreen(view)
        for line in 0..<3 {
            screen.tap(at: point(150, 22 + 29 * CGFloat(line)))
            screen.wait(1)
        }
        #expect(tapped == ["http://www.example.org", "mailto:desk@example.org", "tel:+442079460000"])
    }

    @Test func placesAreFoundByLinesAndByWords() throws {
        view.text = "Hot tea. It’s good\nwith\ncake"
        let screen = TestScreen(view)
        screen.wait(0)
        let input: any UITextInput = view
        let place = try range(10, 10).start

        func text(_ unit: UITextGranularity) -> String? {
            input.tokenizer.rangeEnclosingPosition(place, with: unit, inDirection: .storage(.forward)).flatMap(
                input.text)
        }
        #expect(
            [text(.character), text(.word), text(.sentence), text(.paragraph)] == [
                "t", "It’s", "It’s good", "Hot tea. It’s good",
            ])
        #expect(
            try input.tokenizer.position(from: place, toBoundary: .word, inDirection: .storage(.backward))
                == range(9, 9).start)
        #expect(try input.position(from: place, in: .down, offset: 1) == range(23, 23).start)
        #expect(try input.selectionRects(for: range(4, 26)).map(\.containsEnd) == [false, false, true])
        #expect(input.characterRange(byExtending: place, in: .left).flatMap(input.text) == "Hot tea. I")
        #expect(input.characterRange(at: point(7, 14)).flatMap(input.text) == "H")
    }

    @Test func aFieldShowsItsBackgroundAndFollowsTheTextSize() {
        let field = UITextField(frame: rect(0, 0, 200, 40))
        field.background = .solid(.red)
        field.disabledBackground = .solid(.green)
        field.font = .preferredFont(forTextStyle: .body)
        field.adjustsFontForContentSizeCategory = true
        let screen = TestScreen(field)
        #expect(screen.box(of: .red) == field.frame)
        field.isEnabled = false
        screen.contentSizeCategory = .extraLarge
        #expect(screen.box(of: .green) == field.frame)
        #expect(field.font?.pointSize == 19)
    }
}
