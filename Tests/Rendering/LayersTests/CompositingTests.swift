import FingertipTestSupport
import Testing

@MainActor struct CompositingTests {
    final class CountingView: UIView {
        var rects: [CGRect] = []

        override func draw(_ rect: CGRect) {
            rects.append(rect)
            UIColor.green.setFill()
            UIRectFill(bounds)
        }
    }

    @Test func cornersAreRoundAndAntialiasedAndTheBorderLiesInside() {
        let view = UIView(rect(100, 100, 100, 100), color: .red)
        view.layer.cornerRadius = 30
        view.layer.borderWidth = 4
        view.layer.borderColor = UIColor.blue.cgColor
        let screen = TestScreen(view)
        #expect([point(102, 102), point(101, 150), point(105, 150)].map(screen.color) == [.black, .blue, .red])
        #expect((100..<130).contains { (0.1...0.9).contains(screen.color(at: point(CGFloat($0), 105)).cgColor.blue) })
    }

    @Test func anotherTextDamagesOnlyTheLetters() {
        let label = UILabel(frame: rect(0, 0, 700, 200))
        label.text = "12:59"
        let screen = TestScreen(label)
        _ = screen.screenshot()
        label.text = "1:00"
        let damage = UIScreen.main.compositor.update().extents
        #expect((30...64).contains(damage.width))
        #expect(damage.height <= 32)
    }

    @Test func aLabelOutOfSightIsDrawnWhenItComesIntoIt() {
        var drawCount = 0
        let label = UILabel(frame: rect(0, 2000, 100, 60))
        label.font = .systemFont(ofSize: 50)
        label.text = "█"
        label.textColor = UIColor { _ in
            drawCount += 1
            return .red
        }
        let list = UIScrollView(frame: rect(0, 0, 200, 200))
        list.addSubview(label)
        let screen = TestScreen(list)
        drawCount = 0
        #expect(screen.box(of: .red).isNull)
        #expect(drawCount == 0)
        list.contentOffset.y = 1900
        #expect(screen.box(of: .red).minY >= 100)
        #expect(drawCount > 0)
    }

    @Test func aLayerThatIsToldToDisplayShowsWhatItDrew() {
        let view = CountingView(frame: rect(0, 0, 50, 50))
        let screen = TestScreen(view)
        screen.wait(0.02)
        view.layer.display()
        #expect(UIScreen.main.compositor.update().extents.contains(PixelBox(width: 50, height: 50)))
    }

    @Test func clippingFollowsTheCornersAndTheTransform() {
        let view = UIView(rect(100, 100, 100, 100), color: .clear).holding(
            UIView(rect(-50, -50, 200, 200), color: .red))
        let screen = TestScreen(view)
        #expect(screen.color(at: point(90, 150)) == .red)
        view.clipsToBounds = true
        #expect([point(90, 150), point(102, 102)].map(screen.color) == [.black, .red])
        view.transform = CGAffineTransform(rotationAngle: .pi / 4)
        #expect([point(90, 150), point(102, 102)].map(screen.color) == [.red, .black])
    }

    @Test func aTranslucentViewFadesAsOneWithItsSubviews() {
        let view = UIView(rect(0, 0, 100, 100), color: .red).holding(UIView(rect(0, 0, 50, 50), color: .blue))
        view.alpha = 0.5
        #expect(TestScreen(view).color(at: point(10, 10)) == UIColor(rgb: 0x000080))
    }

    @Test func aShadowFollowsTheShapeOfTheSubviews() {
        let card = UIView(rect(100, 100, 200, 50), color: .clear).holding(UIView(rect(0, 0, 50, 50), color: .red))
        card.layer.shadowOpacity = 1
        card.layer.shadowColor = UIColor.white.cgColor
        card.layer.shadowOffset = CGSize(width: 0, height: 30)
        let screen = TestScreen(card)
        #expect([point(125, 165), point(250, 165)].map(screen.color) == [.white, .black])
        #expect((0.3...0.7).contains(screen.color(at: point(125, 180)).cgColor.red))
        card.subviews[0].center.x += 125
        #expect([point(125, 165), point(250, 165)].map(screen.color) == [.black, .white])
    }

