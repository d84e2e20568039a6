import FingertipTestSupport
import Testing
import UIKit

@MainActor
struct TextKitTests {
    private let text = UITextView(frame: rect(0, 0, 400, 300))

    private final class Highlighter: NSTextStorageDelegate {
        var edits: [NSRange] = []
        func textStorage(
            _ storage: NSTextStorage, willProcessEditing mask: NSTextStorage.EditActions, range: NSRange,
            changeInLength: Int
        ) {
            guard mask.contains(.editedCharacters) else { return }
            edits.append(range)
            let found = NSString(string: storage.string).range(of: "tea")
            if found.location != NSNotFound { storage.addAttribute(.backgroundColor, value: UIColor.red, range: found) }
        }
    }
    @Test func changingTheStorageChangesTheView() {
        text.text = "one two"
        let screen = TestScreen(root: Page(showing: text))
        text.textStorage.beginEditing()
        text.textStorage.replaceCharacters(in: NSRange(0..<3), with: "eleven")
        text.textStorage.append(NSAttributedString(string: "!"))
        text.textStorage.insert(NSAttributedString(string: "x"), at: 0)
        text.textStorage.deleteCharacters(in: NSRange(0..<1))
        #expect(text.text == "one two")
        text.textStorage.endEditing()
        #expect(text.text == "eleven two!")
        text.textStorage.addAttribute(.backgroundColor, value: UIColor.red, range: NSRange(7..<10))
        let word = text.layoutManager.boundingRect(forGlyphRange: NSRange(7..<10), in: text.textContainer)
        #expect(abs(screen.box(of: .red).midX - word.midX) < 2)
        text.textStorage.removeAttribute(.backgroundColor, range: NSRange(0..<11))
        #expect(screen.box(of: .red).isNull)
        text.textStorage.setAttributedString(NSAttributedString(string: "new"))
        #expect(text.text == "new")
    }

    @Test func aDelegateRestylesWhatIsTyped() {
        let screen = TestScreen(root: Page(showing: text))
        let highlighter = Highlighter()
        text.textStorage.delegate = highlighter
        text.becomeFirstResponder()
        screen.type("😀 te")
        #expect(screen.box(of: .red).isNull)
        screen.type("a")
        #expect(text.textStorage.string == "😀 tea")
        #expect(highlighter.edits.last == NSRange(5..<6))
        #expect(!screen.box(of: .red).isNull)
    }

