import FingertipWayland

/// The title and the window's buttons. Drag it to move the window; double-tap it to maximize; tap it to scroll
/// to the top.
final class TitleBar: UIView, UIGestureRecognizerDelegate {
    static let height: CGFloat = 44

    private let wayland: WaylandWindow
    private let label = UILabel()
    private let close = TitleButton(.close)
    private let maximize = TitleButton(.maximize)
    private let minimize = TitleButton(.minimize)

    private var toplevel: Toplevel { wayland.surface.toplevel }

    init(window: WaylandWindow, title: String) {
        wayland = window
        super.init(frame: .zero)
        label.text = title
        label.font = .boldSystemFont(ofSize: 15)
        label.textAlignment = .center
        for view in [label, close, maximize, minimize] { addSubview(view) }
        close.addAction(UIAction { _ in UIApplication.shared.quit() }, for: .touchUpInside)
        maximize.addTarget(self, action: Selector { (target: Self) in target.toggleMaximized }, for: .touchUpInside)
        minimize.addAction(UIAction { _ in window.surface.toplevel.minimize() }, for: .touchUpInside)

        let doubleTap = UITapGestureRecognizer(
            target: self, action: Selector { (target: Self) in target.toggleMaximized })
        doubleTap.numberOfTapsRequired = 2
        let tap = UITapGestureRecognizer().addHandler { _ in UIApplication.shared.scrollToTop() }
        tap.require(toFail: doubleTap)
        for recognizer in [
            tap, doubleTap,
            UIPanGestureRecognizer(target: self, action: Selector { (target: Self) in target.drag(_:) }),
        ] {
            recognizer.delegate = self
            addGestureRecognizer(recognizer)
        }
    }

    required init?(coder: NSCoder) { nil }

    func show(_ state: WindowState) {
        backgroundColor = UIColor(rgb: state.isActive ? 0x2c2c2e : 0x1c1c1e)
        label.textColor = state.isActive ? .white : .systemGray
        maximize.symbol = state.isMaximized ? .restore : .maximize
        maximize.isHidden = !state.canMaximize
        minimize.isHidden = !state.canMinimize
        setNeedsLayout()
    }

    override func layoutSubviews() {
        var left = bounds.maxX - 4
        for button in [close, maximize, minimize] where !button.isHidden {
            left -= Self.height
            button.frame = CGRect(x: left, y: 0, width: Self.height, height: Self.height)
        }
        let inset = bounds.maxX - left
        label.frame = CGRect(x: inset, y: 0, width: max(0, left - inset), height: Self.height)
    }

    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        touch.view === self && touch.contact.role == .touch
    }

    private func drag(_ pan: UIPanGestureRecognizer) {
        if pan.state == .began, let contact = pan.latestContact { wayland.beginDrag(of: nil, with: contact) }
    }

    private func toggleMaximized() {
        if toplevel.state.canMaximize { toplevel.setMaximized(!toplevel.state.isMaximized) }
    }
}
