/// Some corners of a layer.
public struct CACornerMask: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Top left, top right, bottom left and bottom right.
    public static let layerMinXMinYCorner = Self(rawValue: 1), layerMaxXMinYCorner = Self(rawValue: 2),
        layerMinXMaxYCorner = Self(rawValue: 4), layerMaxXMaxYCorner = Self(rawValue: 8)

    static let all = Self(rawValue: 15)
}

/// The curve of a round corner.
public struct CALayerCornerCurve: Hashable, RawRepresentable, Sendable {
    /// The name.
    public let rawValue: String

    /// Makes one from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// An arc; a curve that eases into the sides, as the icons of iOS have.
    public static let circular = Self(rawValue: "circular"), continuous = Self(rawValue: "continuous")
}
