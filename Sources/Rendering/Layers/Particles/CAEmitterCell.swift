import FingertipGraphics

/// One kind of particle. A range is the spread around its value.
@MainActor @preconcurrency
open class CAEmitterCell: NSObject {
    /// A name, by which a key path of the layer finds it.
    open var name: String?

    /// Whether it gives any particles.
    open var isEnabled = true

    /// The `CGImage` of a particle.
    open var contents: Any?

    /// Pixels of that for each point.
    open var contentsScale: CGFloat = 1

    /// How many are born each second.
    open var birthRate: Float = 0

    /// How long one lives, in seconds.
    open var lifetime: Float = 0

    /// The spread of that.
    open var lifetimeRange: Float = 0

    /// Its first speed, in points a second.
    open var velocity: CGFloat = 0

    /// The spread of that.
    open var velocityRange: CGFloat = 0

    /// The way in which it flies, in radians.
    open var emissionLongitude: CGFloat = 0

    /// How far that way is tilted out of the screen.
    open var emissionLatitude: CGFloat = 0

    /// How far to either side it may fly.
    open var emissionRange: CGFloat = 0

    /// The pull to the right.
    open var xAcceleration: CGFloat = 0

    /// The pull downwards.
    open var yAcceleration: CGFloat = 0

    /// The pull out of the screen, which is not seen.
    open var zAcceleration: CGFloat = 0

    /// Its first size, as a multiple of the image's.
    open var scale: CGFloat = 1

    /// The spread of that.
    open var scaleRange: CGFloat = 0

    /// How much it grows each second.
    open var scaleSpeed: CGFloat = 0

    /// How fast it turns, in radians a second.
    open var spin: CGFloat = 0

    /// The spread of that.
    open var spinRange: CGFloat = 0

    /// What the image is multiplied by.
    open var color: CGColor? = CGColor(gray: 1, alpha: 1)

    /// The spread of its red.
    open var redRange: Float = 0

    /// The spread of its green.
    open var greenRange: Float = 0

    /// The spread of its blue.
    open var blueRange: Float = 0

    /// The spread of its opacity.
    open var alphaRange: Float = 0

    /// How much red it gains each second.
    open var redSpeed: Float = 0

    /// How much green it gains each second.
    open var greenSpeed: Float = 0

    /// How much blue it gains each second.
    open var blueSpeed: Float = 0

    /// How much opacity it gains each second.
    open var alphaSpeed: Float = 0

    /// For a cell within a cell: the age of a particle at which it starts to give these.
    open var beginTime: CFTimeInterval = 0

    /// For how long it then does; if 0, for ever.
    open var duration: CFTimeInterval = 0

    /// The particles that each of these gives in turn.
    open var emitterCells: [CAEmitterCell]?

    /// Makes a cell that gives nothing yet.
    public override init() {}
}
