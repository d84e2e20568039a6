import Fingertip
import Glibc

/// A large faint letter under the ink. A dot shows where the next stroke starts, and an arrow which way it goes.
final class GuideLetterView: UIView {
    /// A letter's page has so many points to each of its units.
    static let pageScale: CGFloat = 4

    private static let faint = UIColor(white: 0.22, alpha: 1)
    private static let gold = UIColor(red: 0.45, green: 0.35, blue: 0.05, alpha: 1)
    private static let lineWidth: CGFloat = 13
    /// In units a second.
    private static let demonstrationSpeed: CGFloat = 110

    let letter: TracedLetter
    /// Belongs beside this view, above the ink, since a stroke may start on an earlier one.
    let startDot = UIView()
    var strokeCount = 0 { didSet { if strokeCount != oldValue { showNextStroke() } } }
    var isComplete = false { didSet { if isComplete != oldValue { setNeedsDisplay() } } }

    private let demonstration = CAShapeLayer()
    /// From the letter's units to the view's points.
    private var placement = Viewport(page: .zero)

    init(_ letter: TracedLetter) {
        self.letter = letter
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        startDot.backgroundColor = .systemGreen
        startDot.isUserInteractionEnabled = false
        demonstration.actions = [
            "bounds": NSNull(), "position": NSNull(), "lineWidth": NSNull(), "strokeEnd": NSNull(),
        ]
        demonstration.fillColor = nil
        demonstration.strokeColor = UIColor.systemGreen.withAlphaComponent(0.7).cgColor
        demonstration.lineCap = .round
        demonstration.lineJoin = .round
        layer.addSublayer(demonstration)
    }

    required init?(coder: NSCoder) { nil }

    /// Makes the letter as large as it can be under the row of letters, and returns where its page then lies.
    func place(in room: CGRect) -> Viewport {
        let free = room.inset(by: UIEdgeInsets(top: WordView.height, left: 40, bottom: 0, right: 40))
        let box = letter.bounds
        let scale = max(0.1, min(free.width / box.width, free.height / box.height, 9))
        let size = CGSize(width: box.width * scale, height: box.height * scale)
        frame =
            CGRect(
                x: free.midX - size.width / 2, y: free.midY - size.height / 2, width: size.width, height: size.height
            ).integral
        placement = Viewport(page: box, scale: scale, offset: CGPoint(x: -box.minX * scale, y: -box.minY * scale))
        stopDemonstrating()
        showNextStroke()

        var viewport = Viewport(
            page: .zero, scale: scale / Self.pageScale,
            offset: CGPoint(x: frame.minX + placement.offset.x, y: frame.minY + placement.offset.y))
        viewport.page = CGRect(x: 0, y: 0, width: room.maxX, height: room.maxY).applying(viewport.transform.inverted())
        return viewport
    }

    /// Draws the strokes that are still to come, or only the next, as a finger should.
    func demonstrate(all: Bool) {
        guard case .written(let judge) = letter else { return }
        let strokes = judge.strokes.dropFirst(strokeCount).prefix(all ? .max : 1)
        guard !strokes.isEmpty else { return }
        demonstration.frame = bounds
        demonstration.lineWidth = 0.55 * Self.lineWidth * placement.scale
        demonstration.path = .joining(strokes.map { $0.map(placement.shown) })
        demonstration.strokeEnd = 0
        let drawing = CAKeyframeAnimation(keyPath: "strokeEnd")
        drawing.values = [0.0, 0.0, 1.0, 1.0]
        drawing.keyTimes = [0, 0.15, 0.85, 1]
        drawing.duration = 0.6 + strokes.reduce(0) { $0 + $1.length } / Self.demonstrationSpeed
        demonstration.add(drawing, forKey: "drawing")
    }

    func stopDemonstrating() {
        demonstration.removeAllAnimations()
        demonstration.path = nil
    }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.concatenate(placement.transform)
        let color = isComplete ? Self.gold : Self.faint
        switch letter {
        case .outlined(let character, _): TracedLetter.drawOutline(of: character, color: color)
        case .written(let judge):
            let rules = [0, 45, 100].map { [CGPoint(x: -68, y: $0), CGPoint(x: 68, y: $0)] }
            stroke(rules, width: 0.6, color: UIColor(white: 0.16, alpha: 1), in: context)
            stroke(judge.strokes, width: Self.lineWidth, color: color, in: context)
            if strokeCount < judge.strokes.count { drawHint(for: judge.strokes[strokeCount], in: context) }
        }
    }

    private func showNextStroke() {
        setNeedsDisplay()
        startDot.isHidden = true
        guard case .written(let judge) = letter, let start = judge.strokes.dropFirst(strokeCount).first?.first else {
            return
        }
        let radius = (Self.lineWidth / 2 - 1) * placement.scale
        let place = CGRect(origin: placement.shown(start), size: .zero).offsetBy(dx: frame.minX, dy: frame.minY)
        startDot.frame = place.insetBy(dx: -radius, dy: -radius)
        startDot.layer.cornerRadius = radius
        startDot.isHidden = false
    }

    private func drawHint(for path: [CGPoint], in context: CGContext) {
        stroke([path], width: Self.lineWidth, color: UIColor(white: 0.36, alpha: 1), in: context)
        let shaft = Array(path.subdivided(to: 0.5).thinned(to: 1).prefix(24).dropFirst(9))
        if let tip = shaft.last, let before = shaft.dropLast(2).last {
            let heading = atan2(tip.y - before.y, tip.x - before.x)
            let head = [tip.moved(by: -5, heading: heading - 0.65), tip, tip.moved(by: -5, heading: heading + 0.65)]
            stroke([shaft, head], width: 1.8, color: .white, in: context)
        }

    }

    private func stroke(_ paths: [[CGPoint]], width: CGFloat, color: UIColor, in context: CGContext) {
        color.setStroke()
        context.setLineWidth(width)
        context.setLineCap(.round)
        context.setLineJoin(.round)
        context.addPath(.joining(paths))
        context.strokePath()
    }
}
