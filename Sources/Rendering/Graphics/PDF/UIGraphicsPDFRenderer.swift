/// What a PDF says about itself.
open class UIGraphicsPDFRendererFormat: NSObject {
    /// By keys such as `kCGPDFContextTitle`.
    open var documentInfo: [String: Any] = [:]
    /// The size of a renderer's pages; zero in a format that is not a renderer's own.
    public fileprivate(set) var bounds = CGRect.zero

    /// Makes a format that says nothing.
    public override init() {}

    /// Returns one.
    public static func `default`() -> UIGraphicsPDFRendererFormat { UIGraphicsPDFRendererFormat() }
}

/// What the closure of a PDF renderer draws into. Begin a page first.
open class UIGraphicsPDFRendererContext: UIGraphicsRendererContext {
    /// The renderer's format.
    public let format: UIGraphicsPDFRendererFormat

    fileprivate init(_ context: CGContext, format: UIGraphicsPDFRendererFormat) {
        self.format = format
        super.init(context)
    }

    /// Where the current page lies.
    open var pdfContextBounds: CGRect { cgContext.pages.map { $0.box ?? $0.defaultBox } ?? .null }

    /// Starts a page.
    open func beginPage() { cgContext.beginPage(nil, isUpright: true) }

    /// Starts a page of another size.
    open func beginPage(withBounds bounds: CGRect, pageInfo: [String: Any]) {
        cgContext.beginPage(bounds, isUpright: true)
    }

    /// Makes a rectangle of the page a link.
    open func setURL(_ url: URL, for rect: CGRect) {
        cgContext.pages?.addLink(to: url, over: rect.applying(cgContext.ctm))
    }
}

/// Makes PDFs from drawing code. Text stays text, and shapes stay sharp.
open class UIGraphicsPDFRenderer: NSObject {
    /// What its PDFs say about themselves.
    public let format = UIGraphicsPDFRendererFormat()

    /// Makes a renderer whose pages have these bounds, in points of which 72 make an inch.
    public init(bounds: CGRect, format: UIGraphicsPDFRendererFormat = .default()) {
        self.format.bounds = bounds
        self.format.documentInfo = format.documentInfo
    }

    /// Makes a renderer for US Letter.
    public override convenience init() { self.init(bounds: PDFPages.usualBox) }

    /// Returns what `actions` draws.
    open func pdfData(actions: (UIGraphicsPDFRendererContext) -> Void) -> Data {
        let data = NSMutableData()
        UIGraphicsBeginPDFContextToData(data, format.bounds, format.documentInfo)
        UIGraphicsGetCurrentContext().map { actions(UIGraphicsPDFRendererContext($0, format: format)) }
        UIGraphicsEndPDFContext()
        return Data(referencing: data)
    }

    /// Writes that to a file, whole or not at all.
    open func writePDF(to url: URL, withActions actions: (UIGraphicsPDFRendererContext) -> Void) throws {
        try pdfData(actions: actions).write(to: url, options: .atomic)
    }
}
