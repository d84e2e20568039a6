/// The buttons beyond one end of a row.
final class SwipeTray: UIView {
    private static let leastButtonWidth: CGFloat = 80

    let configuration: UISwipeActionsConfiguration
    let isAtRight: Bool
    private(set) var buttons: [UIButton] = []
    /// Whether the first button has taken all of the room, since letting go would perform it.
    var isArmed = false { didSet { if isArmed != oldValue { rearrange(animated: true) } } }

    init(
        _ configuration: UISwipeActionsConfiguration, isAtRight: Bool, height: CGFloat,
        perform: @escaping (UIContextualAction) -> Void
    ) {
        self.configuration = configuration
        self.isAtRight = isAtRight
        super.init(frame: .zero)
        clipsToBounds = true
        buttons = configuration.actions.map { action in
            var look = UIButton.Configuration.filled()
            look.title = action.image == nil || height >= 64 ? action.title : nil
            look.image = action.image
            look.imagePlacement = .top
            look.imagePadding = 4
            look.background.cornerRadius = 0
            look.baseBackgroundColor = action.backgroundColor
            let button = UIButton(configuration: look, primaryAction: UIAction { _ in perform(action) })
            button.accessibilityLabel = action.title
            return button
        }
        for button in buttons.reversed() {
            let backing = UIView.ornament(in: self)
            backing.isUserInteractionEnabled = true
            backing.backgroundColor = button.configuration?.baseBackgroundColor
            backing.addSubview(button)
        }
    }

    required init?(coder: NSCoder) { nil }

    var openWidth: CGFloat { buttonWidth * CGFloat(buttons.count) }

    /// Each button keeps to the edge of its share that is nearer the row, and so slides in with it.
    override func layoutSubviews() {
        for (index, button) in buttons.enumerated() {
            let reach =
                isArmed && index == 0
                ? bounds.width : (bounds.width * CGFloat(index + 1) / CGFloat(buttons.count)).rounded()
            let width = max(reach, buttonWidth)
            button.superview?.frame = CGRect(
                x: isAtRight ? bounds.width - reach : reach - width, y: 0, width: width, height: bounds.height)
            button.frame = CGRect(
                x: isAtRight ? 0 : width - buttonWidth, y: 0, width: buttonWidth, height: bounds.height)
        }
    }

    private var buttonWidth: CGFloat {
        buttons.reduce(Self.leastButtonWidth) { max($0, $1.intrinsicContentSize.width) }
    }
}
