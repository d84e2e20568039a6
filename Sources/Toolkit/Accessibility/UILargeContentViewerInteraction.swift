/// How a view is shown enlarged.
struct LargeContent {
    var isShown = false
    var title: String?
    var image: UIImage?
    var scalesImage = false
    var imageInsets = UIEdgeInsets.zero
}

/// At the largest text sizes, shows what is under a resting finger in the middle of the screen. Lifting it there taps that.
@MainActor @preconcurrency
open class UILargeContentViewerInteraction: NSObject, UIInteraction, UIGestureRecognizerDelegate {
    private static let side: CGFloat = 220

    /// Whether the text size is one of those.
    open class var isEnabled: Bool { UIScreen.main.contentSize.isAccessibilityCategory }

    /// The view that it was added to.
    open private(set) weak var view: UIView?

    private let press = UILongPressGestureRecognizer()
    private var panel: UIView?

    /// Makes an interaction.
    public override init() {
        super.init()
        press.delegate = self
        press.addTarget(self, action: Selector { (target: UILargeContentViewerInteraction) in target.follow(_:) })
    }

    /// Stops listening.
    open func willMove(to view: UIView?) { self.view?.removeGestureRecognizer(press) }

    /// Starts listening.
    open func didMove(to view: UIView?) {
        self.view = view
        view?.addGestureRecognizer(press)
    }

    /// Returns whether there is something to show.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        Self.isEnabled && item != nil
    }

    private var item: UIView? {
        view?.hitTest(press.location(in: view), with: nil)?.selfAndAncestors.first { $0.showsLargeContentViewer }
    }

    private func follow(_ press: UIGestureRecognizer) {
        panel.take()?.removeFromSuperview()
        guard let item, let window = view?.window else { return }
        if press.state == .ended { (item as? UIControl)?.sendActions(for: [.touchUpInside, .primaryActionTriggered]) }
        guard press.state == .began || press.state == .changed else { return }
        let panel = Self.panel(for: item)
        panel.center = window.bounds.middle
        window.addSubview(panel)
        self.panel = panel
    }

    private static func panel(for item: UIView) -> UIView {
        let panel = UIView(frame: CGRect(x: 0, y: 0, width: side, height: side))
        panel.backgroundColor = .systemGray5
        panel.layer.cornerRadius = 18
        panel.isUserInteractionEnabled = false
        let (top, rest) = panel.bounds.insetBy(dx: 16, dy: 16).divided(
            atDistance: item.largeContentImage == nil ? 0 : side / 2, from: .minYEdge)
        let picture = UIImageView(image: item.largeContentImage)
        picture.frame = top.inset(by: item.largeContentImageInsets)
        picture.contentMode = item.scalesLargeContentImage ? .scaleAspectFit : .center
        picture.tintColor = .label
        let title = UILabel(frame: rest)
        title.text = item.largeContentTitle
        title.font = .systemFont(ofSize: 34)
        title.textAlignment = .center
        title.adjustsFontSizeToFitWidth = true
        for part in [picture, title] { panel.addSubview(part) }
        return panel
    }
}
