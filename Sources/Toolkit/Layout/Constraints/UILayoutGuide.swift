/// A rectangle in a view that takes part in layout, and shows nothing.
@MainActor @preconcurrency
open class UILayoutGuide: NSObject {
    /// What places a guide that a view makes for itself.
    package enum Role: String {
        case margins, safeArea, readableContent, keyboard
        /// Of a scroll view: what is in sight, and what can be scrolled to.
        case frame, content
    }

    /// A name that messages use.
    open var identifier = ""
    /// The view that the guide was added to.
    open internal(set) weak var owningView: UIView?

    let role: Role?
    var solvedFrame = CGRect.zero

    /// Makes a guide that belongs to no view.
    public override init() { role = nil }

    init(role: Role) {
        self.role = role
        identifier = "\(role) guide"
    }

    /// Where it lies in its view, as of the last layout.
    open var layoutFrame: CGRect {
        guard let role, role != .content, let owningView else { return solvedFrame }
        return owningView.bounds.inset(by: owningView.insets(of: role))
    }

    /// The active constraints that name the guide, along an axis.
    open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        owningView?.layoutState?.references(to: self).filter { $0.firstAttribute.axis == axis } ?? []
    }

    /// The edge at which reading starts.
    open var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.leading, of: self) }
    /// The edge at which reading ends.
    open var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.trailing, of: self) }
    /// The left edge.
    open var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.left, of: self) }
    /// The right edge.
    open var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.right, of: self) }
    /// Halfway across.
    open var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(.centerX, of: self) }
    /// The top edge.
    open var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.top, of: self) }
    /// The bottom edge.
    open var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.bottom, of: self) }
    /// Halfway down.
    open var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(.centerY, of: self) }
    /// The width.
    open var widthAnchor: NSLayoutDimension { NSLayoutDimension(.width, of: self) }
    /// The height.
    open var heightAnchor: NSLayoutDimension { NSLayoutDimension(.height, of: self) }

}

/// A guide that covers what the on-screen keyboard covers of its view, and else what lies below the safe area.
open class UIKeyboardLayoutGuide: UILayoutGuide {
    /// Whether it keeps to the safe area while there is no keyboard.
    open var usesBottomSafeArea = true { didSet { owningView?.layoutState?.setNeedsRefresh() } }
}
