import FingertipPosix
import FingertipPrinting

/// One of the system's print queues.
@MainActor @preconcurrency
open class UIPrinter: NSObject {
    /// Its address, of which the last part is the name of the queue. Save it to print there again.
    open private(set) var url: URL
    private var queue: PrintQueue?

    /// Names a printer.
    public init(url: URL) { self.url = url }

    convenience init(_ queue: PrintQueue) {
        self.init(url: queue.address)
        self.queue = queue
    }

    /// What people call it; empty until it has been contacted.
    open var displayName: String { queue?.title ?? "" }
    /// Where it stands.
    open var displayLocation: String? { queue?.location }

    /// Finds out whether the system has such a queue.
    open func contactPrinter(_ completionHandler: ((Bool) -> Void)? = nil) {
        Spooler.current.ask { [url] in
            try $0.queue(at: url)
        } then: { [self] result in
            queue = try? result.get()
            completionHandler?(queue != nil)
        }
    }
}

extension PrintService {
    func queue(at address: URL) throws(PrintFailure) -> PrintQueue {
        let name = address.lastPathComponent
        guard let queue = try queues().first(where: { $0.name.lowercased() == name.lowercased() }) else {
            throw PrintFailure("there is no printer called \(name)")
        }
        return queue
    }
}

/// Why nothing was printed.
public struct UIPrintError: LocalizedError, CustomStringConvertible {
    /// The kind of cause.
    public enum Code: Int, Sendable {
        case notAvailable = 1
        case noContent, unknownImageFormat, jobFailed
    }

    /// The kind of cause.
    public let code: Code
    /// The cause, in a line.
    public let description: String

    /// The same.
    public var errorDescription: String? { description }
}

/// How a job is to be printed.
@MainActor @preconcurrency
open class UIPrintInfo: NSObject {
    /// In colour or in grey, as a document or as a photo.
    public enum OutputType: Int, Sendable { case general, photo, grayscale, photoGrayscale }
    /// Which way up the pages are that are drawn for it.
    public enum Orientation: Int, Sendable { case portrait, landscape }
    /// On one side, or on both and turned over which edge.
    public enum Duplex: Int, Sendable { case none, longEdge, shortEdge }

    /// What the queue calls the job.
    open var jobName = Program.name
    /// The address of the printer that is chosen at first.
    open var printerID: String?
    /// In colour or in grey.
    open var outputType = OutputType.general
    /// Which way up the pages are.
    open var orientation = Orientation.portrait
    /// Whether both sides are used.
    open var duplex = Duplex.none

    /// Makes the defaults.
    public override init() {}

    /// Makes the defaults. The dictionary is ignored.
    public init(dictionary: [AnyHashable: Any]?) {}

    /// Returns the defaults.
    open class func printInfo() -> UIPrintInfo { UIPrintInfo() }

    var options: [String: String] {
        var options = ["sides": ["one-sided", "two-sided-long-edge", "two-sided-short-edge"][duplex.rawValue]]
        if [.grayscale, .photoGrayscale].contains(outputType) { options["print-color-mode"] = "monochrome" }
        return options
    }
}

/// A sheet of paper.
@MainActor @preconcurrency
open class UIPrintPaper: NSObject {
    /// Its size, in points.
    public let paperSize: CGSize

    init(_ size: CGSize) { paperSize = size }

    /// The part of it that most printers reach.
    open var printableRect: CGRect {
        CGRect(origin: .zero, size: paperSize).insetBy(
            dx: min(18, paperSize.width / 20), dy: min(18, paperSize.width / 20))
    }

    /// Returns a sheet of just that size. The list is ignored, since CUPS fits a page to the paper that is there.
    open class func bestPaper(forPageSize contentSize: CGSize, withPapersFrom paperList: [UIPrintPaper]) -> UIPrintPaper
    { UIPrintPaper(contentSize) }

    /// US Letter and A4, with the one of the user's country first.
    static var usual: [UIPrintPaper] {
        let papers = [CGSize(width: 612, height: 792), CGSize(width: 595, height: 842)].map(UIPrintPaper.init)
        return ["US", "CA", "MX"].contains(TextFormat.userLocale.region?.identifier) ? papers : papers.reversed()
    }
}
