import FingertipCollections

/// A rectangle that shows something, holds other views and gets touches.
@MainActor @preconcurrency
open class UIView: UIResponder, CALayerDelegate, @preconcurrency NSCoding {
    /// The class of the layer that a view of this class is given.
    open class var layerClass: AnyClass { CALayer.self }

    /// What the view shows on the screen.
    open var layer: CALayer { ownLayer }
    /// The view that holds this one.
    open internal(set) weak var superview: UIView?
    /// The views in this one, back to front.
    open var subviews: [UIView] { subviewList.read() }
    /// A number by which `viewWithTag(_:)` finds the view.
    open var tag = 0 { didSet { announceChange() } }
    /// Whether the view and its subviews get touches.
    open var isUserInteractionEnabled = true { didSet { announceChange() } }
    /// Whether the view gets more than the first finger.
    open var isMultipleTouchEnabled = false { didSet { announceChange() } }
    /// Whether the view gets a touch only while no other view has one, and then keeps the others from having any.
    open var isExclusiveTouch = false { didSet { announceChange() } }
    /// Whether the view takes or shows a secret, as a keypad for a PIN does. UIKit has no such property.
    ///
    /// Touches on it, and keys while the focus is in it, stay out of traces and logs. It is blank in videos and
    /// screenshots, and a screen reader is not told the text of its labels and fields.
    open var holdsSecret = false { didSet { announceChange() } }
    /// How the view follows when its superview is resized.
    open var autoresizingMask: AutoresizingMask = [] { didSet { announceChange() } }
    /// Whether resizing the view applies its subviews' masks.
    open var autoresizesSubviews = true { didSet { announceChange() } }
    /// Whether the view keeps its colours while the screen's are inverted, which here they never are.
    open var accessibilityIgnoresInvertColors = false { didSet { announceChange() } }
    /// A hint that changes nothing here: what hides what is worked out from colours and images.
    open var isOpaque = true { didSet { announceChange() } }

    private let ownLayer: CALayer
    final var subviewList = OrderedObjects<UIView>()
    /// The superview's window, kept so that asking for it takes no walk up the tree.
    final weak var enclosingWindow: UIWindow?
    final var recognizers = OrderedObjects<UIGestureRecognizer>()
    final var interactionList: [any UIInteraction] = []
    final weak var controller: UIViewController?
    package internal(set) final var traits = Environment.current.traits
    final var dynamicBackground: UIColor?
    final var layoutState: ViewLayout?
    final var insetState: ViewInsets?
    final var screenState: ScreenLife.State?
    /// Whether it is a piece of one of our own views, and so reads the way that its superview does.
    final var isPart = false

    final var ownTintColor: UIColor?
    final var ownTintAdjustment = TintAdjustmentMode.automatic
    final var rareState: RareViewState?

    /// Makes a view with a frame in its future superview.
    public init(frame: CGRect) {
        MainThread.require(for: "\(Self.self).init(frame:)")
        ownLayer = Self.makeLayer()
        super.init()
        setUp(frame: frame)
    }

