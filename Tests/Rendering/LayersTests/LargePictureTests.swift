import FingertipTestSupport
import Testing

/// Stripes 10 points high, which turn blue from `blueFrom` down.
private final class StripesView: UIView {
    var drawnArea: CGFloat = 0
    var blueFrom = CGFloat.infinity

    override func draw(_ rect: CGRect) {
        drawnArea += rect.width * rect.height
        for top in stride(from: (rect.minY / 20).rounded(.down) * 20, to: rect.maxY, by: 20) {
            (top < blueFrom ? UIColor.white : .blue).setFill()
            UIRectFill(CGRect(x: rect.minX - 2, y: top, width: rect.width + 4, height: 10))
        }
    }
}

private final class SolidView: UIView {
    override func draw(_ rect: CGRect) {
        UIColor.white.setFill()
        UIRectFill(bounds)
    }
}

@MainActor struct LargePictureTests {
    @Test func aVeryTallViewIsSharpAndDrawsOnlyWhatIsShown() {
        let view = StripesView(frame: rect(0, -900_000, 400, 1_000_000))
        let screen = TestScreen(view, scale: 2)
        #expect([9.5, 10, 19.5, 20].map { screen.color(at: point(5, $0)) } == [.white, .black, .black, .white])
        #expect(view.drawnArea < 400 * 1000)
        view.drawnArea = 0
        view.blueFrom = 900_100
        view.setNeedsDisplay(rect(0, 900_100, 400, 10))
        #expect([85, 105, 125].map { screen.color(at: point(5, $0)) } == [.white, .blue, .white])
        #expect(view.drawnArea < 400 * 40)
        view.center.y -= 5000
        #expect(screen.color(at: point(5, 5)) == .blue)
    }

    @Test(arguments: [(1.7, 0.0), (0.8, 0.4), (0.003, 1)]) func tilesMeetWithoutASeam(scale: CGFloat, angle: CGFloat) {
        let view = SolidView(frame: rect(0, 0, 409_600, 409_600))
        view.center = point(200.3, 150.6)
        view.transform = CGAffineTransform(scaleX: scale, y: scale).rotated(by: angle)
        view.alpha = 0.5
        let picture = TestScreen(view).screenshot().cgImage
        let colors = Set((120..<180).flatMap { y in (170..<230).map { picture?.color(x: $0, y: y) } })
        #expect(colors == [UIColor(rgb: 0x808080).cgColor])
    }

    @Test func aLabelOfAHundredThousandPointsIsAsSharpAsAShortOne() {
        func picture(lineCount: Int) -> [CGColor?] {
            let label = UILabel()
            label.textColor = .white
            label.numberOfLines = 0
            label.text = Array(repeating: "Ink", count: lineCount).joined(separator: "\n")
            label.frame.size = label.sizeThatFits(CGSize(width: 300, height: CGFloat.infinity))
            let image = TestScreen(label).screenshot().cgImage
            return (0..<40).flatMap { y in (0..<30).map { image?.color(x: $0, y: y) } }
        }
        // Both come to a whole number of points, so that neither is centred between two pixels.
        #expect(picture(lineCount: 4992) == picture(lineCount: 32))
    }

    @Test(arguments: [CGSize(width: 37, height: 37), CGSize(width: 37, height: 400)])
    func finePatternsShownSmallTurnGreyAndDoNotSparkle(size: CGSize) {
        let format = UIGraphicsImageRendererFormat()
        format.scale = 1
        let lines = UIGraphicsImageRenderer(size: CGSize(width: 400, height: 400), format: format).image { context in
            UIColor.white.setFill()
            for x in stride(from: 0.0, to: 400, by: 2) { context.fill(rect(x, 0, 1, 400)) }
        }
        let view = UIImageView(image: lines)
        view.frame.size = size
        let screen = TestScreen(view)
        #expect((1..<36).allSatisfy { abs(screen.color(at: point(CGFloat($0), 9)).cgColor.red - 0.5) < 0.01 })
    }
}
