import UIKit

/// The terms and the signature. Whatever becomes of the request, both stay, and so does the form behind them.
final class TermsViewController: UIViewController, UITextViewDelegate {
    private var stay: Stay
    private let desk: any FrontDesk
    private let didCheckIn: (Stay, RoomKey) -> Void
    private let pad = SignaturePad()
    private lazy var agree = UIButton.large(String(localized: "Agree and check in")) { [unowned self] in send() }
    private var isSending = false { didSet { update() } }

    init(stay: Stay, desk: any FrontDesk, didCheckIn: @escaping (Stay, RoomKey) -> Void) {
        self.stay = stay
        self.desk = desk
        self.didCheckIn = didCheckIn
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = String(localized: "Sign")
        var text = AttributedString(
            localized:
                "I, **\(stay.name)**, will pay **\(stay.total.euros)** when I leave. I accept the [house rules](hotel:rules) and the [privacy notice](hotel:privacy)."
        )
        text.font = .systemFont(ofSize: 21)
        text.foregroundColor = .label
        let terms = UITextView()
        terms.attributedText = NSAttributedString(text)
        terms.isEditable = false
        terms.isScrollEnabled = false
        terms.backgroundColor = .clear
        terms.delegate = self
        pad.addAction(UIAction { [unowned self] _ in update() }, for: .valueChanged)
        showColumn([
            terms, pad, agree,
            UIButton.large(String(localized: "Sign again"), style: .plain()) { [unowned self] in pad.clear() },
        ])
        update()
    }

    func textView(
        _ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange,
        interaction: UITextItemInteraction
    ) -> Bool {
        if url.absoluteString == "hotel:rules" {
            tell(
                String(localized: "House rules"),
                String(localized: "Quiet hours are from 22:00 to 7:00. Please leave your room by 11:00."))
        } else {
            tell(
                String(localized: "Privacy notice"),
                String(localized: "Your details go to the front desk. This panel keeps none of them."))
        }
        return false
    }

    private func update() {
        agree.isEnabled = pad.isSigned && !isSending
        agree.configuration?.showsActivityIndicator = isSending
        navigationItem.hidesBackButton = isSending
    }

    private func send() {
        guard pad.isSigned, !isSending else { return }
        isSending = true
        stay.signature = pad.png
        desk.checkIn(stay) { [weak self] answer in
            guard let self, navigationController?.topViewController === self else { return }
            isSending = false
            switch answer {
            case .success(let key): didCheckIn(stay, key)
            case .failure(let trouble): tell(trouble.message, String(localized: "Nothing is lost. Please try again."))
            }
        }
    }
}
