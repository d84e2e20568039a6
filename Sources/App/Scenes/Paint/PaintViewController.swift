import Fingertip
import FingertipPaintDocument

/// The canvas between a bar of tools and a bar of colours.
final class PaintViewController: UIViewController {
    private static let colorKeys: [[UIKeyboardHIDUsage]] = [
        [.keyboard1, .keypad1], [.keyboard2, .keypad2], [.keyboard3, .keypad3], [.keyboard4, .keypad4],
        [.keyboard5, .keypad5],
    ]

    private(set) lazy var lesson = TracingLesson(on: easel, session: session, notice: notice)
    private let session: PaintSession
    private let easel: EaselView
    private let notice = NoticeLabel()
    private lazy var controls = PaintControls(
        onPress: { [unowned self] in press($0) }, onChoose: { [unowned self] in choose($0) })
    private var gallery: GalleryViewController?
    private var state = PaintControls.State()
    private var lastColor = Ink.white
    /// How many strokes a pen had begun when CLEAR was pressed.
    private var penStrokeCountAtPress = 0
    private var hasAppeared = false

    init(_ session: PaintSession = PaintSession()) {
        self.session = session
        easel = EaselView(document: session.loadDocument())
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    private var canvas: CircleBrushView { easel.canvas }

    override func viewDidLoad() {
        canvas.predicts = session.predicts
        session.onRemark = { [weak self] in self?.notice.flash($0, isGood: false) }
        session.willClose = canvas.dryWetStrokes
        easel.onEdit = { [unowned self] in
            lesson.pageWasEdited()
            updateControls()
        }
        lesson.onTurn = { [unowned self] in updateControls() }
        let clearButton = controls.colorBar.clearButton
        clearButton.addAction(
            UIAction { [unowned self] _ in penStrokeCountAtPress = canvas.penStrokeCount }, for: .touchDown)
        clearButton.addAction(UIAction { [unowned self] _ in clearUnlessByPalm() }, for: .touchUpInside)
        for subview in [easel] + controls.bars + lesson.controls + [notice] { view.addSubview(subview) }
        showDrawing()
    }

    override func viewDidLayoutSubviews() {
        let room = controls.layOut(in: view.bounds)
        // The canvas reaches under the tools, so that ink stays in place when their bar changes height.
        easel.frame = CGRect(x: 0, y: 0, width: room.width, height: room.maxY)
        easel.top = room.minY
        lesson.layOut(in: room)
        notice.place = (CGPoint(x: room.midX, y: room.minY + 12), min(640, room.width - 24))
        gallery?.view.frame = view.bounds
        if !hasAppeared, session.hasOwnWords { showLesson() }
        hasAppeared = true
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        guard gallery == nil, let key = presses.first?.key else { return super.pressesBegan(presses, with: event) }
        let letter = key.charactersIgnoringModifiers
        // A layout without Latin letters has Z where a US keyboard does.
        let isZ = letter == "z" || (key.keyCode == .keyboardZ && letter.allSatisfy { !$0.isASCII })
        if isZ, key.modifierFlags.contains(.control) {
            canvas.apply(key.modifierFlags.contains(.shift) ? .redo : .undo)
        } else if let index = Self.colorKeys.firstIndex(where: { $0.contains(key.keyCode) }) {
            choose(ColorBar.inks[index])
        } else if key.keyCode == .keyboardDeleteForward || key.keyCode == .keyboardDeleteOrBackspace {
            canvas.apply(.clear)
        } else {
            super.pressesBegan(presses, with: event)
        }
    }

    // MARK: Tools

    private func press(_ icon: Icon) {
        switch icon {
        case .undo: canvas.apply(.undo)
        case .redo: canvas.apply(.redo)
        case .brush(let radius):
            state.radius = radius
            if easel.tool != .stamp(state.stamp) { easel.tool = .brush }
        case .eraser:
            choose(state.ink == .eraser ? lastColor : .eraser)
            easel.tool = .brush
        case .fill: toggle(.fill)
        case .zoom: toggle(.zoom)
        case .stamp where easel.tool == .stamp(state.stamp): easel.tool = .brush
        case .stamp: present(ChoiceSheet.stamps { [unowned self] in choose($0) }, animated: true)
        case .colors: present(ChoiceSheet.colors(chosen: state.ink) { [unowned self] in choose($0) }, animated: true)
        case .letters: if lesson.isOpen { showDrawing() } else { showLesson() }
        case .picture: notice.attempt { notice.flash(saved: try session.savePicture(scale: UIScreen.main.scale)) }
        case .gallery: showGallery()
        default: break
        }
        updateControls()
    }

    private func choose(_ ink: Ink) {
        state.ink = ink
        if ink != .eraser { lastColor = ink }
        if case .mixed = ink { state.mixedInk = ink }
        if easel.tool == .zoom { easel.tool = .brush }
        updateControls()
    }

    private func choose(_ stamp: Stamp) {
        state.stamp = stamp
        toggle(.stamp(stamp))
        updateControls()
    }

    private func toggle(_ tool: Tool) {
        easel.tool = easel.tool == tool ? .brush : tool
        if easel.tool != .brush, tool != .zoom { state.ink = lastColor }
    }

    /// The hand that holds a pen may lie anywhere on the bar, however far from the tip.
    private func clearUnlessByPalm() {
        if !canvas.isPenAtWork, canvas.penStrokeCount == penStrokeCountAtPress { canvas.apply(.clear) }
    }

    private func updateControls() {
        canvas.brush = (state.ink, state.radius)
        state.tool = easel.tool
        state.canUndo = canvas.document.drawing.isChanged(by: .undo)
        state.canRedo = canvas.document.drawing.isChanged(by: .redo)
        state.isTracing = lesson.isOpen
        state.isEnlarged = easel.isEnlarged
        controls.show(state)
    }

    // MARK: Pages

    private func showLesson() {
        state.ink = lastColor
        easel.layoutIfNeeded()
        lesson.open()
    }

    private func showDrawing() {
        let document = session.loadDocument()
        if canvas.document !== document { easel.show(document) }
        lesson.close()
        document.onFailureChange = { [weak self] in self?.showFailure() }
        showFailure()
        if let remark = document.remark { notice.flash(remark, isGood: false) }
        updateControls()
    }

    private func showFailure() {
        let failure = session.loadDocument().failure.map { "Not saved yet. \($0)" }
        notice.warning = session.isHomeless ? "Not saved: there is no home folder." : failure
    }

    private func showGallery() {
        guard gallery == nil else { return }
        canvas.dryWetStrokes()
        let before = session.loadDocument()
        let gallery = GalleryViewController(session, notice: notice) { [unowned self] isDone in
            if session.loadDocument() !== before { showDrawing() }
            if isDone { closeGallery() }
        }
        addChild(gallery)
        gallery.view.frame = view.bounds
        view.insertSubview(gallery.view, belowSubview: notice)
        gallery.didMove(toParent: self)
        self.gallery = gallery
    }

    private func closeGallery() {
        guard let gallery = gallery.take() else { return }
        gallery.willMove(toParent: nil)
        gallery.view.removeFromSuperview()
        gallery.removeFromParent()
    }
}
