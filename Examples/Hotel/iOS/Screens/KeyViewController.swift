import AVFoundation
import UIKit

/// The room's number, its key and the receipt.
final class KeyViewController: UIViewController {
    private let receipt: Receipt
    private let finish: () -> Void
    private var chime: AVAudioPlayer?
    private lazy var printButton = UIButton.large(String(localized: "Print receipt"), style: .tinted()) {
        [unowned self] in printReceipt()
    }

    init(stay: Stay, key: RoomKey, finish: @escaping () -> Void) {
        receipt = Receipt(stay: stay, key: key)
        self.finish = finish
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        navigationItem.hidesBackButton = true
        title = String(localized: "Your key")
        let code = UIImageView(image: receipt.key.image)
        code.contentMode = .scaleAspectFit
        code.layer.magnificationFilter = .nearest
        code.heightAnchor.constraint(equalToConstant: 320).isActive = true
        let labels = [
            UILabel(String(localized: "Room \(receipt.key.roomNumber)"), size: 48, weight: .bold),
            UILabel(
                String(localized: "Take a photo of this code, and show it to the door."), size: 19,
                color: .secondaryLabel),
        ]
        for label in labels { label.textAlignment = .center }
        let buttons = UIStackView(
            .horizontal, spacing: 16, [printButton, UIButton.large(String(localized: "Done"), action: finish)])
        buttons.distribution = .fillEqually
        showColumn([labels[0], code, labels[1], buttons])

        guard !Settings.isMuted, let url = Bundle.main.url(forResource: "chime", withExtension: "wav") else { return }
        chime = try? AVAudioPlayer(contentsOf: url)
        chime?.play()
    }

    private func printReceipt() {
        let controller = UIPrintInteractionController.shared
        controller.printInfo = UIPrintInfo.printInfo()
        controller.printInfo?.jobName = "Receipt \(receipt.key.roomNumber)"
        controller.printingItem = receipt.pdf
        controller.showsNumberOfCopies = false
        printButton.isEnabled = false
        let done: UIPrintInteractionController.CompletionHandler = { [weak self] _, isPrinted, error in
            self?.printButton.isEnabled = !isPrinted
            if error != nil {
                self?.tell(
                    String(localized: "The receipt was not printed."),
                    String(localized: "Please ask at the front desk."))
            }
        }
        if let printer = Settings.printer {
            controller.print(to: UIPrinter(url: printer), completionHandler: done)
        } else {
            controller.present(animated: true, completionHandler: done)
        }
    }
}
