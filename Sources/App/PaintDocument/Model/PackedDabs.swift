import FingertipGeometry

/// Dabs as printable bytes, the same in memory and in a file. docs/paint.md describes the code.
///
/// A hand moves smoothly, so the change of each step from the one before mostly fits in a byte. That is what lets an
/// hour of ten fingers fit in memory.
public struct PackedDabs: Sequence, Equatable, Sendable {
    /// Reads dabs, oldest first. It ends early where the code is not sound.
    public struct Iterator: IteratorProtocol {
        fileprivate let code: ArraySlice<UInt8>
        fileprivate var index: Int
        fileprivate var pen = Pen()
        fileprivate var isSound = true

        /// Returns the next dab.
        public mutating func next() -> Dab? {
            guard index < code.endIndex else { return nil }
            var radius = pen.radius
            if code[index] == Digit.radiusMark {
                index += 1
                radius += readNumber()
            }
            let x = pen.x + pen.dx + readNumber()
            let y = pen.y + pen.dy + readNumber()
            guard isSound, let dab = Dab(x: x, y: y, radius: radius) else {
                isSound = false
                return nil
            }
            pen.move(to: dab)
            return dab
        }

        private mutating func readNumber() -> Int {
            var folded = 0
            var weight = 1
            while index < code.endIndex, weight < 1 << 32 {
                let digit = Int(code[index]) - Digit.zero
                guard (0..<Digit.finalCount + Digit.carryCount).contains(digit) else { break }
                index += 1
                folded += digit * weight
                if digit < Digit.finalCount { return folded & 1 == 0 ? folded / 2 : -(folded + 1) / 2 }
                weight *= Digit.carryCount
            }
            isSound = false
            return 0
        }
    }

    fileprivate enum Digit {
        static let zero = Int(UInt8(ascii: "!"))
        /// So many digits end a number; the rest say that more follow.
        static let finalCount = 48
        static let carryCount = 16
        static let radiusMark = UInt8(ascii: "|")
    }

    /// What the next dab is told from.
    fileprivate struct Pen: Equatable {
        var last: Dab?
        var step = SIMD2<Int32>.zero

        var x: Int { Int(last?.x ?? 0) }
        var y: Int { Int(last?.y ?? 0) }
        var radius: Int { Int(last?.radius ?? 0) }
        var dx: Int { Int(step.x) }
        var dy: Int { Int(step.y) }

        mutating func move(to dab: Dab) {
            if let last { step = SIMD2(dab.x - last.x, dab.y - last.y) }
            last = dab
        }
    }

    /// What can be known of the dabs without reading them.
    struct Extent {
        fileprivate var low = (x: Int32.max, y: Int32.max)
        fileprivate var high = (x: Int32.min, y: Int32.min)
        fileprivate var count: UInt32 = 0

        fileprivate mutating func add(_ dab: Dab, after previous: Dab?) {
            let start = previous ?? dab
            low.x = Swift.min(low.x, Swift.min(start.x, dab.x) - dab.radius)
            low.y = Swift.min(low.y, Swift.min(start.y, dab.y) - dab.radius)
            high.x = Swift.max(high.x, Swift.max(start.x, dab.x) + dab.radius)
            high.y = Swift.max(high.y, Swift.max(start.y, dab.y) + dab.radius)
            count += 1
        }
    }

    private(set) var bytes: [UInt8] = []
    /// Where the code lies, if `bytes` are shared with other strokes.
    private(set) var part: Range<Int>?
    private(set) var extent = Extent()
    /// Known only while `bytes` are our own.
    private var pen = Pen()

    init() {}

    /// Shares `bytes`.
    init(in bytes: [UInt8], at part: Range<Int>, extent: Extent) {
        self.bytes = bytes
        self.part = part
        self.extent = extent
    }

    /// Shares `bytes`. Returns nil if the code is not sound.
    init?(in bytes: [UInt8], at part: Range<Int>) {
        self.init(in: bytes, at: part, extent: Extent())
        var reader = makeIterator()
        var previous: Dab?
        while let dab = reader.next() {
            extent.add(dab, after: previous)
            previous = dab
        }
        guard reader.isSound else { return nil }
    }

    /// Compares the dabs, wherever they are kept.
    public static func == (dabs: PackedDabs, other: PackedDabs) -> Bool { dabs.code == other.code }

    /// How many dabs there are.
    public var count: Int { Int(extent.count) }
    /// The newest dab.
    public var last: Dab? { part == nil ? pen.last : reduce(nil) { $1 } }
    /// Whether there are none.
    public var isEmpty: Bool { extent.count == 0 }
    /// The exact count.
    public var underestimatedCount: Int { count }

    var code: ArraySlice<UInt8> { bytes[part ?? bytes.indices] }

    /// All that the lines between the dabs cover, in points.
    var bounds: CGRect {
        guard !isEmpty else { return .null }
        let corner = SIMD2(Double(extent.low.x), Double(extent.low.y)) * Dab.unit
        let size = SIMD2(Double(extent.high.x), Double(extent.high.y)) * Dab.unit - corner
        return CGRect(x: corner.x, y: corner.y, width: size.x, height: size.y)
    }

    /// Starts at the oldest dab.
    public func makeIterator() -> Iterator { Iterator(code: code, index: code.startIndex) }

    mutating func append(_ dab: Dab) {
        if part != nil { self = reduce(into: PackedDabs()) { $0.append($1) } }
        if Int(dab.radius) != pen.radius {
            bytes.append(Digit.radiusMark)
            write(Int(dab.radius) - pen.radius)
        }
        write(Int(dab.x) - pen.x - pen.dx)
        write(Int(dab.y) - pen.y - pen.dy)
        extent.add(dab, after: pen.last)
        pen.move(to: dab)
    }

    private mutating func write(_ number: Int) {
        var folded = number < 0 ? -2 * number - 1 : 2 * number
        while folded >= Digit.finalCount {
            let excess = folded - Digit.finalCount
            bytes.append(UInt8(Digit.zero + Digit.finalCount + excess % Digit.carryCount))
            folded = excess / Digit.carryCount
        }
        bytes.append(UInt8(Digit.zero + folded))
    }
}
