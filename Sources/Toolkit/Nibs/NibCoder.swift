/// What `init(coder:)` gets for one object of a storyboard.
///
/// It has no keys. A class of the toolkit makes itself as usual and then calls `decode(_:)`, which runs the code that
/// was made from the object's element.
final class NibCoder: NSCoder {
    fileprivate let argument: Any?
    fileprivate var setUp: (@MainActor (NSObject) -> Void)?

    init(argument: Any?, setUp: @escaping @MainActor (NSObject) -> Void) {
        self.argument = argument
        self.setUp = setUp
    }

    // A subclass may look for keys of its own, which a storyboard never has.
    override var allowsKeyedCoding: Bool { true }
    override var error: (any Error)? { nil }
    override func containsValue(forKey key: String) -> Bool { false }
    override func decodeObject(forKey key: String) -> Any? { nil }
    override func decodeBool(forKey key: String) -> Bool { false }
    override func decodeInteger(forKey key: String) -> Int { 0 }
    override func decodeInt32(forKey key: String) -> Int32 { 0 }
    override func decodeInt64(forKey key: String) -> Int64 { 0 }
    override func decodeFloat(forKey key: String) -> Float { 0 }
    override func decodeDouble(forKey key: String) -> Double { 0 }
}

extension NSCoder {
    /// What the storyboard has for an initializer, such as the style of a table.
    func argument<Value>(_: Value.Type) -> Value? { (self as? NibCoder)?.argument as? Value }

    /// Gives a new object what its storyboard says. For any other coder it warns, and returns false.
    @MainActor @discardableResult func decode(_ object: NSObject) -> Bool {
        guard let coder = self as? NibCoder else {
            refuse(type(of: object))
            return false
        }
        coder.setUp.take()?(object)
        return true
    }
}
