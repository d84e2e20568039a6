import Fingertip
import FingertipPaintDocument
import FingertipPosix

/// The open drawing's earlier pictures and the saved drawings: open one, start a new one, delete one and bring it back.
final class GalleryViewController: UIViewController {
    private let session: PaintSession
    private let notice: NoticeLabel
    /// Called when another drawing may have become the open one, with whether the gallery is done.
    private let onChange: (_ isDone: Bool) -> Void
    private let bar = ToolBar(leavesRoomForWayHome: true)
    private let grid = ThumbnailGrid()
    private lazy var barHeight = bar.heightAnchor.constraint(equalToConstant: 0)
    private lazy var restoreButton = IconButton(.undo) { [unowned self] in change { try session.library?.restore() } }
    private lazy var exportButton = IconButton(.exportAll) { [unowned self] in exportAll() }
    private var errand: Errand?

    init(_ session: PaintSession, notice: NoticeLabel, onChange: @escaping (_ isDone: Bool) -> Void) {
        self.session = session
        self.notice = notice
        self.onChange = onChange
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        let close = IconButton(.gallery) { [unowned self] in onChange(true) }
        close.isSelected = true
        let new = IconButton(.new) { [unowned self] in change(isDone: true) { try session.open(nil) } }
        bar.groups = (session.isLocked ? [] : [[restoreButton, exportButton]]) + [[new], [close]]
        grid.configure = { [unowned self] in configure($0, for: $1) }
        view.fill(with: UIStackView(column: [bar, grid], spacing: 0))
        barHeight.isActive = true
        reload()
    }

    override func viewWillLayoutSubviews() { barHeight.constant = PaintControls.barHeight(in: view.bounds) }

    private func reload() {
        let paths = session.drawingPaths
        grid.show(paths, open: session.loadDocument())
        restoreButton.isEnabled = session.library?.hasDeleted == true
        exportButton.isEnabled = !paths.isEmpty && errand == nil
    }

    private func configure(_ cell: ThumbnailCell, for item: GalleryItem) {
        cell.show(item, isOpen: item == session.loadDocument().path.map(GalleryItem.drawing))
        cell.onDelete = nil
        if case .drawing(let path) = item, !session.isLocked {
            cell.onDelete = { [unowned self] in change { try session.delete(path) } }
        }
        cell.onOpen = { [unowned self] in
            change(isDone: true) {
                switch item {
                case .drawing(let path): try session.open(path)
                case .earlier(let moment): try session.bringBack(moment)
                }
            }
        }
    }

    private func change(isDone: Bool = false, _ work: () throws -> Void) {
        notice.attempt {
            try work()
            if !isDone { reload() }
            onChange(isDone)
        }
    }

    private func exportAll() {
        notice.attempt {
            let folder = try session.picturesFolder() + "/Fingertip"
            let paths = session.drawingPaths
            let scale = UIScreen.main.scale
            exportButton.isEnabled = false
            errand = Errand(byteCount: paths.reduce(0) { $0 + 16_000 + (FileStatus(of: $1)?.size ?? 0) }) {
                exportDrawings(paths, to: folder, scale: scale)
            } then: { [self] problems in
                errand = nil
                exportButton.isEnabled = true
                guard let problem = problems.first else { return notice.flash(saved: folder) }
                notice.flash(problem, isGood: false)
            }
        }
    }
}