    @Test func aLayoutManagerOfOnesOwnFindsTheTappedWord() {
        let storage = NSTextStorage(
            string: "terms and conditions\napply", attributes: [.font: UIFont.systemFont(ofSize: 20)])
        let manager = NSLayoutManager()
        let container = NSTextContainer(size: CGSize(width: 120, height: 0))
        container.lineFragmentPadding = 0
        manager.addTextContainer(container)
        storage.addLayoutManager(manager)
        manager.ensureLayout(for: container)
        var ranges: [NSRange] = []
        manager.enumerateLineFragments(forGlyphRange: manager.glyphRange(for: container)) { whole, used, _, range, _ in
            #expect(whole.width == 120)
            #expect(used.width < 120)
            ranges.append(range)
        }
        #expect(ranges.map(\.location) == [0, 10, 21])
        #expect(manager.numberOfGlyphs == 26)
        let word = manager.boundingRect(forGlyphRange: NSRange(10..<20), in: container)
        var fraction: CGFloat = 0
        #expect(
            manager.characterIndex(
                for: point(word.minX + 2, word.midY), in: container, fractionOfDistanceBetweenInsertionPoints: &fraction
            ) == 10)
        #expect((0.05...0.4).contains(fraction))
        var line = NSRange()
        #expect(manager.lineFragmentRect(forGlyphAt: 12, effectiveRange: &line).minY == word.minY)
        #expect(line == NSRange(10..<21))
        #expect(manager.lineFragmentUsedRect(forGlyphAt: 12, effectiveRange: nil).width ~= word.width)
        #expect(manager.glyphRange(forBoundingRect: word.insetBy(dx: 0, dy: 2), in: container).location == 10)
        #expect(manager.characterRange(forGlyphRange: line, actualGlyphRange: nil) == line)
        var rects = 0
        manager.enumerateEnclosingRects(
            forGlyphRange: NSRange(8..<23), withinSelectedGlyphRange: NSRange(), in: container
        ) { _, _ in rects += 1 }
        #expect(rects == 3)
        let ink = UIImage.drawn(200, 200) { _ in manager.drawGlyphs(forGlyphRange: NSRange(10..<20), at: point(30, 0)) }
            .box()
        #expect(word.offsetBy(dx: 30, dy: 0).insetBy(dx: -1, dy: -1).contains(ink))
        #expect(manager.usedRect(for: container).height ~= 3 * word.height)
    }

    @Test func aTextViewShowsTheStorageThatItIsGiven() {
        let storage = NSTextStorage(string: "given")
        let manager = NSLayoutManager()
        let container = NSTextContainer()
        manager.addTextContainer(container)
        storage.addLayoutManager(manager)
        let view = UITextView(frame: rect(0, 0, 200, 100), textContainer: container)
        #expect(view.text == "given")
        #expect(view.textStorage === storage)
        #expect(container.size.width == 200)
    }

    @Test func findingMarksEachResultInTurn() {
        text.text = "Café\nno\ncafe"
        text.isFindInteractionEnabled = true
        let screen = TestScreen(root: Page(showing: text))
        text.becomeFirstResponder()
        screen.press(.keyboardF, characters: "f", modifiers: .control)
        screen.type("CAFE")
        #expect(screen.labels.contains("1/2"))
        text.findInteraction?.findNext()
        #expect(screen.labels.contains("2/2"))
        text.findInteraction?.findNext()
        text.findInteraction?.findPrevious()
        #expect(text.findInteraction?.activeFindSession?.highlightedResultIndex == 1)
        screen.tap("Done")
        #expect(text.findInteraction?.isFindNavigatorVisible == false)
        #expect(text.text == "Café\nno\ncafe")
    }

    @Test func theSelectionIsMadeBoldAndUnderlined() {
        text.text = "one two"
        text.allowsEditingTextAttributes = true
        let screen = TestScreen(root: Page(showing: text))
        text.becomeFirstResponder()
        text.selectedRange = NSRange(4..<7)
        text.toggleBoldface(nil)
        text.toggleItalics(nil)
        text.toggleUnderline(nil)
        func traits(at place: Int) -> UIFontDescriptor.SymbolicTraits {
            (text.attributedText.attribute(.font, at: place, effectiveRange: nil) as? UIFont)?.fontDescriptor
                .symbolicTraits ?? []
        }
        #expect(traits(at: 5) == [.traitBold, .traitItalic])
        #expect(traits(at: 1) == [])
        #expect(text.attributedText.attribute(.underlineStyle, at: 5, effectiveRange: nil) != nil)
        text.toggleBoldface(nil)
        screen.settle()
        #expect(traits(at: 5) == .traitItalic)
    }

    @Test func highlightedTextHasTheViewsColours() {
        text.attributedText = NSAttributedString(
            string: "mark", attributes: [.textHighlightStyle: NSAttributedString.TextHighlightStyle.default])
        text.textHighlightAttributes = [.backgroundColor: UIColor.green]
        #expect(!TestScreen(root: Page(showing: text)).box(of: .green).isNull)
    }

    @Test func aHighlightIsOneMarkAcrossAChangeOfFont() {
        final class Listener: UITextView {
            var ranges: Set<NSRange> = []
            override func drawTextHighlightBackground(for textRange: NSTextRange, origin: CGPoint) {
                guard let manager = textLayoutManager else { return }
                let start = manager.offset(from: manager.documentRange.location, to: textRange.location)
                let length = manager.offset(from: textRange.location, to: textRange.endLocation)
                ranges.insert(NSRange(location: start, length: length))
            }
        }
        let marked = NSMutableAttributedString(string: "thin bold and more")
        for range in [NSRange(0..<9), NSRange(14..<18)] {
            marked.addAttribute(.textHighlightStyle, value: NSAttributedString.TextHighlightStyle.default, range: range)
        }
        marked.addAttribute(.font, value: UIFont.boldSystemFont(ofSize: 12), range: NSRange(5..<9))
        let view = Listener(frame: text.frame)
        view.attributedText = marked
        _ = TestScreen(root: Page(showing: view)).screenshot()
        #expect(view.ranges == [NSRange(0..<9), NSRange(14..<18)])
    }

    @Test func aHighlightsSchemeComesBeforeTheViewsColours() {
        text.attributedText = NSAttributedString(
            string: "█",
            attributes: [
                .textHighlightStyle: NSAttributedString.TextHighlightStyle.default,
                .font: UIFont.systemFont(ofSize: 40),
                .textHighlightColorScheme: NSAttributedString.TextHighlightColorScheme.mint,
            ])
        text.textHighlightAttributes = [.backgroundColor: UIColor.green]
        let screen = TestScreen(root: Page(showing: text))
        #expect(screen.box(of: .green).isNull)
        #expect(!screen.box(of: .systemMint).isNull)
    }

    @Test func aSubclassDrawsItsOwnHighlightsWhereTheLayoutManagerHasThem() {
        final class Underliner: UITextView {
            override func drawTextHighlightBackground(for textRange: NSTextRange, origin: CGPoint) {
                UIColor.red.setFill()
                textLayoutManager?.enumerateTextSegments(in: textRange, type: .highlight) { _, frame, _, _ in
                    UIRectFill(frame.offsetBy(dx: origin.x, dy: origin.y).integral)
                    return true
                }
            }
        }
        func mark(in view: UITextView, color: UIColor) -> CGRect {
            let marked = NSMutableAttributedString(string: String(repeating: "ü\n", count: 12) + "plain mark plain")
            marked.addAttribute(
                .textHighlightStyle, value: NSAttributedString.TextHighlightStyle.default, range: NSRange(30..<34))
            view.attributedText = marked
            view.textHighlightAttributes = [.backgroundColor: UIColor.green]
            let screen = TestScreen(root: Page(showing: view))
            #expect(screen.box(of: color == .red ? .green : .red).isNull)
            return screen.box(of: color)
        }
        let own = mark(in: Underliner(frame: text.frame), color: .red)
        let usual = mark(in: text, color: .green)
        #expect(usual.minY > 128)
        #expect(own.origin.distance(to: usual.origin) < 2)
        #expect(abs(own.width - usual.width) <= 2)
        #expect(text.textLayoutManager === text.textLayoutManager)
    }

    @Test func aKeyboardControllerTypesThroughItsProxy() {
        final class Field: UITextField {
            let keys = UIInputViewController()
            override var inputViewController: UIInputViewController? { keys }
        }
        let field = Field(frame: rect(0, 0, 200, 40))
        field.keys.view.frame.size.height = 120
        let screen = TestScreen(root: Page(showing: field))
        field.becomeFirstResponder()
        screen.settle()
        let proxy = field.keys.textDocumentProxy
        proxy.insertText("1234")
        proxy.adjustTextPosition(byCharacterOffset: -1)
        proxy.deleteBackward()
        #expect(screen.keyboardFrame?.height == 120)
        #expect(field.text == "124")
        #expect(proxy.hasText)
        #expect(proxy.documentContextBeforeInput == "12")
        #expect(proxy.documentContextAfterInput == "4")
        #expect(proxy.selectedText == nil)
        field.keys.dismissKeyboard()
        #expect(!field.isFirstResponder)
    }

    @Test func theNewerManagerTellsOfParagraphsAndLines() throws {
        let text = UITextView(usingTextLayoutManager: true)
        text.frame = rect(0, 0, 120, 300)
        text.font = .systemFont(ofSize: 20)
        text.text = "Crème brûlée with tea\nMint"
        let manager = try #require(text.textLayoutManager)
        manager.ensureLayout(for: manager.documentRange)
        var paragraphs: [NSTextLayoutFragment] = []
        let end = manager.enumerateTextLayoutFragments(from: nil, options: .ensuresLayout) {
            paragraphs.append($0)
            return true
        }
        let lines = paragraphs.map {
            $0.textLineFragments.map { $0.attributedString.attributedSubstring(from: $0.characterRange).string }
        }
        #expect(lines == [["Crème ", "brûlée with ", "tea\n"], ["Mint"]])
        #expect(end?.compare(manager.documentRange.endLocation) == .orderedSame)
        let mint = try #require(paragraphs.last)
        #expect(mint.layoutFragmentFrame.maxY == manager.usageBoundsForTextContainer.maxY)
        #expect(mint.textLineFragments[0].typographicBounds.origin == .zero)
        #expect(
            manager.textLayoutFragment(for: point(0, mint.layoutFragmentFrame.midY))?.layoutFragmentFrame
                == mint.layoutFragmentFrame)
        #expect(manager.textLayoutFragment(for: mint.rangeInElement.location)?.textLineFragments.count == 1)
        let back = try #require(manager.enumerateTextLayoutFragments(from: nil, options: .reverse) { _ in false })
        #expect(manager.offset(from: manager.documentRange.location, to: back) == 22)
        #expect(manager.location(back, offsetBy: 5) == nil)
    }

    @Test func theSegmentsOfARangeCoverItsInk() throws {
        text.attributedText = NSAttributedString(
            string: "one two\nthree\nfour", attributes: [.font: UIFont.systemFont(ofSize: 30)])
        text.textStorage.addAttribute(.foregroundColor, value: UIColor.red, range: NSRange(4..<7))
        let screen = TestScreen(root: Page(showing: text))
        let manager = try #require(text.textLayoutManager)
        let start = try #require(manager.location(manager.documentRange.location, offsetBy: 4))
        let range = try #require(NSTextRange(location: start, end: manager.documentRange.endLocation))
        var frames: [CGRect] = []
        var baselines: [CGFloat] = []
        manager.enumerateTextSegments(in: range, type: .highlight, options: .middleFragmentsExcluded) {
            _, frame, baseline, _ in
            frames.append(text.convert(frame.offsetBy(dx: 0, dy: text.textContainerInset.top), to: nil))
            baselines.append(baseline)
            return true
        }
        let ink = screen.box(of: .red)
        #expect(frames.count == 2)
        #expect(frames.first?.contains(ink) == true)
        #expect(abs(frames[0].minY + baselines[0] - ink.maxY) <= 1)
        #expect(NSTextRange(location: range.endLocation, end: start) == nil)
        #expect(NSTextRange(location: start).isEmpty)
    }
}
