/// A view whose intrinsic height depends on its width, which it reads from `widthForWrapping`.
@MainActor
protocol WrappingContent: UIView {
    var wrapsContent: Bool { get }
}

/// A view with text.
@MainActor
protocol BaselineProviding: UIView {
    /// Each baseline lies at `share` of the height, and then some points further down.
    var baselines: (share: CGFloat, first: CGFloat, last: CGFloat) { get }
}
