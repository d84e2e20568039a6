/// Something that a bar shows.
@MainActor @preconcurrency
open class UIBarItem: NSObject, HasLooks {
    /// The text.
    open var title: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// The image.
    open var image: UIImage? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// Whether it responds.
    open var isEnabled = true {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A number for your own use.
    open var tag = 0 { didSet { announceChange() } }
    /// What a screen reader calls it, in place of its title.
    open var accessibilityLabel: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// What a screen reader says that it holds.
    open var accessibilityValue: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// What a screen reader says that it does.
    open var accessibilityHint: String? {
        didSet {
            didChange()
            announceChange()
        }
    }
    /// A name for tests to find it by.
    open var accessibilityIdentifier: String? {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// Shifts the image.
    open var imageInsets = UIEdgeInsets.zero {
        didSet {
            didChange()
            announceChange()
        }
    }

    /// An image for an iPhone on its side. As on an iPad, it is not shown.
    open var landscapeImagePhone: UIImage? { didSet { announceChange() } }

    /// Whether a screen reader meets it.
    open var isAccessibilityElement = true {
        didSet {
            didChange()
            announceChange()
        }
    }

    final var looks = Looks() { didSet { didChange() } }

    /// The control that shows it now.
    weak var view: (any BarItemView)?

    /// Makes an empty item.
    public override init() {}

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public init?(coder: NSCoder) {
        super.init()
        adoptSystemItem(of: coder)
        guard coder.decode(self) else { return nil }
    }

    /// Sets the font and the colour of the title for a state.
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        looks[.titleAttributes, state] = attributes
    }

    /// Returns what was set.
    open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? {
        looks[.titleAttributes, state]
    }

    /// With what a bar's appearance has, where the item has nothing.
    func titleStyle(for state: UIControl.State, in appearance: UIBarItemAppearance?) -> TitleStyle {
        TitleStyle(titleTextAttributes(for: state)).over(TitleStyle(appearance?.look(for: state).titleTextAttributes))
    }

    func didChange() { view?.showItem() }

    func adoptSystemItem(of coder: NSCoder) {}
}

@MainActor
protocol BarItemView: UIView {
    var barItem: UIBarItem { get }
    func showItem()
}