    /// Makes a view with a zero frame.
    public override convenience init() { self.init(frame: .zero) }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        ownLayer = Self.makeLayer()
        super.init()
        setUp(frame: .zero)
        guard coder.decode(self) else { return nil }
    }

    /// Its class, its frame, and whatever may keep it from being seen or touched. The text of a secret is left out.
    open override var description: String { MainThread.isCurrent ? onMainThread { $0.summary } : super.description }

    /// The description of the view and of all views in it, a line each.
    open var recursiveDescription: String { summaryOfTree }

    /// Warns: views and controllers have no archives.
    open func encode(with coder: NSCoder) { coder.refuse(Self.self) }

    deinit { ownLayer.owner = nil }

    open override var next: UIResponder? { controller ?? superview }

    // MARK: Geometry

    /// The size, and the coordinates of the top left corner as subviews see it.
    open var bounds: CGRect {
        get { layer.bounds }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.bounds = newValue } }
            layer.bounds = newValue
            if layoutState?.followsScrolling == true { layoutState?.setNeedsRefresh() }
            announceChange()
        }
    }

    /// Where the layer's anchor point lies in the superview.
    open var center: CGPoint {
        get { layer.position }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.center = newValue } }
            defer { announceChange() }
            guard newValue != layer.position else { return }
            layer.position = newValue
            frameDidChange(isResized: false)
        }
    }

    /// The point of the view, in fractions of its size, that lies at `center` and about which it is transformed.
    open var anchorPoint: CGPoint {
        get { layer.anchorPoint }
        set {
            layer.anchorPoint = newValue
            announceChange()
        }
    }

    /// The transform about the layer's anchor point.
    open var transform: CGAffineTransform {
        get { layer.affineTransform() }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.transform = newValue } }
            layer.setAffineTransform(newValue)
            announceChange()
        }
    }

    /// The transform in space, of which `transform` is the flat part.
    open var transform3D: CATransform3D {
        get { layer.transform }
        set {
            layer.transform = newValue
            announceChange()
        }
    }

    /// The upright rectangle that the view takes up in its superview.
    open var frame: CGRect {
        get { layer.frame }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.frame = newValue } }
            defer { announceChange() }
            guard let (size, position) = layer.geometry(forFrame: newValue) else { return }
            if size != bounds.size { bounds.size = size }
            center = position
        }
    }

    /// Converts a point from another view's coordinates, or for nil from the window's.
    open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        layer.convert(point, from: (view ?? window)?.layer)
    }

    /// Converts a point to another view's coordinates, or for nil to the window's.
    open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        layer.convert(point, to: (view ?? window)?.layer)
    }

    /// Returns the upright rectangle that holds one from another view, or for nil from the window.
    open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        layer.convert(rect, from: (view ?? window)?.layer)
    }

    /// Returns the upright rectangle in another view, or for nil in the window, that holds one of ours.
    open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: (view ?? window)?.layer) }

    // MARK: Appearance

    /// The colour behind what the view draws.
    open var backgroundColor: UIColor? {
        get {
            // The layer's colour may have been set past the view.
            if let dynamicBackground, dynamicBackground.cgColor(for: traits) == layer.backgroundColor {
                return dynamicBackground
            }
            return layer.backgroundColor.map(UIColor.init)
        }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.backgroundColor = newValue } }
            dynamicBackground = newValue?.isDynamic == true ? newValue : nil
            layer.backgroundColor = newValue?.cgColor(for: traits)
            announceChange()
        }
    }

    /// How opaque the view and its subviews are as a whole.
    open var alpha: CGFloat {
        get { layer.alpha }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.alpha = newValue } }
            layer.alpha = newValue
            announceChange()
        }
    }

    /// Whether the view and its subviews are neither shown nor touched.
    open var isHidden: Bool {
        get { layer.isHidden }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.isHidden = newValue } }
            defer { announceChange() }
            guard newValue != layer.isHidden else { return }
            layer.isHidden = newValue
            if layoutState != nil { (superview as? UIStackView)?.visibilityDidChange(of: self) }
        }
    }

    /// Whether subviews are cut off at the bounds.
    open var clipsToBounds: Bool {
        get { layer.masksToBounds }
        set {
            layer.masksToBounds = newValue
            announceChange()
        }
    }

    /// A view, in this one's coordinates, whose opacity says how much of this one shows.
    open var mask: UIView? {
        didSet {
            layer.mask = mask?.layer
            announceChange()
        }
    }

    /// How an image is placed in the bounds. A view that draws is drawn again on resizing in every mode.
    open var contentMode = ContentMode.scaleToFill {
        didSet {
            layer.setGravity(contentMode.gravity)
            announceChange()
        }
    }

    /// The colour of controls in this view; if not set, the superview's.
    open var tintColor: UIColor! {
        get { resolvedTintColor }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.tintColor = newValue } }
            ownTintColor = newValue
            announceTintColor()
            announceChange()
        }
    }

    /// Whether the tint colour is greyed; if not set, as in the superview.
    open var tintAdjustmentMode: TintAdjustmentMode {
        get { ownTintAdjustment == .automatic ? superview?.tintAdjustmentMode ?? .normal : ownTintAdjustment }
        set {
            ownTintAdjustment = newValue
            forEachInSubtree { view in
                view.refreshTintTrait()
                view.tintColorDidChange()
            }
            announceChange()
        }
    }

    /// The tint colour changed, or may have.
    open func tintColorDidChange() {}

    // MARK: Traits

    /// The view's surroundings: light or dark, roomy or not.
    open var traitCollection: UITraitCollection { UITraitCollection(traits) }

    /// The traits have changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// The appearance of the view and all in it, whatever its surroundings have.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { traitOverrides.userInterfaceStyle }
        set {
            traitOverrides.userInterfaceStyle = newValue
            announceChange()
        }
    }

    /// Whether the view's content is mirrored for a language that reads from the right.
    open var semanticContentAttribute: UISemanticContentAttribute {
        get { traitSettings?.semantics ?? .unspecified }
        set {
            ownTraitSettings.semantics = newValue
            directionDidChange()
            announceChange()
        }
    }

    /// Traits that the view and all in it have, whatever its surroundings have.
    open var traitOverrides: UITraitOverrides {
        get { traitSettings?.overrides ?? UITraitOverrides() }
        set {
            ownTraitSettings.overrides = newValue
            refreshTraits()
            announceChange()
        }
    }

    /// The way in which the view's content is laid out, and in which its constraints' leading and trailing count.
    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        readsFromRight ? .rightToLeft : .leftToRight
    }

    /// Returns the way in which a view with an attribute reads, in an app that reads a given way.
    open class func userInterfaceLayoutDirection(
        for attribute: UISemanticContentAttribute, relativeTo layoutDirection: UIUserInterfaceLayoutDirection
    ) -> UIUserInterfaceLayoutDirection {
        attribute == .unspecified ? layoutDirection : attribute == .forceRightToLeft ? .rightToLeft : .leftToRight
    }

    /// Returns the way in which a view with an attribute reads.
    open class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
    {
        userInterfaceLayoutDirection(
            for: attribute, relativeTo: UIScreen.main.readsFromRight ? .rightToLeft : .leftToRight)
    }

    /// The least size of text in the view, whatever the user wants.
    open var minimumContentSizeCategory: UIContentSizeCategory? {
        get { traitSettings?.leastContentSize }
        set {
            ownTraitSettings.leastContentSize = newValue
            refreshTraits()
            announceChange()
        }
    }

    /// The greatest.
    open var maximumContentSizeCategory: UIContentSizeCategory? {
        get { traitSettings?.greatestContentSize }
        set {
            ownTraitSettings.greatestContentSize = newValue
            refreshTraits()
            announceChange()
        }
    }

    /// Brings the traits up to date.
    open func updateTraitsIfNeeded() { refreshTraits() }

    // MARK: Drawing

    /// Whether the area to draw starts out transparent. If not, `draw(_:)` adds to what it drew before, except that
    /// a change of size or scale starts afresh.
    open var clearsContextBeforeDrawing: Bool {
        get { layer.clearsBeforeDrawing }
        set {
            layer.clearsBeforeDrawing = newValue
            announceChange()
        }
    }

    /// Pixels per point of what the view draws. Until it is set, it follows the screen.
    open var contentScaleFactor: CGFloat {
        get { layer.contentsScale }
        set {
            layer.contentsScale = newValue
            announceChange()
        }
    }

    /// Draws `rect` of the view into `UIGraphicsGetCurrentContext()`.
    open func draw(_ rect: CGRect) {}

    /// Calls `draw(_:)` for the view's own layer.
    open func draw(_ layer: CALayer, in ctx: CGContext) { if layer === self.layer { drawLayer(in: ctx) } }

    /// Has the layer draw. Override it to give the layer its `contents` in another way.
    open func display(_ layer: CALayer) { layer.drawAll() }

    /// Returns what a layer does when a property changes outside an animation block: by default, nothing of the view's.
    open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }

    /// Called before the layer is drawn.
    open func layerWillDraw(_ layer: CALayer) {}

    /// Asks for `draw(_:)` before the next frame.
    open func setNeedsDisplay() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.setNeedsDisplay() } }
        layer.setNeedsDisplay()
    }

    /// Asks for part of the view to be drawn again.
    open func setNeedsDisplay(_ rect: CGRect) { layer.setNeedsDisplay(rect) }

    /// Draws the view and its subviews, up to date, to fill `rect` of the current context; false if there is none.
    @discardableResult
    open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
        guard let context = UIGraphicsGetCurrentContext() else { return false }
        context.saveGState()
        context.concatenate(CGAffineTransform(mapping: bounds, onto: rect))
        layer.render(in: context)
        context.restoreGState()
        return true
    }

    /// Returns a view that shows a still picture of this one, or nil if it is empty or has too many pixels.
    open func snapshotView(afterScreenUpdates: Bool) -> UIView? {
        let picture = UIGraphicsImageRenderer(bounds: bounds).image { layer.render(in: $0.cgContext) }
        guard let image = picture.cgImage else { return nil }
        let snapshot = UIView(frame: CGRect(origin: .zero, size: bounds.size))
        snapshot.layer.contents = image
        return snapshot
    }

    /// Returns a view that shows a still picture of a part of this one, and whose edges keep their size.
    open func resizableSnapshotView(
        from rect: CGRect, afterScreenUpdates afterUpdates: Bool, withCapInsets capInsets: UIEdgeInsets
    ) -> UIView? {
        let picture = UIGraphicsImageRenderer(bounds: rect).image { layer.render(in: $0.cgContext) }
        return picture.cgImage == nil
            ? nil : UIImageView(image: picture.resizableImage(withCapInsets: capInsets, resizingMode: .stretch))
    }

    // MARK: Layout

    /// What of the view bars cover. The window's decorations lie outside it.
    open var safeAreaInsets: UIEdgeInsets { insetState?.safeArea ?? .zero }

    /// The safe area has changed.
    open func safeAreaInsetsDidChange() {}

    /// The room to leave around the view's content.
    open var layoutMargins: UIEdgeInsets {
        get { resolvedMargins }
        set {
            if newValue.isFinite { changeInsets { $0.ownMargins = .fixed(newValue) } }
            announceChange()
        }
    }

    /// The margins, with sides that follow the direction of reading.
    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(layoutMargins, isMirrored: readsFromRight) }
        set {
            if newValue.resolved(isMirrored: false).isFinite { changeInsets { $0.ownMargins = .directed(newValue) } }
            announceChange()
        }
    }

    /// Whether the safe area adds to the margins.
    open var insetsLayoutMarginsFromSafeArea: Bool {
        get { insetState?.addsSafeAreaToMargins ?? true }
        set {
            changeInsets { $0.addsSafeAreaToMargins = newValue }
            announceChange()
        }
    }

    /// Whether the margins grow to keep clear of the superview's.
    open var preservesSuperviewLayoutMargins: Bool {
        get { insetState?.preservesSuperviewMargins ?? false }
        set {
            changeInsets { $0.preservesSuperviewMargins = newValue }
            announceChange()
        }
    }

    /// What lies within the margins.
    open var layoutMarginsGuide: UILayoutGuide { layout.guide(for: .margins) }
    /// What no bar covers.
    open var safeAreaLayoutGuide: UILayoutGuide { layout.guide(for: .safeArea) }
    /// What lies within the margins, but no wider than is easy to read.
    open var readableContentGuide: UILayoutGuide { layout.guide(for: .readableContent) }
    /// What the on-screen keyboard covers.
    open var keyboardLayoutGuide: UIKeyboardLayoutGuide { layout.guide(for: .keyboard) as! UIKeyboardLayoutGuide }

    /// The margins have changed.
    open func layoutMarginsDidChange() {}

    /// Places the subviews. It runs before a frame if the bounds or the subviews changed.
    open func layoutSubviews() {}

    /// Calls `layoutSubviews()` for the view's own layer.
    open func layoutSublayers(of layer: CALayer) { if layer === self.layer { layOutLayer() } }

    /// Asks for `layoutSubviews()` before the next frame.
    open func setNeedsLayout() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.setNeedsLayout() } }
        layer.setNeedsLayout()
    }

    /// Lays out this view and those in it now, where they need it.
    open func layoutIfNeeded() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.layoutIfNeeded() } }

        // Constraints around the view may be about to change its size.
        if let engine = layoutState?.home, engine.needsUpdate { engine.host.layer.layoutIfNeeded() }
        layer.layoutIfNeeded()
    }

    /// Returns the size that suits the view's contents, given the room.
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

    /// Resizes the view to suit its contents, keeping its top left corner.
    open func sizeToFit() {
        let size = sizeThatFits(bounds.size)
        guard !transform.isIdentity else {
            frame.size = size
            return
        }
        // What fits is the view before its transform.
        let corner = frame.origin
        bounds.size = size
        center = center + corner - frame.origin
    }

    /// Brings what the view shows up to date with your model. It runs before `layoutSubviews()`, if it was asked for.
    open func updateProperties() {}

    /// Asks for `updateProperties()` before the next frame.
    open func setNeedsUpdateProperties() {
        rare.needsUpdatingProperties = true
        setNeedsLayout()
    }

    /// Calls `updateProperties()` now, if it is due.
    open func updatePropertiesIfNeeded() {
        guard rareState?.needsUpdatingProperties == true else { return }
        rare.needsUpdatingProperties = false
        controller?.updateProperties()
        updateProperties()
    }

    // MARK: Constraints

    /// Whether the frame places the view. Turn it off for a view that constraints are to place.
    open var translatesAutoresizingMaskIntoConstraints: Bool {
        get { layoutState?.isPlacedByFrame ?? true }
        set {
            if newValue != translatesAutoresizingMaskIntoConstraints { layout.isPlacedByFrame = newValue }
            announceChange()
        }
    }

    /// The size that the view's content would like, with `noIntrinsicMetric` where it has no wish.
    open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

    /// Has `intrinsicContentSize` asked again before the next frame.
    open func invalidateIntrinsicContentSize() { layoutState?.setNeedsRefresh() }

    /// Returns how hard the view resists growing past its intrinsic size.
    open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        layoutState?.hugging[axis] ?? .defaultLow
    }

    /// Returns how hard the view resists shrinking below its intrinsic size.
    open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        layoutState?.compressionResistance[axis] ?? .defaultHigh
    }

    /// The view, this one or one in it, whose first baseline is this one's.
    open var forFirstBaselineLayout: UIView { forLastBaselineLayout }

    /// The view, this one or one in it, whose last baseline is this one's.
    open var forLastBaselineLayout: UIView { self }

    /// Whether `updateConstraints()` is to be called even if the view has no constraints yet.
    open class var requiresConstraintBasedLayout: Bool { false }

    /// Brings the view's constraints up to date, before it is laid out.
    open func updateConstraints() {}

    /// Asks for `updateConstraints()` before the next frame.
    open func setNeedsUpdateConstraints() { layout.setNeedsUpdatingConstraints() }

    /// Returns the size nearest to `targetSize` that the constraints in the view allow.
    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
    }

    /// Returns the size that the constraints in the view give it, if `targetSize` pulls with these priorities.
    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        LayoutEngine.size(
            of: self, fitting: .init(size: targetSize, priorities: (horizontalFittingPriority, verticalFittingPriority))
        )
    }

    /// The active constraints that the view holds.
    open var constraints: [NSLayoutConstraint] { layoutState?.constraints ?? [] }
    /// The guides that were added to the view.
    open var layoutGuides: [UILayoutGuide] { layoutState?.guides.filter { $0.role == nil } ?? [] }
    /// Makes a constraint active, and holds it. Its items must be in this view.
    open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(in: self, isActive: true) }
    /// Makes constraints active, and holds them.
    open func addConstraints(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { addConstraint(constraint) }
    }

    /// Makes a constraint that the view holds inactive.
    open func removeConstraint(_ constraint: NSLayoutConstraint) {
        if constraint.owner === self { constraint.isActive = false }
    }

    /// Makes constraints that the view holds inactive.
    open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { removeConstraint(constraint) }
    }
    /// Adds a guide, taking it from any other view.
    open func addLayoutGuide(_ layoutGuide: UILayoutGuide) { takeOn(layoutGuide) }
    /// Removes a guide, and makes its constraints inactive.
    open func removeLayoutGuide(_ layoutGuide: UILayoutGuide) { giveUp(layoutGuide) }

    /// Sets how hard the view resists growing past its intrinsic size.
    open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        if !priority.rawValue.isNaN { layout.hugging[axis] = priority }
        layout.setNeedsRefresh()
    }

    /// Sets how hard the view resists shrinking below its intrinsic size.
    open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        if !priority.rawValue.isNaN { layout.compressionResistance[axis] = priority }
        layout.setNeedsRefresh()
    }

    /// Returns whether `updateConstraints()` is due.
    open func needsUpdateConstraints() -> Bool { layoutState?.needsUpdatingConstraints ?? false }

    /// Calls `updateConstraints()` now wherever it is due, in this view and those in it, from the inside out.
    open func updateConstraintsIfNeeded() {
        for subview in subviews { subview.updateConstraintsIfNeeded() }
        updateOwnConstraintsIfNeeded()
    }

    /// The active constraints that name the view, along an axis.
    open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        layoutState?.references(to: self).filter { $0.firstAttribute.axis == axis } ?? []
    }

    /// What of its edges, such as a shadow, constraints leave out of account.
    open var alignmentRectInsets: UIEdgeInsets { .zero }

    /// Returns what constraints place of a frame.
    open func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }

    /// Returns the frame of which constraints place a rectangle.
    open func frame(forAlignmentRect alignmentRect: CGRect) -> CGRect {
        let insets = alignmentRectInsets
        return insets == .zero
            ? alignmentRect
            : alignmentRect.inset(
                by: UIEdgeInsets(top: -insets.top, left: -insets.left, bottom: -insets.bottom, right: -insets.right))
    }

    // MARK: Anchors

    /// The baseline of the first line of text, or else the top.
    open var firstBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.firstBaseline, of: self) }
    /// The baseline of the last line of text, or else the bottom.
    open var lastBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.lastBaseline, of: self) }
    /// The edge at which reading starts.
    open var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.leading, of: self) }
    /// The edge at which reading ends.
    open var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.trailing, of: self) }
    /// The left edge.
    open var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.left, of: self) }
    /// The right edge.
    open var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.right, of: self) }
    /// Halfway across.
    open var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.centerX, of: self) }
    /// The top edge.
    open var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.top, of: self) }
    /// The bottom edge.
    open var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.bottom, of: self) }
    /// Halfway down.
    open var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.centerY, of: self) }
    /// The width.
    open var widthAnchor: NSLayoutDimension { NSLayoutDimension(.width, of: self) }
    /// The height.
    open var heightAnchor: NSLayoutDimension { NSLayoutDimension(.height, of: self) }

    // MARK: Hierarchy

    /// Adds a view in front of the others.
    open func addSubview(_ view: UIView) {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.addSubview(view) } }
        insert(view, at: .last)
    }

    /// Takes the view out of its superview. Its touches are cancelled.
    open func removeFromSuperview() {
        guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.removeFromSuperview() } }
        move(to: nil, at: .last)
    }

    /// The window that the view is in.
    open var window: UIWindow? { enclosingWindow ?? self as? UIWindow }

    /// Swaps two subviews in the order.
    open func exchangeSubview(at first: Int, withSubviewAt second: Int) {
        swapSubviews(at: first, withSubviewAt: second)
    }

    /// Returns whether this is `view` or is in it.
    open func isDescendant(of view: UIView) -> Bool {
        guard !view.subviewList.isEmpty else { return self === view }
        return sequence(first: self, next: \.superview).contains { $0 === view }
    }

    /// Returns this view or the first one in it with the tag.
    open func viewWithTag(_ tag: Int) -> UIView? {
        if self.tag == tag { return self }
        for subview in subviews { if let match = subview.viewWithTag(tag) { return match } }
        return nil
    }

    /// A subview was added.
    open func didAddSubview(_ subview: UIView) {}

    /// A subview is about to be removed.
    open func willRemoveSubview(_ subview: UIView) {}

    /// The view is about to get another superview, or none.
    open func willMove(toSuperview newSuperview: UIView?) {}

    /// The view has another superview, or none.
    open func didMoveToSuperview() {}

    /// The view is about to be in another window, or none.
    open func willMove(toWindow newWindow: UIWindow?) {}

    /// The view is in another window, or none.
    open func didMoveToWindow() {}

    /// Adds a view at a place in the order.
    open func insertSubview(_ view: UIView, at index: Int) { insert(view, at: .index(index)) }

    /// Adds a view just in front of another.
    open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
        insert(view, at: .after(sibling))
    }

    /// Adds a view just behind another.
    open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
        insert(view, at: .before(sibling))
    }

    /// Puts a subview in front of the others.
    open func bringSubviewToFront(_ view: UIView) {
        if view.superview === self, subviewList.last !== view { insert(view, at: .last) }
    }

    /// Puts a subview behind the others.
    open func sendSubviewToBack(_ view: UIView) {
        if view.superview === self, subviewList.first !== view { insert(view, at: .first) }
    }

    // MARK: Animation

    /// The duration of the animation block that is running, or 0.
    open class var inheritedAnimationDuration: TimeInterval { Transaction.open?.timing.duration ?? 0 }
    /// Whether animation blocks animate.
    open class var areAnimationsEnabled: Bool { Environment.current.areAnimationsEnabled }
    /// Turns all animation on or off.
    open class func setAnimationsEnabled(_ enabled: Bool) { Environment.current.areAnimationsEnabled = enabled }
    /// Makes changes at once, even within an animation block. Animation blocks inside it take no time either.
    open class func performWithoutAnimation(_ actions: () -> Void) { withAnimationsOff(actions) }

    /// Changes views now and lets the picture follow. `completion` hears whether the animation ran to its end.
    ///
    /// Bounds, center, frame, transform, alpha, background colour and corner radius animate, each on its own. A block
    /// inside another takes on that one's duration, curve and options, unless its own options override them.
    open class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0, options: AnimationOptions = [],
        animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        transaction(duration, delay: delay, curve: options.curve, options: options, completion: completion).run(
            animations)
    }

    /// Animates like a spring. A damping ratio under 1 overshoots; a velocity of 1 is the whole way in a second.
    open class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
        initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let spring = Spring(
            settlingWithDampingRatio: dampingRatio, velocity: CGPoint(x: velocity, y: velocity) * duration)
        transaction(duration, delay: delay, curve: .spring(spring), options: options, completion: completion).run(
            animations)
    }

    /// Animates like a spring whose swing takes `duration`, until it has settled. `bounce` lies between -1 and 1.
    open class func animate(
        springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0, initialSpringVelocity velocity: CGFloat = 0,
        delay: TimeInterval = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let spring = Spring(duration: duration, bounce: bounce, velocity: CGPoint(x: velocity, y: velocity))
        let time = duration > 0 ? spring.settlingTime : 0
        transaction(
            time, delay: delay, curve: .spring(spring.measured(in: time)), options: options, completion: completion
        ).run(animations)
    }

    /// Animates through the keyframes that `animations` adds.
    open class func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        runKeyframes(
            withDuration: duration, delay: delay, options: options, animations: animations, completion: completion)
    }

    /// Makes changes for a part of the animation of keyframes, given in fractions of its duration.
    open class func addKeyframe(
        withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double, animations: () -> Void
    ) { recordKeyframe(withRelativeStartTime: frameStartTime, relativeDuration: frameDuration, animations: animations) }

    /// Changes what is in a view, and leads from its old look to the new one in the way that `options` names.
    open class func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        runTransition(with: view, duration: duration, options: options, animations: animations, completion: completion)
    }

    /// Puts one view in the place of another, with a transition of their superview.
    open class func transition(
        from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
        completion: ((Bool) -> Void)? = nil
    ) { runTransition(from: fromView, to: toView, duration: duration, options: options, completion: completion) }

    /// Has the changes that a closure makes within an animation block repeat.
    open class func modifyAnimations(withRepeatCount count: CGFloat, autoreverses: Bool, animations: () -> Void) {
        transaction(
            0, delay: 0, curve: .linear, options: autoreverses ? .autoreverse : [], repeatCount: count > 0 ? count : 1,
            completion: nil
        ).run(animations)
    }

    /// Has views shrink and fade, and then removes them.
    open class func perform(
        _ animation: SystemAnimation, on views: [UIView], options: AnimationOptions = [],
        animations parallelAnimations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
    ) {
        animateRemoval(of: views, options: options, alongside: parallelAnimations, completion: completion)
    }

    /// The effects that were added. A panel cannot be tilted, so they never move the view.
    open var motionEffects: [UIMotionEffect] {
        get { rareState?.motionEffects ?? [] }
        set {
            rare.motionEffects = newValue
            announceChange()
        }
    }

    /// Adds such an effect.
    open func addMotionEffect(_ effect: UIMotionEffect) {
        if !motionEffects.contains(effect) { motionEffects.append(effect) }
    }

    /// Removes one.
    open func removeMotionEffect(_ effect: UIMotionEffect) { motionEffects.removeAll { $0 === effect } }

    // MARK: Focus

    /// Whether Tab and the arrow keys stop at the view.
    open var canBecomeFocused: Bool { false }

    /// Whether they have.
    open var isFocused: Bool { window?.keyFocus?.view === self }

    /// Tab passes over the views that have the same name as the one with the focus. If nil, that of the superview counts.
    open var focusGroupIdentifier: String? {
        get { rareState?.focusGroup }
        set {
            rare.focusGroup = newValue
            announceChange()
        }
    }

    /// The ring that shows the focus; nil for none.
    open var focusEffect: UIFocusEffect? {
        get { rare.focusEffect }
        set {
            rare.focusEffect = newValue
            announceChange()
        }
    }

    // MARK: Touches

    /// Returns the frontmost view, this one or one in it, that takes a touch at `point`.
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        guard self.point(inside: point, with: event), takesTouches else { return nil }
        // The touch will be swallowed.
        if layer.isBlockedByAnimation { return self }
        for subview in subviews.reversed() {
            if let inner = subview.layer.convertFromSuperlayer(point), let hit = subview.hitTest(inner, with: event) {
                return hit
            }
        }
        return self
    }

    /// Returns whether a point in the view's coordinates counts as in it.
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        (layer.animatedTouchBounds ?? bounds).contains(point)
    }

    /// Returns false to make a recognizer of this view, or one that follows a touch on it, fail instead of begin.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

    /// The recognizers attached to the view; nil if there are none.
    open var gestureRecognizers: [UIGestureRecognizer]? {
        get { recognizers.isEmpty ? nil : recognizers.read() }
        set {
            let kept = Set(newValue ?? [])
            for recognizer in recognizers.read() where !kept.contains(recognizer) {
                removeGestureRecognizer(recognizer)
            }
            for recognizer in newValue ?? [] { addGestureRecognizer(recognizer) }
            announceChange()
        }
    }

    /// Adds a recognizer, taking it from any other view.
    open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) { attach(recognizer) }

    /// Removes a recognizer, cancelling its gesture.
    open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) { detach(recognizer) }

    /// The behaviours that were added to the view.
    open var interactions: [any UIInteraction] {
        get { interactionList }
        set {
            for old in interactionList where !newValue.contains(where: { $0 === old }) { removeInteraction(old) }
            for new in newValue { addInteraction(new) }
            announceChange()
        }
    }

    /// Adds a behaviour, taking it from any other view.
    open func addInteraction(_ interaction: any UIInteraction) { attach(interaction) }
    /// Removes a behaviour.
    open func removeInteraction(_ interaction: any UIInteraction) { detach(interaction) }

    /// Asks the first responder to resign if it is this view or inside it, and returns whether none is left there.
    @discardableResult
    open func endEditing(_ force: Bool) -> Bool { resignFocusWithin(force) }

    /// The outline with which it collides.
    open var collisionBoundsType: UIDynamicItemCollisionBoundsType { .rectangle }

    /// A convex outline around its middle, for the type `path`.
    open var collisionBoundingPath: UIBezierPath { UIBezierPath(rect: CGRect(center: .zero, size: bounds.size)) }

    /// The user's size of text has changed.
    func adjustFonts() {}

    /// For our own views, which draw again if any of their colours is `UIColor.tintColor`.
    func tintTraitDidChange(from old: Traits) {}

    /// Makes a view of this class on which to gather its `appearance()`.
    class func makeProxy() -> UIView { instantiate(frame: .zero) }

    private static func makeLayer() -> CALayer { (layerClass as? CALayer.Type ?? CALayer.self).init() }

    private func setUp(frame: CGRect) {
        Transaction.withoutAnimation { layer.frame = frame }
        layer.owner = self
        layer.needsDisplayOnBoundsChange = true
        layer.setNeedsDisplay()
        if Self.requiresConstraintBasedLayout { setNeedsUpdateConstraints() }
    }

    private var takesTouches: Bool {
        !isHidden && isUserInteractionEnabled && alpha >= 0.01
    }

    // MARK: Large content

    /// Whether a `UILargeContentViewerInteraction` shows it enlarged while a finger rests on it.
    open var showsLargeContentViewer: Bool {
        get { rareState?.largeContent.isShown ?? false }
        set {
            rare.largeContent.isShown = newValue
            announceChange()
        }
    }

    /// The text that is then shown; by default what a screen reader calls it.
    open var largeContentTitle: String? {
        get { rareState?.largeContent.title ?? accessibilityLabel }
        set {
            rare.largeContent.title = newValue
            announceChange()
        }
    }

    /// The picture that is then shown.
    open var largeContentImage: UIImage? {
        get { rareState?.largeContent.image ?? (self as? UIButton)?.currentImage }
        set {
            rare.largeContent.image = newValue
            announceChange()
        }
    }

    /// Whether that picture is enlarged.
    open var scalesLargeContentImage: Bool {
        get { rareState?.largeContent.scalesImage ?? false }
        set {
            rare.largeContent.scalesImage = newValue
            announceChange()
        }
    }

    /// The margins of that picture.
    open var largeContentImageInsets: UIEdgeInsets {
        get { rareState?.largeContent.imageInsets ?? .zero }
        set {
            rare.largeContent.imageInsets = newValue
            announceChange()
        }
    }

    // MARK: Finding faults

    /// Whether its constraints would allow another frame just as well.
    open var hasAmbiguousLayout: Bool { alternativeFrame != nil }

    /// Gives it such a frame, until it is next moved by its constraints.
    open func exerciseAmbiguityInLayout() { if let alternativeFrame { layoutFrame = alternativeFrame } }
}
