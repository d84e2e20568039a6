import AppEnvironment
import Graphics
import LayerTree
import OrderedObjects
import PlaneGeometry

/// A rectangle that shows something, holds other views and gets touches.
@MainActor @preconcurrency
open class UIView: UIResponder, CALayerDelegate {
    /// The class of the layer that a view of this class is given.
    open class var layerClass: AnyClass { CALayer.self }

    /// What the view shows on the screen.
    public final let layer: CALayer
    /// The view that holds this one.
    public internal(set) final weak var superview: UIView?
    /// The views in this one, back to front.
    public final var subviews: [UIView] { subviewList.read() }
    /// A number by which `viewWithTag(_:)` finds the view.
    open var tag = 0
    /// Whether the view and its subviews get touches.
    open var isUserInteractionEnabled = true
    /// Whether the view gets more than the first finger.
    open var isMultipleTouchEnabled = false
    /// Whether the view gets a touch only while no other view has one, and then keeps the others from having any.
    open var isExclusiveTouch = false
    /// Whether the view takes or shows a secret, as a keypad for a PIN does. UIKit has no such property.
    ///
    /// Touches on it, and keys while the focus is in it, stay out of traces and logs. It is blank in videos and
    /// screenshots, and a screen reader is not told the text of its labels and fields.
    open var holdsSecret = false
    /// How the view follows when its superview is resized.
    open var autoresizingMask: AutoresizingMask = []
    /// Whether resizing the view applies its subviews' masks.
    open var autoresizesSubviews = true
    /// A hint that changes nothing here: what hides what is worked out from colours and images.
    open var isOpaque = true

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
    /// Told whenever the geometry may have changed.
    package final var observers: [any ViewObserver] = []
    private var ownTintColor: UIColor?

    /// Makes a view with a frame in its future superview.
    public init(frame: CGRect) {
        MainThread.require(for: "\(Self.self).init(frame:)")
        layer = (Self.layerClass as? CALayer.Type ?? CALayer.self).init()
        super.init()
        Transaction.withoutAnimation { layer.frame = frame }
        layer.owner = self
        layer.needsDisplayOnBoundsChange = true
        layer.setNeedsDisplay()
        if Self.requiresConstraintBasedLayout { setNeedsUpdateConstraints() }
    }

    /// Makes a view with a zero frame.
    public override convenience init() { self.init(frame: .zero) }

    /// Exists so that subclasses can declare it; nothing calls it.
    public required init?(coder: NSCoder) { nil }

    deinit { layer.owner = nil }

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

