import Fingertip
import FingertipRecordings

/// A tile for each scene. A scene opens over them, with a button in its corner, or Escape, to come back.
public final class HomeViewController: UIViewController, ReportingScene {
    private let tiles = Scene.allCases.map { SceneTile($0) }
    private let menu = UIView()
    private let hint = HintLabel("Choose something to touch")
    private let backButton = BackButton()
    /// Kept, so that going home loses no painting.
    private var controllers: [Scene: UIViewController] = [:]

    private let paint: PaintSession
    private let isLive: Bool

    /// Makes the home screen, with what paint is to work on if it is opened.
    public init(paint: PaintSession, isLive: Bool = false) {
        self.isLive = isLive
        self.paint = paint
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    /// The report of the check, if it was opened.
    public var report: TouchReport? { (controllers[.check] as? any ReportingScene)?.report }

    public override func viewDidLoad() {
        view.backgroundColor = .black
        for tile in tiles { tile.onTap { [unowned self, scene = tile.scene] in open(scene) } }
        for subview in [hint] + tiles as [UIView] { menu.addSubview(subview) }
        backButton.onTap { [unowned self] in closeScene() }
        backButton.isHidden = true
        for subview in [menu, backButton] { view.addSubview(subview) }
    }

    public override func viewDidLayoutSubviews() {
        let room = view.bounds
        menu.frame = room
        hint.place(in: room)
        // Level with the middle of paint's tools, whose bar shrinks with the window.
        let barMiddle = (room.height * 0.075).rounded(.down)
        backButton.frame = CGRect(x: 12, y: min(14, max(2, barMiddle - 22)), width: 44, height: 44)

        let gap: CGFloat = min(room.width, room.height) < 600 ? 12 : 24
        let area = room.inset(by: UIEdgeInsets(top: 68, left: gap, bottom: room.height < 600 ? gap : 68, right: gap))
        let columns = area.width > area.height && area.width >= 760 ? tiles.count : 2
        let rows = (tiles.count + columns - 1) / columns
        func side(_ room: CGFloat, _ count: Int) -> CGFloat {
            max(44, min(260, (room + gap) / CGFloat(count) - gap)).rounded(.down)
        }
        let size = CGSize(width: side(area.width, columns), height: side(area.height, rows))
        let left = (area.midX - ((size.width + gap) * CGFloat(columns) - gap) / 2).rounded()
        let top = (area.midY - ((size.height + gap) * CGFloat(rows) - gap) / 2).rounded()
        for (index, tile) in tiles.enumerated() {
            let place = CGPoint(
                x: left + CGFloat(index % columns) * (size.width + gap),
                y: top + CGFloat(index / columns) * (size.height + gap))
            tile.frame = CGRect(origin: place, size: size)
        }
    }

    public override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        if presses.first?.key?.keyCode == .keyboardEscape {
            closeScene()
        } else {
            super.pressesBegan(presses, with: event)
        }
    }

    private func open(_ scene: Scene) {
        guard children.isEmpty else { return }
        let controller = controllers[scene] ?? scene.makeController(paint: paint, isLive: isLive)
        controllers[scene] = controller
        addChild(controller)
        controller.view.frame = view.bounds
        controller.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.insertSubview(controller.view, belowSubview: backButton)
        controller.didMove(toParent: self)
        menu.isHidden = true
        backButton.isHidden = false
    }

    private func closeScene() {
        guard let controller = children.first else { return }
        controller.willMove(toParent: nil)
        controller.view.removeFromSuperview()
        controller.removeFromParent()
        menu.isHidden = false
        backButton.isHidden = true
    }
}
