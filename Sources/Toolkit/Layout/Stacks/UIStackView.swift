/// Lays out views in a row or a column, by constraints that it makes itself.
open class UIStackView: UIView {
    /// How the views share the length of the stack.
    public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    /// Where the views lie across the stack.
    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        /// The same as `leading`.
        public static var top: Alignment { .leading }
        /// The same as `trailing`.
        public static var bottom: Alignment { .trailing }
    }

    /// Stands for the stack's own spacing, and for the usual gap between two views.
    public nonisolated static let spacingUseDefault = CGFloat(Float.greatestFiniteMagnitude),
        spacingUseSystem = CGFloat(Float.leastNormalMagnitude)

    /// Whether it is a row or a column.
    open var axis = NSLayoutConstraint.Axis.horizontal {
        didSet {
            if axis != oldValue { rearrange() }
            announceChange()
        }
    }
    /// How the views share its length.
    open var distribution = Distribution.fill {
        didSet {
            if distribution != oldValue { rearrange() }
            announceChange()
        }
    }
    /// Where the views lie across it.
    open var alignment = Alignment.fill {
        didSet {
            if alignment != oldValue { rearrange() }
            announceChange()
        }
    }
    /// Whether the views keep within its margins.
    open var isLayoutMarginsRelativeArrangement = false {
        didSet {
            rearrange()
            announceChange()
        }
    }
    /// Whether a column's spacing counts from baseline to baseline.
    open var isBaselineRelativeArrangement = false {
        didSet {
            rearrange()
            announceChange()
        }
    }
    /// The gap between two views; in the equal distributions, the least gap.
    open var spacing: CGFloat = 0 {
        didSet {
            if !spacing.isFinite { spacing = oldValue }
            if spacing != oldValue { rearrange() }
            announceChange()
        }
    }

    /// The views that it lays out, in order. Hidden ones take no room.
    open var arrangedSubviews: [UIView] { arranged }

    private var arranged: [UIView] = []
    private var customSpacings: [UIView: CGFloat] = [:]
    private var arrangement: StackArrangement?

    /// Makes an empty row.
    public override init(frame: CGRect) { super.init(frame: frame) }

    /// Makes a row of views.
    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    /// Warns and fails: views and controllers have no archives.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        coder.decode(self)
    }

    /// Adds a view at the end.
    open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: arranged.count) }

    /// Adds a view at a place, or the nearest that there is.
    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        if view.superview === self { arranged.removeAll { $0 === view } }
        view.translatesAutoresizingMaskIntoConstraints = false
        if view.superview !== self { addSubview(view) }
        guard view.superview === self else { return }
        arranged.insert(view, at: max(0, min(stackIndex, arranged.count)))
        rearrange()
    }

    /// Stops laying out a view, which stays a subview.
    open func removeArrangedSubview(_ view: UIView) {
        guard let index = arranged.firstIndex(of: view) else { return }
        arranged.remove(at: index)
        customSpacings[view] = nil
        rearrange()
    }

    /// Sets the gap after one view.
    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard spacing.isFinite, arrangedSubview.superview === self else { return }
        customSpacings[arrangedSubview] = spacing == Self.spacingUseDefault ? nil : spacing
        rearrange()
    }

    /// Returns the gap that was set after a view, or `spacingUseDefault`.
    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[arrangedSubview] ?? Self.spacingUseDefault
    }

    open override var forFirstBaselineLayout: UIView { baselineView(shownSubviews.first) }
    open override var forLastBaselineLayout: UIView { baselineView(shownSubviews.last) }

    open override func willRemoveSubview(_ subview: UIView) { removeArrangedSubview(subview) }

    open override func updateConstraints() {
        if arrangement == nil { arrangement = StackArrangement(of: self) }
        super.updateConstraints()
    }

    open override func layoutSubviews() { if arrangement?.hasStaleProportions(in: self) == true { rearrange() } }

    var shownSubviews: [UIView] { arranged.filter { !$0.isHidden } }

    func gap(after view: UIView) -> CGFloat {
        let gap = customSpacings[view] ?? spacing
        return gap == Self.spacingUseSystem ? 8 : gap == Self.spacingUseDefault ? 0 : gap
    }

    private func baselineView(_ end: UIView?) -> UIView {
        guard axis == .horizontal else { return end ?? self }
        return shownSubviews.max { $0.intrinsicContentSize.height < $1.intrinsicContentSize.height } ?? self
    }

    private func rearrange() {
        arrangement.take()?.dissolve()
        setNeedsUpdateConstraints()
    }
}

extension UIStackView {
    func visibilityDidChange(of subview: UIView) {
        rearrange()
        // As in UIKit, hiding a view in an animation block is all it takes to have the others close up.
        if Transaction.open != nil, window != nil { layoutIfNeeded() }
    }
}
