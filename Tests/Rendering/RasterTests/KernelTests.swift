import CFingertipPixelKernels
import CFingertipShapeSpans
import FingertipTestSupport
import Testing

/// Runs a kernel in each form on copies of the same row, and expects the same pixels, also past the row's end.
private func expectAllFormsAgree(
    on row: [Pixel], sourceLocation: SourceLocation = #_sourceLocation, _ run: (pixel_kernels, inout [Pixel]) -> Void
) {
    var expected = row
    run(kernels_plain().pointee, &expected)
    for form in [kernels_portable(), kernels_avx2(), kernels_avx512()].compactMap(\.self) {
        var result = row
        run(form.pointee, &result)
        #expect(result == expected, sourceLocation: sourceLocation)
    }
}

extension SeededRandom {
    /// With runs of clear and of opaque pixels, and some that are not properly premultiplied.
    fileprivate mutating func pixels(_ count: Int) -> [Pixel] {
        var mask = Pixel.white
        return (0..<count).map { _ in
            if chance(0.1) { mask = pick([0, .white, .white]) }
            return (Pixel(truncatingIfNeeded: next()) | (chance(0.3) ? .black : 0)) & mask
        }
    }
}

@Test(arguments: 0..<40) func vectorBlendsEqualThePlainOnes(count: Int) {
    var random = SeededRandom(seed: count)
    let row = random.pixels(48)
    let source = random.pixels(count)
    let weights = random.pixels(count)
    let color = Pixel(truncatingIfNeeded: random.next())
    expectAllFormsAgree(on: row) { $0.wash(&$1, color, count) }
    expectAllFormsAgree(on: row) { $0.mix(&$1, source, weights, count) }
    for (forced, tint) in [(0, Pixel.white), (0, color), (Pixel.black, .white), (.black, color)] {
        expectAllFormsAgree(on: row) { $0.blend(&$1, source, forced, tint, count) }
    }
    expectAllFormsAgree(on: row) { kernels, row in
        var sums = [Int32](repeating: 300, count: 4 * count)
        kernels.slide(&row, &sums, source, weights, 1 / 5, count)
        row += sums.map(Pixel.init)
    }
}

@Test(arguments: 0..<120) func vectorFilteringEqualsThePlainOne(seed: Int) {
    var random = SeededRandom(seed: seed)
    let width = random.pick([1, 2, 3, 60])
    let height = random.pick([1, 2, 45])
    let count = random.below(300)
    func number(_ range: ClosedRange<Double>) -> Double {
        if seed % 10 == 9, random.chance(0.3) { return random.pick([.nan, .infinity, -1e300, 1e12]) }
        return seed % 2 == 0 ? (random.number(range) * 0x1p16).rounded() / 0x1p16 : random.number(range)
    }
    let steepest: Double = seed % 8 == 0 ? 600 : 30
    let line = kernel_line(
        u: number(-500...8000), v: number(-500...6000), w: 1, du: number(-steepest...steepest), dv: number(-30...30),
        dw: seed % 3 == 1 ? number(-0.002...0.002) : 0)
    random.pixels(width * height).withUnsafeBufferPointer { pixels in
        guard let first = pixels.baseAddress else { return }
        let image = kernel_image(
            pixels: first, width: Int32(width), height: Int32(height), forced_bits: seed % 5 == 0 ? .black : 0)
        expectAllFormsAgree(on: [Pixel](repeating: 7, count: 310)) { $0.sample(&$1, image, line, -20, count) }
    }
}

@Test(arguments: 0..<60) func vectorDabsEqualThePlainOne(seed: Int) {
    var random = SeededRandom(seed: seed)
    func number(_ range: ClosedRange<Double>) -> Float { Float(random.number(range)) }
    let step: Double = seed % 5 == 0 ? 0 : 16
    let capsule = kernel_capsule(
        x: number(0...40), y: number(0...12), dx: number(-step...step), dy: number(-step...step), radius: number(2...24)
    )
    let box = kernel_box(x: Int32(random.below(9)), y: Int32(random.below(9)), width: Int32(seed), height: 8)
    let color: Pixel = random.pick([0, 0xff30_90e0])
    expectAllFormsAgree(on: random.pixels(64 * 9)) { $0.dab(&$1, 64, box, capsule, color) }
}

