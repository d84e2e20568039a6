import FingertipGeometry

/// The correction that takes touches to the targets that they were meant for.
struct Calibration {
    /// Shares of the screen's sides: how far a careful tap may miss, and how far from any pattern taps may lie.
    private static let tolerance: CGFloat = 0.025
    private static let scatterLimit: CGFloat = 0.04

    private typealias Pair = (touched: CGPoint, meant: CGPoint)

    /// In shares of the screen, as libinput has it.
    let matrix: CGAffineTransform
    private let size: CGSize
    private let pairs: [Pair]

    /// Nil if no turn, mirror, shift or stretch explains the taps, even with one of them left out.
    init?(touched: [CGPoint], meant: [CGPoint], in size: CGSize) {
        let toShares = CGAffineTransform(scaleX: 1 / size.width, y: 1 / size.height)
        let all: [Pair] = zip(touched, meant).map { ($0.applying(toShares), $1.applying(toShares)) }
        let choices = [all] + all.indices.map { left in all.indices.filter { $0 != left }.map { all[$0] } }
        let fits = choices.compactMap { pairs in
            Self.fit(pairs).map { (pairs: pairs, matrix: $0, miss: Self.worstMiss(of: $0, pairs)) }
        }
        let best = fits.first.flatMap { $0.miss < Self.tolerance ? $0 : nil } ?? fits.min { $0.miss < $1.miss }
        guard let best, best.miss < Self.scatterLimit else { return nil }
        let exact = Self.turns.first { Self.meanMiss(of: $0.matrix, best.pairs) < Self.tolerance }
        matrix = exact?.matrix ?? best.matrix
        pairs = best.pairs
        self.size = size
    }

    func corrected(_ place: CGPoint) -> CGPoint {
        inPoints(CGPoint(x: place.x / size.width, y: place.y / size.height).applying(matrix))
    }

    func fault(on monitor: Monitor) -> Fault? {
        guard !matrix.isIdentity else { return nil }
        let nearest = Self.turns.min { Self.meanMiss(of: $0.matrix, pairs) < Self.meanMiss(of: $1.matrix, pairs) }
        let miss =
            pairs.map { inPoints($0.touched).distance(to: inPoints($0.meant)) }.reduce(0, +) / CGFloat(pairs.count)
        let finding = "Touches land \(fixed(miss, 0)) points from the finger."
        let areas = pairs.map { CGRect(origin: inPoints($0.touched), size: .zero) }
        let udev = "/etc/udev/rules.d/99-touchscreen.rules"
        let isTouchscreen = "ENV{ID_INPUT_TOUCHSCREEN}==\"1\""
        // A compositor that does not know where a touchscreen belongs stretches it over all monitors.
        if monitor.hasNeighbours, Self.turns.allSatisfy({ $0.matrix != matrix }) {
            let name = monitor.name.map { $0.filter { $0.isLetter || $0.isNumber || $0 == "-" } } ?? "HDMI-A-1"
            return Fault(
                kind: "axes", title: "The touchscreen is not tied to this monitor", finding: finding,
                advice:
                    "Add one of these lines, with the name of this monitor, and restart. GNOME and KDE have a setting for it. Then check again.",
                areas: areas,
                settings: [
                    (udev, "\(isTouchscreen), ENV{WL_OUTPUT}=\"\(name)\""),
                    ("Sway's config", "input type:touch map_to_output \(name)"),
                ])
        }
        // libinput applies its matrix on the glass, before the compositor turns the touch as it turns the picture.
        let m = monitor.toGlass.inverted().concatenating(matrix).concatenating(monitor.toGlass)
        let numbers = [m.a, m.c, m.tx, m.b, m.d, m.ty].map(Self.text).joined(separator: " ")
        return Fault(
            kind: "axes", title: "The axes are \(nearest?.name ?? "")", finding: finding,
            advice:
                "Add one of these lines, and restart. If the screen has a matrix already, take that out and check again.",
            areas: areas,
            settings: [
                (udev, "\(isTouchscreen), ENV{LIBINPUT_CALIBRATION_MATRIX}=\"\(numbers)\""),
                ("Sway's config", "input type:touch calibration_matrix \(numbers)"),
            ])
    }

    private func inPoints(_ shares: CGPoint) -> CGPoint { CGPoint(x: shares.x * size.width, y: shares.y * size.height) }

    /// The eight ways to mount a panel, each with its correction.
    private static let turns: [(name: String, matrix: CGAffineTransform)] = [
        ("offset", [1, 0, 0, 1]), ("mirrored left to right", [-1, 0, 0, 1]), ("mirrored top to bottom", [1, 0, 0, -1]),
        ("turned upside down", [-1, 0, 0, -1]), ("turned a quarter to the left", [0, 1, -1, 0]),
        ("turned a quarter to the right", [0, -1, 1, 0]),
        ("swapped", [0, 1, 1, 0]), ("swapped and mirrored", [0, -1, -1, 0]),
    ].map { (name: String, m: [CGFloat]) in
        (
            name,
            CGAffineTransform(
                a: m[0], b: m[1], c: m[2], d: m[3], tx: m[0] + m[2] < 0 ? 1 : 0, ty: m[1] + m[3] < 0 ? 1 : 0)
        )
    }

    /// By least squares.
    private static func fit(_ pairs: [Pair]) -> CGAffineTransform? {
        guard pairs.count >= 4 else { return nil }
        let from = pairs.map(\.touched).reduce(.zero, +) * (1 / CGFloat(pairs.count))
        let to = pairs.map(\.meant).reduce(.zero, +) * (1 / CGFloat(pairs.count))
        func moments(_ side: (Pair) -> CGPoint) -> CGAffineTransform {
            let alongX = pairs.map { side($0) * ($0.touched - from).x }.reduce(.zero, +)
            let alongY = pairs.map { side($0) * ($0.touched - from).y }.reduce(.zero, +)
            return CGAffineTransform(a: alongX.x, b: alongX.y, c: alongY.x, d: alongY.y, tx: 0, ty: 0)
        }
        let spread = moments { $0.touched - from }
        guard spread.a * spread.d - spread.b * spread.c > 1e-6 else { return nil }
        var matrix = spread.inverted().concatenating(moments { $0.meant - to })
        let shift = to - from.applying(matrix)
        matrix.tx = shift.x
        matrix.ty = shift.y
        return matrix
    }

    private static func misses(of matrix: CGAffineTransform, _ pairs: [Pair]) -> [CGFloat] {
        pairs.map { $0.touched.applying(matrix).distance(to: $0.meant) }
    }
    private static func worstMiss(of matrix: CGAffineTransform, _ pairs: [Pair]) -> CGFloat {
        misses(of: matrix, pairs).max() ?? 0
    }
    private static func meanMiss(of matrix: CGAffineTransform, _ pairs: [Pair]) -> CGFloat {
        misses(of: matrix, pairs).reduce(0, +) / CGFloat(pairs.count)
    }

    private static func text(_ number: CGFloat) -> String {
        fixed(number, abs(number - number.rounded()) < 5e-4 ? 0 : 3)
    }
}
