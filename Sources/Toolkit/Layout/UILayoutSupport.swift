/// What bars cover at the top or the bottom of a controller's view. The safe area has taken its place.
@MainActor @preconcurrency
public protocol UILayoutSupport: NSObjectProtocol {
    /// How much that is.
    var length: CGFloat { get }
    /// Its upper edge.
    var topAnchor: NSLayoutYAxisAnchor { get }
    /// Its lower edge.
    var bottomAnchor: NSLayoutYAxisAnchor { get }
    /// Its height.
    var heightAnchor: NSLayoutDimension { get }
}

final class BarGuide: UILayoutGuide, UILayoutSupport {
    var isTop = true

    var length: CGFloat { (isTop ? owningView?.safeAreaInsets.top : owningView?.safeAreaInsets.bottom) ?? 0 }

    static func guide(in view: UIView, isTop: Bool) -> BarGuide {
        for case let guide as BarGuide in view.layoutGuides where guide.isTop == isTop { return guide }
        let guide = BarGuide()
        guide.isTop = isTop
        view.addLayoutGuide(guide)
        NSLayoutConstraint.activate([
            guide.topAnchor.constraint(equalTo: isTop ? view.topAnchor : view.safeAreaLayoutGuide.bottomAnchor),
            guide.bottomAnchor.constraint(equalTo: isTop ? view.safeAreaLayoutGuide.topAnchor : view.bottomAnchor),
        ])
        return guide
    }
}
