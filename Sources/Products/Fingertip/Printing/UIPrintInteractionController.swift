import FingertipPosix
import FingertipPrinting

/// Follows a job, and chooses its paper. All methods are optional.
@MainActor @preconcurrency
public protocol UIPrintInteractionControllerDelegate: AnyObject {
    /// Returns the controller that presents the options, or nil for the one in front.
    func printInteractionControllerParentViewController(_ controller: UIPrintInteractionController) -> UIViewController?
    /// Returns the paper for pages that have yet to be drawn.
    func printInteractionController(_ controller: UIPrintInteractionController, choosePaper paperList: [UIPrintPaper])
        -> UIPrintPaper
    /// The job is about to be sent.
    func printInteractionControllerWillStartJob(_ controller: UIPrintInteractionController)
    /// It has been taken or refused.
    func printInteractionControllerDidFinishJob(_ controller: UIPrintInteractionController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPrintInteractionControllerDelegate {
    public func printInteractionControllerParentViewController(_ controller: UIPrintInteractionController)
        -> UIViewController?
    { OptionalMethod.ask(self, controller, otherwise: nil) }
    public func printInteractionController(
        _ controller: UIPrintInteractionController, choosePaper paperList: [UIPrintPaper]
    ) -> UIPrintPaper { OptionalMethod.ask(self, controller, paperList, otherwise: paperList[0]) }
    public func printInteractionControllerWillStartJob(_ controller: UIPrintInteractionController) {
        OptionalMethod.tell(self, controller)
    }
    public func printInteractionControllerDidFinishJob(_ controller: UIPrintInteractionController) {
        OptionalMethod.tell(self, controller)
    }
}

/// Prints through CUPS, either on a printer that the user picks or with no question asked.
@MainActor @preconcurrency
open class UIPrintInteractionController: NSObject {
    /// Given whether the queue has taken the job, and why not. With neither, the user has cancelled.
    public typealias CompletionHandler = (UIPrintInteractionController, Bool, (any Error)?) -> Void

    /// The one controller.
    public static let shared = UIPrintInteractionController()

    /// Whether libcups is installed.
    open class var isPrintingAvailable: Bool { Spooler.current.isAvailable }

    /// Returns whether some bytes are a PDF or a picture.
    open class func canPrint(_ data: Data) -> Bool { isPDF(data) || UIImage(data: data) != nil }

    /// Returns whether a file is.
    open class func canPrint(_ url: URL) -> Bool { contents(of: url).map { canPrint($0) } == true }

    /// Follows the job.
    open weak var delegate: (any UIPrintInteractionControllerDelegate)?
    /// How to print.
    open var printInfo: UIPrintInfo?
    /// Whether the user can ask for several copies.
    open var showsNumberOfCopies = true
    /// Hints that change nothing here.
    open var showsPaperSelectionForLoadedPapers = false, showsPaperOrientation = true
    /// The paper of the latest job.
    open private(set) var printPaper: UIPrintPaper?

    /// What to print: a `UIImage`, or the `Data` or the file `URL` of a PDF or a picture.
    open var printingItem: Any? {
        get { printingItems?.first }
        set { content = newValue.map { .items([$0]) } ?? (printingItems == nil ? content : nil) }
    }

    /// Several such things.
    open var printingItems: [Any]? {
        get { if case .items(let items) = content { items } else { nil } }
        set { content = newValue.map(Content.items) ?? (printingItems == nil ? content : nil) }
    }

    /// A formatter to print in their place.
    open var printFormatter: UIPrintFormatter? {
        get { if case .formatter(let formatter) = content { formatter } else { nil } }
        set { content = newValue.map(Content.formatter) ?? (printFormatter == nil ? content : nil) }
    }

    /// A renderer to print in their place.
    open var printPageRenderer: UIPrintPageRenderer? {
        get { if case .renderer(let renderer) = content { renderer } else { nil } }
        set { content = newValue.map(Content.renderer) ?? (printPageRenderer == nil ? content : nil) }
    }

    private enum Content {
        case items([Any])
        case formatter(UIPrintFormatter)
        case renderer(UIPrintPageRenderer)
    }

    private var content: Content?
    private weak var sheet: PrinterSheet?

    /// Asks for a printer, and prints. Returns false if it cannot ask.
    @discardableResult
    open func present(animated: Bool, completionHandler completion: CompletionHandler? = nil) -> Bool {
        guard sheet == nil, let job = takeJob(reportingTo: completion) else { return false }
        let sheet = PrinterSheet(
            for: .job(asksForCopies: showsNumberOfCopies), preferring: printInfo?.printerID.flatMap(URL.init)
        ) { [self] choice in
            guard let choice else { return completion?(self, false, nil) ?? () }
            var job = job
            job.options["copies"] = String(choice.copies)
            printInfo?.printerID = choice.queue.address.absoluteString
            send(job, to: choice.queue.address, then: completion)
        }
        self.sheet = sheet
        return sheet.show(over: delegate?.printInteractionControllerParentViewController(self), animated: animated)
    }

    /// The same. As on today's iPads, the options come as a sheet wherever they were asked for.
    @discardableResult
    open func present(
        from rect: CGRect, in view: UIView, animated: Bool, completionHandler completion: CompletionHandler? = nil
    ) -> Bool { present(animated: animated, completionHandler: completion) }

    /// The same.
    @discardableResult
    open func present(
        from item: UIBarButtonItem, animated: Bool, completionHandler completion: CompletionHandler? = nil
    ) -> Bool { present(animated: animated, completionHandler: completion) }

    /// Prints with no question asked.
    @discardableResult
    open func print(to printer: UIPrinter, completionHandler completion: CompletionHandler? = nil) -> Bool {
        takeJob(reportingTo: completion).map { send($0, to: printer.url, then: completion) } != nil
    }

    /// Takes the options away, and prints nothing.
    open func dismiss(animated: Bool) { sheet?.presentingViewController?.dismiss(animated: animated) }

    private func send(_ job: PrintJob, to address: URL, then completion: CompletionHandler?) {
        delegate?.printInteractionControllerWillStartJob(self)
        Spooler.current.ask {
            try $0.submit(job, to: $0.queue(at: address))
        } then: { [self] result in
            delegate?.printInteractionControllerDidFinishJob(self)
            guard case .failure(let cause) = result else { return completion?(self, true, nil) ?? () }
            report(UIPrintError(code: .jobFailed, description: "\(cause)"), to: completion)
        }
    }

    private func report(_ error: UIPrintError, to completion: CompletionHandler?) {
        completion?(self, false, error) ?? Program.warn("nothing was printed: \(error)")
    }

    /// The controller lets go of the content, so that one guest's receipt cannot be printed for the next.
    private func takeJob(reportingTo completion: CompletionHandler?) -> PrintJob? {
        let info = printInfo ?? UIPrintInfo()
        let chosen =
            delegate?.printInteractionController(self, choosePaper: UIPrintPaper.usual) ?? UIPrintPaper.usual[0]
        let paper =
            info.orientation == .portrait
            ? chosen : UIPrintPaper(CGSize(width: chosen.paperSize.height, height: chosen.paperSize.width))
        printPaper = paper
        var job = PrintJob()
        job.title = info.jobName
        job.options = info.options
        var documents: [Data?] = []
        Environment.current.with(Environment.current.traits.onPaper) {
            documents = Self.documents(of: content.take(), on: paper)
        }
        job.documents = documents.compactMap(\.self)
        if documents.isEmpty {
            report(UIPrintError(code: .noContent, description: "there is nothing to print"), to: completion)
        } else if job.documents.count < documents.count {
            report(
                UIPrintError(code: .unknownImageFormat, description: "only a PDF or a picture can be printed"),
                to: completion)
        } else {
            return job
        }
        return nil
    }

    /// Nil for an item that cannot be printed.
    private static func documents(of content: Content?, on paper: UIPrintPaper) -> [Data?] {
        switch content {
        case nil: return []
        case .items(let items): return items.map { document(of: $0, on: paper) }
        case .renderer(let renderer): return renderer.document(on: paper).map { [$0] } ?? []
        case .formatter(let formatter):
            let renderer = UIPrintPageRenderer()
            renderer.printFormatters = [formatter]
            return documents(of: .renderer(renderer), on: paper)
        }
    }

    private static func document(of item: Any, on paper: UIPrintPaper) -> Data? {
        let data = item as? Data ?? (item as? NSData).map(Data.init) ?? (item as? URL).flatMap { contents(of: $0) }
        if let data, isPDF(data) { return data }
        guard let image = item as? UIImage ?? data.flatMap({ UIImage(data: $0) }), image.cgImage != nil else {
            return nil
        }
        return UIGraphicsPDFRenderer(bounds: CGRect(origin: .zero, size: paper.paperSize)).pdfData { context in
            context.beginPage()
            image.draw(in: Gravity.fit.rect(for: image.size, in: paper.printableRect))
        }
    }

    private static func isPDF(_ data: Data) -> Bool { data.starts(with: "%PDF-".utf8) }
    private static func contents(of url: URL) -> Data? { url.isFileURL ? try? Data(contentsOf: url) : nil }
}

extension Traits {
    /// Paper is white, whatever the screen is.
    fileprivate var onPaper: Traits {
        var traits = self
        traits.style = .light
        return traits
    }
}
