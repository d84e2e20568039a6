import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct TextMemberTests {
    private final class Silent: UITextFieldDelegate, UITextViewDelegate {}

    @Test(arguments: [false, true]) func composingAndReplacingGoThroughTheProtocol(isField: Bool) throws {
        let silent = Silent()
        let field = UITextField(frame: rect(0, 0, 300, 40))
        let text = UITextView(frame: rect(0, 50, 300, 100))
        field.delegate = silent
        text.delegate = silent
        let view: any UIView & UITextInput = isField ? field : text
        let screen = TestScreen(field, text)
        view.becomeFirstResponder()
        screen.type("tea")
        view.setMarkedText("か", selectedRange: NSRange(location: 1, length: 0))
        #expect(view.markedTextRange.flatMap(view.text) == "か")
        view.unmarkText()
        let second = try #require(view.position(from: view.beginningOfDocument, offset: 1))
        let first = try #require(view.textRange(from: view.beginningOfDocument, to: second))
        view.replace(first, withText: "s")
        #expect(view.textRange(from: view.beginningOfDocument, to: view.endOfDocument).flatMap(view.text) == "seaか")
        #expect(view.markedTextRange == nil)
        #expect(view.compare(second, to: view.endOfDocument) == .orderedAscending)
        #expect(view.closestPosition(to: point(290, 20), within: first) == second)
        #expect(view.position(within: first, farthestIn: .right) == second)
        #expect(view.tokenizer.isPosition(view.endOfDocument, atBoundary: .word, inDirection: .storage(.forward)))
        #expect(view.resignFirstResponder())
    }

    @Test func aTextViewFitsItsLinesAndScrollsToARange() {
        let view = UITextView(frame: rect(0, 0, 300, 100))
        view.font = .systemFont(ofSize: 20)
        view.text = Array(repeating: "Line", count: 30).joined(separator: "\n")
        let screen = TestScreen(view)
        view.scrollRangeToVisible(NSRange(location: 145, length: 4))
        screen.wait(0)
        #expect(view.contentOffset.y > 600)
        #expect(view.sizeThatFits(CGSize(width: 300, height: 0)).height == 732)
        view.textContainer.maximumNumberOfLines = 2
        #expect(view.sizeThatFits(CGSize(width: 300, height: 0)).height == 64)
    }

    @Test func typingAttributesColourWhatIsTypedNext() {
        let view = UITextView(frame: rect(0, 0, 300, 100))
        let screen = TestScreen(view)
        view.becomeFirstResponder()
        view.typingAttributes = [.foregroundColor: UIColor.red, .font: UIFont.boldSystemFont(ofSize: 40)]
        screen.type("I\n")
        #expect(!screen.box(of: .red).isNull)
        #expect(view.text == "I\n")
        #expect(view.typingAttributes[.foregroundColor] as? UIColor == .red)
        view.replaceAllText(with: "Tea")
        view.select(nil)
        #expect(view.selectedRanges == [NSRange(0..<3)])
    }

    @Test func aDelegateReplacesWhatALinkDoes() {
        final class Linker: UITextViewDelegate {
            var ranges: [NSRange] = []

            func textView(_ textView: UITextView, primaryActionFor item: UITextItem, defaultAction: UIAction)
                -> UIAction?
            { UIAction { _ in self.ranges.append(item.range) } }
        }
        let linker = Linker()
        let view = UITextView(frame: rect(0, 0, 300, 100))
        view.text = "www.example.org"
        view.isEditable = false
        view.dataDetectorTypes = .link
        view.delegate = linker
        TestScreen(view).mouseDown(at: point(30, 15)).lift()
        #expect(linker.ranges == [NSRange(0..<15)])
    }

    @Test func aViewOfTheAppsOwnGetsTypingAndBackspace() {
        final class Pad: UIView, UIKeyInput {
            var text = ""
            var hasText: Bool { !text.isEmpty }
            override var canBecomeFirstResponder: Bool { true }

            func insertText(_ text: String) { self.text += text }

            func deleteBackward() { text.removeLast() }
        }
        let pad = Pad()
        let screen = TestScreen(pad)
        screen.onScreenKeyboard = .on
        pad.becomeFirstResponder()
        screen.type("teas")
        screen.press(.keyboardDeleteOrBackspace)
        screen.compose(committing: "!")
        #expect(pad.text == "tea!")
        #expect(screen.keyboardFrame != nil)
    }

    @Test func thePasteboardHoldsAddressesPicturesAndData() {
        TestScreen().wait(0)
        let board = UIPasteboard.general
        board.url = URL(string: "https://example.org")
        #expect(board.hasURLs)
        #expect(board.url?.host == "example.org")
        #expect(board.strings == ["https://example.org"])
        board.image = .solid(.red, 3, 4)
        #expect(board.hasImages)
        #expect(board.image?.size == CGSize(width: 3, height: 4))
        #expect(!board.hasStrings)
        board.setData(Data([7]), forPasteboardType: "public.html")
        #expect(board.data(forPasteboardType: "text/html") == Data([7]))
        #expect(board.contains(pasteboardTypes: ["public.html"]))
        #expect(board.types == ["text/html"])
    }
}
