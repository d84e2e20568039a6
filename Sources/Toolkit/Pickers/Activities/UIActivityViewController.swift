import FingertipPosix

/// Offers to copy or save some texts, pictures or files, and any activities of your own.
open class UIActivityViewController: UIViewController {
    /// Given the activity that was chosen, whether it was carried out, and what went wrong.
    public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void

    /// Called once, when it has gone.
    open var completionWithItemsHandler: CompletionWithItemsHandler? { didSet { announceChange() } }

    /// The activities that are not to be offered.
    open var excludedActivityTypes: [UIActivity.ActivityType]? { didSet { announceChange() } }
    private let items: [Any]
    private let ownActivities: [UIActivity]
    private var chosen: UIActivity?

    /// Makes a controller, which is shown as a popover.
    public init(activityItems: [Any], applicationActivities: [UIActivity]?) {
        items = activityItems
        ownActivities = applicationActivities ?? []
        super.init(nibName: nil, bundle: nil)
        modalPresentationStyle = .popover
    }

    /// Fails, since a storyboard cannot describe one.
    public required init?(coder: NSCoder) { nil }

    open override func viewDidLoad() {
        let samples = items.map { ($0 as? any UIActivityItemSource)?.activityViewControllerPlaceholderItem(self) ?? $0 }
        let offered = (StandardActivity.all + ownActivities).filter { activity in
            activity.canPerform(withActivityItems: samples)
                && excludedActivityTypes?.contains { $0 == activity.activityType } != true
        }
        let list = ChoiceList(style: .insetGrouped, count: offered.count) { cell, index in
            cell.textLabel?.text = offered[index].activityTitle
            cell.accessoryView = UIImageView(image: offered[index].activityImage)
            cell.accessoryView?.tintColor = .label
        } didPick: { [unowned self] in
            start(offered[$0])
        }
        embed(list, title: nil) { [unowned self] in dismiss(animated: true) }
        preferredContentSize = CGSize(width: 360, height: 90 + 52 * offered.count)
    }

    open override func viewDidDisappear(_ animated: Bool) {
        if chosen == nil, presentedViewController == nil { completionWithItemsHandler.take()?(nil, false, nil, nil) }
    }

    private func start(_ activity: UIActivity) {
        guard chosen == nil else { return }
        chosen = activity
        activity.didFinish = { [self] isDone, error in
            if let error, completionWithItemsHandler == nil {
                Program.warn("\(activity.activityTitle ?? "an activity") failed: \(error.localizedDescription)")
            }
            let report = { self.completionWithItemsHandler.take()?(activity.activityType, isDone, nil, error) ?? () }
            presentingViewController?.dismiss(animated: true, completion: report) ?? report()
        }
        activity.prepare(
            withActivityItems: items.compactMap { item in
                (item as? any UIActivityItemSource).map {
                    $0.activityViewController(self, itemForActivityType: activity.activityType)
                } ?? item
            })
        if let screen = activity.activityViewController { present(screen, animated: true) } else { activity.perform() }
    }
}
