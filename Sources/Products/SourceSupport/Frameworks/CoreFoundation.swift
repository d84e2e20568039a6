// swift-format-ignore-file: AlwaysUseLowerCamelCase, AllPublicDeclarationsHaveDocumentation

// Core Foundation's and Core Text's types are those that they are bridged to, so a cast to one changes nothing.
public typealias CFTypeRef = AnyObject
public typealias CFString = String
public typealias CFData = Data
public typealias CFURL = URL
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFAbsoluteTime = Double

public typealias CGFont = UIFont

/// Returns the seconds since 2001, or on a test screen its time.
@MainActor @preconcurrency
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime {
    DispatchQueue.followsVirtualClock ? CACurrentMediaTime() : Date.timeIntervalSinceReferenceDate
}

public typealias CFMutableData = NSMutableData

public func CFDataCreateMutable(_ allocator: Never?, _ capacity: Int) -> CFMutableData! { NSMutableData() }
public func CFDataSetLength(_ data: CFMutableData, _ length: Int) { data.length = length }
public func CFDataGetLength(_ data: CFData) -> Int { data.count }

public func CFDataGetMutableBytePtr(_ data: CFMutableData) -> UnsafeMutablePointer<UInt8>! {
    data.mutableBytes.assumingMemoryBound(to: UInt8.self)
}

extension CGFont {
    public convenience init?(_ name: CFString) { self.init(name: name, size: Self.systemFontSize) }
}

extension NSCoder {
    public static func string(for point: CGPoint) -> String { braced(point.x, point.y) }
    public static func string(for size: CGSize) -> String { braced(size.width, size.height) }
    public static func string(for rect: CGRect) -> String { "{\(string(for: rect.origin)), \(string(for: rect.size))}" }
    public static func string(for insets: UIEdgeInsets) -> String {
        braced(insets.top, insets.left, insets.bottom, insets.right)
    }

    private static func braced(_ numbers: CGFloat...) -> String {
        "{\(numbers.map { String(format: "%.17g", $0) }.joined(separator: ", "))}"
    }
}
