// `fingertip run` builds this as the module Combine of an app that imports it.
import Fingertip
@_exported import OpenCombine
@_exported import OpenCombineDispatch
@_exported import OpenCombineFoundation

extension NSObject {
    /// Publishes the values of a property. OpenCombine has none, since Foundation on Linux cannot observe keys.
    public struct KeyValueObservingPublisher<Root: NSObject, Value>: Publisher {
        /// A value of the property.
        public typealias Output = Value
        /// It cannot fail.
        public typealias Failure = Never

        /// Whose property it is.
        public let object: Root
        /// The property.
        public let keyPath: KeyPath<Root, Value>
        /// Whether the present value comes first.
        public let options: NSKeyValueObservingOptions

        /// Observes until the subscription is cancelled.
        public func receive(subscriber: some Subscriber<Value, Never>) {
            func feed(_ subject: some Subject<Value, Never>) {
                let observation = object.observe(keyPath) { [keyPath] object, _ in
                    subject.send(object[keyPath: keyPath])
                }
                subject.handleEvents(receiveCancel: observation.invalidate).subscribe(subscriber)
            }
            if options.contains(.initial) {
                feed(CurrentValueSubject(object[keyPath: keyPath]))
            } else {
                feed(PassthroughSubject())
            }
        }
    }
}

extension NSObjectProtocol where Self: NSObject {
    /// Returns a publisher of one of the toolkit's properties, or of one that is `@objc dynamic`.
    public func publisher<Value>(
        for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
    ) -> NSObject.KeyValueObservingPublisher<Self, Value> {
        .init(object: self, keyPath: keyPath, options: options)
    }
}
