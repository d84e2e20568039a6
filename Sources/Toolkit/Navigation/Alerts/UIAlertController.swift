/// One of the answers that an alert offers.
@MainActor @preconcurrency
open class UIAlertAction: NSObject {
    /// What kind of answer it is.
    public enum Style: Int, Sendable { case `default`, cancel, destructive }

    /// What its button says.
    open private(set) var title: String?
    /// What kind of answer it is.
    open private(set) var style: Style
    /// Whether it can be chosen.
    open var isEnabled = true { didSet { button?.isEnabled = isEnabled } }

    let handler: ((UIAlertAction) -> Void)?
    weak var button: ChoiceRow?

    /// Makes an answer. Its closure is called once the alert has gone.
    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.title = title
        self.style = style
        self.handler = handler
    }
}

/// A message with some answers to choose from.
open class UIAlertController: UIViewController {
    /// An action sheet goes when the user taps outside it; an alert waits for an answer.
    public enum Style: Int, Sendable { case actionSheet, alert }

    /// Which of the two it is.
    open private(set) var preferredStyle = Style.alert
    /// The text under the title.
    open var message: String? {
        didSet {
            refresh()
            announceChange()
        }
    }
    /// The answers, in the order in which they were added.
    open private(set) var actions: [UIAlertAction] = []
    /// The answer that is bold, and that Return chooses.
    open var preferredAction: UIAlertAction? {
        didSet {
            refresh()
            announceChange()
        }
    }

    /// The text fields, from the top down.
    open private(set) var textFields: [UITextField]? { didSet { refresh() } }

    private var hasAnswer = false

    /// Makes an alert with no answers yet.
    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        self.title = title
        self.message = message
        self.preferredStyle = preferredStyle
    }

    /// Adds a text field under the message.
    open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
        let field = UITextField()
        field.borderStyle = .roundedRect
        configurationHandler?(field)
        textFields = (textFields ?? []) + [field]
    }

    /// Adds an answer.
    open func addAction(_ action: UIAlertAction) {
        actions.append(action)
        refresh()
    }

    open override var title: String? { didSet { refresh() } }

    open override var keyCommands: [UIKeyCommand]? {
        guard preferredAction != nil else { return super.keyCommands }
        let command = UIKeyCommand(
            input: "\r", modifierFlags: [], action: Selector { (target: Self) in target.choosePreferred })
        command.wantsPriorityOverSystemBehavior = true
        return [command] + (super.keyCommands ?? [])
    }

    open override func loadView() {
        view = AlertView()
        refresh()
    }

    open override func viewWillAppear(_ animated: Bool) { hasAnswer = false }
    open override func viewDidAppear(_ animated: Bool) { textFields?.first?.becomeFirstResponder() }

    /// A second finger on another button gives no second answer.
    func choose(_ action: UIAlertAction?) {
        guard !hasAnswer, action?.isEnabled != false else { return }
        hasAnswer = true
        navigation.presentation?.dismiss(animated: true) {
            withExtendedLifetime(self) { action.map { $0.handler?($0) } }
        }
    }

    private func choosePreferred() { choose(preferredAction) }

    private func refresh() {
        (viewIfLoaded as? AlertView)?.show(self)
        viewIfLoaded?.superview?.setNeedsLayout()
    }
}

final class AlertPresentationController: UIPopoverPresentationController {
    private var alert: UIAlertController? { presentedViewController as? UIAlertController }

    override var wantedSize: CGSize { presentedViewController.view.sizeThatFits(.zero) }

    override func dismissForUser() -> Bool {
        let cancel = alert?.actions.first { $0.style == .cancel }
        guard cancel != nil || alert?.preferredStyle == .actionSheet else { return false }
        alert?.choose(cancel)
        return true
    }

    override func userDidTapOutside() { if alert?.preferredStyle == .actionSheet { super.userDidTapOutside() } }
}
