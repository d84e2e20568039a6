/// A place or a length of a view or guide, from which to make constraints that make sense.
@MainActor @preconcurrency
open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
    /// The usual gap between two views.
    static var systemSpacing: CGFloat { 8 }

    /// The view or guide that it belongs to.
    open var item: AnyObject? { owner }

    private let owner: AnyObject
    private let attribute: NSLayoutConstraint.Attribute

    init(_ attribute: NSLayoutConstraint.Attribute, of owner: AnyObject) {
        self.owner = owner
        self.attribute = attribute
    }

    /// Returns an inactive constraint: `self = anchor + constant`.
    open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0) -> NSLayoutConstraint {
        relate(.equal, to: anchor, plus: c)
    }

    /// Returns an inactive constraint: `self ≥ anchor + constant`.
    open func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    {
        relate(.greaterThanOrEqual, to: anchor, plus: c)
    }

    /// Returns an inactive constraint: `self ≤ anchor + constant`.
    open func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    {
        relate(.lessThanOrEqual, to: anchor, plus: c)
    }

    fileprivate func relate(
        _ relation: NSLayoutConstraint.Relation, to other: NSLayoutAnchor<AnchorType>?, times multiplier: CGFloat = 1,
        plus constant: CGFloat
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            item: owner, attribute: attribute, relatedBy: relation, toItem: other?.owner,
            attribute: other?.attribute ?? .notAnAttribute, multiplier: multiplier, constant: constant)
    }
}

/// A place across.
open class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {
    /// Returns a constraint that puts this some times the usual gap after another.
    open func constraint(equalToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.equal, to: anchor, plus: multiplier * Self.systemSpacing)
    }

    /// Returns a constraint that puts this at least that far after another.
    open func constraint(greaterThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.greaterThanOrEqual, to: anchor, plus: multiplier * Self.systemSpacing)
    }

    /// Returns a constraint that puts this at most that far after another.
    open func constraint(lessThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.lessThanOrEqual, to: anchor, plus: multiplier * Self.systemSpacing)
    }
}

/// A place down.
open class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {
    /// Returns a constraint that puts this some times the usual gap below another.
    open func constraint(equalToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.equal, to: anchor, plus: multiplier * Self.systemSpacing)
    }

    /// Returns a constraint that puts this at least that far below another.
    open func constraint(greaterThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.greaterThanOrEqual, to: anchor, plus: multiplier * Self.systemSpacing)
    }

    /// Returns a constraint that puts this at most that far below another.
    open func constraint(lessThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    {
        relate(.lessThanOrEqual, to: anchor, plus: multiplier * Self.systemSpacing)
    }
}

/// A width or a height.
open class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    /// Returns an inactive constraint: `self = c`.
    open func constraint(equalToConstant c: CGFloat) -> NSLayoutConstraint { relate(.equal, to: nil, plus: c) }

    /// Returns an inactive constraint: `self ≥ c`.
    open func constraint(greaterThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
        relate(.greaterThanOrEqual, to: nil, plus: c)
    }

    /// Returns an inactive constraint: `self ≤ c`.
    open func constraint(lessThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
        relate(.lessThanOrEqual, to: nil, plus: c)
    }

    /// Returns an inactive constraint: `self = anchor × m + c`.
    open func constraint(equalTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    {
        relate(.equal, to: anchor, times: m, plus: c)
    }

    /// Returns an inactive constraint: `self ≥ anchor × m + c`.
    open func constraint(
        greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0
    ) -> NSLayoutConstraint {
        relate(.greaterThanOrEqual, to: anchor, times: m, plus: c)
    }

    /// Returns an inactive constraint: `self ≤ anchor × m + c`.
    open func constraint(lessThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    {
        relate(.lessThanOrEqual, to: anchor, times: m, plus: c)
    }
}
