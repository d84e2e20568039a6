import FingertipPosix
import FingertipRaster

/// One of the rectangles of a page. Here all are what is shown of it.
public enum CGPDFBox: Int32, Sendable { case mediaBox, cropBox, bleedBox, trimBox, artBox }

/// A PDF to draw.
///
/// Poppler reads it as a separate program: its licence keeps it from being linked, and a damaged file cannot stop the app.
public final class CGPDFDocument {
    private let file: File
    private var sizes: [CGSize] = []

    /// Reads a PDF, or returns nil.
    public init?(_ provider: CGDataProvider) {
        guard let data = provider.data, let file = try? File.scratch(), (try? file.write(Array(data))) != nil else {
            return nil
        }
        self.file = file
        guard let report = Poppler.output(of: ["pdfinfo", "-f", "1", "-l", "100000", "-"], reading: file) else {
            return nil
        }
        for line in String(decoding: report, as: UTF8.self).split(separator: "\n") {
            // "Page 1 size: 612 x 792 pts", and then "Page 1 rot: 90".
            let words = line.split(separator: " ")
            guard words.count >= 4, words[0] == "Page", let number = Double(words[3]), number.isFinite else { continue }
            if words[2] == "size:", words.count > 5, let height = Double(words[5]), height.isFinite {
                sizes.append(CGSize(width: number, height: height))
            } else if words[2] == "rot:", number == 90 || number == 270, let size = sizes.popLast() {
                sizes.append(CGSize(width: size.height, height: size.width))
            }
        }
    }

    /// Reads a PDF file, or returns nil.
    public convenience init?(_ url: URL) {
        guard let provider = CGDataProvider(url: url) else { return nil }
        self.init(provider)
    }

    /// How many pages it has.
    public var numberOfPages: Int { sizes.count }

    /// Returns a page, counted from 1.
    public func page(at pageNumber: Int) -> CGPDFPage? {
        pageNumber >= 1 && pageNumber <= sizes.count
            ? CGPDFPage(pageNumber, of: self, size: sizes[pageNumber - 1]) : nil
    }

    fileprivate func picture(ofPage number: Int, size: CGSize) -> CGImage? {
        let options = [
            "-f", number, "-l", number, "-scale-to",
            Int(max(size.width, size.height).rounded(.up).clamped(to: 1...8192)),
        ].map { "\($0)" }
        let png = Poppler.output(
            of: ["pdftocairo", "-png", "-transp", "-singlefile", "-cropbox"] + options + ["-", "-"], reading: file)
        return png.flatMap(Bitmap.decoding(file:)).map(CGImage.init)
    }
}

/// A page of a PDF, already turned the way that it is read.
public final class CGPDFPage {
    /// Its place, counted from 1.
    public let pageNumber: Int

    /// What it is a page of.
    public let document: CGPDFDocument?

    private let size: CGSize

    fileprivate init(_ number: Int, of document: CGPDFDocument, size: CGSize) {
        pageNumber = number
        self.document = document
        self.size = size
    }

    /// Returns where the page lies in its own coordinates.
    public func getBoxRect(_ box: CGPDFBox) -> CGRect { CGRect(origin: .zero, size: size) }

    /// Returns the transform that centres the page in a rectangle. As in Core Graphics, it never enlarges.
    public func getDrawingTransform(_ box: CGPDFBox, rect: CGRect, rotate: Int32, preserveAspectRatio: Bool)
        -> CGAffineTransform
    {
        let turn = CGAffineTransform(translationX: -size.width / 2, y: -size.height / 2).concatenating(
            CGAffineTransform(rotationAngle: -CGFloat(rotate / 90) * .pi / 2))
        let turned = getBoxRect(box).applying(turn)
        let across = min(1, rect.width / turned.width)
        let down = min(1, rect.height / turned.height)
        let fit = CGAffineTransform(translationX: rect.midX, y: rect.midY).scaledBy(
            x: preserveAspectRatio ? min(across, down) : across, y: preserveAspectRatio ? min(across, down) : down)
        return turn.concatenating(fit)
    }
}

extension CGContext {
    /// Draws a page, whose y axis points up.
    public func drawPDFPage(_ page: CGPDFPage) {
        let box = page.getBoxRect(.cropBox)
        let scale = abs(ctm.determinant).squareRoot()
        page.document?.picture(
            ofPage: page.pageNumber, size: CGSize(width: box.width * scale, height: box.height * scale)
        ).map { draw($0, in: box) }
    }
}

private enum Poppler {
    static func output(of command: [String], reading file: File) -> [UInt8]? {
        guard Helper.exists(command[0]) else {
            Program.warnOnce("a PDF cannot be read without \(command[0]); install poppler-utils")
            return nil
        }
        return Helper.output(of: command, reading: file)
    }
}
