/// Lays something out over pages.
@MainActor @preconcurrency
open class UIPrintFormatter: NSObject {
    /// The renderer that it was added to.
    open internal(set) weak var printPageRenderer: UIPrintPageRenderer?
    /// The first of that renderer's pages that it uses.
    open var startPage = 0
    /// Its margins on each page, from the edges of the paper.
    open var perPageContentInsets = UIEdgeInsets.zero
    /// The most room that it takes on a page.
    open var maximumContentWidth = CGFloat.greatestFiniteMagnitude,
        maximumContentHeight = CGFloat.greatestFiniteMagnitude

    /// How many pages it takes.
    open var pageCount: Int { 0 }

    /// Returns its place on a page.
    open func rectForPage(at pageIndex: Int) -> CGRect {
        guard let renderer = printPageRenderer,
            case let room = renderer.contentRect.intersection(renderer.paperRect.inset(by: perPageContentInsets)),
            !room.isEmpty
        else { return .zero }
        return CGRect(
            x: room.minX, y: room.minY, width: min(room.width, maximumContentWidth),
            height: min(room.height, maximumContentHeight))
    }

    /// Draws its part of a page into the current context.
    open func draw(in rect: CGRect, forPageAt pageIndex: Int) {}

    /// Leaves its renderer.
    open func removeFromPrintPageRenderer() { printPageRenderer?.printFormatters?.removeAll { $0 === self } }
}

/// Prints text, with the pages broken between lines.
open class UISimpleTextPrintFormatter: UIPrintFormatter {
    /// The text with its styles.
    open var attributedText: NSAttributedString?
    /// For text that has no font of its own.
    open var font: UIFont?
    /// For text that has no colour of its own.
    open var color: UIColor?
    /// For text that has no paragraph style.
    open var textAlignment = NSTextAlignment.natural

    private var cache = TextLayoutCache()

    /// Takes styled text.
    public init(attributedText: NSAttributedString) { self.attributedText = attributedText }

    /// Takes plain text.
    public convenience init(text: String) { self.init(attributedText: NSAttributedString(string: text)) }

    /// The text alone.
    open var text: String? {
        get { attributedText?.string }
        set { attributedText = newValue.map(NSAttributedString.init) }
    }

    open override var pageCount: Int { pages.count }

    open override func draw(in rect: CGRect, forPageAt pageIndex: Int) {
        guard let lines = pages.dropFirst(max(0, pageIndex - startPage)).first,
            let context = UIGraphicsGetCurrentContext()
        else { return }
        lines.draw(in: rect.offsetBy(dx: 0, dy: -lines[0].top), color: (color ?? .black).cgColor, context: context)
    }

    private var pages: [[TextLine]] {
        let room = rectForPage(at: startPage).size
        guard let text = attributedText?.styledText, room.width > 0 else { return [] }
        var request = TextLayout.Request(
            text, font: font ?? .systemFont(ofSize: 12), room: CGSize(width: room.width, height: .infinity),
            lineLimit: 0)
        request.format.alignment = textAlignment
        return cache.layout(for: request).lines.reduce(into: []) { pages, line in
            if let top = pages.last?.first?.top, line.bottom - top <= room.height {
                pages[pages.count - 1].append(line)
            } else {
                pages.append([line])
            }
        }
    }
}

/// Prints a picture of a view, made to fit the width of the page.
open class UIViewPrintFormatter: UIPrintFormatter {
    /// The view.
    public let view: UIView

    fileprivate init(_ view: UIView) { self.view = view }

    open override var pageCount: Int {
        let room = rectForPage(at: startPage)
        return Int((view.bounds.height * scale(in: room) / room.height).clamped(to: 0...1000).rounded(.up))
    }

    open override func draw(in rect: CGRect, forPageAt pageIndex: Int) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.saveGState()
        context.clip(to: rect)
        context.translateBy(x: rect.minX, y: rect.minY - CGFloat(pageIndex - startPage) * rect.height)
        context.scaleBy(x: scale(in: rect), y: scale(in: rect))
        context.translateBy(x: -view.bounds.minX, y: -view.bounds.minY)
        view.layer.render(in: context)
        context.restoreGState()
    }

    private func scale(in room: CGRect) -> CGFloat { min(1, room.width / view.bounds.width) }
}

extension UIView {
    /// Returns what prints it: all of a text view's text, or a picture of any other view.
    public func viewPrintFormatter() -> UIPrintFormatter {
        (self as? UITextView).map { UISimpleTextPrintFormatter(attributedText: $0.attributedText) }
            ?? UIViewPrintFormatter(self)
    }
}
