import FingertipTestSupport
import Testing
import UIKit

/// The small parts of UIKit that other people's components rely on.
@MainActor @Suite struct PortedCodeTests {
    @Test func enumsHaveApplesRawValues() {
        #expect(
            [
                CGLineCap.square.rawValue, CGLineJoin.round.rawValue, CGBlendMode.clear.rawValue,
                CGBlendMode.plusLighter.rawValue,
            ] == [2, 1, 16, 27])
        #expect(
            [
                UIView.ContentMode.center.rawValue, NSTextAlignment.natural.rawValue,
                NSLineBreakMode.byTruncatingTail.rawValue,
            ] as [Int] == [4, 4, 4])
    }

    @Test func theFontsOfIOSHaveStandIns() {
        #expect(UIFont(name: "AvenirNext-Bold", size: 20) == .boldSystemFont(ofSize: 20))
        #expect(UIFont(name: "Menlo-Regular", size: 9) == .monospacedSystemFont(ofSize: 9, weight: .regular))
        #expect(UIFont(name: "Nobody-Bold", size: 20) == nil)
    }

    @Test func coloursAreConverted() {
        var white: CGFloat = 0
        UIColor(white: 0.4, alpha: 1).getWhite(&white, alpha: nil)
        #expect(white == 0.4)
        let parts = UIColor(displayP3Red: 0.8, green: 0.4, blue: 0.2, alpha: 1).cgColor.components ?? []
        #expect(parts.map { ($0 * 100).rounded() } == [86, 37, 12, 100])
    }

    @Test(arguments: [1.0, -1.0]) func aCornerIsRoundedBetweenItsTangents(side: CGFloat) {
        let path = CGMutablePath()
        path.move(to: .zero)
        path.addArc(tangent1End: point(100, 0), tangent2End: point(100, 100 * side), radius: 20)
        var ends: [CGPoint] = []
        path.applyWithBlock { ends.append($0.pointee.points[$0.pointee.type == .addCurveToPoint ? 2 : 0]) }
        #expect(ends.map { point($0.x.rounded(), $0.y.rounded()) } == [.zero, point(80, 0), point(100, 20 * side)])
    }

    @Test func aReversedPathCutsAHole() {
        let frame = UIBezierPath(rect: rect(0, 0, 30, 30))
        frame.append(UIBezierPath(ovalIn: rect(10, 10, 10, 10)).reversing())
        #expect([point(5, 5), point(15, 15)].map(frame.contains) == [true, false])
    }

    @Test func aButtonPlacesItsPartsWhereItIsTold() {
        final class Stacked: UIButton {
            override func titleRect(forContentRect contentRect: CGRect) -> CGRect {
                contentRect.offsetBy(dx: 0, dy: 30)
            }
        }
        let button = Stacked(frame: rect(0, 0, 100, 60))
        button.setImage(UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image { _ in }, for: .normal)
        button.contentEdgeInsets.left = 10
        button.imageEdgeInsets.left = 10
        button.contentVerticalAlignment = .top
        button.layoutIfNeeded()
        #expect(button.titleLabel?.frame == rect(10, 30, 90, 60))
        #expect(button.imageView?.frame == rect(50, 0, 20, 20))
    }

    @Test func aLabelWithPaddingAsksForMore() {
        final class Padded: UILabel {
            override func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
                super.textRect(forBounds: bounds.insetBy(dx: 5, dy: 5), limitedToNumberOfLines: lines).insetBy(
                    dx: -5, dy: -5)
            }
        }
        let labels = [UILabel(), Padded()]
        for label in labels { label.text = "Tag" }
        #expect(labels[1].intrinsicContentSize.width == labels[0].intrinsicContentSize.width + 10)
    }

    @Test func anImageViewPlaysItsImagesAndStops() {
        let images = [UIColor.red, .green, .blue].map { color in
            UIGraphicsImageRenderer(size: CGSize(width: 4, height: 4)).image {
                color.setFill()
                $0.fill(rect(0, 0, 4, 4))
            }
        }
        let view = UIImageView(image: images[2])
        let screen = TestScreen(view: view)
        view.animationImages = Array(images[..<2])
        view.animationDuration = 2
        view.animationRepeatCount = 1
        view.startAnimating()
        let seen = (0..<3).map { _ in
            defer { screen.wait(1.1) }
            return screen.color(at: point(9, 9))
        }
        #expect(seen == [.red, .green, .blue])
    }

    @Test func aContainerMakesItsElementsWhenAsked() {
        final class Dial: UIView {
            lazy var knob = UIAccessibilityElement(accessibilityContainer: self)

            override func accessibilityElementCount() -> Int { 1 }
            override func accessibilityElement(at index: Int) -> Any? { knob }
        }
        let dial = Dial()
        #expect(TestScreen(view: dial).accessibilityElements == [dial.knob])
    }

    @Test func aPlaceAcrossCanFollowAPlaceDown() {
        let screen = TestScreen(view: UIView(), size: CGSize(width: 300, height: 200))
        let view = screen.root.constrained()
        NSLayoutConstraint(
            item: view, attribute: .left, relatedBy: .equal, toItem: screen.root, attribute: .bottom, multiplier: 1,
            constant: 0
        ).isActive = true
        screen.wait(0)
        #expect(view.frame.minX == 200)
    }
}
