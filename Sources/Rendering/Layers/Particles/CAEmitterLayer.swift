import FingertipEnvironment
import FingertipGraphics

/// The shape in which particles are born.
public struct CAEmitterLayerEmitterShape: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Makes a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// The shapes. A solid one is seen flat.
    public static let point = Self("point"), line = Self("line"), rectangle = Self("rectangle"),
        cuboid = Self("cuboid"), circle = Self("circle"), sphere = Self("sphere")
}

/// Where in that shape they are born.
public struct CAEmitterLayerEmitterMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Makes a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// At its corners, along its edge, or anywhere in it.
    public static let points = Self("points"), outline = Self("outline"), surface = Self("surface"),
        volume = Self("volume")
}

/// The order in which particles are drawn.
public struct CAEmitterLayerRenderMode: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Makes a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// With `oldestLast` the oldest lie on top, and with any other the youngest. Their light is never added up.
    public static let unordered = Self("unordered"), oldestFirst = Self("oldestFirst"), oldestLast = Self("oldestLast"),
        backToFront = Self("backToFront"), additive = Self("additive")
}

/// A layer that gives off particles, such as confetti or snow.
open class CAEmitterLayer: CALayer {
    /// The kinds of particle.
    open var emitterCells: [CAEmitterCell]? { didSet { wake() } }

    /// The middle of where they are born.
    open var emitterPosition = CGPoint.zero

    /// The size of that. For a circle, the width is the radius.
    open var emitterSize = CGSize.zero

    /// Its shape.
    open var emitterShape = CAEmitterLayerEmitterShape.point

    /// Where in the shape they are born.
    open var emitterMode = CAEmitterLayerEmitterMode.volume

    /// The order in which they are drawn.
    open var renderMode = CAEmitterLayerRenderMode.unordered

    /// What each cell's birth rate is multiplied by.
    open var birthRate: Float = 1 { didSet { wake() } }

    /// What each cell's lifetime is multiplied by.
    open var lifetime: Float = 1 { didSet { wake() } }

    /// What each cell's velocity is multiplied by.
    open var velocity: Float = 1

    /// What each cell's scale is multiplied by.
    open var scale: Float = 1

    /// What each cell's spin is multiplied by.
    open var spin: Float = 1

    /// Where chance starts.
    open var seed: UInt32 = 0 { didSet { particles.seed = UInt64(seed) } }

    /// A longer gap between frames means that the layer was not shown.
    private static let longestStep: TimeInterval = 0.1

    private var particles = Particles()
    private var lastTime: TimeInterval?
    private var isWaitingForFrame = false

    /// One for each particle. They are used again, since making a layer costs more than drawing a particle.
    private var sprites: [CALayer] = []

    /// Also sets a property of a cell, for a path such as `emitterCells.spark.birthRate`.
    open override func setValue(_ value: Any?, forKeyPath keyPath: String) {
        let keys = keyPath.split(separator: ".").map(String.init)
        guard keys.count == 3, keys[0] == "emitterCells" else { return super.setValue(value, forKeyPath: keyPath) }
        emitterCells?.first { $0.name == keys[1] }?.setValue(value, forKey: keys[2])
        wake()
    }

    override var spreadsChanges: Bool { true }
    override var libraryClass: CALayer.Type { CAEmitterLayer.self }

    override func arrangeSublayers(scale: CGFloat) -> [CALayer]? {
        advance()
        insidesDidChange()
        let shown = renderMode == .oldestLast ? particles.all.reversed() : particles.all
        sprites =
            Array(sprites.prefix(shown.count)) + (min(sprites.count, shown.count)..<shown.count).map { _ in CALayer() }
        for (sprite, particle) in zip(sprites, shown) { Self.show(particle, in: sprite, scale: scale) }
        return sprites + (super.arrangeSublayers(scale: scale) ?? children.read())
    }

    /// Returns where a particle is born, given two numbers of chance from 0 to 1.
    func source(at chance: CGPoint) -> Particles.Source {
        let isOnEdge = emitterMode == .outline || emitterMode == .points
        var share = chance - CGPoint(x: 0.5, y: 0.5)
        switch emitterShape {
        case .circle, .sphere:
            let angle = 2 * .pi * chance.x
            return (
                emitterPosition + CGPoint(angle: angle) * (emitterSize.width * (isOnEdge ? 1 : chance.y.squareRoot())),
                angle
            )
        case .line:
            // As on iOS, a longitude of 0 is up from a line, and half a turn is down.
            return (emitterPosition + CGPoint(x: share.x * emitterSize.width, y: 0), -.pi / 2)
        case .rectangle, .cuboid:
            if isOnEdge { share = share * (0.5 / max(abs(share.x), abs(share.y), 1e-9)) }
            return (emitterPosition + CGPoint(x: share.x * emitterSize.width, y: share.y * emitterSize.height), 0)
        default:
            return (emitterPosition, 0)
        }
    }

    private static func show(_ particle: Particles.Particle, in sprite: CALayer, scale: CGFloat) {
        let image = particle.cell.contents.flatMap(ImageReference.init(boxed:))?.image
        let pixels = image?.bounds.rect ?? .zero
        let size = max(0, particle.scale) / particle.cell.contentsScale
        let color = particle.color
        sprite.shown.style.bounds = pixels
        sprite.shown.style.position = particle.place
        sprite.shown.style.transform = CATransform3DMakeAffineTransform(
            CGAffineTransform(rotationAngle: particle.angle).scaledBy(x: size, y: size))
        sprite.shown.picture = image.flatMap { Picture(.image($0), placement: .identity) }
        sprite.shown.tint = CGColor(red: color.x, green: color.y, blue: color.z, alpha: color.w).pixel()
        sprite.place(through: nil)
        sprite.finishShowing(scale: scale)
    }

    private func wake() { appearanceChanged() }

    /// An emitter with nothing alive and nothing to come asks for no frames.
    private func advance() {
        let now = convertTime(environment.timeline.now, from: nil)
        particles.advance(by: (now - (lastTime ?? now)).clamped(to: 0...Self.longestStep), in: self)
        let isEmitting =
            birthRate > 0 && lifetime > 0 && emitterCells?.contains { $0.isEnabled && $0.birthRate > 0 } == true
        lastTime = (isEmitting || !particles.all.isEmpty) && speed != 0 && !isHidden ? now : nil
        guard lastTime != nil, !isWaitingForFrame else { return }
        isWaitingForFrame = true
        environment.timeline.atNextFrame { [weak self] in
            self?.isWaitingForFrame = false
            self?.wake()
        }
    }
}
