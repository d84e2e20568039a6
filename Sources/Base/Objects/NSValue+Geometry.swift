/// Foundation's own `NSValue` holds only the types that it knows.
package final class GeometryValue: NSValue, @unchecked Sendable {
    private static var kinds: [String: any Codable.Type] {
        [
            "point": CGPoint.self, "size": CGSize.self, "rect": CGRect.self, "transform": CGAffineTransform.self,
            "insets": UIEdgeInsets.self,
        ]
    }

    package private(set) var heldValue: Any = ()

    package convenience init(holding value: Any) {
        self.init()
        heldValue = value
    }

    package convenience required init?(coder: NSCoder) {
        self.init()
        for (key, kind) in Self.kinds where coder.containsValue(forKey: key) {
            if let json = coder.decodeObject(forKey: key) as? Data,
                let value = try? JSONDecoder().decode(kind, from: json)
            {
                heldValue = value
            }
        }
    }

    package override func encode(with coder: NSCoder) {
        guard let key = Self.kinds.first(where: { $0.value == type(of: heldValue) })?.key,
            let value = heldValue as? any Encodable
        else { return }
        coder.encode(try? JSONEncoder().encode(value), forKey: key)
    }

    package override var hash: Int { (heldValue as? AnyHashable)?.hashValue ?? 0 }
    package override var description: String { "\(heldValue)" }

    package override func isEqual(_ object: Any?) -> Bool {
        (object as? GeometryValue)?.heldValue as? AnyHashable == heldValue as? AnyHashable
    }
}

extension FactoryMade where Self: NSValue {
    /// Holds a point.
    public init(cgPoint value: CGPoint) { self.init(existing: Self.holding(value)) }

    /// Holds a size.
    public init(cgSize value: CGSize) { self.init(existing: Self.holding(value)) }

    /// Holds a rectangle.
    public init(cgRect value: CGRect) { self.init(existing: Self.holding(value)) }

    /// Holds a transform of the plane.
    public init(cgAffineTransform value: CGAffineTransform) { self.init(existing: Self.holding(value)) }

    /// Holds insets.
    public init(uiEdgeInsets value: UIEdgeInsets) { self.init(existing: Self.holding(value)) }
}

extension NSValue {

    /// The point that it holds, or else zero.
    public var cgPointValue: CGPoint { (self as? GeometryValue)?.heldValue as? CGPoint ?? .zero }
    /// The size that it holds, or else zero.
    public var cgSizeValue: CGSize { (self as? GeometryValue)?.heldValue as? CGSize ?? .zero }
    /// The rectangle that it holds, or else zero.
    public var cgRectValue: CGRect { (self as? GeometryValue)?.heldValue as? CGRect ?? .zero }
    /// The transform of the plane that it holds, or else the identity.
    public var cgAffineTransformValue: CGAffineTransform {
        (self as? GeometryValue)?.heldValue as? CGAffineTransform ?? .identity
    }
    /// The insets that it holds, or else zero.
    public var uiEdgeInsetsValue: UIEdgeInsets { (self as? GeometryValue)?.heldValue as? UIEdgeInsets ?? .zero }

    package static func holding(_ value: Any) -> Self {
        guard let box = GeometryValue(holding: value) as? Self else {
            preconditionFailure("Only a plain NSValue can hold geometry")
        }
        return box
    }
}

/// Geometry that turns into an `NSValue` where an object is needed, and back: apps cast to either.
public protocol BridgedGeometry: _ObjectiveCBridgeable where _ObjectiveCType == NSValue {
    /// What a box that holds something else gives.
    static var zero: Self { get }
}

// swift-format-ignore: NoLeadingUnderscores, AllPublicDeclarationsHaveDocumentation
extension BridgedGeometry {
    public func _bridgeToObjectiveC() -> NSValue { NSValue.holding(self) }

    public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout Self?) {
        result = _unconditionallyBridgeFromObjectiveC(source)
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout Self?) -> Bool {
        result = (source as? GeometryValue)?.heldValue as? Self
        return result != nil
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> Self {
        (source as? GeometryValue)?.heldValue as? Self ?? .zero
    }
}

extension CGPoint: BridgedGeometry {}
extension CGSize: BridgedGeometry {}
extension CGRect: BridgedGeometry {}
