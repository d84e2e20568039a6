/// Our own on-screen keyboard. `KeyFingers` works its keys.
package final class KeyboardView: UIView {
    private static let padding: CGFloat = 5
    private static let greatestKeyWidth: CGFloat = 100

    package private(set) var caps: [KeyCap] = []
    private(set) weak var client: (any UIKeyInput)?
    private(set) var palette = KeyboardPalette.following(.default)
    var state = KeyboardState() { didSet { if state != oldValue { updateCaps() } } }

    private lazy var fingers = KeyFingers(on: self)
    private var rows: [[Key]] = []
    /// The `textInputContextIdentifier` of the latest client.
    private var context: String?
    private var turnsByContext: [String: Int] = [:]

    init() {
        super.init(frame: .zero)
        isMultipleTouchEnabled = true
    }

    package required init?(coder: NSCoder) { nil }

    var layouts: [KeyLayout] {
        get { state.layouts }
        set {
            if newValue != state.layouts { state.layoutTurn = 0 }
            state.layouts = newValue
        }
    }

    /// Takes up the traits and the text of whatever is being edited.
    func follow(_ focus: (any UIKeyInput)?) {
        let isNew = focus !== client
        // A key that was pressed for one field must not type into the next.
        if isNew { fingers.dropAll() }
        client = focus
        guard let focus else { return }
        var state = state
        if isNew || state.type != focus.keyboardType {
            state.type = focus.keyboardType
            state.page = KeyPage(for: state.type)
            state.shift = .off
        }
        if state.needsLatin != focus.needsLatin { state.layoutTurn = 0 }
        state.needsLatin = focus.needsLatin
        if isNew {
            if let context { turnsByContext[context] = self.state.layoutTurn }
            context = (focus as? UIResponder)?.textInputContextIdentifier
            state.layoutTurn = context.flatMap { turnsByContext[$0] } ?? state.layoutTurn
        }
        let before = focus.surroundings.before
        if !fingers.isShiftHeld { state.capitalize(focus.capitals, after: before[...]) }
        palette = .following(focus.keyboardAppearance)
        if state == self.state { updateCaps() } else { self.state = state }
    }

    /// Every place belongs to the nearest key, so that no tap is lost between two.
    func cap(nearestTo point: CGPoint) -> KeyCap? {
        func distance(to cap: KeyCap) -> CGFloat {
            let cell = cap.frame
            return
                (CGPoint(x: point.x.clamped(to: cell.minX...cell.maxX), y: point.y.clamped(to: cell.minY...cell.maxY))
                - point).length
        }
        return caps.min { distance(to: $0) < distance(to: $1) }.flatMap { distance(to: $0) < 44 ? $0 : nil }
    }

    package override func sizeThatFits(_ size: CGSize) -> CGSize {
        let rowHeight = (size.height * 0.36 / 4).clamped(to: 44...72).rounded()
        return CGSize(width: size.width, height: rowHeight * CGFloat(state.rowCount) + 2 * Self.padding)
    }

    package override func layoutSubviews() {
        let area = bounds.insetBy(dx: Self.padding, dy: Self.padding)
        let units = rows.map { $0.reduce(0) { $0 + ($1.width ?? 2) } }.max() ?? 1
        let unit = min(area.width / units, Self.greatestKeyWidth)
        let height = area.height / CGFloat(max(1, rows.count))
        var caps = caps[...]
        for (index, row) in rows.enumerated() {
            let spare = units - row.reduce(0) { $0 + ($1.width ?? 0) }
            var x = area.midX - unit * (row.contains { $0.width == nil } ? units : units - spare) / 2
            let y = area.minY + CGFloat(index) * height
            for key in row {
                let end = x + (key.width ?? spare) * unit
                if key.action != .gap {
                    caps.popFirst()?.frame = CGRect(
                        x: x.rounded(), y: y.rounded(), width: end.rounded() - x.rounded(), height: height.rounded())
                }
                x = end
            }
        }
    }

    package override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches.sorted(by: { $0.contact.id < $1.contact.id }) { fingers.land(touch) }
    }

    package override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { fingers.move(touch) }
    }

    package override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { if touch.isPalm { fingers.drop(touch) } else { fingers.lift(touch) } }
    }

    package override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        for touch in touches { fingers.drop(touch) }
    }

    private func updateCaps() {
        Transaction.withoutAnimation {
            backgroundColor = palette.backdrop
            if rows != state.rows { replaceCaps() }
            let look = KeyCap.Look(
                shift: state.shift, returnType: client?.returnKeyType ?? .default, palette: palette,
                canReturn: client.map { $0.hasText || !$0.enablesReturnKeyAutomatically } ?? true)
            for cap in caps { cap.look = look }
        }
    }

    private func replaceCaps() {
        rows = state.rows
        for cap in caps { cap.removeFromSuperview() }
        caps = rows.joined().filter { $0.action != .gap }.map(KeyCap.init)
        for cap in caps { addSubview(cap) }
        // At once, since another finger of the same frame may land on them.
        layoutSubviews()
    }
}
