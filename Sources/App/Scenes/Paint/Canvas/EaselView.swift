import Fingertip
import FingertipPaintDocument

/// Holds the canvas, and decides which part of the drawing it shows: all of it, an enlarged part, or a letter's page.
final class EaselView: UIView {
    let canvas: CircleBrushView
    /// How much of the view the tools cover.
    var top: CGFloat = 0 { didSet { if top != oldValue { setNeedsLayout() } } }
    /// Called after every edit.
    var onEdit: () -> Void = {}

    var tool: Tool {
        get { canvas.tool }
        set {
            let wasZooming = tool == .zoom
            canvas.tool = newValue
            guard (tool == .zoom) != wasZooming else { return }
            canvas.dryWetStrokes()
            zoomView.image = tool == .zoom ? still : nil
            show(zoomView.shownPart)
        }
    }

    private let zoomView = ZoomView()
    private var guide: GuideLetterView?
    /// The viewport while nothing is enlarged.
    private var overview = Viewport(page: .zero)

    init(document: Document) {
        canvas = CircleBrushView(document: document)
        super.init(frame: .zero)
        for view in [canvas, zoomView] { addSubview(view) }
        zoomView.onRest = { [unowned self] in show($0) }
        canvas.onEdit = { [unowned self] in drawingChanged(by: $0) }
    }

    required init?(coder: NSCoder) { nil }

    var isEnlarged: Bool { zoomView.zoomScale > 1 }

    /// Shows a drawing, or with a guide the page of a letter.
    func show(_ document: Document, over guide: GuideLetterView? = nil) {
        tool = .brush
        canvas.document = document
        canvas.underlay = guide
        self.guide?.startDot.removeFromSuperview()
        if let guide { addSubview(guide.startDot) }
        self.guide = guide
        fit()
    }

    override func layoutSubviews() {
        canvas.frame = bounds
        if zoomView.frame != room { fit() }
    }

    private var room: CGRect { CGRect(x: 0, y: top, width: bounds.width, height: max(0, bounds.height - top)) }

    private func fit() {
        overview = guide?.place(in: room) ?? Viewport(fitting: canvas.document.drawing, in: room)
        zoomView.reset(to: room)
        canvas.viewport = overview
        if tool == .zoom { zoomView.image = still }
    }

    private func show(_ part: CGRect) {
        canvas.viewport = isEnlarged ? overview.enlarging(part.offsetBy(dx: 0, dy: top), to: room) : overview
    }

    /// The picture does not jump while it is painted, but an undo may bring back ink that lies out of sight.
    private func drawingChanged(by edit: Edit) {
        if guide == nil, [.clear, .undo, .redo].contains(edit) {
            let drawing = canvas.document.drawing
            if drawing.visible.isEmpty || !overview.page.contains(drawing.inkBounds) {
                fit()
            } else if tool == .zoom {
                zoomView.image = still
            }
        }
        onEdit()
    }

    private var still: UIImage {
        var viewport = overview
        viewport.offset.y -= top
        let picture = canvas.document.drawing.visible.image(
            through: viewport, size: room.size, scale: contentScaleFactor)
        return UIGraphicsImageRenderer(size: room.size, scale: contentScaleFactor, opaque: true).image {
            UIColor.surround.setFill()
            $0.fill(CGRect(origin: .zero, size: room.size))
            $0.cgContext.clip(to: viewport.shown(viewport.page))
            picture.draw(at: .zero)
        }
    }
}
