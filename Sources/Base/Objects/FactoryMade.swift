/// Lets one of Foundation's classes have more initializers. One in an extension of the class could neither make a
/// subclass nor be named `init()`.
public protocol FactoryMade {}

extension NSValue: FactoryMade {}
extension NSAttributedString: FactoryMade {}
extension Timer: FactoryMade {}

extension FactoryMade {
    package init(existing object: Self) { self = object }
}

extension FactoryMade where Self: NSAttributedString {
    /// Makes an empty string.
    public init() {
        let isMutable = Self.self is NSMutableAttributedString.Type
        self.init(
            existing: (isMutable ? NSMutableAttributedString(string: "") : NSAttributedString(string: "")) as! Self)
    }
}

extension FactoryMade where Self: Timer {
    /// Makes a timer that is not valid, to stand in a property until there is a real one.
    public init() {
        self.init(existing: Timer(fire: .distantFuture, interval: 0, repeats: false) { _ in } as! Self)
        invalidate()
    }
}
