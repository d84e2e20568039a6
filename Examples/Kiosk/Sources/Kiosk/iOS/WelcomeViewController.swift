import UIKit

final class WelcomeViewController: FlowViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.backButtonTitle = text("startOver")
        let photo = UIImageView(photo: UIImage(named: "latte"))
        photo.layer.cornerRadius = 150 * zoom * zoom
        NSLayoutConstraint.activate([
            photo.widthAnchor.constraint(equalToConstant: 300 * zoom * zoom),
            photo.heightAnchor.constraint(equalTo: photo.widthAnchor),
        ])
        let title = UILabel(text("welcome.title"), size: 48, weight: .bold, isCentered: true)
        title.accessibilityTraits = .header
        let line = UILabel(text("welcome.message"), size: 22, color: .secondaryLabel, isCentered: true)
        let start = UIButton.main(text("welcome.start")) { [flow] in flow.showMenu() }
        let column = UIStackView(.vertical, spacing: 36, alignment: .center, [photo, title, line, start])
        column.setCustomSpacing(10, after: title)
        center(column)
    }
}
