import UIKit

final class BasketViewController: FlowViewController, UITableViewDataSource, UITableViewDelegate {
    private let table = UITableView(frame: .zero, style: .insetGrouped)
    private lazy var checkout = UIButton.main("") { [flow] in flow.askForName() }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = text("basket")
        table.backgroundColor = .cream
        table.cellLayoutMarginsFollowReadableWidth = zoom == 1
        table.allowsSelection = false
        table.register(UITableViewCell.self, forCellReuseIdentifier: "line")
        table.dataSource = self
        table.delegate = self
        checkout.accessibilityIdentifier = "checkout"
        place(table, above: checkout)
        showTotal()
    }

    func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { flow.basket.lines.count }
    func tableView(_ table: UITableView, titleForFooterInSection section: Int) -> String? { text("basket.hint") }

    func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let line = flow.basket.lines[path.row]
        let cell = table.dequeueReusableCell(withIdentifier: "line", for: path)
        var content = cell.defaultContentConfiguration()
        content.text = line.product.name
        content.textProperties.font = .systemFont(ofSize: 20 * zoom, weight: .semibold)
        content.secondaryText = line.product.hasSizes ? "\(line.size.name)  ×  \(line.count)" : "× \(line.count)"
        content.secondaryTextProperties.font = .systemFont(ofSize: 15 * zoom)
        content.image = line.product.photo
        content.imageProperties.maximumSize = CGSize(width: 128 * zoom, height: 80 * zoom)
        content.imageProperties.cornerRadius = 10
        cell.contentConfiguration = content
        cell.accessoryView = UILabel(price(line.cents), size: 20, color: .coffee)
        cell.accessoryView?.sizeToFit()
        cell.accessibilityIdentifier = "line.\(line.product.id)"
        return cell
    }

    func tableView(_ table: UITableView, trailingSwipeActionsConfigurationForRowAt path: IndexPath)
        -> UISwipeActionsConfiguration?
    {
        let remove = UIContextualAction(style: .destructive, title: text("remove")) { [unowned self] _, _, done in
            flow.basket.remove(at: path.row)
            table.deleteRows(at: [path], with: .automatic)
            showTotal()
            done(true)
        }
        remove.image = UIImage(systemName: "trash")
        return UISwipeActionsConfiguration(actions: [remove])
    }

    private func showTotal() {
        checkout.isEnabled = flow.basket.count > 0
        checkout.configuration?.title = "\(text("checkout"))  ·  \(price(flow.basket.cents))"
    }
}
