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
        trailingParts.map { ($0.view, $0.view === ownView ? $0.view.bounds.width : $0.width) }
    }
    private var trailingParts: [(view: UIView, width: CGFloat)] = []
    private lazy var grip = ReorderGrip(of: cell) { [unowned cell] in cell.table?.engine }

    init(of cell: UITableViewCell) { self.cell = cell }

    var insets: NSDirectionalEdgeInsets {
        let end = trailing.reduce(0) { $0 + $1.width }
        return NSDirectionalEdgeInsets(
            top: 0, leading: leading != nil || isIndented ? Self.controlWidth - 8 : 0, bottom: 0,
            trailing: trailing.isEmpty ? 0 : end + Self.margin)
    }

    private var isIndented: Bool { cell.isEditing && cell.shouldIndentWhileEditing && cell.table?.style == .grouped }

    private var ownView: UIView? { cell.isEditing ? cell.editingAccessoryView : cell.accessoryView }

    func update() {
        for view in trailing.map(\.view) + [leading].compactMap(\.self) where view.superview === cell {
            view.removeFromSuperview()
        }
        leading = cell.isEditing ? makeEditingButton() : nil
        let grips: [(view: UIView, width: CGFloat)] =
            cell.isEditing && cell.showsReorderControl ? [(grip.view, Self.controlWidth - Self.margin)] : []
        trailingParts = grips + makeAccessories()
        for view in trailing.map(\.view) + [leading].compactMap(\.self) { cell.addSubview(view) }
        Transaction.withoutAnimation { layOut(in: CGRect(origin: .zero, size: cell.bounds.size)) }
        cell.setNeedsLayout()
    }

    func layOut(in area: CGRect, trailingInset: CGFloat = 0) {
        func place(_ view: UIView, at x: CGFloat, size: CGSize) {
            let center = CGPoint(x: cell.readsFromRight ? area.width - x : x, y: area.midY)
            view.layoutFrame = CGRect(center: center, size: size)
        }
        if let leading {
            place(leading, at: Self.controlWidth / 2 + 4, size: CGSize(width: Self.controlWidth, height: area.height))
        }
        var end = area.width - Self.margin - trailingInset
        for (view, width) in trailing {
            place(
                view, at: end - width / 2,
                size: cell.isEditing && view === grip.view
                    ? CGSize(width: width + 2 * Self.margin, height: area.height) : view.bounds.size)
            end -= width
        }
    }

    private func makeAccessories() -> [(view: UIView, width: CGFloat)] {
        if let view = ownView { return [(view, view.bounds.width)] }
        let chevron = {
            (
                UIImageView.mark(
                    self.cell.readsFromRight ? "chevron.left" : "chevron.right", size: 13, tint: .tertiaryLabel), 10.5
            )
        }
        return switch cell.isEditing ? cell.editingAccessoryType : cell.accessoryType {
        case .none: []
        case .disclosureIndicator: [chevron()]
        case .checkmark: [(UIImageView.mark("checkmark", size: 17, tint: nil), 24)]
        case .detailButton: [(makeDetailButton(), 32)]
        case .detailDisclosureButton: [chevron(), (makeDetailButton(), 44)]
        }
    }

    private func button(_ symbol: String, action: @escaping (UITableView, UITableViewCell) -> Void) -> UIButton {
        let action = UIAction(image: .mark(symbol, size: 20)) { [unowned cell] _ in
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

    private func makeEditingButton() -> UIView? {
        if cell.table?.allowsMultipleSelectionDuringEditing == true {
            return UIImageView.mark(
                cell.isSelected ? "checkmark.circle.fill" : "circle", size: 20,
                tint: cell.isSelected ? nil : .systemGray3)
        }
        guard cell.editingStyle != .none else { return nil }
        let inserts = cell.editingStyle == .insert
        let button = button(inserts ? "plus.circle.fill" : "minus.circle.fill") { table, cell in
            guard inserts else { return table.swipe.open(cell) }
            table.indexPath(for: cell).map { table.dataSource?.tableView(table, commit: .insert, forRowAt: $0) }
        }
        button.tintColor = inserts ? .systemGreen : .systemRed
        if !inserts { button.accessibilityLabel = Words.delete }
        return button
    }

}
