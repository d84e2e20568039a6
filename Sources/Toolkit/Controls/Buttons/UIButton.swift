/// A control with a title and an image side by side, which dim while it is pressed.
open class UIButton: UIControl {
    /// The default look of a button.
    public enum ButtonType: Sendable {
        /// A white title, and the image as it is.
        case custom
        /// The title and the image in the tint colour.
        case system

        /// A letter i in a circle, in the tint colour.
        case detailDisclosure, infoLight, infoDark
        /// A plus in a circle, in the tint colour.
        case contactAdd
        /// A grey cross in a circle.
        case close

        /// The older name of `system`.
        public static var roundedRect: Self { .system }
    }

    /// What a button is for, which gives a destructive one its red.
    public enum Role: Int, Sendable { case normal, primary, cancel, destructive }

    /// Returns the style of the pointer over a button, given what is proposed.
    public typealias PointerStyleProvider = (UIButton, UIPointerEffect, UIPointerShape) -> UIPointerStyle?

    /// What iOS gives a title that has neither an image nor insets: the room above and below it, and a least width.
    private static let titlePadding: CGFloat = 6
    private static let leastWidth: CGFloat = 30

    /// The default look of the button.
    open private(set) var buttonType = ButtonType.custom
    /// The view of the title, for setting its font.
    open var titleLabel: UILabel? { face?.title ?? label }
    /// The view of a configuration's subtitle.
    open var subtitleLabel: UILabel? { face?.subtitle }
    /// The view of the image.
    open var imageView: UIImageView? { face?.picture ?? picture }
    /// The whole look of the button. Titles and images that are set for a state take the place of its own.
    open var configuration: Configuration? {
        didSet {
            showState()
            announceChange()
        }
    }
    /// Called before the next frame whenever the state has changed.
    open var configurationUpdateHandler: ConfigurationUpdateHandler? {
        didSet {
            setNeedsUpdateConfiguration()
            announceChange()
        }
    }
    /// Whether a tap turns `isSelected` on and off, or with a menu picks one of its actions.
    open var changesSelectionAsPrimaryAction = false {
        didSet {
            buttonMenu?.showSelection()
            announceChange()
        }
    }

    /// A menu that a long press opens.
    open var menu: UIMenu? {
        get { buttonMenu?.menu }
        set {
            if newValue != nil || buttonMenu != nil { ownMenu.menu = newValue }
            announceChange()
        }
    }

    open override var showsMenuAsPrimaryAction: Bool {
        get { buttonMenu?.isPrimary ?? false }
        set {
            if newValue != showsMenuAsPrimaryAction { ownMenu.isPrimary = newValue }
            announceChange()
        }
    }

    /// The room around the title and image.
    open var contentEdgeInsets = UIEdgeInsets.zero {
        didSet {
            if contentEdgeInsets.isFinite { showState() } else { contentEdgeInsets = oldValue }
            announceChange()
        }
    }

    /// Shifts the title.
    open var titleEdgeInsets = UIEdgeInsets.zero {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// Shifts the image.
    open var imageEdgeInsets = UIEdgeInsets.zero {
        didSet {
            setNeedsLayout()
            announceChange()
        }
    }
    /// Whether the images dim while the button is pressed, unless they have their own for that.
    open var adjustsImageWhenHighlighted = true {
        didSet {
            showState()
            announceChange()
        }
    }
    /// The same while it is disabled.
    open var adjustsImageWhenDisabled = true {
        didSet {
            showState()
            announceChange()
        }
    }

    /// What it is for.
    open var role = Role.normal {
        didSet {
            if role == .destructive { tintColor = .systemRed }
            announceChange()
        }
    }

    /// Whether `updateConfiguration()` is called whenever the state has changed.
    open var automaticallyUpdatesConfiguration = true { didSet { announceChange() } }

    /// The order of the menu, which here is always as it was given.
    open var preferredMenuElementOrder = UIContextMenuConfiguration.ElementOrder.automatic {
        didSet { announceChange() }
    }

    /// Whether it would behave as on a Mac. It never does.
    open var preferredBehavioralStyle = UIBehavioralStyle.automatic { didSet { announceChange() } }

    /// Always that of an iPad.
    open var behavioralStyle: UIBehavioralStyle { .pad }

    /// Whether its menu is open.
    open var isHeld: Bool { buttonMenu?.isOpen == true }

    /// Whether a pointer is over it. That is followed while `isPointerInteractionEnabled` is on.
    open var isHovered: Bool { isPointerInteractionEnabled && pointer.isInside }

    /// Whether it responds to a pointer over it.
    open var isPointerInteractionEnabled = false {
        didSet {
            pointer.setActive(isPointerInteractionEnabled)
            announceChange()
        }
    }

    /// Supplies the style of that pointer.
    open var pointerStyleProvider: PointerStyleProvider? {
        didSet {
            if pointerStyleProvider != nil { isPointerInteractionEnabled = true }
            announceChange()
        }
    }

    private let label = UILabel()
    private let picture = UIImageView()
    private let backdrop = UIImageView()
    private var face: ButtonFace?
    /// What lies behind the title of a system button that is selected.
    private var plate: UIView?
    /// False in a bar, which marks a selected item in its own way.
    final var marksSelection = true
    private var needsUpdatingConfiguration = false
    private var titles: [State: String] = [:]
    private var styledTitles: [State: NSAttributedString] = [:]
    private var buttonMenu: ButtonMenu?

    private var images: [State: UIImage] = [:]
    private lazy var pointer = ButtonPointer(of: self)

    /// Makes a custom button.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes a button with a zero frame, and with the title and closure of `primaryAction`.
    public convenience init(type: ButtonType, primaryAction: UIAction? = nil) {
        self.init(frame: .zero)
        adopt(type)
        primaryAction.map(adopt(primaryAction:))
    }

    /// Makes a system button with the title, image and closure of an action.
    public convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }

