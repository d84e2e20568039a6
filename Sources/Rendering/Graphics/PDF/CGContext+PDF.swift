// swift-format-ignore-file: AlwaysUseLowerCamelCase, AllPublicDeclarationsHaveDocumentation

import FingertipPosix
import FingertipRaster

/// The keys of what a PDF says about itself.
public let kCGPDFContextTitle = "kCGPDFContextTitle"
public let kCGPDFContextAuthor = "kCGPDFContextAuthor"
public let kCGPDFContextSubject = "kCGPDFContextSubject"
public let kCGPDFContextCreator = "kCGPDFContextCreator"

/// Where the bytes of a PDF go once it is closed.
public final class CGDataConsumer {
    fileprivate let deliver: (Data) -> Void

    /// Adds them to some data.
    public init?(data: NSMutableData) { deliver = { data.append($0) } }

    /// Writes them to a file, whole or not at all. It is nil if the folder cannot be written to.
    public init?(url: URL) {
        guard url.isFileURL, FileManager.default.isWritableFile(atPath: url.deletingLastPathComponent().path) else {
            return nil
        }
        deliver = { data in
            do { try data.write(to: url, options: .atomic) } catch {
                Program.warn("\(url.path) was not written: \(error.localizedDescription)")
            }
        }
    }
}

extension CGContext {
    /// Makes a context that writes a PDF. As in Core Graphics, its y axis points up.
    public convenience init?(
        consumer: CGDataConsumer, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: [AnyHashable: Any]?
    ) {
        self.init(bounds: PixelBox(width: 1, height: 1), transform: .identity)
        pages = PDFPages(defaultBox: mediaBox?.pointee, info: auxiliaryInfo, deliver: consumer.deliver)
    }

    /// Makes a context that writes a PDF file.
    public convenience init?(_ url: URL, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: [AnyHashable: Any]?) {
        guard let consumer = CGDataConsumer(url: url) else { return nil }
        self.init(consumer: consumer, mediaBox: mediaBox, auxiliaryInfo)
    }

    /// Starts a page, with the default drawing state.
    public func beginPage(mediaBox: UnsafePointer<CGRect>?) { beginPage(mediaBox?.pointee, isUpright: false) }

    /// Starts a page of the default size.
    public func beginPDFPage(_ pageInfo: [AnyHashable: Any]?) { beginPage(mediaBox: nil) }

    /// Ends the page.
    public func endPage() { pages?.end() }

    /// Ends the page.
    public func endPDFPage() { endPage() }

    /// Ends the PDF, and hands its bytes on.
    public func closePDF() { pages?.close() }

    func beginPage(_ wanted: CGRect?, isUpright: Bool) {
        guard let box = pages?.begin(wanted) else { return }
        let scale = PDFPages.resolution
        let transform = CGAffineTransform(scaleX: scale, y: isUpright ? scale : -scale).translatedBy(
            x: -box.minX, y: isUpright ? -box.minY : -box.maxY)
        reset(to: PixelBox(enclosing: box.applying(transform)), transform: transform)
    }
}

/// Makes a PDF the current context. Its y axis points down, as a view's does.
public func UIGraphicsBeginPDFContextToData(
    _ data: NSMutableData, _ bounds: CGRect, _ documentInfo: [AnyHashable: Any]?
) {
    CGDataConsumer(data: data).flatMap { CGContext(consumer: $0, mediaBox: [bounds], documentInfo) }.map(
        UIGraphicsPushContext)
}

/// Makes a PDF file the current context, and returns whether it can be written.
@discardableResult
public func UIGraphicsBeginPDFContextToFile(_ path: String, _ bounds: CGRect, _ documentInfo: [AnyHashable: Any]?)
    -> Bool
{
    CGContext(URL(filePath: path), mediaBox: [bounds], documentInfo).map(UIGraphicsPushContext) != nil
}

/// Starts a page of the current PDF.
public func UIGraphicsBeginPDFPage() { UIGraphicsGetCurrentContext()?.beginPage(nil, isUpright: true) }

/// Starts a page of another size.
public func UIGraphicsBeginPDFPageWithInfo(_ bounds: CGRect, _ pageInfo: [AnyHashable: Any]?) {
    UIGraphicsGetCurrentContext()?.beginPage(bounds, isUpright: true)
}

/// Returns where the current page lies.
public func UIGraphicsGetPDFContextBounds() -> CGRect {
    UIGraphicsGetCurrentContext()?.pages.map { $0.box ?? $0.defaultBox } ?? .null
}

/// Ends the current PDF.
public func UIGraphicsEndPDFContext() {
    guard let pages = UIGraphicsGetCurrentContext()?.pages else { return }
    pages.close()
    UIGraphicsPopContext()
}
