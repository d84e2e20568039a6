extension IndexPath {
    /// Returns which of two paths comes first.
    public func compare(_ other: IndexPath) -> ComparisonResult {
        self == other ? .orderedSame : self < other ? .orderedAscending : .orderedDescending
    }
}

extension UICollectionViewLayoutAttributes: UIKitObject, NSCopying {
    /// Returns a copy, for those who ask through `NSCopying`.
    @_disfavoredOverload
    public func copy(with zone: Foundation.NSZone?) -> Any { copy() }
}
