/// What the cells of tables and of collections both have: a content view, its configuration, and two backgrounds.
@MainActor
final class CellParts {
    let contentView = UIView()
    private(set) var configuredView: (any UIView & UIContentView)?
    var background: UIView? { didSet { replace(oldValue, with: background) } }
    var selectedBackground: UIView? { didSet { replace(oldValue, with: selectedBackground) } }

    private unowned let cell: UIView
    private var isLit = false

    init(of cell: UIView) {
        self.cell = cell
        contentView.frame = cell.bounds
        contentView.isHeightNegotiable = true
        cell.addSubview(contentView)
    }

    var configuration: (any UIContentConfiguration)? {
        get { configuredView?.configuration }
        set {
            if let newValue, let configuredView, configuredView.supports(newValue) {
                configuredView.configuration = newValue
                return
            }
            configuredView?.removeFromSuperview()
            configuredView = newValue?.makeContentView()
            configuredView?.isHeightNegotiable = true
            if let configuredView { contentView.addSubview(configuredView) }
            cell.setNeedsLayout()
        }
    }

    /// Nil unless a configuration or constraints decide it.
    func size(fitting target: CGSize, priorities: (UILayoutPriority, UILayoutPriority)) -> CGSize? {
        contentView.updateConstraintsIfNeeded()
        guard let view = configuredView ?? (contentView.constraints.isEmpty ? nil : contentView) else { return nil }
        return view.systemLayoutSizeFitting(
            target, withHorizontalFittingPriority: priorities.0, verticalFittingPriority: priorities.1)
    }

    func light(_ isLit: Bool, animated: Bool) {
        self.isLit = isLit
        UIView.animate(withDuration: animated ? 0.3 : 0, options: .allowUserInteraction) {
            selectedBackground?.alpha = isLit ? 1 : 0
        }
    }

    func layOut(content: CGRect) {
        for view in [background, selectedBackground] { view?.frame = CGRect(origin: .zero, size: cell.bounds.size) }
        contentView.frame = content
        configuredView?.frame = contentView.bounds
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        guard old !== new else { return }
        old?.removeFromSuperview()
        for view in [selectedBackground, background] { view.map { cell.insertSubview($0, at: 0) } }
        selectedBackground?.alpha = isLit ? 1 : 0
        cell.setNeedsLayout()
    }
}

extension UIView {
    /// A cell with controls in it is a container, so that a screen reader can reach them. Any other is read as one.
    func accessibilityDefaults(asCellThatIsSelected isSelected: Bool) -> AccessibilityDefaults {
        var hasControls = false
        forEachInSubtree {
            if $0 !== self, !$0.isHidden, $0.isUserInteractionEnabled, $0.isAccessibilityElement { hasControls = true }
        }
        return AccessibilityDefaults(
            isElement: !hasControls, label: accessibleSummary, traits: isSelected ? .selected : [], role: .listItem)
    }
}
