import FingertipTestSupport
import Testing

/// A screen with a table in its view, which lays that out at once if it is to read its size.
private final class Menu: UIViewController {
    let rows = Rows(3)
    var readsContentSize = false
    var heights: [CGFloat] = []

    override func viewDidLoad() {
        rows.tableView.frame = view.bounds
        rows.tableView.backgroundColor = .red
        view.addSubview(rows.tableView)
    }

    override func viewDidLayoutSubviews() {
        guard readsContentSize else { return }
        view.layoutIfNeeded()
        heights.append(rows.tableView.contentSize.height)
    }
}

@MainActor struct LateLayoutTests {
    private let menu = Menu()
    private let navigation: UINavigationController
    private let screen: TestScreen

    init() {
        let navigation = UINavigationController(rootViewController: UIViewController())
        self.navigation = navigation
        screen = TestScreen(root: navigation)
        screen.settle()
    }

    /// How many cells there are while the next frame is painted.
    private func cellCountInNextFrame() -> Int? {
        var count: Int?
        screen.stage.drawFrame { _ in count = menu.rows.cellCount }
        return count
    }

    @Test func theCellsOfAPushedScreenAreMadeRightAfterItsFirstFrame() {
        navigation.pushViewController(menu, animated: true)
        #expect(cellCountInNextFrame() == 0)
        #expect(menu.rows.cellCount == 3)
        screen.settle()
        #expect(menu.rows.shown == ["0.0", "0.1", "0.2"])
    }

    @Test func aListThatTheFirstFrameShowsIsNotPutOff() {
        navigation.setViewControllers([menu, UIViewController()], animated: false)
        screen.settle()
        navigation.popViewController(animated: true)
        #expect(cellCountInNextFrame() == 3)
    }

    @Test func theAppsOwnLayoutPassPutsNothingOff() {
        menu.readsContentSize = true
        navigation.pushViewController(menu, animated: true)
        #expect(cellCountInNextFrame() == 3)
        #expect(menu.heights.first == 150)
    }
}
