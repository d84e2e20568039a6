import FingertipTestSupport
import Glibc
import Testing

private let bounds = PixelBox(width: 40, height: 40)

private func alphas(_ draw: (Bitmap) -> Void) -> [Int] {
    guard let bitmap = Bitmap(bounds: bounds) else { return [] }
    draw(bitmap)
    return (0..<bounds.area).map { Int(bitmap[$0 % 40, $0 / 40] >> 24) }
}

/// The plain reference: the share of 12 × 12 points in each pixel that are inside.
private func supersampled(_ isInside: (_ x: Double, _ y: Double) -> Bool) -> [Int] {
    (0..<bounds.area).map { pixel in
        var count = 0
        var index = 0
        while index < 144 {
            if isInside(
                Double(pixel % 40) + (Double(index % 12) + 0.5) / 12,
                Double(pixel / 40) + (Double(index / 12) + 0.5) / 12)
            {
                count += 1
            }
            index += 1
        }
        return count * 255 / 144
    }
}

private func box(_ half: CGSize, radius: CGFloat, through transform: CGAffineTransform) -> (Double, Double) -> Bool {
    let back = transform.inverted()
    return { x, y in
        let u = abs(back.a * x + back.c * y + back.tx)
        let v = abs(back.b * x + back.d * y + back.ty)
        let p = u - half.width + radius
        let q = v - half.height + radius
        return u <= half.width && v <= half.height && (p <= 0 || q <= 0 || p * p + q * q <= radius * radius)
    }
}

private func expectClose(_ drawn: [Int], _ reference: [Int], sourceLocation: SourceLocation = #_sourceLocation) {
    let errors: [Int] = zip(drawn, reference).map { $0 - $1 }
    let worstPixel = errors.map(abs).max() ?? .max
    let areaInPixels = abs(errors.reduce(0, +)) / 255
    #expect(worstPixel <= 48, sourceLocation: sourceLocation)
    #expect(areaInPixels < 3, sourceLocation: sourceLocation)
}

@Test(arguments: 0..<18) func boxesAndDiscsMatchTheReference(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let side = random.number(4...11)
    let half = CGSize(width: side, height: seed % 3 == 0 ? side : random.number(4...11))
    let radius = [side, 0, random.number(1...4)][seed % 3]
    let transform = CGAffineTransform(translationX: random.number(15...25), y: random.number(15...25))
        .rotated(by: seed < 6 ? 0 : random.number(0...7)).scaledBy(x: seed < 12 ? 1 : 1.4, y: seed < 12 ? 1 : 0.8)
    let shape = try #require(
        RoundedBox(rect(-half.width, -half.height, 2 * half.width, 2 * half.height), radius: radius, through: transform)
    )
    expectClose(
        alphas { $0.fill(shape, with: 0xffff_ffff, in: bounds) },
        supersampled(box(half, radius: radius, through: transform)))
}

@Test(arguments: 0..<8) func capsulesMatchTheReference(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let start = point(random.number(-5...45), random.number(5...35))
    let end = seed == 0 ? start : point(random.number(5...35), seed == 1 ? start.y : random.number(5...35))
    let radius = random.number(1.5...8)
    let dx = end.x - start.x
    let dy = end.y - start.y
    let shape = try #require(RoundedBox(from: start, to: end, width: 2 * radius, through: .identity))
    let reference = supersampled { x, y in
        let along = ((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy + 1e-12)
        let t = along < 0 ? 0 : along > 1 ? 1 : along
        return hypot(x - start.x - t * dx, y - start.y - t * dy) <= radius
    }
    expectClose(alphas { $0.fill(shape, with: 0xffff_ffff, in: bounds) }, reference)
}

@Test func aRingMatchesTheReference() throws {
    let transform = CGAffineTransform(translationX: 20.3, y: 19.6).rotated(by: 0.4)
    let outer = try #require(RoundedBox(rect(-14, -10, 28, 20), radius: 6, through: transform))
    let inner = RoundedBox(rect(-11, -7, 22, 14), radius: 3, through: transform)
    let isInOuter = box(CGSize(width: 14, height: 10), radius: 6, through: transform)
    let isInInner = box(CGSize(width: 11, height: 7), radius: 3, through: transform)
    expectClose(
        alphas { $0.fill(outer, around: inner, with: 0xffff_ffff, in: bounds) },
        supersampled { isInOuter($0, $1) && !isInInner($0, $1) })
}

@Test(arguments: [Double.nan, .infinity, 1e300, -1e300, 1e-300]) func wildNumbersStayInsideTheClip(number: Double) {
    let drawn = alphas { bitmap in
        let shapes = [
            RoundedBox(rect(-number, 0, 2 * number, 30), radius: number, through: .identity),
            RoundedBox(rect(0, 0, 30, 30), radius: 5, through: CGAffineTransform(scaleX: number, y: 1).rotated(by: 1)),
            RoundedBox(from: .zero, to: point(number, number), width: 9, through: .identity),
        ]
        for shape in shapes.compactMap({ $0 }) {
            bitmap.fill(shape, with: 0xffff_ffff, in: PixelBox(width: 40, height: 10))
        }
    }
    #expect(drawn.dropFirst(400).allSatisfy { $0 == 0 })
}
