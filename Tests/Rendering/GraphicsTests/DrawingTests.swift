import FingertipTestSupport
import Testing

private let red: Pixel = 0xffff_0000
private let green: Pixel = 0xff00_ff00
private let blue: Pixel = 0xff00_00ff
private let clear: Pixel = 0

private func image(scale: CGFloat = 1, _ draw: (CGContext) -> Void) -> UIImage {
    let format = UIGraphicsImageRendererFormat()
    format.scale = scale
    return UIGraphicsImageRenderer(size: CGSize(width: 100, height: 100), format: format).image {
        UIColor.red.set()
        draw($0.cgContext)
    }
}

extension UIImage {
    fileprivate subscript(x: Int, y: Int) -> Pixel? { cgImage?.bitmap[x, y] }
}

@Test(arguments: [(CGLineCap.butt, clear, clear), (.round, red, clear), (.square, red, red)])
func capsExtendALine(cap: CGLineCap, ahead: Pixel, corner: Pixel) {
    let drawn = image {
        $0.setLineWidth(20)
        $0.setLineCap(cap)
        $0.strokeLineSegments(between: [point(20, 50), point(80, 50)])
    }
    #expect([drawn[50, 50], drawn[87, 50], drawn[88, 58]] == [red, ahead, corner])
}

@Test(arguments: [(CGLineJoin.miter, red, red), (.round, red, clear), (.bevel, clear, clear)])
func joinsFillACorner(join: CGLineJoin, near: Pixel, far: Pixel) {
    let path = UIBezierPath(rect: rect(30, 30, 40, 40))
    path.lineWidth = 40
    path.lineJoinStyle = join
    let drawn = image { _ in path.stroke() }
    #expect([drawn[82, 82], drawn[88, 88]] == [near, far])
}

@Test func dashesLeaveGaps() {
    let drawn = image {
        $0.setLineDash(phase: 0, lengths: [10, 5])
        $0.strokeLineSegments(between: [point(0, 50.5), point(100, 50.5)])
    }
    #expect([drawn[5, 50], drawn[12, 50], drawn[17, 50]] == [red, clear, red])
}

@Test func restoringStateUndoesClipColourAndTransform() {
    let drawn = image {
        $0.saveGState()
        UIBezierPath(ovalIn: rect(0, 0, 50, 50)).addClip()
        $0.translateBy(x: 20, y: 0)
        UIColor.blue.setFill()
        $0.fill(rect(0, 0, 100, 100))
        $0.restoreGState()
        $0.fill(rect(0, 90, 10, 10))
    }
    #expect([drawn[10, 25], drawn[30, 25], drawn[48, 48], drawn[5, 95]] == [clear, blue, clear, red])
}

@Test(arguments: [
    (CGBlendMode.clear, clear), (.multiply, 0xff00_0000), (.screen, 0xffff_ff00), (.destinationOver, red),
    (.sourceIn, green), (.sourceOut, clear),
])
func blendModesActOnlyWithinTheShape(mode: CGBlendMode, result: Pixel) {
    let drawn = image {
        $0.fill(rect(0, 0, 100, 100))
        $0.setBlendMode(mode)
        $0.setFillColor(UIColor.green.cgColor)
        $0.fillEllipse(in: rect(20, 20, 60, 60))
    }
    #expect([drawn[50, 50], drawn[22, 22]] == [result, red])
}

@Test func theEvenOddRuleLeavesAHole() {
    let path = UIBezierPath(rect: rect(10, 10, 80, 80))
    path.append(UIBezierPath(roundedRect: rect(30, 30, 40, 40), cornerRadius: 8))
    #expect(path.contains(point(50, 50)))
    path.usesEvenOddFillRule = true
    #expect(!path.contains(point(50, 50)))
    #expect(path.contains(point(20, 20)))
    #expect(image { _ in path.fill() }[50, 50] == clear)
}

