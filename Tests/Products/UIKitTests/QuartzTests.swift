import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct QuartzTests {
    private func box(_ drawing: (CGContext) -> Void) -> CGRect {
        UIImage.drawn(100, 100) {
            $0.setFillColor(UIColor.red.cgColor)
            drawing($0)
        }.box { $0.isNear(.red) }
    }

    @Test func aStrokedPathCanBeFilled() {
        let line = CGMutablePath()
        line.addLines(between: [point(10, 50), point(90, 50)])
        #expect(
            box {
                $0.addPath(line.copy(strokingWithWidth: 10, lineCap: .square, lineJoin: .miter, miterLimit: 10))
                $0.fillPath()
            } == rect(5, 45, 90, 10))
    }

    @Test func aMaskClips() throws {
        let mask = try #require(UIImage.drawn(100, 100) { $0.fill(rect(20, 0, 30, 100)) }.cgImage)
        #expect(
            box {
                $0.clip(to: rect(0, 0, 100, 100), mask: mask)
                $0.fill(rect(0, 0, 100, 100))
            } == rect(20, 0, 30, 100))
    }

    @Test func aPatternColourTilesADrawingAndAView() {
        let tile = UIImage.drawn(20, 20) {
            $0.setFillColor(UIColor.red.cgColor)
            $0.fill(rect(0, 0, 5, 5))
        }
        let color = UIColor(patternImage: tile)
        #expect(
            box {
                $0.setFillColor(color.cgColor)
                $0.fill(rect(0, 0, 50, 30))
            } == rect(0, 0, 45, 25))
        #expect(TestScreen(UIView(rect(0, 0, 50, 30), color: color)).box(of: .red) == rect(0, 0, 45, 25))
    }

    @Test func anImageIsMadeOfBytesAndGivesThemBack() throws {
        let provider = try #require(CGDataProvider(data: Data([255, 0, 0, 255, 0, 0, 255, 255])))
        let image = try #require(
            CGImage(
                width: 2, height: 1, bitsPerComponent: 8, bitsPerPixel: 32, bytesPerRow: 8,
                space: CGColorSpaceCreateDeviceRGB(),
                bitmapInfo: CGBitmapInfo(rawValue: CGImageAlphaInfo.premultipliedLast.rawValue), provider: provider,
                decode: nil, shouldInterpolate: false, intent: .defaultIntent))
        #expect(UIImage(cgImage: image).box { $0.isNear(.blue) } == rect(1, 0, 1, 1))
        #expect(image.dataProvider?.data?.count == 8)
    }

    @Test func anOrientedImageIsShownUpright() throws {
        let pixels = try #require(
            UIImage.drawn(40, 20) {
                $0.setFillColor(UIColor.red.cgColor)
                $0.fill(rect(0, 0, 10, 10))
            }.cgImage)
        let image = UIImage(cgImage: pixels, scale: 1, orientation: .right)
        #expect(image.size == CGSize(width: 20, height: 40))
        #expect(TestScreen(UIImageView(image: image)).box(of: .red) == rect(10, 0, 10, 10))
        #expect(image.preparingThumbnail(of: CGSize(width: 10, height: 10))?.size == CGSize(width: 5, height: 10))
    }

    @Test func aPDFHasItsPages() throws {
        let data = NSMutableData()
        UIGraphicsBeginPDFContextToData(data, rect(0, 0, 100, 100), nil)
        for _ in 0..<2 {
            UIGraphicsBeginPDFPage()
            UIColor.red.setFill()
            UIRectFill(rect(20, 0, 30, 100))
        }
        UIGraphicsEndPDFContext()
        let document = try #require(CGDataProvider(data: Data(referencing: data)).flatMap(CGPDFDocument.init))
        let page = try #require(document.page(at: 2))
        #expect(document.numberOfPages == 2)
        #expect(box { $0.drawPDFPage(page) } == rect(20, 0, 30, 100))
    }

    @Test func particlesAreBornFlyAndDie() {
        let cell = CAEmitterCell()
        cell.contents = UIImage.solid(.red).cgImage
        cell.birthRate = 20
        cell.lifetime = 1
        cell.velocity = 100
        let emitter = CAEmitterLayer()
        emitter.emitterPosition = point(100, 100)
        emitter.emitterCells = [cell]
        let view = UIView()
        let screen = TestScreen(view)
        view.layer.addSublayer(emitter)
        screen.wait(2)
        #expect(abs(screen.box(of: .red).maxX - 202) < 6)
        #expect(screen.box(of: .red).height <= 11)
        emitter.birthRate = 0
        screen.wait(1.1)
        #expect(screen.box(of: .red).isNull)
    }

    @Test func textHasAttachmentsStrokesAndShadows() {
        let shadow = NSShadow()
        shadow.shadowColor = UIColor.green
        shadow.shadowOffset = CGSize(width: 0, height: 40)
        let text = NSMutableAttributedString(
            string: "I",
            attributes: [
                .font: UIFont.boldSystemFont(ofSize: 40), .shadow: shadow, .strokeWidth: -8, .strokeColor: UIColor.blue,
            ])
        text.append(NSAttributedString(attachment: NSTextAttachment(image: .solid(.red, 20, 20))))
        let image = UIImage.drawn(100, 100) { _ in text.draw(at: .zero) }
        let boxes = [UIColor.blue, .green, .red].map { color in image.box { $0.isNear(color) } }
        #expect(boxes[1].minY > boxes[0].maxY)
        #expect(boxes[2].minX >= boxes[0].midX)
        #expect(abs(boxes[2].width - 20) <= 1)
    }
}
