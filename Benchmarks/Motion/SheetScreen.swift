import Fingertip

/// A sheet that a finger pulls up over a screen, which darkens as it goes.
final class SheetScreen: UIView {
    private static let restingTop: CGFloat = 800

    private let dimmer = UIView()
    private let sheet = UIView()

    init(frame: CGRect, thumbnail: UIImage?) {
        super.init(frame: frame)
        addCards(10, thumbnail: thumbnail)
        dimmer.frame = frame
        dimmer.backgroundColor = .black
        sheet.frame = frame.insetBy(dx: 200, dy: 0)
        sheet.backgroundColor = UIColor(white: 0.1, alpha: 1)
        sheet.layer.cornerRadius = 24
        sheet.clipsToBounds = true
        sheet.addCards(10, thumbnail: thumbnail)
        addSubview(dimmer)
        addSubview(sheet)
        moveSheet(to: Self.restingTop)
        addGestureRecognizer(
            UIPanGestureRecognizer(target: self, action: Selector { (target: Self) in target.pull(_:) }))
    }

    required init?(coder: NSCoder) { nil }

    private func pull(_ pan: UIPanGestureRecognizer) { moveSheet(to: Self.restingTop + pan.translation(in: self).y) }

    private func moveSheet(to top: CGFloat) {
        sheet.frame.origin.y = top
        dimmer.alpha = 0.6 - top / 1600
    }
}
