/// What a constraint can place.
@MainActor
enum LayoutItem {
    case view(UIView)
    case guide(UILayoutGuide)

    init?(_ object: AnyObject?) {
        if let view = object as? UIView {
            self = .view(view)
        } else if let guide = object as? UILayoutGuide {
            self = .guide(guide)
        } else {
            return nil
        }
    }

    var object: AnyObject {
        switch self {
        case .view(let view): view
        case .guide(let guide): guide
        }
    }

    var nearestView: UIView? {
        switch self {
        case .view(let view): view
        case .guide(let guide): guide.owningView
        }
    }

    var name: String {
        switch self {
        case .view(let view): view.accessibilityIdentifier ?? "\(type(of: view))"
        case .guide(let guide): guide.identifier.isEmpty ? "UILayoutGuide" : guide.identifier
        }
    }

    /// The views whose coordinates lie between the item's and those of `owner`, from the inside out.
    func containers(below owner: UIView) -> [UIView] {
        guard object !== owner else { return [] }
        var containers: [UIView] = []
        var next = if case .view(let view) = self { view.superview } else { nearestView }
        while let view = next, view !== owner {
            containers.append(view)
            next = view.superview
        }
        return containers
    }
}

extension NSLayoutConstraint.Attribute {
    /// What an attribute comes to along its axis.
    enum Measure: Equatable {
        /// This share of the way from the left or top edge to the other.
        case place(CGFloat)
        /// The same, from the edge at which reading starts.
        case directedPlace(CGFloat)
        case length, firstBaseline, lastBaseline

        var isLength: Bool { self == .length }
        var isDirected: Bool { if case .directedPlace = self { true } else { false } }
    }

    var measure: Measure {
        switch self {
        case .left, .top, .leftMargin, .topMargin: .place(0)
        case .centerX, .centerY, .centerXWithinMargins, .centerYWithinMargins: .place(0.5)
        case .right, .bottom, .rightMargin, .bottomMargin: .place(1)
        case .leading, .leadingMargin: .directedPlace(0)
        case .trailing, .trailingMargin: .directedPlace(1)
        case .width, .height, .notAnAttribute: .length
        case .firstBaseline: .firstBaseline
        case .lastBaseline: .lastBaseline
        }
    }

    var axis: NSLayoutConstraint.Axis {
        switch self {
        case .top, .bottom, .height, .centerY, .firstBaseline, .lastBaseline, .topMargin, .bottomMargin,
            .centerYWithinMargins:
            .vertical
        default: .horizontal
        }
    }

    var isWithinMargins: Bool { rawValue >= Self.leftMargin.rawValue }
}
