import FingertipCollections

/// One finger, pen or mouse press, from down to up.
@MainActor @preconcurrency
open class UITouch: NSObject {
    /// What a touch last did.
    public enum Phase: Int, Sendable { case began, moved, stationary, ended, cancelled }

    /// What makes a touch.
    public enum TouchType: Int, Sendable {
        /// A finger.
        case direct
        /// Never made here; it keeps UIKit's numbering, and its exhaustive switches.
        case indirect
        /// A pen.
        case pencil
        /// A mouse, its wheel or a touchpad.
        case indirectPointer

        /// The older name of `pencil`.
        public static var stylus: TouchType { .pencil }

        static let all = [direct, indirect, pencil, indirectPointer].map { NSNumber(value: $0.rawValue) }
    }

    /// Rises with each touch that comes down.
    /// What a pen measures.
    public struct Properties: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: Int
        /// Makes a set from its bits.
        public init(rawValue: Int) { self.rawValue = rawValue }

        /// How hard it presses, which way it leans, how far it leans, where it is, and how it is turned.
        public static let force = Self(rawValue: 1), azimuth = Self(rawValue: 2), altitude = Self(rawValue: 4),
            location = Self(rawValue: 8), roll = Self(rawValue: 16)
    }

    typealias Serial = Int

    static var lastSerial: Serial = 0

    // Each sample of each finger reads most of these, and checking them for overlapping access costs more than that.

    /// What the touch last did.
    @exclusivity(unchecked) open internal(set) var phase = Phase.began
    /// 1, or more if the touch follows quick taps at the same place; 0 once it has moved too far to be a tap.
    @exclusivity(unchecked) open internal(set) var tapCount = 1
    /// The view that the touch came down on.
    open internal(set) weak var view: UIView?
    /// The window that the touch came down in.
    open internal(set) weak var window: UIWindow?

    /// Whether this is taken for the hand that holds a pen. Only views with `isMultipleTouchEnabled` hear of such
    /// touches. UIKit has no such property.
    @exclusivity(unchecked) open internal(set) var isPalm = false

    package let contact: Contact
    /// Whether its place would tell what is typed into a secure field.
    var isSecret = false
    var serial: Serial = 0
    /// The tap that it follows as part of a double tap.
    var previousTap: Serial?
    /// Whether it came down on a screen that was not ready for a tap. `ScreenLife` has the rules.
    var isEarly = false
    @exclusivity(unchecked) final var stillness: Stillness
    /// Where the finger set out from, for a recognizer that is given it now: where it came down, or where it rested.
    var dragOrigin = CGPoint.zero
    private(set) var startingPlace = CGPoint.zero
    /// In the window's coordinates.
    @exclusivity(unchecked) final var sample: Sample
    @exclusivity(unchecked) final var previousPlace = CGPoint.zero
    @exclusivity(unchecked) final var trail = TouchTrail()
    @exclusivity(unchecked) final var route = TouchRoute()
    /// The recognizers that were given the touch and have not been reset.
    var recognizers = OrderedObjects<UIGestureRecognizer>()
    /// The recognizers that have set the touch aside, and want it again once it moves.
    var standingOffers: [StandingOffer] = []
    /// Innermost first.
    var gatekeepers: [UIScrollView] = []
    /// The outermost gatekeeper that keeps the touch to itself.
    weak var barrier: UIView?

    /// Makes a finger at the origin that belongs to no view, for a test to pass to `touchesBegan`.
    public override init() {
        contact = .foreignFinger
        sample = Sample(time: 0, location: .zero)
        stillness = Stillness(from: sample)
    }

    init(_ contact: Contact, _ sample: Sample) {
        self.contact = contact
        self.sample = sample
        previousPlace = sample.location
        startingPlace = sample.location
        dragOrigin = sample.location
        stillness = Stillness(from: sample)
    }

    /// When the device measured the touch, in seconds.
    open var timestamp: TimeInterval { sample.time }

    /// What makes the touch.
    open var type: TouchType {
        switch contact.tool {
        case .finger: .direct
        case .pen, .eraser: .pencil
        case .mouse, .wheel: .indirectPointer
        }
    }

    /// Whether this is a pen's eraser end. UIKit has no such property.
    open var isEraser: Bool { contact.tool == .eraser }
    /// How hard a pen presses; 1 is an average touch.
    open var force: CGFloat { (sample.pressure ?? 0) * maximumPossibleForce }
    /// The most that `force` can be; 0 if the device cannot tell.
    open var maximumPossibleForce: CGFloat { sample.pressure == nil ? 0 : 25 / 6 }
    /// How upright a pen is, in radians: 0 flat on the glass, π/2 upright.
    open var altitudeAngle: CGFloat { sample.altitude }

    /// Those that are only guessed so far: none, since Wayland sends a pen's values together with its place.
    open var estimatedProperties: Properties { [] }
    /// Those that will be corrected: none, for the same reason.
    open var estimatedPropertiesExpectingUpdates: Properties { [] }
    /// What would tie a correction to this touch.
    open var estimationUpdateIndex: NSNumber? { nil }

    /// Half the length of the contact in points; 0 if the device cannot tell.
    open var majorRadius: CGFloat { sample.majorRadius }
    /// How far the contact's radius may be from `majorRadius`, since it is not round; 0 if the device cannot tell.
    open var majorRadiusTolerance: CGFloat { sample.radiusTolerance }
    /// The recognizers that are following the touch.
    open var gestureRecognizers: [UIGestureRecognizer]? { recognizers.isEmpty ? nil : recognizers.read() }

    /// Returns the place in a view's coordinates, or for nil in the window's.
    open func location(in view: UIView?) -> CGPoint {
        view?.convert(sample.location, from: window) ?? sample.location
    }

    /// Returns the place at the delivery before this one.
    open func previousLocation(in view: UIView?) -> CGPoint {
        view?.convert(previousPlace, from: window) ?? previousPlace
    }

    /// Returns the same as `location(in:)`, which keeps fractions.
    open func preciseLocation(in view: UIView?) -> CGPoint { location(in: view) }

    /// Returns the same as `previousLocation(in:)`, which keeps fractions.
    open func precisePreviousLocation(in view: UIView?) -> CGPoint { previousLocation(in: view) }

    /// Returns the direction in which a pen leans, in radians clockwise from the view's x axis.
    open func azimuthAngle(in view: UIView?) -> CGFloat {
        let direction = azimuthUnitVector(in: view)
        return CGPoint(x: direction.dx, y: direction.dy).angle
    }

    /// Returns the direction in which a pen leans.
    open func azimuthUnitVector(in view: UIView?) -> CGVector {
        let tip = sample.location + CGPoint(angle: sample.azimuth)
        let lean = (view?.convert(tip, from: window) ?? tip) - location(in: view)
        return lean.length > 0 ? CGVector(dx: lean.x / lean.length, dy: lean.y / lean.length) : CGVector(dx: 1, dy: 0)
    }

    /// The address. Touches are put into sets for each delivery, and `NSObject` would hash that twice.
    open override var hash: Int { Int(bitPattern: ObjectIdentifier(self)) }

    /// How far a pen is turned about its own axis. As with most of an iPad's pens, it is 0.
    open var rollAngle: CGFloat { 0 }

    var isDown: Bool { phase != .ended && phase != .cancelled }

    var buttonMask: UIEvent.ButtonMask {
        contact.tool == .mouse && contact.role == .touch ? UIEvent.ButtonMask(rawValue: Int(sample.buttons)) : []
    }

    /// Whether it is a finger, a pen or the mouse's main button.
    package var isPrimary: Bool { buttonMask.isEmpty || buttonMask.contains(.primary) }
}

extension UITouch.Phase {
    init(_ phase: ContactChange.Phase) {
        switch phase {
        case .began: self = .began
        case .moved: self = .moved
        case .ended: self = .ended
        case .cancelled: self = .cancelled
        }
    }
}
