import Fingertip

/// What a stroke is made with.
enum Ink: String, CaseIterable {
    case red, blue, yellow, green, white, eraser

    /// The eraser's is the canvas's own.
    var color: UIColor {
        switch self {
        case .red: .red
        case .blue: .blue
        case .yellow: .yellow
        case .green: .green
        case .white: .white
        case .eraser: .black
        }
    }
}

/// A place on a stroke and the brush's radius there, in sixteenths of a point: exactly what the file keeps.
struct Dab: Equatable {
    static let unit: CGFloat = 1 / 16
    static let coordinates: ClosedRange<Int32> = -1_000_000...1_000_000
    static let radii: ClosedRange<Int32> = 1...4096

    let x, y, radius: Int32

    var place: CGPoint { CGPoint(x: CGFloat(x) * Self.unit, y: CGFloat(y) * Self.unit) }
    var width: CGFloat { 2 * CGFloat(radius) * Self.unit }

    /// What a line from here to `end` covers.
    func box(reaching end: Dab) -> CGRect {
        CGRect(x: place.x, y: place.y, width: end.place.x - place.x, height: end.place.y - place.y).insetBy(
            dx: -end.width / 2, dy: -end.width / 2)
    }
}

extension Dab {
    init(at place: CGPoint, radius: CGFloat) {
        func units(_ length: CGFloat, in range: ClosedRange<Int32>) -> Int32 {
            Int32(min(CGFloat(range.upperBound), max(CGFloat(range.lowerBound), (length / Self.unit).rounded())))
        }
        self.init(
            x: units(place.x, in: Self.coordinates), y: units(place.y, in: Self.coordinates),
            radius: units(radius, in: Self.radii))
    }
}

/// Dabs joined by straight lines, each line as wide as the dab that it leads to.
struct Stroke: Equatable {
    let ink: Ink
    private(set) var dabs: [Dab] = []
    private(set) var bounds = CGRect.null

    init(ink: Ink, dabs: [Dab] = []) {
        self.ink = ink
        self.dabs.reserveCapacity(dabs.count)
        for dab in dabs { add(dab) }
    }

    mutating func add(_ dab: Dab) {
        bounds = bounds.union((dabs.last ?? dab).box(reaching: dab))
        dabs.append(dab)
    }

    /// The line that leads to a dab; the first is a dot.
    func line(to index: Int) -> Line { Line(ink: ink, start: dabs[max(0, index - 1)], end: dabs[index]) }
}

/// One step of a stroke.
struct Line {
    let ink: Ink
    let start, end: Dab

    var box: CGRect { start.box(reaching: end) }
}
