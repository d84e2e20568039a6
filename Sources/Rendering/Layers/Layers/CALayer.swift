import FingertipCollections
import FingertipEnvironment
import FingertipGeometry
import FingertipGraphics
import FingertipPosix

/// A rectangle with a look, some contents and sublayers: what a view shows on the screen.
///
/// A property that is given NaN, or an infinity that means nothing for it, keeps the value that it has.
@MainActor @preconcurrency
open class CALayer: NSObject {
    /// The layer that holds this one.
    open internal(set) weak var superlayer: CALayer?
    /// A name for your own use.
    open var name: String?
    /// What to do when a property changes, by its key. It comes before the implicit animation.
    open var actions: [String: any CAAction]?
    // Not weak: a weak reference puts every retain of its object on the runtime's slow path, which dominates
    // hit-testing a crowd of views. The owner clears it in its `deinit`, which no actor isolates.
    nonisolated(unsafe) package unowned var owner: (any LayerOwner)?
    /// How many layers this one is inside. It is too high if one of them has been released since.
    package internal(set) final var depth = 0
    /// The environment of the screen that the layer is on.
    final weak var host: Environment?

    // Checking these for overlapping access at run time costs more than reading them.
    @exclusivity(unchecked) final var pending = PendingWork()
    @exclusivity(unchecked) final var shown = ShownState()
    // A hit-test reads these of every sibling, so they lie together.
    @exclusivity(unchecked) final var tracks = OrderedObjects<AnimationTrack>() {
        didSet { hasTracks = !tracks.isEmpty }
    }
    @exclusivity(unchecked) final var hasTracks = false
    /// Whether the superlayer has a `sublayerTransform`.
    @exclusivity(unchecked) final var isBehindLens = false
    @exclusivity(unchecked) final var style = LayerStyle()
    final var lens = Lens() { didSet { for sublayer in children.read() { sublayer.isBehindLens = lens.isActive } } }
    final var shadowStyle = Shadow.Style()
    final var contentsSource = ContentsSource()
    final var ownValues = OwnValues()
    final var layout = PendingLayout()
    @exclusivity(unchecked) final var children = OrderedObjects<CALayer>()
    final var maskLayer: CALayer?
    final weak var keptPixels: KeptPixels?

    final var timing = MediaTiming() { didSet { updateClock() } }
    final var clock = LayerClock()
    /// Set while a replicator asks how the layer looked a while ago.
    final var presentationLag: TimeInterval = 0
    /// Set for one that `presentation()` made.
    final var presentedLayer: CALayer?
    final var declaresProperties = false
    /// A part of the library's own, which never animates implicitly.
    final var isFixture = false
    private weak var otherDelegate: (any CALayerDelegate)?

    /// Makes an empty layer.
    public override required init() {
        super.init()
        adoptDeclaredProperties()
    }

    /// Makes a layer with the values of another, but none of its sublayers or animations.
    public init(layer: Any) {
        super.init()
        adoptDeclaredProperties()
        if let layer = layer as? CALayer { takeValues(of: layer, asPresented: false) }
    }

    /// Makes a layer for the library's own use, which never animates implicitly.
    package static func fixture() -> CALayer {
        let layer = CALayer()
        layer.isFixture = true
        return layer
    }

    /// Where its animations run: on its screen, or on the current one while it is on none.
    package final var environment: Environment { host ?? .current }

    /// Who supplies contents, layout and actions. That of a view's layer is always the view.
    open var delegate: (any CALayerDelegate)? {
        get { owner ?? otherDelegate }
        set { otherDelegate = newValue }
    }

    // MARK: Geometry

    /// The size, and the coordinates of the top left corner as sublayers see it.
    open var bounds: CGRect {
        get { style.bounds }
        set {
            let old = style.bounds
            guard newValue != old, newValue.isFinite else { return }
            setNeedsLayout()
            Properties.boundsOrigin.change(from: style.bounds.origin, to: newValue.origin, in: self) {
                style.bounds.origin = newValue.origin
            }
            guard newValue.size != old.size else { return }
            Properties.boundsSize.change(from: style.bounds.size, to: newValue.size, in: self) {
                style.bounds.size = newValue.size
            }
            if needsDisplayOnBoundsChange { setNeedsDisplay() }
            owner?.layerDidResize(from: old.size)
        }
    }

