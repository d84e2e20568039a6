/// A search field, with a button to cancel and a row of scopes if you want them.
open class UISearchBar: UIView, UIBarPositioning, HasLooks {
    /// Whether the bar has a background.
    public enum Style: UInt, Sendable { case `default`, prominent, minimal }

    /// The images in the field.
    public enum Icon: Int, Sendable { case search, clear, bookmark, resultsList }

    private static let rowHeight: CGFloat = 56
    private static let scopeHeight: CGFloat = 44
    private static let margin: CGFloat = 8

    /// Hears of what the user does.
    open weak var delegate: (any UISearchBarDelegate)? { didSet { announceChange() } }

    /// The field.
    open private(set) var searchTextField = UISearchTextField()

    /// The text.
    open var text: String? {
        get { searchTextField.text }
        set {
            searchTextField.text = newValue
            searchController?.queryDidChange()
            setNeedsLayout()
            announceChange()
        }
    }

    /// What is shown while there is none.
    open var placeholder: String? {
        get { searchTextField.placeholder }
        set {
            searchTextField.placeholder = newValue
            announceChange()
        }
    }

    /// A line above the field.
    open var prompt: String? {
        didSet {
            heightDidChange()
            announceChange()
        }
    }

    /// Whether it responds.
    open var isEnabled: Bool {
        get { searchTextField.isEnabled }
        set {
            searchTextField.isEnabled = newValue
            scopes.isEnabled = newValue
            announceChange()
        }
    }