    @Test func aShapeLayerDrawsOutsideItsBoundsAndStopsAtStrokeEnd() {
        let screen = TestScreen()
        let shape = CAShapeLayer()
        let path = CGMutablePath()
        path.addLines(between: [point(100, 100), point(300, 100)])
        shape.path = path
        shape.strokeColor = UIColor.red.cgColor
        shape.lineWidth = 10
        shape.strokeEnd = 0.5
        screen.root.layer.addSublayer(shape)
        #expect([point(190, 100), point(210, 100)].map(screen.color) == [.red, .black])
    }

    @Test func movingAViewDoesNotDrawItAgain() {
        let view = CountingView(frame: rect(0, 0, 50, 50))
        let screen = TestScreen(view)
        for x in [100.0, 200] {
            view.center = point(x, 100)
            #expect(screen.color(at: point(x, 100)) == .green)
        }
        #expect(view.rects == [view.bounds])
    }

    @Test func onlyTheInvalidPartIsDrawnAgain() {
        let view = CountingView(frame: rect(0, 0, 300, 300))
        let screen = TestScreen(view)
        screen.settle()
        view.setNeedsDisplay(rect(16, 16, 8, 8))
        screen.settle()
        #expect(view.rects == [view.bounds, rect(16, 16, 8, 8)])
    }

    @Test func aChangeOfScaleDrawsAgainSharply() {
        let view = CountingView(frame: rect(10, 10, 50, 50))
        let screen = TestScreen(view)
        screen.settle()
        screen.resize(to: screen.window.bounds.size, scale: 2)
        #expect(view.rects.count == 2)
        #expect(view.contentScaleFactor == 2)
        #expect([point(9.5, 20), point(10, 20)].map(screen.color) == [.black, .green])
    }

    @Test func damageStaysNearWhatChangedAndRestIsFree() {
        let view = UIView(rect(16, 16, 20, 20), color: .red)
        TestScreen(view).settle()
        let compositor = UIScreen.main.compositor
        #expect(!compositor.needsUpdate)
        #expect(!Environment.current.timeline.wantsFrames)
        view.center = point(300, 200)
        #expect((800...2 * 40 * 40).contains(compositor.update().area))
    }

    @Test func theFirstMarkOnABlankCanvasDamagesOnlyItself() {
        final class Canvas: UIView {
            var mark = CGRect.zero

            override func draw(_ rect: CGRect) {
                UIColor.green.setFill()
                UIGraphicsGetCurrentContext()?.fill(mark)
            }
        }
        let canvas = Canvas(frame: rect(0, 0, 300, 300))
        canvas.clearsContextBeforeDrawing = false
        TestScreen(canvas).settle()
        canvas.mark = rect(16, 16, 8, 8)
        canvas.setNeedsDisplay(canvas.mark)
        #expect(UIScreen.main.compositor.update().area == 64)
        #expect(UIScreen.main.compositor.snapshot()?[20, 20] == 0xff00_ff00)
    }

    @Test(arguments: [Double.nan, .infinity, 1e300]) func aViewWithWildGeometrySpoilsNoOther(number: Double) {
        let wild = UIView(rect(0, 0, 50, 50), color: .red)
        let label = UILabel()
        let screen = TestScreen(wild.holding(label), UIView(rect(100, 100, 50, 50), color: .green))
        label.text = "wild"
        wild.layer.shadowOpacity = 1
        wild.layer.borderWidth = number
        let changes = [
            { label.frame = rect(0, 0, number, 20) }, { wild.layer.cornerRadius = number },
            { wild.bounds.size.width = number },
            { wild.transform = CGAffineTransform(rotationAngle: number) }, { wild.center.x = number },
            { wild.alpha = number },
        ]
        for change in changes {
            UIView.animate(withDuration: 0.05, animations: change)
            screen.tap(at: point(10, 10))
            #expect(screen.color(at: point(120, 120)) == .green)
        }
    }
}

@MainActor @Test func repairingWithinInkOnBlackBlendsAsAWholeRedrawDoes() throws {
    final class Wash: UIView {
        override func draw(_ rect: CGRect) {
            UIColor.red.withAlphaComponent(0.5).setFill()
            UIGraphicsGetCurrentContext()?.fillEllipse(in: bounds)
        }
    }
    let wash = Wash(frame: rect(30, 20, 200, 200))
    let screen = TestScreen(wash, UIView(rect(60, 50, 10, 10), color: .blue))
    let whole = try #require(screen.drawPixels()?.copy())
    wash.setNeedsDisplay(rect(16, 16, 48, 48))
    #expect(screen.drawPixels()?.hasSamePixels(as: whole) == true)
    #expect(whole[90, 80] == 0xff80_0000)
}
