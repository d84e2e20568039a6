import FingertipPosix

/// A relation between two views or guides: `first = second × multiplier + constant`.
///
/// One that makes no sense, or whose items have no common ancestor, stays inactive with a warning.
@MainActor @preconcurrency
open class NSLayoutConstraint: NSObject {
    /// How the two sides compare.
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    /// A place or a length of an item.
    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline
        case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
        case centerXWithinMargins, centerYWithinMargins
    }

    /// Across or down.
    public enum Axis: Int, Sendable { case horizontal, vertical }

    /// The view or guide on the left side.
    open private(set) weak var firstItem: AnyObject?
    /// What of it is constrained.
    open private(set) var firstAttribute: Attribute
    /// How the two sides compare.
    open private(set) var relation: Relation
    /// The view or guide on the right side, if there is one.
    open private(set) weak var secondItem: AnyObject?
    /// What of it is constrained.
    open private(set) var secondAttribute: Attribute
    /// What the right side is multiplied by.
    open private(set) var multiplier: CGFloat
    /// A name that messages use.
    open var identifier: String? { didSet { announceChange() } }

    /// What is added to the right side. Changing it costs far less than replacing the constraint.
    open var constant: CGFloat {
        didSet {
            if !constant.isFinite { constant = oldValue }
            if constant != oldValue { owner?.layoutState?.constraintDidChange(self) }
            announceChange()
        }
    }

    /// How much the constraint matters.
    open var priority = UILayoutPriority.required {
        didSet {
            if priority.rawValue.isNaN { priority = oldValue }
            if priority != oldValue { owner?.layoutState?.constraintDidChange(self) }
            announceChange()
        }
    }

    /// The view that holds it while it is active.
    private(set) weak var owner: UIView?

    /// Makes an inactive constraint between two views or guides.
    public init(
        item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
        attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
    ) {
        firstItem = Self.object(view1)
        firstAttribute = attr1
        self.relation = relation
        secondItem = attr2 == .notAnAttribute ? nil : view2.map { Self.object($0) }
        secondAttribute = view2 == nil ? .notAnAttribute : attr2
        self.multiplier = multiplier
        constant = c
    }

    /// Makes a constraint that relates nothing, to stand in until there is a real one.
    public override convenience init() {
        self.init(
            item: UILayoutGuide(), attribute: .notAnAttribute, relatedBy: .equal, toItem: nil,
            attribute: .notAnAttribute, multiplier: 1, constant: 0)
    }

    /// Whether the constraint takes part in layout. The nearest common ancestor of its items then holds it.
    open var isActive: Bool {
        get { owner != nil }
        set {
            if newValue != isActive { install(in: nil, isActive: newValue) }
            announceChange()
        }
    }

    /// Returns the inactive constraints that a text such as `H:|-[name(>=80)]-[ok]-|` pictures. For a text with a
    /// mistake it returns none, and a warning says what is wrong.
    open class func constraints(
        withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
    ) -> [NSLayoutConstraint] { parse(withVisualFormat: format, options: opts, metrics: metrics, views: views) }

    /// Makes constraints active.
    open class func activate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = true }
    }

    /// Makes constraints inactive.
    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = false }
    }

    /// The equation, with the identifiers of the constraint and its items where they have any.
    open override var description: String { onMainThread { $0.equation } }

    private var equation: String {
        var text = identifier.map { "'\($0)' " } ?? ""
        text += "\(first?.name ?? "nil").\(firstAttribute) \(["<=", "==", ">="][relation.rawValue + 1]) "
        if let second {
            text += "\(second.name).\(secondAttribute)"
            if multiplier != 1 { text += " * \(multiplier)" }
            if constant != 0 { text += " \(constant < 0 ? "-" : "+") \(abs(constant))" }
        } else {
            text += "\(constant)"
        }
        return priority < .required ? "\(text) @\(priority.rawValue)" : text
    }

    var first: LayoutItem? { LayoutItem(firstItem) }
    var second: LayoutItem? { LayoutItem(secondItem) }
    var items: [LayoutItem] { [first, second].compactMap { $0 } }

    /// `as AnyObject` alone has the runtime search all conformances, once for each class.
    private static func object(_ item: Any) -> AnyObject {
        item as? UIView ?? item as? UILayoutGuide ?? item as AnyObject
    }

    func install(in holder: UIView?, isActive: Bool) {
        if let owner = owner.take() { owner.layoutState?.remove(self) }
        guard isActive else { return }
        if let flaw { return Program.warn("the constraint \(self) stays inactive: \(flaw)") }
        guard let ancestor = commonAncestor, holder.map(ancestor.isDescendant) ?? true else {
            return Program.warn("the constraint \(self) stays inactive: its items are not both in one view")
        }
        owner = holder ?? ancestor
        owner?.layout.add(self)
    }

    private var flaw: String? {
        guard first != nil, firstAttribute != .notAnAttribute, second != nil || secondAttribute == .notAnAttribute
        else { return "each item must be a view or a layout guide, with an attribute" }
        guard constant.isFinite, abs(multiplier) <= 1e6 else {
            return "its constant must be finite, and its multiplier at most a million"
        }
        let isLength = firstAttribute.measure.isLength
        guard second != nil else { return isLength ? nil : "a place can only be relative to another place" }
        return secondAttribute.measure.isLength == isLength
            ? nil : "its two attributes do not measure the same kind of thing"
    }

    private var commonAncestor: UIView? {
        guard let one = first?.nearestView else { return nil }
        guard let second else { return one }
        guard let other = second.nearestView else { return nil }
        if one.superview === other { return other }
        return sequence(first: one, next: \.superview).first { other.isDescendant(of: $0) }
    }
}
