// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Each value is a list of its parts, as Core Graphics writes it, so that an iOS app's files open here.

extension CGPoint: Codable {
    public init(from decoder: any Decoder) throws {
        var parts = try decoder.unkeyedContainer()
        try self.init(x: parts.decode(CGFloat.self), y: parts.decode(CGFloat.self))
    }

    public func encode(to encoder: any Encoder) throws { try [x, y].encode(to: encoder) }
}

extension CGSize: Codable {
    public init(from decoder: any Decoder) throws {
        let parts = try CGPoint(from: decoder)
        self.init(width: parts.x, height: parts.y)
    }

    public func encode(to encoder: any Encoder) throws { try [width, height].encode(to: encoder) }
}

extension CGVector: Codable {
    public init(from decoder: any Decoder) throws {
        let parts = try CGPoint(from: decoder)
        self.init(dx: parts.x, dy: parts.y)
    }

    public func encode(to encoder: any Encoder) throws { try [dx, dy].encode(to: encoder) }
}

extension CGRect: Codable {
    public init(from decoder: any Decoder) throws {
        var parts = try decoder.unkeyedContainer()
        try self.init(origin: parts.decode(CGPoint.self), size: parts.decode(CGSize.self))
    }

    public func encode(to encoder: any Encoder) throws {
        try [[origin.x, origin.y], [size.width, size.height]].encode(to: encoder)
    }
}

extension CGAffineTransform: Codable {
    public init(from decoder: any Decoder) throws {
        var parts = try decoder.unkeyedContainer()
        func next() throws -> CGFloat { try parts.decode(CGFloat.self) }
        try self.init(a: next(), b: next(), c: next(), d: next(), tx: next(), ty: next())
    }

    public func encode(to encoder: any Encoder) throws { try [a, b, c, d, tx, ty].encode(to: encoder) }
}
