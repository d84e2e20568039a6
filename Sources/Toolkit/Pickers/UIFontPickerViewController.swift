/// Hears what the user does in a font picker. Every method is optional.
@MainActor @preconcurrency
public protocol UIFontPickerViewControllerDelegate: AnyObject {
    /// The user has picked a font.
    func fontPickerViewControllerDidPickFont(_ viewController: UIFontPickerViewController)
    /// The user has cancelled.
    func fontPickerViewControllerDidCancel(_ viewController: UIFontPickerViewController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIFontPickerViewControllerDelegate {
    public func fontPickerViewControllerDidPickFont(_ viewController: UIFontPickerViewController) {
        OptionalMethod.tell(self, viewController)
    }

    public func fontPickerViewControllerDidCancel(_ viewController: UIFontPickerViewController) {
        OptionalMethod.tell(self, viewController)
    }
}

/// Lets the user pick one of the installed fonts.
open class UIFontPickerViewController: UIViewController {
    /// Which fonts are offered, and how.
    @MainActor @preconcurrency
    open class Configuration: NSObject {
        /// Whether each face is offered, rather than each family.
        open var includeFaces = false

        /// Whether the names are in the system's font, rather than each in its own.
        open var displayUsingSystemFont = false

        /// What a font must have to be offered.
        open var filteredTraits: UIFontDescriptor.SymbolicTraits = []

        /// Makes a configuration that offers every family.
        public override init() {}
    }

    /// Which fonts are offered, and how.
    public let configuration: Configuration

    /// Hears what the user does.
    open weak var delegate: (any UIFontPickerViewControllerDelegate)? { didSet { announceChange() } }

    /// The font that was picked.
    open var selectedFontDescriptor: UIFontDescriptor? { didSet { announceChange() } }

    /// Makes a picker.
    public init(configuration: Configuration = .init()) {
        self.configuration = configuration
        super.init(nibName: nil, bundle: nil)
    }

    /// Fails, since a storyboard cannot describe one.
    public required init?(coder: NSCoder) { nil }

    open override func viewDidLoad() {
        let wanted = configuration.filteredTraits.intersection([.traitBold, .traitItalic, .traitMonoSpace])
        let names = (configuration.includeFaces ? UIFont.familyNames.flatMap(UIFont.fontNames) : UIFont.familyNames)
            .filter {
                wanted.isEmpty
                    || UIFont(name: $0, size: 17)?.fontDescriptor.symbolicTraits.isSuperset(of: wanted) == true
            }
        let list = ChoiceList(style: .plain, count: names.count) { [configuration] cell, index in
            cell.textLabel?.text = names[index]
            cell.textLabel?.font =
                (configuration.displayUsingSystemFont ? nil : UIFont(name: names[index], size: 17))
                ?? .systemFont(ofSize: 17)
        } didPick: { [unowned self] in
            selectedFontDescriptor = UIFontDescriptor(name: names[$0], size: 0)
            dismiss(animated: true)
            delegate?.fontPickerViewControllerDidPickFont(self)
        }
        embed(list, title: Words.fonts) { [unowned self] in
            dismiss(animated: true)
            delegate?.fontPickerViewControllerDidCancel(self)
        }
    }
}
