import UIKit

/// For the staff: a list of topics beside the chosen one.
final class SettingsViewController: UISplitViewController {
    init() {
        super.init(style: .doubleColumn)
        modalPresentationStyle = .fullScreen
        preferredDisplayMode = .oneBesideSecondary
        preferredSplitBehavior = .tile
        view.tintColor = .hotel
        setViewController(TopicList(style: .insetGrouped), for: .primary)
        setViewController(TopicPage(.server), for: .secondary)
    }

    required init?(coder: NSCoder) { nil }
}

private enum Topic: String, CaseIterable {
    case server = "Server"
    case printer = "Printer"
    case sound = "Sound"
}

private final class TopicList: UITableViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Settings"
        navigationItem.rightBarButtonItem = UIBarButtonItem(
            systemItem: .done, primaryAction: UIAction { [unowned self] _ in dismiss(animated: true) })
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        Topic.allCases.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = Topic.allCases[indexPath.row].rawValue
        cell.imageView?.image = UIImage(systemName: ["network", "printer", "speaker.wave.2"][indexPath.row])
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        showDetailViewController(
            UINavigationController(rootViewController: TopicPage(Topic.allCases[indexPath.row])), sender: self)
    }
}

private final class TopicPage: UIViewController {
    private let topic: Topic

    init(_ topic: Topic) {
        self.topic = topic
        super.init(nibName: nil, bundle: nil)
        title = topic.rawValue
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        let row: (String, UIView) =
            switch topic {
            case .server: ("Address", addressField())
            case .printer: ("Receipts go to", printerButton())
            case .sound: ("Chime at check-in", soundSwitch())
            }
        showColumn([UIStackView.card([row])])
    }

    private func addressField() -> UIView {
        let field = UITextField()
        field.text = Settings.server.absoluteString
        field.keyboardType = .URL
        field.textAlignment = .right
        field.addAction(
            UIAction { [unowned field] _ in
                if let address = URL(string: field.text ?? ""), address.host() != nil { Settings.server = address }
                field.text = Settings.server.absoluteString
            }, for: [.editingDidEnd, .editingDidEndOnExit])
        return field
    }

    private func printerButton() -> UIView {
        let button = UIButton(type: .system)
        button.setTitle(Settings.printer?.lastPathComponent ?? "Ask each time", for: .normal)
        button.addAction(
            UIAction { [weak button] _ in
                UIPrinterPickerController(initiallySelectedPrinter: Settings.printer.map { UIPrinter(url: $0) })
                    .present(animated: true) { picker, didSelect, _ in
                        guard didSelect else { return }
                        Settings.printer = picker.selectedPrinter?.url
                        button?.setTitle(Settings.printer?.lastPathComponent, for: .normal)
                    }
            }, for: .touchUpInside)
        return button
    }

    private func soundSwitch() -> UIView {
        let control = UISwitch()
        control.isOn = !Settings.isMuted
        control.addAction(UIAction { [unowned control] _ in Settings.isMuted = !control.isOn }, for: .valueChanged)
        return control
    }
}
