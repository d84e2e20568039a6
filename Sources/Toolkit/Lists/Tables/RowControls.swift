/// What a row has at its ends, outside its content: an accessory, or while it is edited a button and a grip.
@MainActor
final class RowControls {
    private static let controlWidth: CGFloat = 48
    private static let margin: CGFloat = 16

    private unowned let cell: UITableViewCell
    private var leading: UIView?
    /// From the outside in, with the room that each takes.
    private var trailing: [(view: UIView, width: CGFloat)] {
        // The app may resize its own view at any time.
        trailingParts.map { ($0.view, $0.view === cell.accessoryView ? $0.view.bounds.width : $0.width) }
    }
    private var trailingParts: [(view: UIView, width: CGFloat)] = []
    /// From the finger to the middle of the row that it carries.
    private var grip: CGFloat = 0

    init(of cell: UITableViewCell) { self.cell = cell }

    var insets: NSDirectionalEdgeInsets {
        let end = trailing.reduce(0) { $0 + $1.width }
        return NSDirectionalEdgeInsets(
            top: 0, leading: leading == nil ? 0 : Self.controlWidth - 8, bottom: 0,
            trailing: trailing.isEmpty ? 0 : end + Self.margin)
    }

    func update() {
        for view in trailing.map(\.view) + [leading].compactMap(\.self) where view.superview === cell {
            view.removeFromSuperview()
        }
        leading = cell.isEditing && cell.editingStyle != .none ? makeEditingButton() : nil
        trailingParts =
            cell.isEditing
            ? (cell.showsReorderControl ? [(makeGrip(), Self.controlWidth - Self.margin)] : []) : makeAccessories()
        for view in trailing.map(\.view) + [leading].compactMap(\.self) { cell.addSubview(view) }
        Transaction.withoutAnimation { layOut(in: CGRect(origin: .zero, size: cell.bounds.size)) }
        cell.setNeedsLayout()
    }

    func layOut(in area: CGRect) {
        func place(_ view: UIView, at x: CGFloat, size: CGSize) {
            let center = CGPoint(x: cell.readsFromRight ? area.width - x : x, y: area.midY)
            view.layoutFrame = CGRect(center: center, size: size)
        }
        if let leading {
            place(leading, at: Self.controlWidth / 2 + 4, size: CGSize(width: Self.controlWidth, height: area.height))
        }
        var end = area.width - Self.margin
        for (view, width) in trailing {
            place(
                view, at: end - width / 2,
                size: cell.isEditing ? CGSize(width: width + 2 * Self.margin, height: area.height) : view.bounds.size)
            end -= width
        }
    }

    private func makeAccessories() -> [(view: UIView, width: CGFloat)] {
        if let view = cell.accessoryView { return [(view, view.bounds.width)] }
        let chevron = {
            (
                self.symbol(
                    self.cell.readsFromRight ? "chevron.left" : "chevron.right", size: 12, tint: .tertiaryLabel), 10.5
            )
        }
        return switch cell.accessoryType {
        case .none: []
        case .disclosureIndicator: [chevron()]
        case .checkmark: [(symbol("checkmark", size: 17, tint: nil), 24)]
        case .detailButton: [(makeDetailButton(), 32)]
        case .detailDisclosureButton: [chevron(), (makeDetailButton(), 44)]
        }
    }

    private func symbol(_ name: String, size: CGFloat, tint: UIColor?) -> UIView {
        let view = UIImageView(
            image: UIImage(systemName: name, withConfiguration: UIImage.SymbolConfiguration(pointSize: size)))
        view.contentMode = .center
        view.tintColor = tint
        return view
    }

    private func button(_ symbol: String, action: @escaping (UITableView, UITableViewCell) -> Void) -> UIButton {
        let action = UIAction(image: UIImage(systemName: symbol)) { [unowned cell] _ in
            cell.table.map { action($0, cell) }
        }
        let button = UIButton(primaryAction: action)
        button.bounds.size = CGSize(width: 44, height: 44)
        return button
    }

    private func makeDetailButton() -> UIView {
        button("info.circle") { table, cell in
            cell.accessorySegue?.trigger(from: cell)
            table.indexPath(for: cell).map {
                table.tableDelegate?.tableView(table, accessoryButtonTappedForRowWith: $0)
            }
        }
    }

    private func makeEditingButton() -> UIView {
        let inserts = cell.editingStyle == .insert
        let button = button(inserts ? "plus.circle.fill" : "minus.circle.fill") { table, cell in
            guard inserts else { return table.swipe.open(cell) }
            table.indexPath(for: cell).map { table.dataSource?.tableView(table, commit: .insert, forRowAt: $0) }
        }
        button.tintColor = inserts ? .systemGreen : .systemRed
        if !inserts { button.accessibilityLabel = Words.delete }
        return button
    }

    private func makeGrip() -> UIView {
        let view = symbol("line.3.horizontal", size: 20, tint: .systemGray2)
        let press = UILongPressGestureRecognizer(target: self, action: Selector { (target: Self) in target.carry })
        press.minimumPressDuration = 0
        view.addGestureRecognizer(press)
        view.isUserInteractionEnabled = true
        return view
    }

    private func carry(_ press: UILongPressGestureRecognizer) {
        guard let table = cell.table else { return }
        let engine = table.engine
        let y = press.location(in: table).y
        if press.state == .began, let path = table.indexPath(for: cell),
            let movement = ListMovement(of: path, in: engine)
        {
            grip = cell.center.y - y
            engine.movement = movement
        }
        guard let movement = engine.movement, movement.view === cell else { return }
        switch press.state {
        case .changed: movement.move(to: CGPoint(x: cell.center.x, y: y + grip))
        case .ended, .cancelled: movement.end(isCancelled: press.state == .cancelled)
        default: break
        }
    }
}