    /// Whether there is a button to cancel.
    open var showsCancelButton = false {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether an empty field has a button with a book.
    open var showsBookmarkButton = false {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether it has one for a list of results.
    open var showsSearchResultsButton = false {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether that looks chosen.
    open var isSearchResultsButtonSelected = false {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// The scopes.
    open var scopeButtonTitles: [String]? {
        didSet {
            showScopes()
            announceChange()
        }
    }

    /// The one that is picked.
    open var selectedScopeButtonIndex: Int {
        get { max(0, scopes.selectedSegmentIndex) }
        set {
            scopes.selectedSegmentIndex = newValue
            announceChange()
        }
    }

    /// Whether they are shown.
    open var showsScopeBar = false {
        didSet {
            heightDidChange()
            announceChange()
        }
    }

    /// Whether it has a background. In a navigation bar it never has.
    open var searchBarStyle = Style.default {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// Whether it is dark, whatever the screen is.
    open var barStyle = UIBarStyle.default {
        didSet {
            overrideUserInterfaceStyle = barStyle.interfaceStyle
            announceChange()
        }
    }

    /// The colour of the background.
    open var barTintColor: UIColor? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// An image in place of the background. An empty one makes the bar clear.
    open var backgroundImage: UIImage? {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }

    /// A hint. The background is as opaque as its colour.
    open var isTranslucent = true { didSet { announceChange() } }

    /// Where it lies.
    open var barPosition: UIBarPosition { .top }

    /// As for a text field.
    open var autocapitalizationType: UITextAutocapitalizationType {
        get { searchTextField.autocapitalizationType }
        set {
            searchTextField.autocapitalizationType = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var autocorrectionType: UITextAutocorrectionType {
        get { searchTextField.autocorrectionType }
        set {
            searchTextField.autocorrectionType = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var spellCheckingType: UITextSpellCheckingType {
        get { searchTextField.spellCheckingType }
        set {
            searchTextField.spellCheckingType = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var keyboardType: UIKeyboardType {
        get { searchTextField.keyboardType }
        set {
            searchTextField.keyboardType = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var keyboardAppearance: UIKeyboardAppearance {
        get { searchTextField.keyboardAppearance }
        set {
            searchTextField.keyboardAppearance = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var returnKeyType: UIReturnKeyType {
        get { searchTextField.returnKeyType }
        set {
            searchTextField.returnKeyType = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var enablesReturnKeyAutomatically: Bool {
        get { searchTextField.enablesReturnKeyAutomatically }
        set {
            searchTextField.enablesReturnKeyAutomatically = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var isSecureTextEntry: Bool {
        get { searchTextField.isSecureTextEntry }
        set {
            searchTextField.isSecureTextEntry = newValue
            announceChange()
        }
    }

    /// As for a text field.
    open var textContentType: UITextContentType! {
        get { searchTextField.textContentType }
        set {
            searchTextField.textContentType = newValue
            announceChange()
        }
    }

    final weak var searchController: UISearchController?
    final weak var navigationItem: UINavigationItem?
    final var looks = Looks() { didSet { setNeedsLayout() } }

    private let background = BarBackground(lineAt: .maxYEdge)
    private let promptLabel = UILabel()
    private let scopes = UISegmentedControl()
    private let cancelButton = UIButton(type: .system)
    private let extraButton = UIButton(type: .system)
    private lazy var listener = FieldListener(bar: self)

    /// Makes an empty bar.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Shows or hides the button to cancel.
    open func setShowsCancelButton(_ showsCancelButton: Bool, animated: Bool) {
        if animated { layoutIfNeeded() }
        self.showsCancelButton = showsCancelButton
        rearrange(animated: animated)
    }

    /// Shows or hides the scopes.
    open func setShowsScope(_ show: Bool, animated: Bool) {
        showsScopeBar = show
        (superview ?? self).rearrange(animated: animated)
    }

    /// Sets one of the images in the field. The clear button keeps its own.
    open func setImage(_ iconImage: UIImage?, for icon: Icon, state: UIControl.State) {
        looks[.icon, state, variant: icon.rawValue] = iconImage
    }

    /// Returns that.
    open func image(for icon: Icon, state: UIControl.State) -> UIImage? { looks[.icon, state, variant: icon.rawValue] }

    /// Sets an image in place of the background.
    open func setBackgroundImage(_ backgroundImage: UIImage?, for barPosition: UIBarPosition, barMetrics: UIBarMetrics)
    { if barMetrics == .default { self.backgroundImage = backgroundImage } }

    /// Sets an image behind the field's text.
    open func setSearchFieldBackgroundImage(_ backgroundImage: UIImage?, for state: UIControl.State) {
        looks[.fieldBackground, state] = backgroundImage
    }

    /// Sets the font and the colour of the scopes' titles.
    open func setScopeBarButtonTitleTextAttributes(
        _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
    ) { scopes.setTitleTextAttributes(attributes, for: state) }

    open override var inputAccessoryView: UIView? {
        get { searchTextField.ownInputAccessoryView }
        set { searchTextField.inputAccessoryView = newValue }
    }

    open override var isFirstResponder: Bool { searchTextField.isFirstResponder }
    open override var canBecomeFirstResponder: Bool { searchTextField.canBecomeFirstResponder }

    @discardableResult
    open override func becomeFirstResponder() -> Bool { searchTextField.becomeFirstResponder() }

    @discardableResult
    open override func resignFirstResponder() -> Bool { searchTextField.resignFirstResponder() }

    open override var intrinsicContentSize: CGSize {
        CGSize(
            width: Self.noIntrinsicMetric,
            height: promptHeight + (navigationItem == nil ? Self.rowHeight : 52) + (hasScopes ? Self.scopeHeight : 0))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: intrinsicContentSize.height)
    }

    open override func layoutSubviews() {
        let isBare = searchBarStyle == .minimal || superview is NavigationBarContent
        let appearance = UIBarAppearance()
        appearance.configureWithOpaqueBackground()
        background.show(
            isBare ? nil : appearance,
            .init(color: barTintColor, image: backgroundImage, shadowImage: backgroundImage.map { _ in UIImage() }),
            in: bounds)
        let (top, rest) = bounds.insetBy(dx: min(Self.margin, bounds.width / 2), dy: 0).divided(
            atDistance: promptHeight, from: .minYEdge)
        let (bottom, row) = rest.divided(atDistance: hasScopes ? Self.scopeHeight : 0, from: .maxYEdge)
        promptLabel.text = prompt
        promptLabel.frame = top
        scopes.isHidden = !hasScopes
        scopes.frame = CGRect(x: bottom.minX, y: bottom.minY + 2, width: bottom.width, height: 32)
        let cancelWidth = cancelButton.intrinsicContentSize.width + 2 * Self.margin
        let field = row.divided(atDistance: showsCancelButton ? cancelWidth : 0, from: .maxXEdge).remainder
        searchTextField.frame = mirrored(field.insetBy(dx: 0, dy: max(0, (row.height - 36) / 2).rounded()))
        cancelButton.frame = mirrored(
            CGRect(x: field.maxX + Self.margin / 2, y: row.minY, width: cancelWidth, height: row.height))
        cancelButton.alpha = showsCancelButton ? 1 : 0
        showIcons()
    }

    func cancel() {
        delegate?.searchBarCancelButtonClicked(self)
        searchController?.isActive = false
    }

    private var hasScopes: Bool { showsScopeBar && scopes.numberOfSegments > 0 }
    private var promptHeight: CGFloat { prompt == nil ? 0 : NavigationBarContent.promptHeight }

    private func showIcons() {
        let usual =
            showsBookmarkButton
            ? "book" : isSearchResultsButtonSelected ? "list.bullet.circle.fill" : "list.bullet.circle"
        extraButton.setImage(
            image(for: showsBookmarkButton ? .bookmark : .resultsList, state: .normal) ?? .mark(usual), for: .normal)
        if let glass = image(for: .search, state: .normal) { searchTextField.glass.image = glass }
        if let image: UIImage = looks[.fieldBackground] { searchTextField.background = image }
        guard searchTextField.rightView == nil || searchTextField.rightView === extraButton else { return }
        let wanted = (showsBookmarkButton || showsSearchResultsButton) && !searchTextField.hasText ? extraButton : nil
        guard searchTextField.rightView !== wanted else { return }
        searchTextField.rightView = wanted
        searchTextField.rightViewMode = .always
    }

    private func showScopes() {
        let index = selectedScopeButtonIndex
        scopes.removeAllSegments()
        for title in scopeButtonTitles ?? [] { scopes.insertSegment(withTitle: title, at: .max, animated: false) }
        scopes.selectedSegmentIndex = index < scopes.numberOfSegments ? index : 0
        heightDidChange()
    }

    private func heightDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
        navigationItem?.bar?.itemDidChange()
    }

    private func setUp() {
        promptLabel.font = .systemFont(ofSize: 14)
        promptLabel.textAlignment = .center
        cancelButton.setTitle(Words.cancel, for: .normal)
        cancelButton.titleLabel?.font = .systemFont(ofSize: 17)
        extraButton.bounds.size = CGSize(width: 36, height: 36)
        extraButton.tintColor = .secondaryLabel
        for part in [background, promptLabel, searchTextField, cancelButton, scopes] { addPart(part) }
        searchTextField.delegate = listener
        on(.touchUpInside, of: cancelButton) { $0.cancel() }
        on(.touchUpInside, of: extraButton) { bar in
            if bar.showsBookmarkButton {
                bar.delegate?.searchBarBookmarkButtonClicked(bar)
            } else {
                bar.delegate?.searchBarResultsListButtonClicked(bar)
            }
        }
        on(.valueChanged, of: scopes) { bar in
            bar.delegate?.searchBar(bar, selectedScopeButtonIndexDidChange: bar.selectedScopeButtonIndex)
            bar.searchController?.queryDidChange()
        }
        on(.editingDidBegin, of: searchTextField) { bar in
            bar.searchController?.isActive = true
            bar.delegate?.searchBarTextDidBeginEditing(bar)
        }
        on(.editingChanged, of: searchTextField) { bar in
            bar.setNeedsLayout()
            bar.delegate?.searchBar(bar, textDidChange: bar.text ?? "")
            bar.searchController?.queryDidChange()
        }
        on(.editingDidEnd, of: searchTextField) { $0.delegate?.searchBarTextDidEndEditing($0) }
        on(.primaryActionTriggered, of: searchTextField) { bar in
            bar.delegate?.searchBarSearchButtonClicked(bar)
            if bar.searchController != nil { bar.resignFirstResponder() }
        }
    }

    private func on(_ event: UIControl.Event, of control: UIControl, do action: @escaping (UISearchBar) -> Void) {
        control.addAction(UIAction { [weak self] _ in self.map(action) }, for: event)
    }
}

/// Passes the field's questions on to the bar's delegate.
@MainActor
private final class FieldListener: UITextFieldDelegate {
    private weak var bar: UISearchBar?

    init(bar: UISearchBar) { self.bar = bar }

    func textFieldShouldBeginEditing(_: UITextField) -> Bool {
        bar.flatMap { $0.delegate?.searchBarShouldBeginEditing($0) } ?? true
    }

    func textFieldShouldEndEditing(_: UITextField) -> Bool {
        bar.flatMap { $0.delegate?.searchBarShouldEndEditing($0) } ?? true
    }

    func textField(_: UITextField, shouldChangeCharactersIn range: NSRange, replacementString text: String) -> Bool {
        bar.flatMap { $0.delegate?.searchBar($0, shouldChangeTextIn: range, replacementText: text) } ?? true
    }
}
