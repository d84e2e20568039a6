import FingertipPosix

/// A type for which a value can be made up, for an action that declares a parameter of it and is sent something else.
@MainActor
protocol StandInMaking {
    static func standIn(for sent: Any?) -> Any?
}

extension Selector {
    package struct UnfitArgument: Error {}

    /// Stands in the place of the event for a method that takes more than two arguments.
    package struct FurtherArguments { package let values: [Any?] }

    /// Objective-C checks no types, so an action runs whatever its sender is. Apps count on that: they wire one
    /// `func save(_: UIButton)` to a bar button too, and `endEditing(_:)` to a tap. Swift needs a real value.
    package static func argument<Value>(from sent: Any?) throws(UnfitArgument) -> Value {
        if let sent, let value = sent as? Value { return value }
        if let standIn = (Value.self as? any StandInMaking.Type)?.standIn(for: sent), let value = standIn as? Value {
            return value
        }
        if let none = Any?.none as? Value { return none }
        Program.warn(
            "an action was not called: it takes a \(Value.self), and was sent \(sent.map { "a \(type(of: $0))" } ?? "nil")"
        )
        throw UnfitArgument()
    }
}

extension Bool: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { sent != nil }
}

extension Int: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { 0 }
}

extension Double: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { 0.0 }
}

extension String: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { "" }
}

extension UIEvent: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { UIEvent() }
}

extension UIResponder: StandInMaking {
    /// The view of a recognizer is what such an action most likely means.
    static func standIn(for sent: Any?) -> Any? {
        (sent as? UIGestureRecognizer)?.view as? Self ?? (self as? UIView.Type)?.instantiate(frame: .zero)
            ?? instantiate()
    }
}

extension UIGestureRecognizer: StandInMaking {
    static func standIn(for sent: Any?) -> Any? { instantiate() }
}