            guard newValue != layer.position else { return }
            layer.position = newValue
            frameDidChange(isResized: false)
            announceChange()
        }
    }

    /// The transform about the layer's anchor point.
    open var transform: CGAffineTransform {
        get { layer.affineTransform() }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.transform = newValue } }
            layer.setAffineTransform(newValue)
        }
    }

    /// The transform in space, of which `transform` is the flat part.
    open var transform3D: CATransform3D {
        get { layer.transform }
        set { layer.transform = newValue }
    }

    /// The upright rectangle that the view takes up in its superview.
    open var frame: CGRect {
        get { layer.frame }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.frame = newValue } }

            guard let (size, position) = layer.geometry(forFrame: newValue) else { return }
            if size != bounds.size { bounds.size = size }
            center = position
        }
    }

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
        }
    }

    /// How opaque the view and its subviews are as a whole.
    open var alpha: CGFloat {
        get { layer.alpha }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.alpha = newValue } }
            layer.alpha = newValue
        }
    }

    /// Whether the view and its subviews are neither shown nor touched.
    open var isHidden: Bool {
        get { layer.isHidden }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.isHidden = newValue } }

            guard newValue != layer.isHidden else { return }
            layer.isHidden = newValue
            if layoutState != nil { (superview as? any ArrangingContainer)?.visibilityDidChange(of: self) }
        }
    }

    /// Whether subviews are cut off at the bounds.
    open var clipsToBounds: Bool {
        get { layer.masksToBounds }
        set { layer.masksToBounds = newValue }
    }

    /// A view, in this one's coordinates, whose opacity says how much of this one shows.
    open var mask: UIView? { didSet { layer.mask = mask?.layer } }

    /// How an image is placed in the bounds. A view that draws is drawn again on resizing in every mode.
    open var contentMode = ContentMode.scaleToFill { didSet { layer.setGravity(contentMode.gravity) } }

    /// The colour of controls in this view; if not set, the superview's.
    open var tintColor: UIColor! {
        get { ownTintColor ?? superview?.tintColor ?? .systemBlue }
        set {
            guard MainThread.isCurrent else { return MainThread.redo(of: self) { self.tintColor = newValue } }

            ownTintColor = newValue
            announceTintColor()
        }
    }

    /// The tint colour changed, or may have.
    open func tintColorDidChange() {}

    final func announceTintColor() {
        tintColorDidChange()
        for subview in subviews where subview.ownTintColor == nil { subview.announceTintColor() }
    }

    // MARK: Traits

    /// The view's surroundings: light or dark, roomy or not.
    open var traitCollection: UITraitCollection { UITraitCollection(traits) }

    /// The traits have changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// The appearance of the view and all in it, whatever its surroundings have.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { traitOverrides.userInterfaceStyle }
        set { traitOverrides.userInterfaceStyle = newValue }
    }

    /// Whether the view's content is mirrored for a language that reads from the right.
    open var semanticContentAttribute: UISemanticContentAttribute {
        get { traitSettings?.semantics ?? .unspecified }
        set {
            ownTraitSettings.semantics = newValue
            directionDidChange()
        }
    }

    // MARK: Drawing

    /// Whether the area to draw starts out transparent. If not, `draw(_:)` adds to what it drew before, except that
    /// a change of size or scale starts afresh.
    open var clearsContextBeforeDrawing: Bool {
        get { layer.clearsBeforeDrawing }
        set { layer.clearsBeforeDrawing = newValue }
    }

    /// Pixels per point of what the view draws. Until it is set, it follows the screen.
    open var contentScaleFactor: CGFloat {
        get { layer.contentsScale }
        set { layer.contentsScale = newValue }
    }

    /// Draws `rect` of the view into `UIGraphicsGetCurrentContext()`.
    open func draw(_ rect: CGRect) {}

    /// Calls `draw(_:)` for the view's own layer.
    open func draw(_ layer: CALayer, in ctx: CGContext) { if layer === self.layer { drawLayer(in: ctx) } }

    /// Returns what a layer does when a property changes outside an animation block: by default, nothing of the view's.
    open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }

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

    // MARK: Layout

    /// What of the view bars cover. The window's decorations lie outside it.
    open var safeAreaInsets: UIEdgeInsets { insetState?.safeArea ?? .zero }

    /// The safe area has changed.
    open func safeAreaInsetsDidChange() {}

    /// The room to leave around the view's content.
    open var layoutMargins: UIEdgeInsets {
        get { resolvedMargins }
        set { if newValue.isFinite { changeInsets { $0.ownMargins = .fixed(newValue) } } }
    }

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
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

    // MARK: Constraints

    /// Whether the frame places the view. Turn it off for a view that constraints are to place.
    open var translatesAutoresizingMaskIntoConstraints: Bool {
        get { layoutState?.isPlacedByFrame ?? true }
        set { if newValue != translatesAutoresizingMaskIntoConstraints { layout.isPlacedByFrame = newValue } }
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

    /// Adds a recognizer, taking it from any other view.
    open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) { attach(recognizer) }

    /// Removes a recognizer, cancelling its gesture.
    open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) { detach(recognizer) }

    private var takesTouches: Bool {
        !isHidden && isUserInteractionEnabled && alpha >= 0.01
    }
}
