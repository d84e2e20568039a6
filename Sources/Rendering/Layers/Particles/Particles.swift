import FingertipGraphics

/// The living particles of an emitter. Chance is seeded, so that a replay shows the same ones each time.
@MainActor
struct Particles {
    struct Particle {
        let cell: CAEmitterCell
        var place: CGPoint
        var velocity: CGPoint
        var scale: CGFloat
        var angle: CGFloat = 0
        let spin: CGFloat
        var color: SIMD4<CGFloat>
        var age: TimeInterval = 0
        let lifetime: TimeInterval
    }

    /// Where a particle is born, and the way that is ahead from there.
    typealias Source = (place: CGPoint, angle: CGFloat)

    /// More would take a processor longer than a frame to draw.
    private static let limit = 4000

    private(set) var all: [Particle] = []
    var seed: UInt64 = 0

    mutating func advance(by time: TimeInterval, in layer: CAEmitterLayer) {
        all.removeAll { $0.age + time >= $0.lifetime }
        for index in all.indices {
            Self.move(&all[index], by: time)
            let parent = all[index]
            for cell in parent.cell.emitterCells ?? []
            where parent.age >= cell.beginTime
                && (cell.duration == 0 || parent.age - time < cell.beginTime + cell.duration)
            {
                emit(cell, for: time, in: layer, tint: parent.color) { _ in
                    (parent.place, atan2(parent.velocity.y, parent.velocity.x))
                }
            }
        }
        for cell in layer.emitterCells ?? [] {
            emit(cell, for: time * Double(layer.birthRate), in: layer, tint: .one) { layer.source(at: $0) }
        }
    }

    private static func move(_ particle: inout Particle, by time: TimeInterval) {
        let cell = particle.cell
        let gain = CGPoint(x: cell.xAcceleration, y: cell.yAcceleration) * time
        particle.place += (particle.velocity + gain * 0.5) * time
        particle.velocity += gain
        particle.scale += cell.scaleSpeed * time
        particle.angle += particle.spin * time
        particle.color += SIMD4<CGFloat>(SIMD4(cell.redSpeed, cell.greenSpeed, cell.blueSpeed, cell.alphaSpeed)) * time
        particle.age += time
    }

    private mutating func emit(
        _ cell: CAEmitterCell, for time: TimeInterval, in layer: CAEmitterLayer, tint: SIMD4<CGFloat>,
        source: (CGPoint) -> Source
    ) {
        guard cell.isEnabled else { return }
        let count = Int((Double(cell.birthRate) * time + chance()).clamped(to: 0...Double(Self.limit - all.count)))
        let base = cell.color ?? CGColor(gray: 1, alpha: 1)
        for _ in 0..<count {
            let start = source(CGPoint(x: chance(), y: chance()))
            let way =
                CGPoint(angle: start.angle + cell.emissionLongitude + spread(2 * cell.emissionRange))
                * cos(cell.emissionLatitude)
            let shade = SIMD4(
                [cell.redRange, cell.greenRange, cell.blueRange, cell.alphaRange].map { spread(2 * CGFloat($0)) })
            all.append(
                Particle(
                    cell: cell, place: start.place,
                    velocity: way * ((cell.velocity + spread(2 * cell.velocityRange)) * CGFloat(layer.velocity)),
                    scale: (cell.scale + spread(2 * cell.scaleRange)) * CGFloat(layer.scale),
                    spin: (cell.spin + spread(2 * cell.spinRange)) * CGFloat(layer.spin),
                    color: (SIMD4(base.red, base.green, base.blue, base.alpha) + shade) * tint,
                    lifetime: ((Double(cell.lifetime) + spread(2 * CGFloat(cell.lifetimeRange)))
                        * Double(layer.lifetime)).clamped(to: 0...1e9)))
        }
    }

    private mutating func spread(_ width: CGFloat) -> CGFloat { (chance() - 0.5) * width }

    /// From 0 up to 1, by Knuth's linear congruence.
    private mutating func chance() -> CGFloat {
        seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return CGFloat(seed >> 11) / CGFloat(1 << 53)
    }
}
