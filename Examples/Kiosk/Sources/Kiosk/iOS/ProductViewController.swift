import UIKit

/// The sheet on which a customer picks a size and a number.
final class ProductViewController: UIViewController {
    private let product: Product
    private unowned let flow: OrderFlow
    private let sizes = UISegmentedControl(choices: CupSize.allCases.map(\.name))
    private let stepper = UIStepper()
    private let count = UILabel(size: 22, weight: .semibold)
    private lazy var addButton = UIButton.main("") { [unowned self] in addToBasket() }

    init(product: Product, flow: OrderFlow) {
        self.product = product
        self.flow = flow
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .secondarySystemGroupedBackground
        sizes.isHidden = !product.hasSizes
        stepper.minimumValue = 1
        stepper.maximumValue = 9
        stepper.accessibilityLabel = text("count")
        addButton.accessibilityIdentifier = "add"
        for control in [sizes, stepper] {
            control.addAction(UIAction { [unowned self] _ in showChoice() }, for: .valueChanged)
        }
        count.setContentHuggingPriority(.required, for: .horizontal)

        let name = UILabel(product.name, size: 30, weight: .bold)
        let counter = UIStackView(
            .horizontal, spacing: 20, alignment: .center, [UILabel(text("count"), size: 19), count, stepper])
        let form = UIStackView(
            .vertical, spacing: 24, padding: 32,
            [name, UILabel(product.summary, size: 18, color: .secondaryLabel), sizes, counter, addButton])
        form.setCustomSpacing(6, after: name)
        view.fill(with: UIStackView(.vertical, spacing: 0, [UIImageView(photo: product.photo), form]))
        addCloseButton()
        showChoice()
    }

    private var line: OrderLine {
        OrderLine(
            product: product, size: CupSize(rawValue: sizes.selectedSegmentIndex) ?? .small, count: Int(stepper.value))
    }

    private func addCloseButton() {
        var configuration = UIButton.Configuration.filled()
        configuration.image = UIImage(systemName: "xmark")
        configuration.baseBackgroundColor = UIColor(white: 0, alpha: 0.45)
        configuration.cornerStyle = .capsule
        configuration.contentInsets = NSDirectionalEdgeInsets(top: 12, leading: 12, bottom: 12, trailing: 12)
        let close = UIButton(
            configuration: configuration, primaryAction: UIAction { [unowned self] _ in dismiss(animated: true) })
        close.accessibilityLabel = text("close")
        view.add(close)
        NSLayoutConstraint.activate([
            close.topAnchor.constraint(equalTo: view.topAnchor, constant: 16),
            close.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -16),
        ])
    }

    private func showChoice() {
        count.text = "\(line.count)"
        addButton.configuration?.title = "\(text("add"))  ·  \(price(line.cents))"
    }

    private func addToBasket() {
        flow.add(line)
        UINotificationFeedbackGenerator().notificationOccurred(.success)
        dismiss(animated: true)
    }
}
