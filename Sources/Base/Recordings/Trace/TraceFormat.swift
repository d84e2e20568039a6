import FingertipGeometry
import FingertipInput

/// What the reader and the writer of our own format agree on. docs/recordings.md describes it.
enum TraceFormat {
    static let magic = "fingertip"
    static let version = 1

    /// A number that may follow the place of a `down` or `move` as `name=value`, and holds until it is given again.
    struct Measure: Sendable {
        let name: String
        let range: ClosedRange<CGFloat>
        let get: @Sendable (Sample) -> CGFloat?
        let set: @Sendable (inout Sample, CGFloat) -> Void
    }

    private static let firstModifierBit = UIKeyModifierFlags.alphaShift.rawValue.trailingZeroBitCount

    static let measures = [
        Measure(name: "pressure", range: 0...1, get: \.pressure) { $0.pressure = $1 },
        Measure(name: "altitude", range: 0...1.6, get: \.altitude) { $0.altitude = $1 },
        Measure(name: "azimuth", range: -7...7, get: \.azimuth) { $0.azimuth = $1 },
        Measure(name: "radius", range: 0...1e7, get: \.majorRadius) { $0.majorRadius = $1 },
        Measure(name: "tolerance", range: 0...1e7, get: \.radiusTolerance) { $0.radiusTolerance = $1 },
        Measure(name: "buttons", range: 1...255, get: { CGFloat($0.buttons) }, set: { $0.buttons = UInt8($1) }),
        Measure(
            name: "modifiers", range: 0...31, get: { CGFloat($0.modifiers.rawValue >> firstModifierBit) },
            set: { $0.modifiers = UIKeyModifierFlags(rawValue: Int($1) << firstModifierBit) }),
    ]

    static let modifiers: [(name: String, flag: UIKeyModifierFlags)] = [
        ("capslock", .alphaShift), ("shift", .shift), ("control", .control), ("alt", .alternate), ("logo", .command),
    ]

    /// What a key types is written as hexadecimal code points, so that no character can be taken for syntax.
    static func encode(text: String) -> String {
        text.unicodeScalars.map { String($0.value, radix: 16) }.joined(separator: "+")
    }

    static func decode(text: Substring) -> String? {
        let scalars = text.split(separator: "+").map { UInt32($0, radix: 16).flatMap(Unicode.Scalar.init) }
        return scalars.contains(nil) ? nil : String(String.UnicodeScalarView(scalars.compactMap { $0 }))
    }
}
