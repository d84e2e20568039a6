import FingertipTestSupport
import UIKit

/// An app that changes screens in every way, and from inside every kind of callback.
@MainActor final class RestlessApp: MonkeySubject {
    struct Mistake: Error { let reason: String }

    private(set) var changeCount = 0
    private(set) lazy var screen = TestScreen(root: makeRoot(), size: CGSize(width: 900, height: 700))

    private var random: SeededRandom
    private var mistake: Mistake?
    /// How many callbacks may still change screens, so that one touch does not set off a chain without end.
    private var budget = 0

    init(seed: Int) { random = SeededRandom(seed: seed) }

    func check() throws {
        if let mistake { throw mistake }
        let window = screen.window
        let roots = window.subviews.compactMap { $0.next as? UIViewController }
        guard roots.allSatisfy({ $0 === window.rootViewController }) else { throw Mistake(reason: "an old root shows") }
        guard !window.subviews.isEmpty else { throw Mistake(reason: "nothing shows") }
        guard let focus = window.focus.responder else { return }
        guard focus.canHaveFocusNow else { throw Mistake(reason: "a screen that is not in front has the focus") }
    }

    func userDidAct(on page: RestlessPage) {
        if page.viewIfLoaded?.screenLife.isInFront != true {
            mistake = Mistake(reason: "a screen that is not in front acted")
        }
        budget = 3
        change(from: page)
    }

    func callback(of page: RestlessPage) {
        guard budget > 0, random.chance(0.12) else { return }
        budget -= 1
        change(from: page)
    }

    private func makeRoot() -> UIViewController {
        switch random.below(4) {
        case 0: return RestlessPage(of: self)
        case 1:
            let tabs = UITabBarController()
            tabs.viewControllers = [makeStack(), RestlessPage(of: self)]
            return tabs
        default: return makeStack()
        }
    }

    private func makeStack() -> UIViewController { UINavigationController(rootViewController: RestlessPage(of: self)) }

    private func change(from page: RestlessPage) {
        changeCount += 1
        let animated = random.chance(0.7)
        let done = { [weak self, weak page] in if let page { self?.callback(of: page) } }
        let stack = page.navigationController
        switch random.below(14) {
        case 0: screen.window.rootViewController = makeRoot()
        case 1, 2: stack?.pushViewController(RestlessPage(of: self), animated: animated)
        case 3: stack?.popViewController(animated: animated)
        case 4: stack?.popToRootViewController(animated: animated)
        case 5: stack?.setViewControllers([RestlessPage(of: self)], animated: animated)
        case 6: page.tabBarController?.selectedIndex = random.below(2)
        case 7, 8: page.dismiss(animated: animated, completion: done)
        case 9: screen.window.rootViewController?.dismiss(animated: animated, completion: done)
        case 10:
            let alert = UIAlertController(
                title: "Sure?", message: nil, preferredStyle: random.pick([.alert, .actionSheet]))
            alert.addAction(UIAlertAction(title: "Yes", style: .default) { _ in done() })
            page.present(alert, animated: animated, completion: done)
        case 11: page.field.becomeFirstResponder()
        default:
            let next = makeRoot()
            next.modalPresentationStyle = random.pick([
                .pageSheet, .formSheet, .fullScreen, .overFullScreen, .currentContext, .overCurrentContext, .popover,
            ])
            page.present(next, animated: animated, completion: done)
        }
    }
}

final class RestlessPage: UIViewController, UITableViewDataSource, UITableViewDelegate {
    let field = UITextField(frame: rect(10, 170, 200, 44))

    private weak var app: RestlessApp?
    private var rowCount = 20

    init(of app: RestlessApp) {
        self.app = app
        super.init(nibName: nil, bundle: nil)
        title = "Page"
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        view.backgroundColor = .white
        let act = UIAction(title: "Go") { [weak self] _ in self?.act() }
        for x in [10.0, 110, 210] {
            let button = UIButton(primaryAction: act)
            button.frame = rect(x, 110, 90, 50)
            button.menu = x > 200 ? UIMenu(children: [act]) : nil
            view.addSubview(button)
        }
        navigationItem.rightBarButtonItem = UIBarButtonItem(primaryAction: act)
        field.addAction(UIAction { [weak self] _ in self?.callback() }, for: [.editingDidBegin, .editingDidEnd])
        field.addAction(act, for: .primaryActionTriggered)
        let table = UITableView(frame: rect(0, 220, view.bounds.width, 160))
        table.autoresizingMask = .flexibleWidth
        table.dataSource = self
        table.delegate = self
        for subview in [field, table] { view.addSubview(subview) }
        callback()
    }

    override func viewWillAppear(_ animated: Bool) { callback() }
    override func viewDidAppear(_ animated: Bool) { callback() }
    override func viewWillDisappear(_ animated: Bool) { callback() }
    override func viewDidDisappear(_ animated: Bool) { callback() }
    override func didMove(toParent parent: UIViewController?) { callback() }
    override func viewDidLayoutSubviews() { callback() }

    func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { rowCount }
    func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
    func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { act() }

    func tableView(_ table: UITableView, trailingSwipeActionsConfigurationForRowAt path: IndexPath)
        -> UISwipeActionsConfiguration?
    {
        let delete = UIContextualAction(style: .destructive, title: "Delete") { _, _, done in
            self.rowCount -= 1
            table.deleteRows(at: [path], with: .automatic)
            self.act()
            done(true)
        }
        return UISwipeActionsConfiguration(actions: [delete])
    }

    func tableView(_ table: UITableView, contextMenuConfigurationForRowAt path: IndexPath, point: CGPoint)
        -> UIContextMenuConfiguration?
    {
        UIContextMenuConfiguration(actionProvider: { _ in UIMenu(children: [UIAction(title: "Go") { _ in self.act() }])
        })
    }

    private func act() { app?.userDidAct(on: self) }
    private func callback() { app?.callback(of: self) }
}