@Test(arguments: 0..<40) func aSmallCapsuleLooksLikeARoundedBoxInWhicheverPartsItIsPainted(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let start = CGPoint(x: random.number(15...25), y: random.number(15...25))
    let end = seed % 8 == 0 ? start : CGPoint(x: start.x + random.number(-8...8), y: start.y + random.number(-8...8))
    let width = random.number(4...24)
    let scale = CGAffineTransform(scaleX: seed % 2 == 0 ? 1 : 2, y: seed % 2 == 0 ? 1 : 2)
    let capsule = try #require(SmallCapsule(from: start, to: end, width: width, through: scale))
    let bounds = PixelBox(width: 80, height: 80)
    let bitmaps = try (0..<3).map { _ in try #require(Bitmap(bounds: bounds)) }
    bitmaps[0].fill(
        try #require(RoundedBox(from: start, to: end, width: width, through: scale)), with: .white, in: bounds)
    bitmaps[1].set(capsule, to: .white, in: bounds)
    let corner = PixelBox(width: 10 + seed, height: 23)
    bitmaps[2].set(capsule, to: .white, in: corner)
    bounds.forEachPart(outside: corner) { bitmaps[2].set(capsule, to: .white, in: $0) }
    #expect(bitmaps[1].hasSamePixels(as: bitmaps[2]))
    let errors = (0..<6400).map {
        abs(Int(bitmaps[0][$0 % 80, $0 / 80] >> 24) - Int(bitmaps[1][$0 % 80, $0 / 80] >> 24))
    }
    #expect(errors.allSatisfy { $0 <= 1 })
}

@Test func thePlainKernelsDoWhatTheySay() {
    let plain = kernels_plain().pointee
    var row: [Pixel] = [0xff00_00ff, 0xff00_00ff, 0xff00_00ff, 0]
    plain.wash(&row, 0x8080_0000, 1)
    row.withUnsafeMutableBufferPointer { row in
        guard let first = row.baseAddress else { return }
        plain.blend(first + 1, [0x0000_ff00], .black, 0x4040_4040, 1)
        plain.mix(first + 2, [0xffff_0000], [0x3300_0000], 1)
        [0xff00_0000, 0xff80_0000, 0xff00_8000, 0xff00_0080 as Pixel].withUnsafeBufferPointer { pixels in
            guard let image = pixels.baseAddress.map({ kernel_image(pixels: $0, width: 2, height: 2, forced_bits: 0) })
            else { return }
            plain.sample(first + 3, image, kernel_line(u: 32, v: 64, w: 1, du: 0, dv: 0, dw: 0), 0, 1)
        }
    }
    #expect(row == [0xff80_007f, 0xff00_40bf, 0xffcc_0033, 0xff10_3010])
}

@Test func aBlurSpreadsEvenlyAndKeepsTheSum() throws {
    let bitmap = try #require(Bitmap(bounds: PixelBox(minX: -30, minY: -25, maxX: 31, maxY: 26)))
    bitmap.set(PixelBox(minX: -5, minY: -5, maxX: 6, maxY: 6), to: 0xffff_0000)
    bitmap.blur(deviation: 4)
    let alphas = (-25...25).flatMap { y in (-30...30).map { x in Int(bitmap[x, y] >> 24) } }
    #expect(abs(alphas.reduce(0, +) - 121 * 255) < 150)
    #expect(bitmap[8, 0] == bitmap[-8, 0])
    #expect(abs(Int(bitmap[8, 0] >> 24) - Int(bitmap[0, 8] >> 24)) <= 1)
    #expect((30..<90).contains(bitmap[8, 0] >> 24))
    #expect(bitmap[8, 0] & 0xff_ffff == (bitmap[8, 0] >> 24) << 16)
}

@Test(arguments: 0..<60) func wideSpansEqualThePortableOnes(seed: Int) {
    var random = SeededRandom(seed: seed)
    let turn = CGAffineTransform(rotationAngle: random.pick([0, 0.3, 1.5, 4])).scaledBy(x: random.pick([1, 1.7]), y: 1)
    var shape = span_box(
        a: turn.a, b: turn.b, c: turn.c, d: turn.d, tx: -20.3 * (turn.a + turn.c), ty: -20.3 * (turn.b + turn.d),
        half_width: random.pick([5, 19, 30]), half_height: random.pick([6.5, 17]), radius: random.pick([0, 5]),
        squareness: random.pick([0, 0.5]), square_corners: random.pick([0, 6]))
    var hole = shape
    hole.half_width -= 2
    hole.half_height -= 1.5
    let hasHole = random.chance(0.3)
    let color = random.pick([0, 0xff10_80c0, 0x8010_4060] as [Pixel])
    let ground = random.pixels(40 * 40)
    func filled(by fill: span_filler) -> [Pixel] {
        var pixels = ground
        pixels.withUnsafeMutableBufferPointer { pixels in
            guard let first = pixels.baseAddress else { return }
            let target = span_target(
                first: first, stride: 40, left: 0, top: 0, right: 37, bottom: 40, wash: kernels_plain().pointee.wash)
            if hasHole { fill(target, &shape, &hole, color) } else { fill(target, &shape, nil, color) }
        }
        return pixels
    }
    #expect(filled(by: spans_portable()) != ground)
    #expect(filled(by: spans_avx2() ?? spans_portable()) == filled(by: spans_portable()))
}