@Test func aClockwiseArcPassesBelowItsCentre() {
    let arc = UIBezierPath(arcCenter: point(50, 50), radius: 20, startAngle: 0, endAngle: .pi, clockwise: true)
    #expect(arc.bounds ~= rect(30, 50, 40, 20))
}

@Test func anImageSurvivesPNG() throws {
    let original = image(scale: 2) { $0.fillEllipse(in: rect(0, 0, 60, 60)) }
    let bytes = try #require(original.pngBytes())
    let copy = try #require(UIImage(data: bytes, scale: 2))
    #expect(copy.size == original.size)
    #expect(try #require(copy.cgImage).bitmap.hasSamePixels(as: try #require(original.cgImage).bitmap))
    for length in [0, 10, 30, bytes.count / 2] { #expect(UIImage(data: bytes.prefix(length)) == nil) }
    #expect(UIImage(data: bytes.prefix(16) + [UInt8](repeating: 0x7f, count: 100)) == nil)
}

@Test func aUIImageDrawsUprightAndACGImageUpsideDown() throws {
    let topHalf = image { $0.fill(rect(0, 0, 100, 50)) }
    let pixels = try #require(topHalf.cgImage)
    #expect(image { _ in topHalf.draw(in: rect(0, 0, 50, 50)) }[25, 10] == red)
    #expect(image { $0.draw(pixels, in: rect(0, 0, 50, 50)) }[25, 40] == red)
}

@Test func imageContextsNest() {
    UIGraphicsBeginImageContext(CGSize(width: 4, height: 4))
    UIGraphicsBeginImageContextWithOptions(CGSize(width: 8, height: 8), true, 2)
    #expect(UIGraphicsGetImageFromCurrentImageContext()?[15, 15] == 0xff00_0000)
    UIGraphicsEndImageContext()
    UIColor(hue: 1 / 3, saturation: 1, brightness: 1, alpha: 1).setFill()
    UIRectFill(rect(0, 0, 4, 4))
    #expect(UIGraphicsGetImageFromCurrentImageContext()?[3, 3] == green)
    UIGraphicsEndImageContext()
    #expect(UIGraphicsGetCurrentContext() == nil)
}

@Test(arguments: [Double.nan, .infinity, -1e300]) func aWildNumberSpoilsNoLaterDrawing(number: Double) {
    let drawn = image {
        $0.saveGState()
        $0.setLineWidth(number)
        $0.setLineDash(phase: number, lengths: [number])
        $0.addArc(center: point(number, 5), radius: number, startAngle: number, endAngle: 1, clockwise: true)
        $0.addLines(between: [point(1, 1), point(number, 9)])
        $0.drawPath(using: .fillStroke)
        $0.scaleBy(x: number, y: 0)
        $0.stroke(rect(0, 0, 9, 9))
        $0.restoreGState()
        UIBezierPath(ovalIn: rect(40, 40, 20, 30)).fill()
    }
    #expect(drawn[50, 50] == red)
}

@Test func textWrapsAtSpacesAndEndsInAnEllipsis() {
    let font = UIFont.systemFont(ofSize: 17)
    let word = TextLayout("finger", font: font).size
    #expect(
        TextLayout("finger finger finger", font: font, width: word.width + 5).size
            == CGSize(width: word.width, height: 3 * word.height))
    let cut = TextLayout("finger finger finger", font: font, width: word.width + 5, lineLimit: 2).size
    #expect(cut.height == 2 * word.height)
    #expect(cut.width <= word.width + 5)
    #expect(TextLayout("a\n\nb", font: font, width: 0).size.height == 3 * word.height)
}

@Test func aShadowFallsBehindTheShapeWhateverTheTransform() {
    let drawn = image(scale: 2) {
        $0.setShadow(offset: CGSize(width: 30, height: 0), blur: 4, color: UIColor.blue.cgColor)
        $0.scaleBy(x: 2, y: 2)
        $0.fill(rect(5, 5, 20, 20))
    }
    #expect([drawn[90, 60], drawn[130, 60], drawn[190, 60]] == [red, blue, clear])
    #expect((100...156).contains((drawn[160, 60] ?? 0) >> 24))
}

