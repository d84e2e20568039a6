import UIKit

final class ConfirmationViewController: FlowViewController {
    private let number: Int
    private let name: String

    init(number: Int, name: String, flow: OrderFlow) {
        self.number = number
        self.name = name
        super.init(flow: flow)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.hidesBackButton = true
        let tick = UIImageView(
            image: UIImage(
                systemName: "checkmark.circle.fill",
                withConfiguration: UIImage.SymbolConfiguration(pointSize: 80 * zoom)))
        tick.tintColor = .systemGreen
        let thanks = UILabel(
            text("thanks").replacingOccurrences(of: "%@", with: name), size: 40, weight: .bold, isCentered: true)
        thanks.accessibilityIdentifier = "thanks"
        let caption = UILabel(text("number"), size: 22, color: .secondaryLabel, isCentered: true)
        let digits = UILabel(String(format: "%03d", number), size: 96, weight: .bold, color: .coffee)
        let done = UIButton.main(text("done")) { [flow] in flow.startOver() }
        let column = UIStackView(.vertical, spacing: 32, alignment: .center, [tick, thanks, caption, digits, done])
        column.setCustomSpacing(0, after: caption)
        center(column)
    }
}
