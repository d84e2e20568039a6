import CFingertipCairo
import FingertipPosix

/// The pages of a PDF that a context is writing.
final class PDFPages {
    /// Pixels for each point. Shapes and text stay sharp whatever it is, but shadows and transparency layers have pixels.
    static let resolution: CGFloat = 4

    /// US Letter, as in Core Graphics.
    static let usualBox = CGRect(x: 0, y: 0, width: 612, height: 792)

    private final class Output { var data = Data() }

    let defaultBox: CGRect
    private(set) var box: CGRect?
    private let output = Output()
    private let surface: OpaquePointer?
    private var deliver: ((Data) -> Void)?

    init(defaultBox: CGRect?, info: [AnyHashable: Any]?, deliver: @escaping (Data) -> Void) {
        self.defaultBox = Self.usable(defaultBox) ?? Self.usualBox
        self.deliver = deliver
        surface = cairo_pdf_surface_create_for_stream(
            { output, bytes, count in
                if let output, let bytes {
                    Unmanaged<Output>.fromOpaque(output).takeUnretainedValue().data.append(bytes, count: Int(count))
                }
                return CAIRO_STATUS_SUCCESS
            }, Unmanaged.passUnretained(output).toOpaque(), self.defaultBox.width, self.defaultBox.height)
        cairo_surface_set_device_scale(surface, 1 / Self.resolution, 1 / Self.resolution)
        let fields = [
            kCGPDFContextTitle: CAIRO_PDF_METADATA_TITLE, kCGPDFContextAuthor: CAIRO_PDF_METADATA_AUTHOR,
            kCGPDFContextSubject: CAIRO_PDF_METADATA_SUBJECT, kCGPDFContextCreator: CAIRO_PDF_METADATA_CREATOR,
        ]
        for (key, field) in fields {
            if let text = info?[key] as? String { cairo_pdf_surface_set_metadata(surface, field, text) }
        }
    }

    deinit {
        close()
        cairo_surface_destroy(surface)
    }

    /// Returns where the page lies.
    func begin(_ wanted: CGRect?) -> CGRect {
        end()
        let box = Self.usable(wanted) ?? defaultBox
        self.box = box
        cairo_pdf_surface_set_size(surface, box.width, box.height)
        return box
    }

    func end() { if box.take() != nil { cairo_surface_show_page(surface) } }

    func close() {
        guard let deliver = deliver.take() else { return }
        end()
        cairo_surface_finish(surface)
        deliver(output.data)
    }

    /// `pixels` is in the units of `resolution`.
    func addLink(to url: URL, over pixels: CGRect) {
        let box = [pixels.minX, pixels.minY, pixels.width, pixels.height].map {
            String(Int(($0 / Self.resolution).clamped(to: -1e6...1e6)))
        }
        withCairo { cairo in
            cairo_tag_begin(
                cairo, "Link",
                "rect=[\(box.joined(separator: " "))] uri='\(url.absoluteString.replacing("'", with: "%27"))'")
            cairo_tag_end(cairo, "Link")
        }
    }

    func withCairo(_ body: (OpaquePointer?) -> Void) {
        guard box != nil, deliver != nil else {
            return Program.warnOnce("what was drawn outside a page of a PDF is left out; begin a page first")
        }
        let cairo = cairo_create(surface)
        defer { cairo_destroy(cairo) }
        body(cairo)
    }

    private static func usable(_ box: CGRect?) -> CGRect? { box.flatMap { $0.isFinite && !$0.isEmpty ? $0 : nil } }
}
