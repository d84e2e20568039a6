/// Shows the part of a document that is in sight, with its selection. The text starts at the origin of its coordinates.
final class TextCanvas: UIView {
    /// Text is drawn in bands of this height, and a band again only when its own lines change.
    private static let bandHeight: CGFloat = 128

    var visibleRect = CGRect.zero { didSet { if visibleRect != oldValue { setNeedsLayout() } } }
    var showsBullets = false { didSet { reshape() } }
    var detectedTypes: UIDataDetectorTypes = [] { didSet { if detectedTypes != oldValue { reshape() } } }
    var hasFocus = false { didSet { selectionDidChange() } }
    var showsCaret = false { didSet { selectionDidChange() } }
    /// Asks the view, since apps hide or reshape the caret by overriding `caretRect(for:)`.
    var placeCaret: ((_ offset: Int) -> CGRect)?
    /// Asks a text view to draw what lies behind highlighted text, which apps override too.
    var drawHighlight: ((_ range: Range<Int>, _ origin: CGPoint) -> Void)?
    var didAppear: (() -> Void)?
    let handles = [SelectionHandle(isStart: true), SelectionHandle(isStart: false)]
    var showsHandles = false { didSet { setNeedsLayout() } }

    private(set) var isPlacingCaret = false

    private let document: TextDocument
    private let wraps: Bool
    private var flow: TextFlow?
    /// What the flow was made for.
    private var flowSetting: (style: UIUserInterfaceStyle, readsFromRight: Bool) = (.unspecified, false)
    private var bands: [Int: TextBand] = [:]
    private var marks: [UIView] = []
    private let caret = Caret()

    init(showing document: TextDocument, wraps: Bool) {
        self.document = document
        self.wraps = wraps
        super.init(frame: .zero)
        for part in [caret] + handles { addSubview(part) }
    }

    required init?(coder: NSCoder) { nil }

    var geometry: TextGeometry {
        let flowWidth = wraps && bounds.width > 0 ? bounds.width : nil
        if let flow, let flowWidth, abs(flow.width - flowWidth) > 0.001 { self.flow = nil }
        if flowSetting != (traits.style, readsFromRight) { flow = nil }
        flowSetting = (traits.style, readsFromRight)
        let flow = flow ?? makeFlow(width: flowWidth ?? .infinity)
        self.flow = flow
        let needed = wraps ? 0 : flow.line(at: 0).neededWidth.rounded(.up) + TextGeometry.caretWidth
        return TextGeometry(flow: flow, width: max(bounds.width, needed), hidden: showsBullets ? document.string : nil)
    }

    /// The text, or its bullets.
    var shownText: StyledText {
        guard showsBullets else {
            return detectedTypes.isEmpty
                ? document.shown.content : document.shown.content.addingLinks(to: detectedTypes)
        }
        let bullets = String(repeating: TextGeometry.bullet, count: document.string.count)
        return StyledText(bullets, document.shown.content.attributes(at: 0) ?? TextAttributes())
    }

    func makeFlow(width: CGFloat) -> TextFlow {
        let shown = resolved(shownText)
        return TextFlow(shown.content, font: shown.baseFont, format: shown.baseFormat, width: width)
    }

    func reshape() {
        flow = nil
        setNeedsLayout()
    }

    func didReplace(_ range: Range<Int>, with text: StyledText) {
        guard !showsBullets, detectedTypes.isEmpty else { return reshape() }
        flow?.replace(range, with: resolved(text).content)
        setNeedsLayout()
    }

    func selectionDidChange() {
        caret.setBlinking(showsCaret && document.selection.isEmpty)
        setNeedsLayout()
    }

    /// Fills the rounded boxes behind the highlighted parts of a range, with the canvas's origin at a point.
    func fillHighlights(in range: Range<Int>, origin: CGPoint, context: CGContext) {
        let geometry = geometry
        let seen = context.boundingBoxOfClipPath.offsetBy(dx: -origin.x, dy: -origin.y)
        let lines = geometry.flow.lines(from: seen.minY, to: seen.maxY)
        for highlight in document.shown.highlights(in: range) {
            context.setFillColor(highlight.color.cgColor(for: traits))
            for box in geometry.rects(of: highlight.range.clamped(to: range), on: lines) {
                context.addPath(
                    UIBezierPath(roundedRect: box.offsetBy(dx: origin.x, dy: origin.y), cornerRadius: box.height / 5)
                        .cgPath)
            }
            context.fillPath()
        }
    }