    /// Where the anchor point lies in the superlayer.
    open var position: CGPoint {
        get { style.position }
        set {
            if newValue.isFinite {
                Properties.position.change(from: style.position, to: newValue, in: self) { style.position = newValue }
            }
        }
    }

    /// How far in front of its siblings the layer is drawn. Touches go by the order of the views all the same.
    open var zPosition: CGFloat {
        get { style.zPosition }
        set { if !newValue.isNaN { Properties.zPosition.change(to: newValue.clamped(to: -1e300...1e300), in: self) } }
    }

    /// The point that `position` places and transforms act about, in fractions of the bounds.
    open var anchorPoint: CGPoint {
        get { style.anchorPoint }
        set { if newValue.isFinite { Properties.anchorPoint.change(to: newValue, in: self) } }
    }

    /// How far in front of the layer the anchor point lies, in points.
    open var anchorPointZ: CGFloat {
        get { style.anchorPointZ }
        set { if newValue.isFinite { Properties.anchorPointZ.change(to: newValue, in: self) } }
    }

    /// The transform about the anchor point. The layer and all in it stay flat, as a card does.
    open var transform: CATransform3D {
        get { style.transform }
        set {
            if newValue.isFinite {
                Properties.transform.change(from: style.transform, to: newValue, in: self) {
                    style.transform = newValue
                }
            }
        }
    }

    /// A transform of all sublayers about this layer's anchor point, such as a perspective that they share.
    open var sublayerTransform: CATransform3D {
        get { lens.transform }
        set { if newValue.isFinite { Properties.sublayerTransform.change(to: newValue, in: self) } }
    }

    /// The upright rectangle that the layer takes up in its superlayer.
    open var frame: CGRect {
        get { style.frame }
        set {
            guard let geometry = geometry(forFrame: newValue) else { return }
            bounds.size = geometry.size
            position = geometry.position
        }
    }

    /// Returns the transform about the anchor point, or what a transform of the plane can hold of it.
    open func affineTransform() -> CGAffineTransform { transform.affine }

    /// Sets the transform about the anchor point.
    open func setAffineTransform(_ transform: CGAffineTransform) {
        self.transform = CATransform3DMakeAffineTransform(transform)
    }

    /// Converts a point from another layer's coordinates; nil means those around the outermost layer.
    open func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint { point.applying(projection(from: layer)) }

    /// Converts a point to another layer's coordinates; nil means those around the outermost layer.
    open func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint { point.applying(projection(to: layer)) }

    /// Returns the upright rectangle that holds one from another layer.
    open func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect { projection(from: layer).bounds(of: rect) }

    /// Returns the upright rectangle in another layer that holds one of ours.
    open func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect { projection(to: layer).bounds(of: rect) }

    /// Returns the frontmost layer, this one or one in it, that holds a point of the superlayer.
    open func hitTest(_ point: CGPoint) -> CALayer? { frontmostLayer(at: point) }

    /// Returns whether a point in the layer's coordinates counts as in it.
    open func contains(_ point: CGPoint) -> Bool { bounds.contains(point) }

    /// Places the sublayers. It runs before a frame if the bounds or the sublayers changed.
    open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

    /// Adds a layer in front of the others.
    open func addSublayer(_ layer: CALayer) { insert(layer, at: .last) }

    /// The layers in this one, back to front; nil if there are none.
    open var sublayers: [CALayer]? {
        get { children.isEmpty ? nil : children.read() }
        set {
            for layer in children.read().reversed() { layer.removeFromSuperlayer() }
            for layer in newValue ?? [] { addSublayer(layer) }
        }
    }

