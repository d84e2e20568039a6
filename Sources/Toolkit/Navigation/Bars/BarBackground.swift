/// A bar's colour, blur and image, and the thin line along one edge.
final class BarBackground: UIView {
    /// What a bar has of its own, which comes before its appearance.
    struct Overrides {
        var color: UIColor?
        var image, shadowImage: UIImage?
    }

    var edge: CGRectEdge
    private lazy var line = UIView.ornament(in: self)
    private var blur: UIVisualEffectView?
    private var pictures: (background: UIImageView, shadow: UIImageView)?

    init(lineAt edge: CGRectEdge) {
        self.edge = edge
        super.init(frame: .zero)
        isUserInteractionEnabled = false
    }

    required init?(coder: NSCoder) { nil }

    /// With no appearance it shows nothing.
    func show(_ appearance: UIBarAppearance?, _ own: Overrides, in frame: CGRect) {
        self.frame = frame
        let image = appearance.flatMap { own.image ?? $0.backgroundImage }
        let shadow = appearance.flatMap { own.shadowImage ?? $0.shadowImage }
        let color = own.image == nil ? appearance.flatMap { own.color ?? $0.backgroundColor } : nil
        showBlur(appearance?.backgroundEffect, under: color)
        line.backgroundColor = shadow == nil ? appearance?.shadowColor : nil
        line.frame = bounds.divided(atDistance: 1 / traits.displayScale, from: edge).slice
        guard image != nil || shadow != nil || pictures != nil else { return }
        let views = pictures ?? (UIImageView(), UIImageView())
        if pictures == nil { for view in [views.background, views.shadow] { insertSubview(view, belowSubview: line) } }
        pictures = views
        views.background.image = image
        views.background.contentMode = appearance?.backgroundImageContentMode ?? .scaleToFill
        views.background.clipsToBounds = true
        views.background.frame = bounds
        let height = shadow?.size.height ?? 0
        views.shadow.image = shadow
        views.shadow.frame = CGRect(
            x: 0, y: edge == .minYEdge ? -height : bounds.height, width: bounds.width, height: height)
    }

    private func showBlur(_ effect: UIBlurEffect?, under color: UIColor?) {
        backgroundColor = effect == nil ? color : nil
        guard let effect else { return blur.take()?.removeFromSuperview() ?? () }
        let view = blur ?? UIVisualEffectView(effect: effect)
        if blur == nil { insertSubview(view, at: 0) }
        blur = view
        view.effect = effect
        view.contentView.backgroundColor = color
        view.frame = bounds
    }
}
