/// The views of a list cell's accessories, at its two ends.
@MainActor
final class AccessoryViews {
    private struct Slot {
        let view: UIView
        let size: CGSize
        let width: CGFloat
    }

    /// All that the views depend on, besides the accessories.
    private struct Condition: Equatable { let isEditing, isSelected, isExpanded, readsFromRight: Bool }
    private static let leadingOrder: [UICellAccessory.AccessoryType] = [.multiselect, .delete, .insert]
    private static let trailingOrder: [UICellAccessory.AccessoryType] = [
        .label, .popUpMenu, .checkmark, .detail, .disclosureIndicator, .outlineDisclosure, .reorder,
    ]
    private static let gap: CGFloat = 8
    private static let margin: CGFloat = 16
    var accessories: [UICellAccessory] = [] { didSet { condition = nil } }
    private unowned let cell: UICollectionViewListCell
    private var leading: [Slot] = []
    private var trailing: [Slot] = []
    private var condition: Condition?
    private var grip: ReorderGrip?

    init(of cell: UICollectionViewListCell) { self.cell = cell }
    var insets: (leading: CGFloat, trailing: CGFloat) {
        update()

        func room(_ slots: [Slot]) -> CGFloat {
            slots.isEmpty ? 0 : slots.reduce(Self.margin - Self.gap) { $0 + $1.width + Self.gap }
        }
        return (room(leading), room(trailing))
    }

    func layOut(in area: CGRect, indent: CGFloat) {
        for (slots, start) in [(leading, indent + Self.margin), (trailing, area.width - insets.trailing)] {
            var x = start
            for slot in slots {
                let middle = x + slot.width / 2
                slot.view.layoutFrame = CGRect(
                    center: CGPoint(x: cell.readsFromRight ? area.width - middle : middle, y: area.midY),
                    size: slot.size)
                x += slot.width + Self.gap
            }
        }
    }

    private func update() {
        let new = Condition(
            isEditing: cell.collection?.isEditing == true,
            isSelected: cell.isSelected && accessories.contains { $0.accessoryType == .multiselect },
            isExpanded: cell.parts.doings.isExpanded, readsFromRight: cell.readsFromRight)
        guard exchange(&condition, with: new) != new else { return }
        let shown = accessories.filter { $0.displayed != (new.isEditing ? .whenNotEditing : .whenEditing) }
        var before = Self.leadingOrder.compactMap { type in shown.first { $0.accessoryType == type } }
        var after = Self.trailingOrder.compactMap { type in shown.first { $0.accessoryType == type } }
        for accessory in shown {
            switch accessory.custom?.placement {
            case .leading(_, let position): before.insert(accessory, at: min(max(0, position(before)), before.count))
            case .trailing(_, let position): after.insert(accessory, at: min(max(0, position(after)), after.count))
            case nil: break
            }
        }
        let old = leading + trailing
        leading = before.map { slot(for: $0, new) }
        trailing = after.map { slot(for: $0, new) }
        let views = (leading + trailing).map(\.view)
        for slot in old where slot.view.superview === cell && !views.contains(slot.view) {
            slot.view.removeFromSuperview()
        }
        for view in views where view.superview !== cell { cell.addSubview(view) }
        Transaction.withoutAnimation { layOut(in: CGRect(origin: .zero, size: cell.bounds.size), indent: 0) }
    }

    private func slot(for accessory: UICellAccessory, _ condition: Condition) -> Slot {
        let view = makeView(for: accessory, condition)
        view.isHidden = accessory.options.isHidden
        if let color = accessory.options.backgroundColor ?? accessory.options.tintColor { view.tintColor = color }
        var size = accessory.custom?.maintainsFixedSize == true ? view.bounds.size : view.systemLayoutSizeFitting(.zero)
        if size.width <= 0 || size.height <= 0 { size = view.bounds.size }
        let width: CGFloat =
            switch accessory.options.reservedLayoutWidth {
            case .actual: size.width
            case .standard: max(size.width, 24)
            case .custom(let width): width.clamped(to: 0...1e4)
            }
        // A mark is small, and a finger is not.
        let isTarget = accessory.custom == nil && view.isUserInteractionEnabled
        return Slot(view: view, size: isTarget ? CGSize(width: max(44, size.width), height: 44) : size, width: width)
    }

    private func makeView(for accessory: UICellAccessory, _ condition: Condition) -> UIView {
        let forward = condition.readsFromRight ? "chevron.left" : "chevron.right"
        switch accessory.accessoryType {
        case .customView(let view): return view
        case .disclosureIndicator: return UIImageView.mark(forward, size: 13, tint: .tertiaryLabel)
        case .checkmark: return UIImageView.mark("checkmark", size: 17, tint: nil)
        case .multiselect:
            return UIImageView.mark(
                condition.isSelected ? "checkmark.circle.fill" : "circle", size: 20,
                tint: condition.isSelected ? nil : .systemGray3)
        case .detail: return button("info.circle", size: 20, tint: nil, action: accessory.action)
        case .insert: return button("plus.circle.fill", size: 20, tint: .systemGreen, action: accessory.action)
        case .delete:
            let view = button(
                "minus.circle.fill", size: 20, tint: .systemRed,
                action: accessory.action ?? { [unowned cell] in cell.collection?.swipe.open(cell) })
            view.accessibilityLabel = Words.delete
            return view
        case .outlineDisclosure:
            let view = button(
                condition.isExpanded ? "chevron.down" : forward, size: 13, tint: nil,
                action: accessory.action ?? { [unowned cell] in cell.toggleExpansion() })
            view.isUserInteractionEnabled = !cell.togglesOnTap
            return view
        case .reorder:
            grip = ReorderGrip(of: cell) { [unowned cell] in
                cell.collection.flatMap { $0.canMove(cell) ? $0.engine : nil }
            }
            return grip?.view ?? UIView()
        case .label:
            let label = UILabel()
            label.text = accessory.text
            label.font = accessory.options.font
            label.adjustsFontForContentSizeCategory = accessory.options.adjustsFontForContentSizeCategory
            label.textColor = accessory.options.tintColor ?? .secondaryLabel
            return label
        case .popUpMenu: return UIImageView.mark("chevron.up.chevron.down", size: 13, tint: .secondaryLabel)
        }
    }

    private func button(_ mark: String, size: CGFloat, tint: UIColor?, action: (() -> Void)?) -> UIButton {
        let button = UIButton(
            primaryAction: UIAction(image: .mark(mark, size: size, weight: .medium)) { _ in action?() })
        button.tintColor = tint
        return button
    }
}

extension UIImageView {
    static func mark(_ name: String, size: CGFloat, tint: UIColor?) -> UIImageView {
        let view = UIImageView(image: .mark(name, size: size, weight: .medium))
        view.contentMode = .center
        view.tintColor = tint
        return view
    }
}
