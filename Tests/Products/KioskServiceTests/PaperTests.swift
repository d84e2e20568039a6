import FingertipSourceSupport
import FingertipTestSupport
import Testing

@MainActor
struct PaperTests {
    private let controller = UIPrintInteractionController()
    private let printer = UIPrinter(url: URL(string: "ipp://localhost/printers/Test") ?? URL(filePath: "/"))

    private func reading(_ pdf: Data?, with tool: String...) throws -> String {
        let scratch = try Scratch()
        return try run(
            tool + [scratch.holding(#require(pdf), as: "a.pdf").path] + (tool[0] == "pdftotext" ? ["-"] : []))
    }

    private var receipt: Data {
        let format = UIGraphicsPDFRendererFormat()
        format.documentInfo = [kCGPDFContextTitle: "Receipt"]
        return UIGraphicsPDFRenderer(bounds: rect(0, 0, 300, 400), format: format).pdfData { context in
            for text in ["Total: €240", "Danke, Zoë"] {
                context.beginPage()
                text.draw(at: point(20, 20))
            }
            context.setURL(URL(filePath: "/it's"), for: rect(20, 20, 80, 20))
        }
    }
    @Test func aPDFHasRealText() throws {
        #expect(
            try reading(receipt, with: "pdftotext").split(whereSeparator: \.isNewline) == ["Total: €240", "Danke, Zoë"])
        #expect(try reading(receipt, with: "pdfinfo").contains("300 x 400"))
        #expect(try reading(receipt, with: "pdfinfo", "-url").contains("file:///it%27s"))
    }

    @Test func theUserPicksCopiesAndPrints() {
        let screen = TestScreen(root: Page())
        var outcomes: [Bool] = []
        controller.printingItem = receipt
        controller.present(animated: true) { _, isDone, _ in outcomes.append(isDone) }
        screen.settle()
        screen.tap(at: point(screen.frame(of: "Copies").maxX - 10, screen.frame(of: "Copies").midY))
        screen.tap("Print")
        #expect(outcomes == [true])
        #expect(screen.printedDocuments.count == 2)
        #expect(controller.printingItem == nil)
        controller.printingItem = UIImage.solid(.red)
        controller.present(animated: true) { _, isDone, error in outcomes.append(isDone || error != nil) }
        screen.settle()
        screen.tap("Cancel")
        #expect(outcomes == [true, false])
        #expect(screen.printedDocuments.count == 2)
    }

    @Test func aPickedPrinterIsPrintedToWithNoQuestion() throws {
        let screen = TestScreen(root: Page())
        let picker = UIPrinterPickerController(initiallySelectedPrinter: nil)
        picker.present(animated: true)
        screen.settle()
        screen.tap("Test Printer")
        controller.printingItems = [UIImage.solid(.red), receipt]
        controller.print(to: try #require(picker.selectedPrinter))
        screen.settle()
        #expect(screen.printedDocuments.count == 2)
        #expect(picker.selectedPrinter?.displayName == "Test Printer")
    }

    @Test func longTextIsBrokenBetweenLinesUnderItsHeader() throws {
        let screen = TestScreen(root: Page())
        final class Renderer: UIPrintPageRenderer {
            override func drawHeaderForPage(at pageIndex: Int, in headerRect: CGRect) {
                "page\(pageIndex + 1)/\(numberOfPages)".draw(in: headerRect)
            }
        }
        let renderer = Renderer()
        let view = UITextView()
        view.font = .systemFont(ofSize: 12)
        view.text = (1...80).map { "line\($0)" }.joined(separator: "\n")
        renderer.headerHeight = 30
        renderer.addPrintFormatter(view.viewPrintFormatter(), startingAtPageAt: 0)
        controller.printPageRenderer = renderer
        controller.print(to: printer)
        screen.settle()
        let words = try reading(screen.printedDocuments.first, with: "pdftotext").split(whereSeparator: \.isWhitespace)
        #expect(words.filter { $0.hasPrefix("page") } == ["page1/2", "page2/2"])
        #expect(words.filter { $0.hasPrefix("line") }.joined(separator: "\n") == view.text)
    }

    @Test func aViewIsPrintedAsAPicture() throws {
        let screen = TestScreen(root: Page())
        controller.printFormatter = UIView(rect(0, 0, 300, 1000), color: .red).viewPrintFormatter()
        controller.print(to: printer)
        screen.settle()
        #expect(try reading(screen.printedDocuments.first, with: "pdfinfo").contains(/Pages: +2/))
    }

    @Test func whatCannotBePrintedSaysWhy() {
        let screen = TestScreen(root: Page())
        var causes: [String] = []
        for (item, name) in [(nil, "Test"), (Data("hello".utf8), "Test"), (receipt, "Lobby")] {
            controller.printingItem = item
            controller.print(to: UIPrinter(url: URL(filePath: "/\(name)"))) {
                causes.append($2?.localizedDescription ?? "")
            }
            screen.settle()
        }
        #expect(
            causes == [
                "there is nothing to print", "only a PDF or a picture can be printed",
                "there is no printer called Lobby",
            ])
    }
}