    /// Adds a layer at a place in the order.
    open func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer, at: .index(Int(index))) }

    /// Adds a layer just behind another, or behind all if that is not a sublayer.
    open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
        insert(layer, at: sibling.map { .before($0) } ?? .first)
    }

    /// Adds a layer just in front of another, or in front of all if that is not a sublayer.
    open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
        insert(layer, at: sibling.map { .after($0) } ?? .last)
    }

    /// Puts a layer in the place of a sublayer.
    open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
        guard oldLayer.superlayer === self, oldLayer !== newLayer else { return }
        insert(newLayer, at: .before(oldLayer))
        oldLayer.removeFromSuperlayer()
    }

    /// Takes the layer out of its superlayer.
    open func removeFromSuperlayer() {
        guard superlayer != nil else { return }
        unlink()
        takePlaceInTree()
    }

    /// Asks for `layoutSublayers()` before the next frame.
    open func setNeedsLayout() {
        requireMainThread()
        layout.isNeeded = true
        listForLayout()
    }

    /// Lays out this layer and those in it now, where they need it.
    open func layoutIfNeeded() { layOutUntilSettled() }

    // MARK: Appearance

    /// Whether the layer and its sublayers are left out of the picture.
    open var isHidden: Bool {
        get { style.isHidden }
        set { Properties.isHidden.change(to: newValue, in: self) }
    }

    /// Whether the layer shows while it is turned away.
    open var isDoubleSided: Bool {
        get { style.isDoubleSided }
        set { Properties.isDoubleSided.change(to: newValue, in: self) }
    }

    /// Whether contents, sublayers and the shadow are cut off at the rounded bounds.
    open var masksToBounds: Bool {
        get { style.masksToBounds }
        set { Properties.masksToBounds.change(to: newValue, in: self) }
    }

    /// A layer, in this one's coordinates, whose opacity says how much of this one shows.
    open var mask: CALayer? {
        get { maskLayer }
        set { replaceMask(with: newValue) }
    }

    /// How opaque the layer and its sublayers are as a whole, from 0 to 1.
    open var opacity: Float {
        get { Float(alpha) }
        set { alpha = CGFloat(newValue) }
    }

    package var alpha: CGFloat {
        get { style.opacity }
        set { if newValue.isFinite { Properties.opacity.change(to: newValue, in: self) } }
    }

    /// The radius of the corners of the background, the border and the clip. An infinite one makes a capsule.
    open var cornerRadius: CGFloat {
        get { style.cornerRadius }
        set { if !newValue.isNaN { Properties.cornerRadius.change(to: newValue.clamped(to: -1e9...1e9), in: self) } }
    }

    /// The corners that `cornerRadius` rounds.
    open var maskedCorners: CACornerMask {
        get { style.maskedCorners }
        set { restyle(\.maskedCorners, newValue) }
    }

    /// The curve of the corners.
    open var cornerCurve: CALayerCornerCurve {
        get { style.hasContinuousCorners ? .continuous : .circular }
        set { restyle(\.hasContinuousCorners, newValue == .continuous) }
    }

    /// The colour behind the contents.
    open var backgroundColor: CGColor? {
        get { style.backgroundColor }
        set { Properties.backgroundColor.change(to: newValue, in: self) }
    }

    /// The width of a line along the inside of the bounds, above the sublayers.
    open var borderWidth: CGFloat {
        get { style.borderWidth }
        set { if newValue.isFinite { Properties.borderWidth.change(to: newValue, in: self) } }
    }

    /// The colour of the border.
    open var borderColor: CGColor? {
        get { style.borderColor }
        set { Properties.borderColor.change(to: newValue, in: self) }
    }

    /// The colour of the shadow.
    open var shadowColor: CGColor? {
        get { shadowStyle.color }
        set { Properties.shadowColor.change(to: newValue, in: self) }
    }

    /// How dark the shadow is; at 0, the default, there is none.
    open var shadowOpacity: Float {
        get { Float(shadowStyle.opacity) }
        set {
            if !newValue.isNaN {
                Properties.shadowOpacity.change(to: CGFloat(newValue).clamped(to: -1e9...1e9), in: self)
            }
        }
    }

    /// How far the shadow lies from the layer.
    open var shadowOffset: CGSize {
        get { shadowStyle.offset }
        set { if newValue.isFinite { Properties.shadowOffset.change(to: newValue, in: self) } }
    }

    /// How soft the shadow is, in points.
    open var shadowRadius: CGFloat {
        get { shadowStyle.radius }
        set { if newValue.isFinite { Properties.shadowRadius.change(to: newValue, in: self) } }
    }

    /// The shape that casts the shadow; if nil, whatever the layer and its sublayers show.
    open var shadowPath: CGPath? {
        get { shadowStyle.outline.map(CGPath.init) }
        set { Properties.shadowPath.change(to: newValue?.outline, in: self) }
    }

    /// Whether the layer and all in it are painted once, into a picture that is then moved, turned and faded.
    open var shouldRasterize: Bool {
        get { style.shouldRasterize }
        set { restyle(\.shouldRasterize, newValue) }
    }

    /// Pixels per point of that picture. Until it is set, it follows the screen.
    open var rasterizationScale: CGFloat {
        get { style.rasterizationScale ?? shown.scale ?? environment.screenScale }
        set { if newValue.isNormal, newValue > 0 { restyle(\.rasterizationScale, newValue) } }
    }

    /// Brings the contents up to date. It runs before a frame if `setNeedsDisplay()` was called.
    open func display() { if let delegate { delegate.display(self) } else { drawAll() } }

    /// Draws the contents.
    open func draw(in context: CGContext) { delegate?.draw(self, in: context) }

    /// A `CGImage` to show in place of what the layer draws; anything else shows nothing.
    open var contents: Any? {
        get { contentsSource.placed.image?.image }
        set { Properties.contents.change(to: newValue.flatMap(ImageReference.init(boxed:)), in: self) }
    }

    /// Pixels per point of the contents. Until it is set, it follows the screen.
    open var contentsScale: CGFloat {
        get { contentsSource.placed.scale ?? shown.scale ?? environment.screenScale }
        set {
            guard newValue.isNormal, newValue > 0, newValue != contentsSource.placed.scale else { return }
            contentsSource.placed.scale = newValue
            appearanceChanged()
            if contentsSource.drawing != nil { setNeedsDisplay() }
        }
    }

    /// Asks for `draw(in:)` before the next frame.
    open func setNeedsDisplay() {
        contentsSource.needsFullDisplay = true
        listAsPending()
    }

    /// Whether a change of size calls `setNeedsDisplay()`.
    open var needsDisplayOnBoundsChange: Bool {
        get { contentsSource.redrawsOnResize }
        set { contentsSource.redrawsOnResize = newValue }
    }

    /// How an image in `contents` lies in the bounds. As on iOS, `top` is the side with the greatest y.
    open var contentsGravity: CALayerContentsGravity {
        get { CALayerContentsGravity.places.first { $0.value == contentsSource.placed.gravity }?.key ?? .resize }
        set { setGravity(CALayerContentsGravity.places[newValue] ?? .stretch) }
    }

    /// How the contents are enlarged.
    open var magnificationFilter: CALayerContentsFilter {
        get { contentsSource.placed.isBlocky ? .nearest : .linear }
        set {
            contentsSource.placed.isBlocky = newValue == .nearest
            appearanceChanged()
        }
    }

    /// How they would like to be reduced. Here that is always done smoothly, and `nearest` warns.
    open var minificationFilter = CALayerContentsFilter.linear {
        didSet {
            if minificationFilter == .nearest {
                Program.warnOnce("a layer's contents are reduced smoothly, whatever its minificationFilter")
            }
        }
    }

    /// The part of `contents` that is shown, in fractions of its size.
    open var contentsRect: CGRect {
        get { contentsSource.slicing?.part ?? Slicing.whole }
        set {
            contentsSource.slicing = Slicing(part: newValue, center: contentsCenter)
            appearanceChanged()
        }
    }

    /// The part of that which stretches, while the rest keeps its size.
    open var contentsCenter: CGRect {
        get { contentsSource.slicing?.center ?? Slicing.whole }
        set {
            contentsSource.slicing = Slicing(part: contentsRect, center: newValue)
            appearanceChanged()
        }
    }

    /// A hint that changes nothing here: a layer always fades as one with its sublayers.
    open var allowsGroupOpacity = true

    /// A hint that changes nothing here: all edges are smooth.
    open var edgeAntialiasingMask = CAEdgeAntialiasingMask(rawValue: 15)

    /// Ignored, as on iOS.
    open var filters: [Any]?

    /// Ignored, as on iOS.
    open var backgroundFilters: [Any]?

    /// Ignored, as iOS's documentation has it. Setting one warns.
    open var compositingFilter: Any? {
        didSet { if compositingFilter != nil { Program.warnOnce("a layer's compositingFilter is ignored") } }
    }

    /// Returns whether the layer's y axis points another way than the screen's. It never does.
    open func contentsAreFlipped() -> Bool { false }

    /// Returns whether `layoutSublayers()` is due.
    open func needsLayout() -> Bool { layout.isNeeded }

    /// Returns the size that the layer would like, which is the one that it has.
    open func preferredFrameSize() -> CGSize { bounds.size }

    /// The part of the layer that the scroll layer around it shows.
    open var visibleRect: CGRect {
        enclosingScrollLayer.map { bounds.intersection(convert($0.bounds, from: $0)) } ?? bounds
    }

    /// Has the scroll layer around it bring a point of this one to its corner.
    open func scroll(_ point: CGPoint) { enclosingScrollLayer.map { $0.scroll(to: convert(point, to: $0)) } }

    /// Has the scroll layer around it show a part of this one.
    open func scrollRectToVisible(_ rect: CGRect) { enclosingScrollLayer.map { $0.scroll(to: convert(rect, to: $0)) } }

    /// Whether slanted edges may be smooth. Here they always are.
    open var allowsEdgeAntialiasing = true
    /// Whether drawing may be put off to another thread. Here it never is.
    open var drawsAsynchronously = false

    /// A hint that changes nothing here.
    open var isOpaque: Bool {
        get { contentsSource.isSaidToBeOpaque }
        set { contentsSource.isSaidToBeOpaque = newValue }
    }

    /// Asks for part of the contents to be drawn again. Several parts stay apart: the clip is their union.
    open func setNeedsDisplay(_ rect: CGRect) {
        guard let drawing = contentsSource.drawing else { return setNeedsDisplay() }
        drawing.invalidate(rect)
        listAsPending()
    }

    /// Returns whether all of the contents are to be drawn again.
    open func needsDisplay() -> Bool { contentsSource.needsFullDisplay }

    /// Calls `display()` now, if it is due.
    open func displayIfNeeded() {
        guard contentsSource.needsFullDisplay, !contentsSource.isDrawing else { return }
        contentsSource.needsFullDisplay = false
        display()
        appearanceChanged()
    }

    /// Draws the layer and its sublayers, as they are now shown, into a context in the layer's own coordinates.
    open func render(in context: CGContext) { paint(in: context) }

    // MARK: Animation

    /// When the layer's own time begins, in its superlayer's.
    open var beginTime: CFTimeInterval {
        get { timing.beginTime }
        set { timing.beginTime = newValue }
    }

    /// How fast the animations of the layer and its sublayers run. At 0 they stand still.
    open var speed: Float {
        get { timing.speed }
        set { timing.speed = newValue }
    }

    /// What is added to the layer's time. At a speed of 0, it scrubs the animations.
    open var timeOffset: CFTimeInterval {
        get { timing.timeOffset }
        set { timing.timeOffset = newValue }
    }

    /// Converts a time from another layer's, or for nil from that of `CACurrentMediaTime()`.
    open func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
        clock.time(at: layer?.convertTime(time, to: nil) ?? time)
    }

    /// Converts a time to another layer's, or for nil to that of `CACurrentMediaTime()`.
    open func convertTime(_ time: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
        let screenTime = clock.rate == 0 ? environment.timeline.now : (time - clock.offset) / clock.rate
        return layer?.clock.time(at: screenTime) ?? screenTime
    }

    /// Starts a copy of an animation, which ends any other with the same key. The layer's own values stay as they are.
    open func add(_ anim: CAAnimation, forKey key: String?) { addCopy(of: anim, forKey: key) }

    /// Ends the animation with a key, as not finished.
    open func removeAnimation(forKey key: String) { removeTracks { $0.key == key } }

    /// Shows the model values at once; the animations complete as not finished.
    open func removeAllAnimations() { removeTracks { _ in true } }

    /// Returns the keys of the layer's animations, oldest first, or nil if it has none.
    open func animationKeys() -> [String]? { trackKeys.isEmpty ? nil : trackKeys }

    /// Returns the layer's copy of the animation with a key.
    open func animation(forKey key: String) -> CAAnimation? { animationOfTrack(withKey: key) }

    /// Returns what to do now that a property is about to change. It asks the delegate, `actions` and
    /// `defaultAction(forKey:)`, and then falls back on the implicit animation, where those are on.
    open func action(forKey event: String) -> (any CAAction)? { searchForAction(forKey: event) }

    /// Returns what all layers of a class do when a property changes.
    open class func defaultAction(forKey event: String) -> (any CAAction)? { nil }

    /// Returns whether the layer must draw again when a value of your own changes or animates.
    open class func needsDisplay(forKey key: String) -> Bool { false }

    /// Returns what a value of your own is until it is set.
    open class func defaultValue(forKey key: String) -> Any? { nil }

    /// Returns a property that can animate, or a value of your own.
    open func value(forKey key: String) -> Any? { keyedValue(atKeyPath: key) }

    /// Returns the same, or a part such as "transform.rotation.z".
    open func value(forKeyPath keyPath: String) -> Any? { keyedValue(atKeyPath: keyPath) }

    /// Sets a property that can animate, or keeps a value of your own.
    open func setValue(_ value: Any?, forKey key: String) { setKeyedValue(value, atKeyPath: key) }

    /// Sets the same, or a part such as "transform.rotation.z".
    open func setValue(_ value: Any?, forKeyPath keyPath: String) { setKeyedValue(value, atKeyPath: keyPath) }

    // MARK: For the library's subclasses

    var animatableProperties: [any KeyedProperty] { Properties.all }
    /// What `presentation()` makes for a layer of this class, or of an app's subclass of it.
    var libraryClass: CALayer.Type { CALayer.self }
    /// What `draw(in:)` may cover.
    var drawingRect: CGRect { bounds }
    /// Whether what was drawn stretches with the bounds until it is drawn again.
    var drawingFollowsBounds: Bool { true }
    /// Whether the corner radius cuts off the contents though the layer does not clip.
    var roundsContents: Bool { false }
    /// Whether a change to a sublayer can show anywhere in the layer.
    var spreadsChanges: Bool { false }

    func takeValues(of other: CALayer, asPresented: Bool) { takeOwnValues(of: other, asPresented: asPresented) }

    /// Returns the contents, placed in the bounds that the layer is shown with.
    func picture(in bounds: CGRect) -> Picture? { contentsPicture(in: bounds) }

    /// Returns what to paint in the layer, back to front, or nil for the sublayers in their order.
    func arrangeSublayers(scale: CGFloat) -> [CALayer]? { sublayersByDepth() }

    private func restyle<Value: Equatable>(_ property: WritableKeyPath<LayerStyle, Value>, _ value: Value) {
        requireMainThread()
        guard style[keyPath: property] != value else { return }
        style[keyPath: property] = value
        appearanceChanged()
    }
}
