/// What a developer is told of one view.
@MainActor package struct InspectedView {
    /// Why a view may not do what was meant.
    package enum Flaw: String {
        case ambiguous = "its constraints leave its frame open"
        case empty = "it has no width or no height"
        case outside = "it sticks out of its parent, where no touch reaches it"
    }

    package let depth: Int
    package let className: String
    package let controller: String?
    package let text: String?
    /// In shares of the screen's picture.
    package let place: CGRect
    /// The part of that which can be seen.
    package let seenPlace: CGRect
    package let flaws: [Flaw]
    /// By their headings.
    package let facts: [(heading: String, lines: [String])]

    /// Each view of each window, a parent before those in it, and back to front.
    package static func all(on screen: UIScreen) -> [InspectedView] {
        var found: [InspectedView] = []
        let whole = CGRect(x: 0, y: 0, width: 1, height: 1)
        let toShares = CGAffineTransform(mapping: screen.pictureRect, onto: whole)
        var unread = screen.windows.reversed().map { (view: $0 as UIView, depth: 0, clip: whole) }
        while let (view, depth, outer) = unread.popLast() {
            let place = screen.compositor.root.convert(view.bounds, from: view.layer).applying(toShares)
            let clip = view.isHidden || view.alpha <= 0 ? .null : outer
            found.append(InspectedView(view, depth: depth, place: place, clip: clip))
            // How many views a secret has may tell its length.
            guard !view.holdsSecret else { continue }
            unread += view.subviews.reversed().map {
                ($0, depth + 1, view.clipsToBounds ? clip.intersection(place) : clip)
            }
        }
        return found
    }

    private init(_ view: UIView, depth: Int, place: CGRect, clip: CGRect) {
        self.depth = depth
        self.place = place
        className = "\(type(of: view))"
        controller = view.controller.map { "\(type(of: $0))" }
        text = view.publicText
        seenPlace = place.intersection(clip)
        flaws = view.isPart || view.selfAndAncestors.contains(where: \.isHidden) ? [] : Self.flaws(of: view)
        let all = [
            ("View", [view.summary]),
            ("Controller", controller.map { [$0] } ?? []),
            ("Storyboard", view.rareState?.origin.map { ["\($0.fileName), object \($0.id)"] } ?? []),
            ("Constraints", Self.constraints(naming: view).map(\.description)),
            ("Recognizers", (view.gestureRecognizers ?? []).map(Self.describe)),
        ]
        facts = all.filter { !$0.1.isEmpty }
    }

    private static func flaws(of view: UIView) -> [Flaw] {
        var flaws: [Flaw] = view.hasAmbiguousLayout ? [.ambiguous] : []
        if view.bounds.isEmpty { flaws.append(.empty) }
        guard let parent = view.superview, !(parent is UIScrollView), !view.bounds.isEmpty,
            view.selfAndAncestors.allSatisfy(\.isUserInteractionEnabled)
        else { return flaws }
        return flaws + (parent.bounds.insetBy(dx: -0.5, dy: -0.5).contains(view.frame) ? [] : [.outside])
    }

    /// But for those that only place its subviews.
    private static func constraints(naming view: UIView) -> [NSLayoutConstraint] {
        view.selfAndAncestors.flatMap(\.constraints).filter { constraint in
            let items = constraint.items
            return items.contains { $0.object === view }
                && !items.contains { $0.nearestView.map { $0 !== view && $0.isDescendant(of: view) } == true }
        }
    }

    private static func describe(_ recognizer: UIGestureRecognizer) -> String {
        let notes = [recognizer.name.map { "'\($0)'" }, recognizer.isEnabled ? "\(recognizer.state)" : "disabled"]
        return "\(type(of: recognizer)), " + notes.compactMap(\.self).joined(separator: ", ")
    }
}
