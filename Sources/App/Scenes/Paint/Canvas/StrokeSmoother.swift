import Fingertip
import FingertipPaintDocument
import Glibc

/// Joins samples with curves that pass through every one. A curve is final as soon as its sample arrives, so the
/// ink reaches the finger and nothing is ever drawn twice.
struct StrokeSmoother {
    /// How far the straight lines that stand for a curve may stray from it, in points.
    private static let tolerance: CGFloat = 0.15
    /// A turn whose cosine is less than this is a corner that the hand meant.
    private static let cornerCosine: CGFloat = 0.45

    /// So is one that differs from the turn before it by this many radians and this share: a curve turns evenly.
    private static let suddenChange: (angle: CGFloat, share: CGFloat) = (0.12, 0.4)
    /// A stroke may start in mid-curve, so its first turn must be larger.
    private static let suddenFirstTurn: CGFloat = 0.7
    /// A curve that would swing out less than this many points makes no hook that one could see.
    private static let hookSize: CGFloat = 1

    private var last: (place: CGPoint, radius: CGFloat)?
    private var chord = (direction: CGPoint.zero, length: CGFloat(0))
    private var heading = CGPoint.zero
    private var lastTurn: (angle: CGFloat, isSudden: Bool)?

    /// Passes `emit` the dabs that lead to a sample.
    mutating func add(_ end: CGPoint, radius: CGFloat, emit: (Dab) -> Void) {
        defer {
            emit(Dab(at: end, radius: radius))
            last = (end, radius)
        }
        guard let (start, startRadius) = last, start != end else { return }
        let length = hypot(end.x - start.x, end.y - start.y)
        let direction = CGPoint(x: (end.x - start.x) / length, y: (end.y - start.y) / length)
        let isCorner = noteTurn(to: direction, length: length)
        // The curve leaves as the last one arrived, and arrives still turning as the last two chords do.
        let share = isCorner ? 0 : length / (length + chord.length)
        let leaving = isCorner ? direction : heading
        heading = CGPoint(
            x: direction.x + (direction.x - chord.direction.x) * share,
            y: direction.y + (direction.y - chord.direction.y) * share)
        chord = (direction, length)

        let bend = max(
            abs(leaving.x * direction.y - leaving.y * direction.x),
            abs(heading.x * direction.y - heading.y * direction.x))
        let steps = min(32, max((length * bend / (4 * Self.tolerance)).squareRoot(), abs(radius - startRadius) * 2))
            .rounded(.up)
        for step in stride(from: 1, to: steps, by: 1) {
            let t = step / steps
            let along = t * t * (3 - 2 * t)
            let out = t * (1 - t) * (1 - t) * length
            let back = t * t * (t - 1) * length
            let place = CGPoint(
                x: start.x + (end.x - start.x) * along + leaving.x * out + heading.x * back,
                y: start.y + (end.y - start.y) * along + leaving.y * out + heading.y * back)
            emit(Dab(at: place, radius: startRadius + (radius - startRadius) * t))
        }
    }

    /// Returns whether the way to the next sample starts at a corner.
    private mutating func noteTurn(to direction: CGPoint, length: CGFloat) -> Bool {
        guard chord.length > 0 else { return true }
        let cosine = direction.x * chord.direction.x + direction.y * chord.direction.y
        let angle = atan2(chord.direction.x * direction.y - chord.direction.y * direction.x, cosine)
        let isSudden =
            lastTurn.map { abs(angle - $0.angle) > Self.suddenChange.angle + Self.suddenChange.share * abs($0.angle) }
            ?? (abs(angle) > Self.suddenFirstTurn)
        // A corner that falls between two samples makes two turns.
        let isSharp = isSudden || lastTurn?.isSudden == true
        lastTurn = (angle, isSudden)
        let swing = 4 / 27 * length * abs(heading.x * direction.y - heading.y * direction.x)
        return cosine < Self.cornerCosine || (isSharp && swing > Self.hookSize)
    }
}
