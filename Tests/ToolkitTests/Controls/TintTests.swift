import FingertipTestSupport
import Testing
import UIKit

@MainActor struct TintTests {
    private let card = UIView(frame: rect(0, 0, 300, 200))

    @Test func theTintColourIsThatOfTheViewThatShowsIt() {
        let swatch = UIView(frame: rect(0, 100, 20, 20))
        swatch.backgroundColor = .tintColor
        let label = UILabel(frame: rect(100, 0, 100, 60))
        label.text = "I"
        label.font = .systemFont(ofSize: 50, weight: .black)
        label.textColor = .tintColor
        let screen = TestScreen(card.holding(swatch, label))
        #expect(screen.color(at: point(5, 105)) == .systemBlue)

        for color in [UIColor.red, .green] {
            card.tintColor = color
            #expect(screen.color(at: point(5, 105)) == color)
            #expect(screen.color(at: point(107, 30)) == color)
        }
        label.tintColor = .blue
        #expect(screen.color(at: point(107, 30)) == .blue)
        #expect(UIColor.tintColor.resolvedColor(with: swatch.traitCollection) == .green)
        card.tintColor = nil
        #expect(screen.color(at: point(5, 105)) == .systemBlue)
    }

    @Test func aTextViewFollowsItsTint() {
        let view = UITextView(frame: rect(0, 0, 200, 100))
        view.text = "I"
        view.font = .systemFont(ofSize: 50, weight: .black)
        view.textColor = .tintColor
        let screen = TestScreen(card.holding(view))
        #expect(screen.color(at: point(12, 40)) == .systemBlue)
        card.tintColor = .red
        #expect(screen.color(at: point(12, 40)) == .red)
    }

    @Test func aSelectedSystemButtonHasItsTitleOnItsTint() {
        let button = UIButton(type: .system)
        button.frame = rect(0, 0, 200, 60)
        button.setTitle("Ten", for: .normal)
        button.tintColor = .red
        let screen = TestScreen(card.holding(button))
        button.isSelected = true
        let beside = point(screen.box(of: .red).minX + 2, 30)
        #expect(screen.color(at: beside) == .red)
        #expect(screen.box(of: .red).height == 22)
        #expect(button.titleLabel?.textColor == .white)
        button.isSelected = false
        #expect(screen.color(at: beside) != .red)
        #expect(button.titleLabel?.textColor == .red)
    }

    @Test func aViewMayGiveItsLayerContentsInPlaceOfDrawing() {
        final class Tile: UIView {
            override func display(_ layer: CALayer) { layer.contents = UIImage.solid(.green, 2, 2).cgImage }
            override func draw(_ rect: CGRect) { Issue.record("It was asked to draw") }
        }
        let screen = TestScreen(card.holding(Tile(frame: rect(0, 0, 40, 40))))
        #expect(screen.color(at: point(20, 20)) == .green)
    }
}
