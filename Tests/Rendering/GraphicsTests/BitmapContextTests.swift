import FingertipTestSupport
import Testing

private func makeContext(
    _ data: UnsafeMutableRawPointer?, bytesPerRow: Int, info: UInt32,
    space: CGColorSpace = CGColorSpaceCreateDeviceRGB()
) -> CGContext? {
    CGContext(
        data: data, width: 2, height: 2, bitsPerComponent: 8, bytesPerRow: bytesPerRow, space: space, bitmapInfo: info)
}

private let rgba = CGImageAlphaInfo.premultipliedLast.rawValue
private let argb = CGImageAlphaInfo.premultipliedFirst.rawValue
private let little = CGBitmapInfo.byteOrder32Little.rawValue

@Test(
    arguments: [
        (rgba, [255, 51, 0, 255]), (argb, [255, 255, 51, 0]), (argb | little, [0, 51, 255, 255]),
        (rgba | little, [255, 0, 51, 255]),
    ] as [(UInt32, [UInt8])])
func drawingLandsInTheCallersMemoryAtOnce(info: UInt32, pixel: [UInt8]) throws {
    var bytes = [UInt8](repeating: 7, count: 24)
    try bytes.withUnsafeMutableBytes { memory in
        let context = try #require(makeContext(memory.baseAddress, bytesPerRow: 12, info: info))
        context.setFillColor(red: 1, green: 0.2, blue: 0, alpha: 1)
        context.addRect(rect(1, 0, 1, 1))
        context.fillPath()
    }
    // The y axis points up, so this is the second row.
    let before = [UInt8](repeating: 7, count: 16)
    let after = [UInt8](repeating: 7, count: 4)
    #expect(bytes == before + pixel + after)
}

@Test func whatTheCallerWritesIsDrawnOverAndBecomesTheImage() throws {
    let context = try #require(makeContext(nil, bytesPerRow: 0, info: rgba))
    let bytes = try #require(context.data).assumingMemoryBound(to: UInt8.self)
    for pixel in 0..<2 { (bytes + 4 * pixel).update(from: [0, 0, 255, 255], count: 4) }
    context.setFillColor(red: 1, green: 0, blue: 0, alpha: 0.4)
    context.fill(rect(0, 1, 1, 1))
    #expect(context.bytesPerRow == 8)
    #expect(Array(UnsafeBufferPointer(start: bytes, count: 4)) == [102, 0, 153, 255])
    #expect(context.makeImage()?.color(x: 1, y: 0) == UIColor.blue.cgColor)
}

@Test(
    arguments: [(CGImageAlphaInfo.none.rawValue, 30), (CGImageAlphaInfo.alphaOnly.rawValue, 51)] as [(UInt32, UInt8)])
func aPixelCanBeOneByte(info: UInt32, expected: UInt8) throws {
    let context = try #require(makeContext(nil, bytesPerRow: 3, info: info, space: CGColorSpaceCreateDeviceGray()))
    context.setFillColor(red: 0, green: 1, blue: 0, alpha: 0.2)
    context.fill(rect(0, 0, 1, 1))
    #expect(Array(UnsafeRawBufferPointer(start: context.data, count: 6)) == [0, 0, 0, expected, 0, 0])
}

@Test(arguments: [(7, rgba), (10, rgba), (-8, rgba), (.max - 3, rgba), (8, 3), (8, rgba | 1 << 12)] as [(Int, UInt32)])
func memoryThatCannotHoldThePixelsIsRefused(bytesPerRow: Int, info: UInt32) {
    var bytes = [UInt8](repeating: 0, count: 32)
    bytes.withUnsafeMutableBytes { #expect(makeContext($0.baseAddress, bytesPerRow: bytesPerRow, info: info) == nil) }
}

@MainActor @Test(arguments: [false, true]) func aGradientEndsAtItsEndsUnlessAskedToGoOn(goesOn: Bool) throws {
    let colors = [UIColor.red.cgColor, UIColor.blue.cgColor] as CFArray
    let gradient = try #require(CGGradient(colorsSpace: nil, colors: colors, locations: [0, 1]))
    let format = UIGraphicsImageRendererFormat()
    format.scale = 1
    let image = UIGraphicsImageRenderer(size: CGSize(width: 100, height: 2), format: format).image {
        $0.cgContext.drawLinearGradient(
            gradient, start: point(20.5, 0), end: point(80.5, 0), options: goesOn ? .drawsAfterEndLocation : [])
    }.cgImage
    #expect(image?.color(x: 10, y: 0).alpha == 0)
    #expect(abs((image?.color(x: 50, y: 0).red ?? 0) - 0.5) < 0.01)
    #expect(image?.color(x: 90, y: 0).alpha == (goesOn ? 1 : 0))
    #expect(CGGradient(colorsSpace: nil, colors: [UIColor.red], locations: nil) == nil)
}
