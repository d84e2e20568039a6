import FingertipGeometry

/// What a recording holds against a screen, beside how much use it shows in which that could have happened.
///
/// Sound screens lose and trade fingers when a whole hand lands, report it more slowly, and misplace a finger's first
/// report. None of that is counted here, though it is listed among the suspects.
struct Evidence {
    /// With more fingers than this, a screen is not held to its best.
    static let fewFingers = 2
    /// How long a finger takes to settle on the glass.
    static let landingTime: TimeInterval = 0.15

    var ghosts: [CGPoint] = []
    var zones: [StrokeBreaks.Zone] = []
    /// Where a finger that had settled was lost or leapt, and how often.
    private(set) var losses: (places: [CGPoint], count: Int) = ([], 0)
    /// Of the presses that rested, those that leapt as they lifted.
    private(set) var leaps: (places: [CGPoint], count: Int, total: CGFloat, presses: Int) = ([], 0, 0, 0)
    /// Of the stretches of a dozen reports, those that shook.
    private(set) var shaking: (count: Int, stretches: Int, worst: CGFloat) = (0, 0, 0)
    /// Around all that was touched.
    private(set) var extent = CGRect.null
    private var intervals = (few: ReportIntervals(), all: ReportIntervals())

    /// Between the reports of brisk fingers.
    var briskIntervals: ReportIntervals { intervals.few.count >= 25 ? intervals.few : intervals.all }

    mutating func note(_ place: CGPoint) { extent = extent.union(CGRect(origin: place, size: .zero)) }

    mutating func noteBrisk(interval: TimeInterval, among fingerCount: Int) {
        intervals.all.add(interval)
        if fingerCount <= Self.fewFingers { intervals.few.add(interval) }
    }

    mutating func noteLoss(of finger: Finger, among fingerCount: Int) {
        guard fingerCount <= Self.fewFingers, finger.time - finger.startTime > Self.landingTime else { return }
        losses = (losses.places.suffix(99) + [finger.place], losses.count + 1)
    }

    mutating func noteRestingPress(leaping leap: CGFloat, at place: CGPoint) {
        leaps.presses += 1
        if leap > 0.06 {
            leaps = (leaps.places.suffix(99) + [place], leaps.count + 1, leaps.total + leap, leaps.presses)
        }
    }

    mutating func noteStretch(noise: CGFloat, isTooMuch: Bool) {
        shaking = (shaking.count + (isTooMuch ? 1 : 0), shaking.stretches + 1, max(shaking.worst, noise))
    }
}
