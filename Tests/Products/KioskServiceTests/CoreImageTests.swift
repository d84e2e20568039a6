import FingertipSourceSupport
import FingertipTestSupport
import Testing

private let pairsOfDigits = (50..<100).map { String($0) }.joined()

@MainActor
struct CoreImageTests {
    private func scanned(_ code: CIImage?) throws -> String {
        let scratch = try Scratch()
        let large = try #require(code).transformed(by: CGAffineTransform(scaleX: 4, y: 4))
        let page = large.composited(over: CIImage(color: .white)).cropped(to: large.extent.insetBy(dx: -20, dy: -20))
        return try run(
            "zbarimg", "--quiet", "--raw", "--oneshot", "--nodbus", "-Sbinary",
            scratch.holding(#require(UIImage(ciImage: page).pngData()), as: "code.png").path)
    }

    private func color(of image: CIImage?, x: Int = 0, y: Int = 0) -> CGColor {
        image.flatMap { UIImage(ciImage: $0).cgImage }?.color(x: x, y: y) ?? UIColor.orange.cgColor
    }

    @Test(arguments: ["L", "M", "Q", "H"]) func aQRCodeIsReadBack(level: String) throws {
        let filter = CIFilter(name: "CIQRCodeGenerator")
        filter?.setValue(Data("Zoë’s room: 412".utf8), forKey: "inputMessage")
        filter?.setValue(level, forKey: "inputCorrectionLevel")
        #expect(try scanned(filter?.outputImage) == "Zoë’s room: 412")
    }

    @Test(arguments: [
        "A1", "12345", "Key-2026001234x", "a\tb\nC", String(decoding: 32..<80, as: UTF8.self),
        String(decoding: 80..<128, as: UTF8.self), pairsOfDigits,
    ])
    func aBarCodeIsReadBack(text: String) throws {
        let filter = CIFilter.code128BarcodeGenerator()
        filter.message = Data(text.utf8)
        #expect(try scanned(filter.outputImage) == text)
    }
    @Test func aCodeIsUprightAndStaysSharp() throws {
        let filter = CIFilter.qrCodeGenerator()
        filter.message = Data("a".utf8)
        let image = UIImage(
            ciImage: try #require(filter.outputImage).transformed(by: CGAffineTransform(scaleX: 10, y: 10)))
        #expect(image.size == CGSize(width: 230, height: 230))
        #expect(image.box { $0.red < 1 } == rect(10, 10, 210, 210))
        #expect(image.box { $0.red > 0 && $0.red < 1 }.isNull)
        // Three corners have an eye, and the one at the bottom right has none.
        #expect(
            image.cgImage?.cropping(to: rect(10, 210, 70, 10)).map { UIImage(cgImage: $0).box { $0.red > 0 }.isNull }
                == true)
        #expect(
            image.cgImage?.cropping(to: rect(150, 10, 70, 10)).map { UIImage(cgImage: $0).box { $0.red > 0 }.isNull }
                == true)
        filter.message = Data(count: 4000)
        #expect(filter.outputImage == nil)
        #expect(CIFilter(name: "CIKaleidoscope") == nil)
    }

    @Test func aBlurFadesAtTheEdgesUnlessTheyAreClamped() throws {
        let image = try #require(CIImage(image: .solid(.red, 40, 40)))
        #expect(image.applyingGaussianBlur(sigma: 4).extent == rect(-12, -12, 64, 64))
        #expect(color(of: image.applyingGaussianBlur(sigma: 4).cropped(to: image.extent)).alpha < 0.4)
        #expect(
            color(
                of: image.clampedToExtent().applyingFilter("CIGaussianBlur", parameters: [kCIInputRadiusKey: 4])
                    .cropped(to: image.extent)
            ).isNear(.red))
    }

    @Test func coloursAreChanged() throws {
        let red = try #require(CIImage(image: .solid(.red)))
        let black = try #require(CIImage(image: .solid(.black)))
        #expect(color(of: red.applyingFilter("CIColorInvert")).isNear(.cyan))
        #expect(
            color(of: black.applyingFilter("CIFalseColor", parameters: ["inputColor0": CIColor(color: .blue)])).isNear(
                .blue))
        #expect(
            color(of: red.applyingFilter("CIColorControls", parameters: [kCIInputSaturationKey: 0])).isNear(
                UIColor(white: 0.21, alpha: 1)))
        #expect(
            color(of: red.applyingFilter("CIColorMatrix", parameters: ["inputGVector": CIVector(x: 1)])).isNear(.yellow)
        )
        #expect(
            color(of: red.applyingFilter("CIMultiplyCompositing", parameters: [kCIInputBackgroundImageKey: black]))
                .isNear(.black))
        #expect(color(of: black.applyingFilter("CIMaskToAlpha")).alpha == 0)
        let toned = color(of: red.applyingFilter("CISepiaTone"))
        #expect(toned.red > toned.green)
        #expect(toned.green > toned.blue)
    }

    @Test func aColourWheelHasRedAtTheRight() {
        let filter = CIFilter.hueSaturationValueGradient()
        filter.radius = 50
        #expect(color(of: filter.outputImage, x: 98, y: 50).isNear(.red))
        #expect(color(of: filter.outputImage, x: 50, y: 50).isNear(.white))
        #expect(color(of: filter.outputImage, x: 26, y: 9).isNear(.green))
        #expect(color(of: filter.outputImage).alpha == 0)
    }
}
