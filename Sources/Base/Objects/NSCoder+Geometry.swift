import FingertipPosix

extension NSCoder {
    /// Writes a point.
    public func encode(_ point: CGPoint, forKey key: String) { encode(NSValue(cgPoint: point), forKey: key) }
    /// Writes a size.
    public func encode(_ size: CGSize, forKey key: String) { encode(NSValue(cgSize: size), forKey: key) }
    /// Writes a rectangle.
    public func encode(_ rect: CGRect, forKey key: String) { encode(NSValue(cgRect: rect), forKey: key) }
    /// Writes a transform.
    public func encode(_ transform: CGAffineTransform, forKey key: String) {
        encode(NSValue(cgAffineTransform: transform), forKey: key)
    }
    /// Writes insets.
    public func encode(_ insets: UIEdgeInsets, forKey key: String) {
        encode(NSValue(uiEdgeInsets: insets), forKey: key)
    }

    /// Reads a point, or else returns zero.
    public func decodeCGPoint(forKey key: String) -> CGPoint { geometry(forKey: key) ?? .zero }
    /// Reads a size, or else returns zero.
    public func decodeCGSize(forKey key: String) -> CGSize { geometry(forKey: key) ?? .zero }
    /// Reads a rectangle, or else returns zero.
    public func decodeCGRect(forKey key: String) -> CGRect { geometry(forKey: key) ?? .zero }
    /// Reads a transform, or else returns the identity.
    public func decodeCGAffineTransform(forKey key: String) -> CGAffineTransform { geometry(forKey: key) ?? .identity }
    /// Reads insets, or else returns zero.
    public func decodeUIEdgeInsets(forKey key: String) -> UIEdgeInsets { geometry(forKey: key) ?? .zero }

    /// Says that views and controllers have no archives.
    package func refuse(_ type: AnyClass) {
        Program.warnOnce("a \(type) can be neither archived nor read from an archive; make it with another initializer")
    }

    private func geometry<Value>(forKey key: String) -> Value? {
        decodeObject(of: GeometryValue.self, forKey: key)?.heldValue as? Value
    }
}
