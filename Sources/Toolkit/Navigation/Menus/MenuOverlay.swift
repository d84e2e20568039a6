/// An open menu, over all else in its window. A touch outside the panel closes it.
final class MenuOverlay: UIView, AccessibleByDefault, ScreenTransient {
    static let duration: TimeInterval = 0.16
    private static let width: CGFloat = 270
    private static let groupGap: CGFloat = 8

    private let root: UIMenu
    private weak var source: UIView?
    private let anchor: CGRect
    private let onChoice: (UIMenuElement) -> Void

    private let panel = UIView()
    private let scroller = UIScrollView()
    /// The menus that have been opened, the innermost last.
    private var path: [UIMenu]
    private var rows: [ChoiceRow] = []
    private(set) var isClosing = false
    var onClose = {}

    /// Opens a menu next to a part of a view, unless it is empty or the view is in no window.
    init?(_ menu: UIMenu, from source: UIView, rect: CGRect, onChoice: @escaping (UIMenuElement) -> Void) {
        guard let window = source.window, !menu.groups.isEmpty else { return nil }
        root = menu
        path = [menu]
        self.source = source
        self.onChoice = onChoice

        anchor = source.convert(rect, to: nil)
        super.init(frame: window.bounds)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        accessibilityViewIsModal = true
        panel.backgroundColor = ChoiceRow.panelColor
        panel.layer.shadowOpacity = 0.25
        panel.layer.shadowRadius = 16
        panel.layer.shadowOffset = CGSize(width: 0, height: 6)
        scroller.delaysContentTouches = false
        for view in [panel, scroller] { view.layer.cornerRadius = 14 }
        panel.addSubview(scroller)
        addSubview(panel)
        window.addSubview(self)
        source.screenLife.own(self)
        screenLife.arrive()
        menu.load { [weak self] in Transaction.withoutAnimation { self?.showRows() } }
        Transaction.withoutAnimation {
            showRows()
            putAway()
        }
        UIView.animate(withDuration: Self.duration, options: [.allowUserInteraction, .curveEaseOut]) {
            panel.alpha = 1
            panel.transform = .identity
        }
        UIAccessibility.post(notification: .screenChanged, argument: nil)
    }

    required init?(coder: NSCoder) { nil }

    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(isElement: false, label: root.title, role: .menu)
    }

    /// For the finger that opened the menu, and has not lifted since.
    func followFinger(at place: CGPoint?, hasLifted: Bool) {
        let hit = place.flatMap { hitTest($0, with: nil) }
        for row in rows { row.isHighlighted = row === hit && row.isEnabled && !hasLifted }
        if hasLifted, let row = hit as? ChoiceRow, row.isEnabled { row.sendActions(for: .touchUpInside) }
    }

    func close() {
        guard !isClosing else { return }
        isClosing = true
        window?.screenLife.arrive()
        isUserInteractionEnabled = false
        accessibilityViewIsModal = false
        accessibilityElementsHidden = true
        UIView.animate(withDuration: Self.duration, animations: putAway) { _ in self.removeFromSuperview() }
        onClose()

    }

    func closeWithScreen() { close() }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if touches.contains(where: { $0.view === self }) { close() }
    }

    override func layoutSubviews() {
        let size = CGSize(width: Self.width, height: scroller.contentSize.height)
        panel.layoutFrame = CGRect(size: size, nextTo: anchor, within: uncoveredBounds)
        scroller.frame = panel.bounds
    }

    private func putAway() {
        panel.alpha = 0
        panel.transform = CGAffineTransform(scaleX: 0.9, y: 0.9)
    }

    private func showRows() {
        guard let menu = path.last else { return }
        for view in scroller.subviews { view.removeFromSuperview() }
        rows = []
        var y = path.count == 1 && !menu.title.isEmpty ? addHeading(menu.title) : 0
        let groups = (path.count > 1 ? [[menu]] : []) + menu.groups
        let hasTicks = groups.joined().contains { $0.offer.state != .off }
        for (index, group) in groups.enumerated() {
            if index > 0 { y = addGap(at: y) }
            for element in group {
                if let command = element as? UICommand { source?.validate(command) }
                let chevron = element === menu ? "chevron.up" : readsFromRight ? "chevron.left" : "chevron.right"
                let row = ChoiceRow(element, icon: element is UIMenu ? UIImage(systemName: chevron) : element.image)
                row.isIndented = hasTicks
                row.frame = CGRect(x: 0, y: y, width: Self.width, height: row.neededHeight)
                row.addAction(UIAction { [weak self] _ in self?.choose(element) }, for: .touchUpInside)
                scroller.addSubview(row)
                rows.append(row)
                y = row.frame.maxY
            }
        }
        scroller.contentSize = CGSize(width: 0, height: y)
        layoutSubviews()
    }

    private func addHeading(_ text: String) -> CGFloat {
        let label = UILabel(frame: CGRect(x: 16, y: 0, width: Self.width - 32, height: 36))
        label.text = text
        label.font = .systemFont(ofSize: 13)
        label.textColor = .secondaryLabel
        scroller.addSubview(label)
        return label.frame.maxY
    }

    private func addGap(at y: CGFloat) -> CGFloat {
        let gap = UIView.ornament(in: scroller)
        gap.backgroundColor = .tertiarySystemFill
        gap.frame = CGRect(x: 0, y: y, width: Self.width, height: Self.groupGap)
        return gap.frame.maxY
    }

    private func choose(_ element: UIMenuElement) {
        guard !isClosing else { return }
        if let menu = element as? UIMenu {
            if menu === path.last { path.removeLast() } else { path.append(menu) }
            return showRows()
        }
        if !element.offer.attributes.contains(.keepsMenuPresented) { close() }
        root.noteChoice(of: element, isSingle: false)
        onChoice(element)
        if let source { element.carryOut(from: source) }
        if !isClosing { showRows() }
    }
}