@Test func aTransparencyLayerFadesAsAWhole() {
    let drawn = image {
        $0.setAlpha(0.5)
        $0.beginTransparencyLayer(auxiliaryInfo: nil)
        $0.fill(rect(0, 0, 60, 60))
        $0.fill(rect(40, 40, 60, 60))
        $0.endTransparencyLayer()
    }
    #expect([drawn[10, 10], drawn[50, 50], drawn[90, 10]] == [0x8080_0000, 0x8080_0000, clear])
}

@Test func aBitmapContextPointsUpAndSoComesOutUprightInAView() throws {
    func context(width: Int) -> CGContext? {
        CGContext(
            data: nil, width: width, height: 100, bitsPerComponent: 8, bytesPerRow: 0,
            space: CGColorSpaceCreateDeviceRGB(),
            bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
    }
    let frozen = try #require(context(width: 100))
    frozen.setFillColor(UIColor.green.cgColor)
    frozen.fill(rect(0, 0, 100, 20))
    let picture = try #require(frozen.makeImage())
    let drawn = image { $0.draw(picture, in: rect(0, 0, 100, 100)) }
    #expect([picture.bitmap[50, 90], drawn[50, 10], drawn[50, 90]] == [green, green, clear])
    #expect(context(width: -1) == nil)
    #expect(context(width: .max) == nil)
}

@Test func aCroppedImageEnlargesInBlocksWithoutInterpolation() throws {
    let part = try #require(image { $0.fill(rect(0, 0, 50, 100)) }.cgImage?.cropping(to: rect(49, 90, 2, 50)))
    let drawn = image {
        $0.interpolationQuality = .none
        $0.draw(part, in: rect(0, 0, 100, 100))
    }
    #expect([part.width, part.height] as [Int] == [2, 10])
    #expect([drawn[48, 50], drawn[51, 50]] == [red, clear])
}

@Test func onlyTheNamedCornersAreRounded() {
    let path = UIBezierPath(
        roundedRect: rect(0, 0, 100, 100), byRoundingCorners: [.topLeft, .bottomLeft],
        cornerRadii: CGSize(width: 30, height: 30))
    let copy = path.copy() as? UIBezierPath
    path.removeAllPoints()
    #expect(
        [point(2, 2), point(98, 2), point(2, 98), point(98, 98)].map { copy?.contains($0) } == [
            false, true, false, true,
        ])
}

@Test func aBoundingBoxHoldsTheControlPointsToo() {
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addCurve(to: point(100, 0), control1: point(0, 80), control2: point(100, 80))
    #expect(path.boundingBox == rect(0, 0, 100, 80))
    #expect(path.boundingBoxOfPath.height < 61)
}

@Test(arguments: [0, 0.1, 0.4, 0.6, 0.95]) func aHueReadsBackAsItWasGiven(given: CGFloat) {
    var hue: CGFloat = 0
    var saturation: CGFloat = 0
    var brightness: CGFloat = 0
    UIColor(hue: given, saturation: 0.5, brightness: 0.8, alpha: 1).getHue(
        &hue, saturation: &saturation, brightness: &brightness, alpha: nil)
    #expect(hue ~= given)
    #expect(saturation ~= 0.5)
    #expect(brightness ~= 0.8)
}

@Test(arguments: [(8192, 8192, true), (8193, 8192, false), (16_384, 1, true), (16_385, 1, false)])
func anImageContextHasPixelsOnlyWithinTheLimits(width: Int, height: Int, isMade: Bool) {
    let context = CGContext(
        data: nil, width: width, height: height, bitsPerComponent: 8, bytesPerRow: 0,
        space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedFirst.rawValue)
    #expect((context != nil) == isMade)
}
