import UIKit

final class NameViewController: FlowViewController {
    private let field = UITextField()
    private lazy var orderButton = UIButton.main(text("placeOrder")) { [unowned self] in placeOrder() }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = text("checkout")
        field.placeholder = text("name.placeholder")
        field.font = .systemFont(ofSize: 28 * zoom)
        field.textAlignment = .center
        field.backgroundColor = .secondarySystemGroupedBackground
        field.layer.cornerRadius = 18
        field.autocapitalizationType = .words
        field.returnKeyType = .done
        field.enablesReturnKeyAutomatically = true
        field.accessibilityIdentifier = "name"
        field.addAction(UIAction { [unowned self] _ in orderButton.isEnabled = !name.isEmpty }, for: .editingChanged)
        field.addAction(UIAction { [unowned self] _ in placeOrder() }, for: .primaryActionTriggered)
        orderButton.isEnabled = false
        orderButton.accessibilityIdentifier = "order"
        let question = UILabel(text("name.question"), size: 32, weight: .bold, isCentered: true)
        center(UIStackView(.vertical, spacing: 28, alignment: .center, [question, field, orderButton]))
        NSLayoutConstraint.activate([
            field.heightAnchor.constraint(equalToConstant: 72 * zoom),
            field.widthAnchor.constraint(equalToConstant: 420 * zoom),
        ])
    }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        field.becomeFirstResponder()
    }

    private var name: String { field.text?.trimmingCharacters(in: .whitespaces) ?? "" }

    private func placeOrder() {
        guard !name.isEmpty else { return }
        field.resignFirstResponder()
        flow.placeOrder(for: name)
    }
}
