/// The window in which a keyboard, or an `inputView`, slides up from the bottom of the screen.
package final class InputPanel: OverlayWindow {
    private static let usualContentHeight: CGFloat = 216
    private static let usualAccessoryHeight: CGFloat = 44

    package private(set) var content: UIView?
    /// What it covers of the screen once it has come to rest.
    package private(set) var occupied = CGRect.null

    private let tray = UIView()
    private var accessory: UIView?
    private weak var client: UIView?
    private var avoidance = KeyboardAvoidance()
    private var arrangedSize = CGSize.zero
    /// So that a slide which was overtaken does not finish.
    private var slideCount = 0

    init() {
        super.init(level: .alert + 8000)
        addSubview(tray)
    }

    package required init?(coder: NSCoder) { nil }

    var isShown: Bool { !occupied.isNull }

    package override func layoutSubviews() {
        if isShown, bounds.size != arrangedSize { show(content, below: accessory, for: client) }
    }

    func show(_ content: UIView?, below accessory: UIView?, for client: UIView?) {
        for old in tray.subviews where old !== content && old !== accessory { old.removeFromSuperview() }
        self.content = content
        self.accessory = accessory
        self.client = client
        let wasHidden = isHidden
        isHidden = false
        tray.isUserInteractionEnabled = true
        Transaction.withoutAnimation {
            arrange()
            if wasHidden { tray.frame.origin.y = bounds.height }
        }
        let target = CGRect(origin: CGPoint(x: 0, y: bounds.height - tray.bounds.height), size: tray.bounds.size)
        guard target != occupied else { return reveal(client) }
        let start = isShown ? occupied : target.offsetBy(dx: 0, dy: target.height)
        let slides = !isShown
        occupied = target
        if !slides { Transaction.withoutAnimation { tray.frame = target } }
        slide(from: start, to: target, isShowing: true)
    }

    func dismiss() {
        guard isShown else { return }
        let start = occupied
        occupied = .null
        client = nil
        // A late tap must neither type nor be recorded as the end of a secret.
        tray.isUserInteractionEnabled = false
        slide(from: start, to: start.offsetBy(dx: 0, dy: start.height), isShowing: false)
    }

    /// What its frame, its content or its constraints say. A view that has subviews and no such wish gets the usual.
    static func height(of view: UIView, in room: CGSize, usual: CGFloat = usualContentHeight) -> CGFloat {
        var height = view is KeyboardView || (view as? UIInputView)?.allowsSelfSizing == true ? 0 : view.frame.height
        if !(height > 0) { height = view.sizeThatFits(room).height }
        if !(height > 0) { height = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize).height }
        if !(height > 0) { height = view.subviews.isEmpty ? 0 : usual }
        return min(height, room.height)
    }

    /// Keeps its top edge under a finger that has come down to it.
    func pull(to height: CGFloat) {
        guard isShown else { return }
        tray.frame.origin.y = height.clamped(to: occupied.minY...occupied.maxY).rounded()
        screen.keyboardFrame = tray.frame.intersection(bounds)
    }

    /// Goes back into place, unless the finger was on its way down and the editing ends.
    func release(velocity: CGFloat, endEditing: () -> Bool) {
        guard tray.frame.minY > occupied.minY else { return }
        guard velocity < 0 || !endEditing() else { return }
        Self.animate {
            self.tray.frame = self.occupied
            self.screen.keyboardFrame = self.occupied
        }
    }

    func reveal(_ view: UIView?) {
        Self.animate { self.avoidance.keep(view, above: self.occupied) }
    }

    private static func animate(_ changes: @escaping () -> Void, completion: ((Bool) -> Void)? = nil) {
        UIView.animate(
            withDuration: KeyboardNotice.duration,
            options: [.allowUserInteraction, .beginFromCurrentState, .curveEaseOut], animations: changes,
            completion: completion)
    }

    private func arrange() {
        arrangedSize = bounds.size
        var bottom: CGFloat = 0
        for view in [accessory, content].compactMap({ $0 }) {
            view.frame = CGRect(
                x: 0, y: bottom, width: bounds.width,
                height: Self.height(
                    of: view, in: bounds.size,
                    usual: view === content ? Self.usualContentHeight : Self.usualAccessoryHeight))
            if view.superview !== tray { tray.addSubview(view) }
            bottom = view.frame.maxY
        }
        tray.frame.size = CGSize(width: bounds.width, height: bottom)
        tray.backgroundColor = content == nil ? nil : KeyboardPalette.following(.default).backdrop
        tray.layoutIfNeeded()
    }

    private func slide(from start: CGRect, to end: CGRect, isShowing: Bool) {
        slideCount += 1
        let count = slideCount
        var notice = KeyboardNotice(isShowing: isShowing, start: start, end: end)
        Self.animate {
            self.tray.frame = end
            self.screen.keyboardFrame = self.occupied
            // Inside the block, so that what an observer moves goes along.
            notice.announce()
        } completion: { [weak self] _ in
            guard let self, count == slideCount else { return }
            if !isShowing { removeContent() }
            notice.isOver = true
            notice.announce()
        }
        reveal(client)
    }

    private func removeContent() {
        isHidden = true
        for view in tray.subviews { view.removeFromSuperview() }
        content = nil
        accessory = nil
    }
}
