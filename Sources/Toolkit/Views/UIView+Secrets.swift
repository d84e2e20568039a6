extension UIView {
    /// Whether it, or a view around it, holds a secret.
    var isWithinSecret: Bool { selfAndAncestors.contains(where: \.holdsSecret) }
}
