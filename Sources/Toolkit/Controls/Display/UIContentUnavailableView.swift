/// Shows an image, some text and buttons in the middle of a screen that has no content.
open class UIContentUnavailableView: UIView, UIContentView {
    private var content: UIContentUnavailableConfiguration
    private let column = UIStackView()

    /// Makes a view.
    public init(configuration: UIContentUnavailableConfiguration) {
        content = configuration
        super.init(frame: .zero)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        content = .empty()
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// What it shows. Any other kind of configuration is ignored.
    open var configuration: any UIContentConfiguration {
        get { content }
        set {
            content = newValue as? UIContentUnavailableConfiguration ?? content
            show()
            announceChange()
        }
    }

    private func setUp() {
        column.axis = .vertical
        column.alignment = .center
        column.translatesAutoresizingMaskIntoConstraints = false
        addSubview(column)
        NSLayoutConstraint.activate([
            column.centerXAnchor.constraint(equalTo: centerXAnchor),
            column.centerYAnchor.constraint(equalTo: safeAreaLayoutGuide.centerYAnchor),
            column.widthAnchor.constraint(equalTo: readableContentGuide.widthAnchor),
        ])
        show()
    }

    private func show() {
        for part in column.arrangedSubviews { part.removeFromSuperview() }
        backgroundColor = content.background.backgroundColor
        let parts: [(view: UIView?, gapBefore: CGFloat)] = [
            (picture(), 0), (label(content.text, content.textProperties), content.imageToTextPadding),
            (label(content.secondaryText, content.secondaryTextProperties), content.textToSecondaryTextPadding),
            (button(content.button, content.buttonProperties), content.textToButtonPadding),
            (
                button(content.secondaryButton, content.secondaryButtonProperties),
                content.buttonToSecondaryButtonPadding
            ),
        ]
        for case let (view?, gap) in parts {
            column.arrangedSubviews.last.map { column.setCustomSpacing(gap, after: $0) }
            column.addArrangedSubview(view)
        }
    }

    private func picture() -> UIView? {
        guard !content.showsSpinner else {
            let spinner = UIActivityIndicatorView(style: .large)
            spinner.startAnimating()
            return spinner
        }
        let view = content.image.map(UIImageView.init(image:))
        view?.preferredSymbolConfiguration = content.imageProperties.preferredSymbolConfiguration
        view?.tintColor = content.imageProperties.tintColor
        return view
    }

    private func label(_ text: String?, _ look: UIContentUnavailableConfiguration.TextProperties) -> UIView? {
        guard let text else { return nil }
        let label = UILabel()
        look.apply(to: label, text: text, attributed: nil)
        label.textAlignment = .center
        return label
    }

    private func button(_ look: UIButton.Configuration, _ use: UIContentUnavailableConfiguration.ButtonProperties)
        -> UIView?
    {
        guard look.title != nil || look.image != nil || use.primaryAction?.title.isEmpty == false else { return nil }
        let button = UIButton(configuration: look, primaryAction: use.primaryAction)
        button.menu = use.menu
        button.showsMenuAsPrimaryAction = use.primaryAction == nil
        button.isEnabled = use.isEnabled
        return button
    }
}

extension UIViewController {
    func showUnavailable(_ configuration: (any UIContentConfiguration)?) {
        navigation.unavailableView?.removeFromSuperview()
        navigation.unavailableView = configuration?.updated(for: contentUnavailableConfigurationState).makeContentView()
        navigation.unavailableView?.fill(view)
    }
}
