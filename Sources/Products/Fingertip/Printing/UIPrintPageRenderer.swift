/// Draws the pages of a job, each with a header, its formatters, content of a subclass's own, and a footer.
@MainActor @preconcurrency
open class UIPrintPageRenderer: NSObject {
    /// The room for them at the top and at the bottom of `printableRect`.
    open var headerHeight: CGFloat = 0, footerHeight: CGFloat = 0
    /// Its formatters.
    open var printFormatters: [UIPrintFormatter]? {
        didSet { for formatter in printFormatters ?? [] { formatter.printPageRenderer = self } }
    }

    private var rects: [String: CGRect] = [:]

    /// Makes a renderer with no pages.
    public override init() {}

    /// The sheet.
    open var paperRect: CGRect { rects["paperRect"] ?? .zero }
    /// The part of it that can be printed on.
    open var printableRect: CGRect { rects["printableRect"] ?? paperRect }
    /// As many as its formatters take.
    open var numberOfPages: Int { printFormatters?.map { $0.startPage + $0.pageCount }.max() ?? 0 }

    /// Sets `paperRect` or `printableRect`, which is how apps draw the pages into a PDF of their own.
    open func setValue(_ value: Any?, forKey key: String) {
        rects[key] = value as? CGRect ?? (value as? NSValue)?.cgRectValue
    }

    /// Adds a formatter.
    open func addPrintFormatter(_ formatter: UIPrintFormatter, startingAtPageAt pageIndex: Int) {
        formatter.startPage = pageIndex
        printFormatters = (printFormatters ?? []) + [formatter]
    }

    /// Returns the formatters that draw on a page.
    open func printFormattersForPage(at pageIndex: Int) -> [UIPrintFormatter]? {
        printFormatters?.filter { (0..<max(0, $0.pageCount)).contains(pageIndex - $0.startPage) }
    }

    /// Called before any page is drawn.
    open func prepare(forDrawingPages range: NSRange) {}

    /// Draws a page into the current context.
    open func drawPage(at pageIndex: Int, in printableRect: CGRect) {
        if headerHeight > 0 {
            drawHeaderForPage(
                at: pageIndex, in: self.printableRect.divided(atDistance: headerHeight, from: .minYEdge).slice)
        }
        drawContentForPage(at: pageIndex, in: contentRect)
        for formatter in printFormattersForPage(at: pageIndex) ?? [] {
            drawPrintFormatter(formatter, forPageAt: pageIndex)
        }
        if footerHeight > 0 {
            drawFooterForPage(
                at: pageIndex, in: self.printableRect.divided(atDistance: footerHeight, from: .maxYEdge).slice)
        }
    }

    /// Override it to draw a header.
    open func drawHeaderForPage(at pageIndex: Int, in headerRect: CGRect) {}

    /// Override it to draw what lies between header and footer.
    open func drawContentForPage(at pageIndex: Int, in contentRect: CGRect) {}

    /// Override it to draw a footer.
    open func drawFooterForPage(at pageIndex: Int, in footerRect: CGRect) {}

    /// Has a formatter draw its part of a page.
    open func drawPrintFormatter(_ printFormatter: UIPrintFormatter, forPageAt pageIndex: Int) {
        printFormatter.draw(in: printFormatter.rectForPage(at: pageIndex), forPageAt: pageIndex)
    }

    var contentRect: CGRect {
        printableRect.inset(by: UIEdgeInsets(top: headerHeight, left: 0, bottom: footerHeight, right: 0))
    }

    /// Nil if it has no pages.
    func document(on paper: UIPrintPaper) -> Data? {
        rects = ["paperRect": CGRect(origin: .zero, size: paper.paperSize), "printableRect": paper.printableRect]
        guard case let count = numberOfPages, count > 0 else { return nil }
        return UIGraphicsPDFRenderer(bounds: paperRect).pdfData { context in
            prepare(forDrawingPages: NSRange(0..<count))
            for page in 0..<count {
                context.beginPage()
                drawPage(at: page, in: printableRect)
            }
        }
    }
}