    /// Makes a button from a configuration, and with the title, image and closure of `primaryAction`.
    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system)
        var configuration = configuration
        if let primaryAction {
            if !primaryAction.title.isEmpty { configuration.title = primaryAction.title }
            configuration.image = primaryAction.image ?? configuration.image
            addAction(primaryAction, for: .primaryActionTriggered)
        }
        self.configuration = configuration
        showState()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        adopt(coder.argument(ButtonType.self) ?? .custom)
        guard coder.decode(self) else { return nil }
    }

    /// Sets the title for a state. States without one use the normal state's.
    open func setTitle(_ title: String?, for state: State) {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.setTitle(title, for: state) } }

        titles[state] = title
        stateDidChange()
    }

    /// Sets a title with attributes for a state. It is shown in place of any plain one.
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        styledTitles[state] = title.map { NSAttributedString(attributedString: $0) }
        stateDidChange()
    }

    /// Returns the title with attributes for a state.
    open func attributedTitle(for state: State) -> NSAttributedString? { Self.value(in: styledTitles, for: state) }
    /// The title with attributes that is shown.
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }

    /// Sets the colour of the title for a state.
    open func setTitleColor(_ color: UIColor?, for state: State) {
        looks[.titleColor, state] = color
    }

    /// Sets the image for a state.
    open func setImage(_ image: UIImage?, for state: State) {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.setImage(image, for: state) } }

        images[state] = image
        stateDidChange()
    }

    /// Sets the image that is stretched behind the content for a state.
    open func setBackgroundImage(_ image: UIImage?, for state: State) {
        looks[.background, state] = image
    }

    /// Returns the title for a state.
    open func title(for state: State) -> String? { Self.value(in: titles, for: state) }

    /// Returns the colour of the title for a state.
    open func titleColor(for state: State) -> UIColor? {
        looks.shown(.titleColor, state) ?? (buttonType != .custom ? tintColor : .white)
    }

    /// Returns the image for a state.
    open func image(for state: State) -> UIImage? { Self.value(in: images, for: state) }

    /// The title that is shown.
    open var currentTitle: String? { title(for: state) }
    /// The image that is shown.
    open var currentImage: UIImage? { image(for: state) }
    /// The colour of the title that is shown.
    open var currentTitleColor: UIColor { titleColor(for: state) ?? .white }
    /// The background that is shown.
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    /// Returns the background for a state.
    open func backgroundImage(for state: State) -> UIImage? { looks.shown(.background, state) }

    /// Returns a system button with an image, which calls a method.
    open class func systemButton(with image: UIImage, target: Any?, action: Selector?) -> Self {
        let button = instantiate(frame: .zero) as! Self
        button.adopt(.system)
        button.setImage(image, for: .normal)
        if let action { button.addTarget(target, action: action, for: .touchUpInside) }
        return button
    }

    /// Sets the colour of the title's shadow for a state.
    open func setTitleShadowColor(_ color: UIColor?, for state: State) { looks[.titleShadowColor, state] = color }

    /// Returns that.
    open func titleShadowColor(for state: State) -> UIColor? { looks.shown(.titleShadowColor, state) }

    /// The one that is shown.
    open var currentTitleShadowColor: UIColor? { titleShadowColor(for: state) }

    /// Sets the look of an image that is a symbol, for a state.
    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        looks[.symbolConfiguration, state] = configuration
    }

    /// Returns that.
    open func preferredSymbolConfigurationForImage(in state: State) -> UIImage.SymbolConfiguration? {
        looks.shown(.symbolConfiguration, state)
    }

    /// The one that is shown.
    open var currentPreferredSymbolConfiguration: UIImage.SymbolConfiguration? {
        preferredSymbolConfigurationForImage(in: state)
    }

    /// Returns where the background lies.
    open func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }

    /// Returns the room for the title and the image.
    open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: contentEdgeInsets) }

    /// Returns where the title lies in that room.
    open func titleRect(forContentRect contentRect: CGRect) -> CGRect {
        placeParts(in: contentRect.inset(by: titleEdgeInsets)).title
    }

    /// Returns where the image lies in it.
    open func imageRect(forContentRect contentRect: CGRect) -> CGRect {
        placeParts(in: contentRect.inset(by: imageEdgeInsets)).image
    }

    /// Asks for `updateConfiguration()` before the next frame.
    open func setNeedsUpdateConfiguration() {
        needsUpdatingConfiguration = true
        setNeedsLayout()
    }

    /// Changes the configuration to suit the state; by default, through `configurationUpdateHandler`.
    open func updateConfiguration() { configurationUpdateHandler?(self) }

    open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

    open override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        face == nil ? super.point(inside: point, with: event) : isInFingerSizedBounds(point)
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if isTouchInside, togglesOnTap { isSelected.toggle() }
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        updateConfigurationIfNeeded()
        if let face { return face.sizeThatFits(size) }
        let (image, text) = partSizes
        let insets = contentEdgeInsets
        var content = CGSize(width: image.width + text.width, height: max(image.height, text.height))
        if content == .zero, let background = currentBackgroundImage { return background.size }
        if image == .zero, insets == .zero {
            let line = max(text.height, label.font.lineHeight.rounded(.up))
            content = CGSize(width: max(Self.leastWidth, text.width), height: line + 2 * Self.titlePadding)
        }
        let background = currentBackgroundImage?.size ?? .zero
        return CGSize(
            width: max(background.width, content.width + insets.left + insets.right),
            height: max(background.height, content.height + insets.top + insets.bottom))
    }

    open override func layoutSubviews() {
        updateConfigurationIfNeeded()
        face?.frame = bounds
        face?.alignment = contentHorizontalAlignment
        backdrop.frame = backgroundRect(forBounds: bounds)
        let room = contentRect(forBounds: bounds)
        picture.frame = imageRect(forContentRect: room)
        label.frame = titleRect(forContentRect: room)
        plate?.frame = CGRect(
            center: label.frame.middle, size: CGSize(width: label.frame.width + 10, height: partSizes.text.height + 4))
    }

    open override func tintColorDidChange() { stateDidChange() }

    open override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        !isRivalTap(recognizer)
    }

    open override func accessibilityActivate() -> Bool {
        // A simulated tap would be lost while the screen moves, but only a tap can open a menu.
        guard buttonMenu?.opensOnTap != true else { return false }
        if changesSelectionAsPrimaryAction { isSelected.toggle() }
        for events in [.touchDown, eventsOnLiftingInside] { sendActions(for: events) }
        return true
    }

    override func adjustFonts() { showState() }

    private var ownMenu: ButtonMenu {
        let interaction = buttonMenu ?? ButtonMenu()
        buttonMenu = interaction
        addInteraction(interaction)
        return interaction
    }

    private var togglesOnTap: Bool {
        changesSelectionAsPrimaryAction && buttonMenu?.opensOnTap != true
    }

    override func adopt(primaryAction action: UIAction) {
        setTitle(action.title, for: .normal)
        setImage(action.image, for: .normal)
        super.adopt(primaryAction: action)
    }

    override var eventsOnLiftingInside: Event { [.touchUpInside, .primaryActionTriggered] }

    override func stateDidChange() {
        if automaticallyUpdatesConfiguration { needsUpdatingConfiguration = true }
        showState()
    }

    private func updateConfigurationIfNeeded() {
        guard needsUpdatingConfiguration else { return }
        needsUpdatingConfiguration = false
        updateConfiguration()
    }

    private func showState() {
        if (face == nil) != (configuration == nil) {
            for part in [label, picture, backdrop] { part.isHidden = configuration != nil }
        }
        if let configuration { show(configuration) } else { showParts() }
        showPlate()
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func show(_ configuration: Configuration) {
        let face = face ?? ButtonFace()
        if face.superview == nil {
            addPart(face)
            sendSubviewToBack(face)
        }
        self.face = face
        var shown = configuration
        if let currentTitle { shown.title = currentTitle }
        shown.image = currentImage ?? shown.image
        shown.preferredSymbolConfigurationForImage =
            shown.preferredSymbolConfigurationForImage ?? currentPreferredSymbolConfiguration
        face.show(shown, in: state, tint: tintColor)
    }

    private func showParts() {
        face.take()?.removeFromSuperview()
        let styledTitle = currentAttributedTitle?.styledText
        label.text = styledTitle?.string ?? currentTitle
        label.textColor = showsPlate && !looks.has(.titleColor, state) ? .white : titleColor(for: state)
        label.shadowColor = currentTitleShadowColor ?? label.shadowColor
        picture.preferredSymbolConfiguration =
            currentPreferredSymbolConfiguration ?? picture.preferredSymbolConfiguration
        if let styledTitle { label.shown.content = styledTitle }
        let isTinted =
            buttonType != .custom && currentImage?.renderingMode == .automatic && currentImage?.isSymbolImage == false
        picture.image = isTinted ? currentImage?.withRenderingMode(.alwaysTemplate) : currentImage
        backdrop.image = looks.shown(.background, state)
        let isDimmed = isHighlighted || !isEnabled
        label.alpha = isDimmed && !looks.has(.titleColor, state) ? 0.4 : 1
        let dimsImages = isEnabled ? isHighlighted && adjustsImageWhenHighlighted : adjustsImageWhenDisabled
        backdrop.alpha = dimsImages && !looks.has(.background, state) ? 0.7 : 1
        picture.alpha = dimsImages && images[state] == nil ? 0.4 : 1
    }

    private var showsPlate: Bool {
        buttonType == .system && marksSelection && isSelected && configuration == nil && currentTitle?.isEmpty == false
    }

    private func showPlate() {
        guard showsPlate else {
            plate.take()?.removeFromSuperview()
            return
        }
        let plate = plate ?? UIView()
        self.plate = plate
        plate.isUserInteractionEnabled = false
        plate.layer.cornerRadius = 4
        plate.backgroundColor = tintColor
        plate.alpha = isHighlighted || !isEnabled ? 0.4 : 1
        if plate.superview == nil { insertSubview(plate, belowSubview: label) }
    }

    private func placeParts(in room: CGRect) -> (image: CGRect, title: CGRect) {
        let (image, text) = partSizes
        let imageSize = CGSize(
            width: min(image.width, room.width),
            height: contentVerticalAlignment == .fill ? room.height : min(image.height, room.height))
        let textWidth = max(0, min(text.width, room.width - imageSize.width))
        let spare = room.width - (imageSize.width + textWidth)
        let share = contentHorizontalAlignment.share(readsFromRight: readsFromRight)
        let left = room.minX + spare * (readsFromRight ? 1 - share : share)
        let down: CGFloat = contentVerticalAlignment == .top ? 0 : contentVerticalAlignment == .bottom ? 1 : 0.5
        // A label centres its lines, however many they turn out to be.
        let fitted = down == 0.5 ? room.height : min(text.height, room.height)
        // A first line is never cut, even if the insets leave it too little room.
        let textHeight = max(fitted, min(text.height, label.font.lineHeight.rounded(.up)))
        let imageOrigin = CGPoint(
            x: readsFromRight ? left + textWidth : left, y: room.minY + (room.height - imageSize.height) * down)
        return (
            CGRect(origin: imageOrigin, size: imageSize),
            CGRect(
                x: readsFromRight ? left : left + imageSize.width,
                y: room.minY + (room.height - textHeight) * down, width: textWidth, height: textHeight)
        )
    }

    private var partSizes: (image: CGSize, text: CGSize) { (picture.sizeThatFits(.zero), label.sizeThatFits(.zero)) }

    private static func value<Value>(in values: [State: Value], for state: State) -> Value? {
        values[state] ?? values[state.intersection(.selected)] ?? values[.normal]
    }

    private func adopt(_ type: ButtonType) {
        buttonType = type
        guard type != .custom else { return }
        label.font = .systemFont(ofSize: 15)
        guard type != .system else { return }
        let symbol = type == .close ? "xmark.circle.fill" : type == .contactAdd ? "plus.circle" : "info.circle"
        setImage(UIImage(systemName: symbol), for: .normal)
        if type == .close { tintColor = .systemGray2 }
    }

    private func setUp() {
        label.font = .systemFont(ofSize: UIFont.buttonFontSize)
        label.lineBreakMode = .byTruncatingMiddle
        label.textAlignment = .center
        picture.contentMode = .scaleAspectFit
        addSubview(backdrop)
        addSubview(picture)
        addSubview(label)
    }
}

extension UIButton: BaselineProviding {
    var baselines: (share: CGFloat, first: CGFloat, last: CGFloat) { (face?.title ?? label).baselines }
}
