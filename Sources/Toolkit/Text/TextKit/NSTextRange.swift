/// A place in a text, as `NSTextLayoutManager` gives it.
public protocol NSTextLocation: NSObjectProtocol {
    /// Returns whether it lies before or after another.
    func compare(_ location: any NSTextLocation) -> ComparisonResult
}

/// The text from one place up to another.
open class NSTextRange: NSObject {
    /// Where it starts.
    public let location: any NSTextLocation
    /// The first place after it.
    public let endLocation: any NSTextLocation

    /// Makes a range, unless the end lies before the start. With no end it is empty.
    public init?(location: any NSTextLocation, end endLocation: (any NSTextLocation)?) {
        guard endLocation?.compare(location) != .orderedAscending else { return nil }
        self.location = location
        self.endLocation = endLocation ?? location
    }

    /// Makes an empty range.
    public init(location: any NSTextLocation) {
        self.location = location
        endLocation = location
    }

    init(_ range: NSRange) {
        location = TextOffset(range.location)
        endLocation = TextOffset(range.upperBound)
    }

    /// Whether it has no text.
    open var isEmpty: Bool { location.compare(endLocation) == .orderedSame }

    /// Returns whether a place lies in it.
    open func contains(_ location: any NSTextLocation) -> Bool {
        self.location.compare(location) != .orderedDescending && location.compare(endLocation) == .orderedAscending
    }

    var units: NSRange { NSRange(location: location.offset, length: max(0, endLocation.offset - location.offset)) }
}

/// A count of UTF-16 units from the start.
final class TextOffset: NSObject, NSTextLocation {
    fileprivate let units: Int

    init(_ units: Int) { self.units = units }

    func compare(_ location: any NSTextLocation) -> ComparisonResult {
        units < location.offset ? .orderedAscending : units == location.offset ? .orderedSame : .orderedDescending
    }

    override func isEqual(_ object: Any?) -> Bool { (object as? TextOffset)?.units == units }

    override var hash: Int { units }
}

extension NSTextLocation {
    var offset: Int { (self as? TextOffset)?.units ?? 0 }
}
