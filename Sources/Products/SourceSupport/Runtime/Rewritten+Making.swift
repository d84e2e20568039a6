// Objective-C can call any initializer on a class that is a value, and Swift only one that is required. The plugin
// writes `type.init(frame: area)` as `Rewritten.make(type) { $0.init(frame: area) }`. Where Swift takes that as it is,
// the first form below is chosen. Where it does not, the closure is given a type that only collects the arguments.
extension Rewritten {
    /// The arguments of one of UIKit's initializers.
    @MainActor @preconcurrency
    public struct Initializer {
        fileprivate let call: (NSObject.Type) -> NSObject?

        /// Those of a view.
        public init(frame: CGRect) { call = { ($0 as? UIView.Type)?.instantiate(frame: frame) } }

        /// Those of a controller.
        public init(nibName: String?, bundle: Bundle?) {
            call = { ($0 as? UIViewController.Type)?.instantiate(nibName: nibName, bundle: bundle) }
        }

        /// Those of a table's cell.
        public init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
            call = { ($0 as? UITableViewCell.Type)?.instantiate(style: style, reuseIdentifier: reuseIdentifier) }
        }

        /// Those of a table's header.
        public init(reuseIdentifier: String?) {
            call = { ($0 as? UITableViewHeaderFooterView.Type)?.instantiate(reuseIdentifier: reuseIdentifier) }
        }
    }

    /// No arguments.
    public struct PlainInitializer {
        /// Makes the value.
        public init() {}
    }

    /// Calls an initializer that Swift can call by itself.
    public static func make<Metatype, Object>(_ type: Metatype, _ initialize: (Metatype) -> Object) -> Object {
        initialize(type)
    }

    /// Calls `init()`.
    @_disfavoredOverload
    public static func make<Object: NSObject>(_ type: Object.Type, _: (PlainInitializer.Type) -> PlainInitializer)
        -> Object
    {
        type.instantiate() as! Object
    }

    /// Calls one of UIKit's initializers.
    @MainActor @preconcurrency @_disfavoredOverload
    public static func make<Object: NSObject>(_ type: Object.Type, _ arguments: (Initializer.Type) -> Initializer)
        -> Object
    {
        guard let object = arguments(Initializer.self).call(type) as? Object else {
            preconditionFailure(
                "That initializer of \(type) has to be required, to be called on a class that is a value")
        }
        return object
    }
}
