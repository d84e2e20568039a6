import FingertipCollections

/// Shows what a search has found.
@MainActor @preconcurrency
public protocol UISearchResultsUpdating: AnyObject {
    /// The search has begun or ended, or its text or its scope has changed.
    func updateSearchResults(for searchController: UISearchController)
}

/// Hears of a search's beginning and end. Every method is optional.
@MainActor @preconcurrency
public protocol UISearchControllerDelegate: AnyObject {
    /// It is about to begin.
    func willPresentSearchController(_ searchController: UISearchController)
    /// It has begun.
    func didPresentSearchController(_ searchController: UISearchController)
    /// It is about to end.
    func willDismissSearchController(_ searchController: UISearchController)
    /// It has ended.
    func didDismissSearchController(_ searchController: UISearchController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UISearchControllerDelegate {
    public func willPresentSearchController(_ searchController: UISearchController) {
        OptionalMethod.tell(self, searchController)
    }

    public func didPresentSearchController(_ searchController: UISearchController) {
        OptionalMethod.tell(self, searchController)
    }

    public func willDismissSearchController(_ searchController: UISearchController) {
        OptionalMethod.tell(self, searchController)
    }

    public func didDismissSearchController(_ searchController: UISearchController) {
        OptionalMethod.tell(self, searchController)
    }
}

/// Runs a search from its bar, and may show the results over the screen that has the bar.
///
/// It lies in that screen as a child, rather than being presented, so that the screen keeps the keyboard.
open class UISearchController: UIViewController {
    /// When the scopes are shown.
    public enum ScopeBarActivation: Int, Sendable { case automatic, manual, onTextEntry, onSearchActivation }

    /// The bar, to put in a navigation item or above a table.
    open private(set) lazy var searchBar: UISearchBar = {
        let bar = UISearchBar()
        bar.sizeToFit()
        bar.placeholder = Words.search
        bar.searchController = self
        return bar
    }()

    /// What shows the results; nil if the screen itself does.
    open private(set) var searchResultsController: UIViewController?

    /// What is told of each change.
    open weak var searchResultsUpdater: (any UISearchResultsUpdating)? { didSet { announceChange() } }

    /// Hears of the beginning and the end.
    open weak var delegate: (any UISearchControllerDelegate)? { didSet { announceChange() } }

    /// Whether a search is under way. Ending it empties the bar.
    open var isActive: Bool {
        get { isSearching }
        set {
            setActive(newValue)
            announceChange()
        }
    }

    /// Whether the screen is darkened meanwhile, and a tap on it ends the search.
    open var obscuresBackgroundDuringPresentation = false { didSet { announceChange() } }

    /// The older name of that.
    open var dimsBackgroundDuringPresentation: Bool {
        get { obscuresBackgroundDuringPresentation }
        set {
            obscuresBackgroundDuringPresentation = newValue
            announceChange()
        }
    }

    /// A wish. As on an iPad, the title stays.
    open var hidesNavigationBarDuringPresentation = true { didSet { announceChange() } }

    /// Whether the bar has a button to cancel during a search.
    open var automaticallyShowsCancelButton = true { didSet { announceChange() } }

    /// When the scopes are shown.
    open var scopeBarActivation = ScopeBarActivation.automatic { didSet { announceChange() } }

    /// Whether they are shown during a search.
    open var automaticallyShowsScopeBar: Bool {
        get { scopeBarActivation != .manual }
        set {
            scopeBarActivation = newValue ? .automatic : .manual
            announceChange()
        }
    }

    /// Whether the results are shown whenever there is some text.
    open var automaticallyShowsSearchResultsController = true {
        didSet {
            showParts()
            announceChange()
        }
    }

    /// Whether they are shown now.
    open var showsSearchResultsController: Bool {
        get { automaticallyShowsSearchResultsController ? hasQuery : wantsResults }
        set {
            wantsResults = newValue
            automaticallyShowsSearchResultsController = false
            announceChange()
        }
    }

    private var isSearching = false
    private var wantsResults = false
    private lazy var dimming = DimmingView(strength: 0.15) { [weak self] in self?.isActive = false }

    /// Makes a controller.
    public init(searchResultsController: UIViewController?) {
        self.searchResultsController = searchResultsController
        super.init(nibName: nil, bundle: nil)
        obscuresBackgroundDuringPresentation = searchResultsController != nil
    }

    /// Makes a controller whose screen shows the results itself.
    public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

    /// Makes a controller whose screen shows the results itself.
    public convenience init() { self.init(searchResultsController: nil) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(nibName: nil, bundle: nil)
        guard coder.decode(self) else { return nil }
    }

    open override func loadView() {
        let container = PassingView()
        container.onLayout = { [weak self] in self?.layOut() }
        container.layer.zPosition = 1
        container.addSubview(dimming)
        view = container
        guard let searchResultsController else { return }
        addChild(searchResultsController)
        container.addSubview(searchResultsController.view)
        searchResultsController.didMove(toParent: self)
    }

    open override func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        guard presentedViewController == nil, isActive else {
            return super.dismiss(animated: flag, completion: completion)
        }
        isActive = false
        completion?()
    }

    func queryDidChange() {
        showParts()
        searchResultsUpdater?.updateSearchResults(for: self)
        parent?.setNeedsUpdateContentUnavailableConfiguration()
    }

    private var hasQuery: Bool { searchBar.searchTextField.hasText || !searchBar.searchTextField.tokens.isEmpty }

    private var host: UIViewController? {
        let nearest = sequence(first: searchBar as UIResponder, next: \.next).firstResult {
            $0 as? UIViewController
        }
        return (nearest as? UINavigationController)?.topViewController ?? nearest
    }

    private func setActive(_ isActive: Bool) {
        guard isActive != isSearching else { return }
        if isActive { delegate?.willPresentSearchController(self) } else { delegate?.willDismissSearchController(self) }
        isSearching = isActive
        if isActive, let host {
            host.addChild(self)
            view.fill(host.view)
            didMove(toParent: host)
        } else if !isActive {
            searchBar.resignFirstResponder()
            searchBar.searchTextField.text = ""
            searchBar.searchTextField.tokens = []
        }
        if automaticallyShowsCancelButton { searchBar.setShowsCancelButton(isActive, animated: true) }
        searchBar.navigationItem?.bar?.itemDidChange()
        queryDidChange()
        guard !isActive else { return delegate?.didPresentSearchController(self) ?? () }
        willMove(toParent: nil)
        viewIfLoaded?.removeFromSuperview()
        removeFromParent()
        delegate?.didDismissSearchController(self)
    }

    private func showParts() {
        let showsScopes = isSearching && (scopeBarActivation != .onTextEntry || hasQuery)
        if scopeBarActivation != .manual, searchBar.scopeButtonTitles != nil, showsScopes != searchBar.showsScopeBar {
            searchBar.showsScopeBar = showsScopes
            if let table = searchBar.superview as? UITableView {
                searchBar.sizeToFit()
                table.setNeedsLayout()
            }
        }
        dimming.isHidden = !obscuresBackgroundDuringPresentation
        searchResultsController?.viewIfLoaded?.isHidden = !showsSearchResultsController
        viewIfLoaded?.setNeedsLayout()
    }

    private func layOut() {
        // A navigation bar lies over this view anyway.
        let isInBar = searchBar.superview is NavigationBarContent && !(view.superview is UIScrollView)
        let top = isInBar ? 0 : max(0, view.convert(searchBar.bounds, from: searchBar).maxY)
        for part in view.subviews { part.frame = view.bounds.divided(atDistance: top, from: .minYEdge).remainder }
    }
}

/// Takes no touch itself.
private final class PassingView: UIView {
    var onLayout: (() -> Void)?

    override func layoutSubviews() { onLayout?() }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        super.hitTest(point, with: event).flatMap { $0 === self ? nil : $0 }
    }
}
