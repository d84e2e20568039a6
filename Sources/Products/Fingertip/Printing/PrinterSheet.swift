import FingertipPosix
import FingertipPrinting

/// Lists the printers. For a job it also has the number of copies and a button to print.
final class PrinterSheet: UITableViewController {
    enum Purpose: Equatable {
        case job(asksForCopies: Bool)
        case picking
    }

    struct Choice {
        let queue: PrintQueue
        let copies: Int
    }

    private let purpose: Purpose
    private let preferred: URL?
    private var finish: ((Choice?) -> Void)?
    /// Nil until the server has answered.
    private var queues: [PrintQueue]?
    private var selected: PrintQueue?
    private var isConfirmed = false
    private let copies = UIStepper()

    /// `finish` is called once, when the sheet has gone.
    init(for purpose: Purpose, preferring preferred: URL?, finish: @escaping (Choice?) -> Void) {
        self.purpose = purpose
        self.preferred = preferred
        self.finish = finish
        super.init(style: .insetGrouped)
    }

    required init?(coder: NSCoder) { nil }

    func show(over parent: UIViewController?, animated: Bool) -> Bool {
        let front = UIApplication.shared.keyWindow?.rootViewController.map {
            Array(sequence(first: $0, next: \.presentedViewController))
        }?.last
        let bar = UINavigationController(rootViewController: self)
        bar.modalPresentationStyle = .formSheet
        bar.preferredContentSize = CGSize(width: 440, height: 400)
        (parent ?? front)?.present(bar, animated: animated)
        return (parent ?? front) != nil
    }

    override func viewDidLoad() {
        title = Words.printer
        navigationItem.leftBarButtonItem = UIBarButtonItem(
            systemItem: .cancel, primaryAction: UIAction { [unowned self] _ in dismiss(animated: true) })
        if purpose != .picking {
            navigationItem.rightBarButtonItem = UIBarButtonItem(
                primaryAction: UIAction(title: Words.print) { [unowned self] _ in confirm() })
            navigationItem.rightBarButtonItem?.style = .done
        }
        copies.minimumValue = 1
        copies.maximumValue = 99
        copies.accessibilityLabel = Words.copies
        copies.addAction(
            UIAction { [unowned self] _ in tableView.cellForRow(at: [1, 0])?.textLabel?.text = copiesText },
            for: .valueChanged)
        select(nil)
        Spooler.current.ask {
            try $0.queues()
        } then: { [weak self] result in
            guard let self else { return }
            if case .failure(let cause) = result { Program.warnOnce("\(cause)") }
            let found = (try? result.get()) ?? []
            queues = found
            select(
                found.first { $0.address == preferred }
                    ?? (purpose == .picking ? nil : found.first(where: \.isDefault) ?? found.first))
        }
    }

    override func viewDidDisappear(_ animated: Bool) {
        finish.take()?(isConfirmed ? selected.map { Choice(queue: $0, copies: Int(copies.value)) } : nil)
    }

    override func numberOfSections(in tableView: UITableView) -> Int { purpose == .job(asksForCopies: true) ? 2 : 1 }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        section == 0 ? max(1, queues?.count ?? 0) : 1
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell(style: .value1, reuseIdentifier: nil)
        cell.selectionStyle = .none
        if indexPath.section == 1 {
            cell.textLabel?.text = copiesText
            cell.accessoryView = copies
        } else if let queue = queue(at: indexPath) {
            cell.textLabel?.text = queue.title
            cell.detailTextLabel?.text = queue.location
            cell.accessoryType = queue == selected ? .checkmark : .none
        } else {
            cell.textLabel?.text = queues == nil ? Words.loading : Words.noPrinters
            cell.textLabel?.textColor = .secondaryLabel
        }
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        guard let queue = queue(at: indexPath) else { return }
        select(queue)
        if purpose == .picking { confirm() }
    }

    private var copiesText: String { "\(Words.copies): \(Int(copies.value))" }

    private func queue(at path: IndexPath) -> PrintQueue? {
        path.section == 0 ? queues?.dropFirst(path.row).first : nil
    }

    private func select(_ queue: PrintQueue?) {
        selected = queue
        navigationItem.rightBarButtonItem?.isEnabled = queue != nil
        tableView.reloadData()
    }

    private func confirm() {
        isConfirmed = true
        dismiss(animated: true)
    }
}
