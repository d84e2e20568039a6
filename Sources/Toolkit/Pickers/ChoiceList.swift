/// A table of things to pick one of.
final class ChoiceList: UITableViewController {
    private let count: Int
    private let fill: (UITableViewCell, Int) -> Void
    private let didPick: (Int) -> Void

    init(
        style: UITableView.Style, count: Int, fill: @escaping (UITableViewCell, Int) -> Void,
        didPick: @escaping (Int) -> Void
    ) {
        self.count = count
        self.fill = fill
        self.didPick = didPick
        super.init(style: style)
    }

    required init?(coder: NSCoder) { nil }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell =
            tableView.dequeueReusableCell(withIdentifier: "choice")
            ?? UITableViewCell(style: .default, reuseIdentifier: "choice")
        fill(cell, indexPath.row)
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        tableView.deselectRow(at: indexPath, animated: true)
        didPick(indexPath.row)
    }
}

extension UIViewController {
    /// Fills the view with another controller, under a bar that has a title and a button to close.
    func embed(_ content: UIViewController, title: String?, close: @escaping () -> Void) {
        content.title = title
        content.navigationItem.rightBarButtonItem = UIBarButtonItem(
            systemItem: .close, primaryAction: UIAction { _ in close() })
        content.navigationItem.rightBarButtonItem?.tintColor = .systemGray2
        view.backgroundColor = content.view.backgroundColor
        let bar = UINavigationController(rootViewController: content)
        addChild(bar)
        bar.view.fill(view)
        bar.didMove(toParent: self)
    }
}