    override func didMoveToWindow() { if window != nil { didAppear?() } }

    override func tintColorDidChange() { setNeedsLayout() }

    override func tintTraitDidChange(from old: Traits) {
        if !document.shown.looksAlike(for: old, and: traits) { reshape() }
    }

    /// Only the handles take touches, also where they stick out.
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let reached = handles.filter { !$0.isHidden && $0.point(inside: $0.convert(point, from: self), with: event) }
        return isHidden ? nil : reached.min { abs($0.center.x - point.x) < abs($1.center.x - point.x) }
    }

    override func layoutSubviews() {
        guard !isHidden, !visibleRect.isEmpty, abs(visibleRect.maxY) < 1e9, visibleRect.height < 1e5 else { return }
        let geometry = geometry
        Transaction.withoutAnimation {
            layOutBands(geometry)
            layOutMarks(geometry)
            layOutEnds(geometry)
        }
    }

    private func resolved(_ text: StyledText) -> ShownText {
        var shown = document.shown
        shown.content = text
        shown.viewDrawsHighlights = drawHighlight != nil
        return shown.resolved(for: traits, readsFromRight: readsFromRight)
    }

    private func layOutBands(_ geometry: TextGeometry) {
        let first = Int((visibleRect.minY / Self.bandHeight).rounded(.down))
        let indices = wraps ? first...Int((visibleRect.maxY / Self.bandHeight).rounded(.down)) : 0...0
        for (index, band) in bands where !indices.contains(index) {
            band.removeFromSuperview()
            bands[index] = nil
        }
        for index in indices {
            let band = bands[index] ?? TextBand()
            if bands.updateValue(band, forKey: index) == nil { insertSubview(band, belowSubview: caret) }
            let strip = CGRect(
                x: visibleRect.minX, y: CGFloat(index) * Self.bandHeight, width: visibleRect.width,
                height: Self.bandHeight)
            let area = wraps ? strip : visibleRect
            // Accents and tails reach beyond their line.
            let lines = geometry.flow.lines(from: area.minY - 8, to: area.maxY + 8)
            let range = (lines.first?.range.lowerBound ?? 0)..<(lines.last?.range.upperBound ?? 0)
            band.drawHighlight = drawHighlight
            band.content = TextBand.Content(
                area: area, lines: lines, width: geometry.width, color: document.shown.baseColor,
                highlights: showsBullets ? [] : document.shown.highlights(in: range))
        }
    }

    private func layOutMarks(_ geometry: TextGeometry) {
        let lines = geometry.flow.lines(from: visibleRect.minY, to: visibleRect.maxY)
        let selected = hasFocus ? geometry.rects(of: document.selection.range, on: lines) : []
        let underlines = geometry.rects(of: document.markedRange ?? 0..<0, on: lines).map {
            CGRect(x: $0.minX, y: $0.maxY - 2, width: $0.width, height: 2)
        }
        let rects = (selected + underlines).map { $0.intersection(visibleRect) }
        while marks.count > rects.count { marks.removeLast().removeFromSuperview() }
        while marks.count < rects.count {
            marks.append(UIView())
            marks.last.map { insertSubview($0, at: 0) }
        }
        for (index, mark) in marks.enumerated() {
            mark.frame = rects[index].isNull ? .zero : rects[index]
            mark.backgroundColor = tintColor.withAlphaComponent(index < selected.count ? 0.25 : 1)
        }
    }

    private func layOutEnds(_ geometry: TextGeometry) {
        let range = document.selection.range
        caret.backgroundColor = tintColor
        caret.frame = .zero
        for handle in handles {
            handle.isHidden = true
            guard hasFocus, showsHandles, !range.isEmpty else { continue }
            let rect = geometry.caretRect(at: handle.isStart ? range.lowerBound : range.upperBound)
            handle.place(at: rect, color: tintColor)
            handle.isHidden = !rect.intersects(visibleRect) && !handle.isHeld
        }
        guard showsCaret, range.isEmpty else { return }
        isPlacingCaret = true
        let rect = placeCaret?(range.lowerBound) ?? geometry.caretRect(at: range.lowerBound)
        isPlacingCaret = false
        if rect.intersects(visibleRect) { caret.frame = rect }
    }
}
