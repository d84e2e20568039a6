import FingertipGeometry

/// Something that is wrong with a touchscreen, and what to try.
public struct Fault: Sendable {
    /// Its name in JSON.
    public let kind: String
    /// A few words.
    public let title: String
    /// What was seen, with its figures, and how sure that is.
    public internal(set) var finding: String
    /// The usual causes, and what to do about them.
    public let advice: String
    /// Where on the screen it is. A place has no size.
    public internal(set) var areas: [CGRect] = []
    /// Lines to paste, each with where it belongs.
    public internal(set) var settings: [(place: String, line: String)] = []
}

extension Fault {
    private static let interference = "Try another power supply, a shorter cable and a proper earth"

    static func deadZone(_ area: CGRect, shape: StrokeBreaks.Zone.Shape, breakCount: Int) -> Fault {
        let place =
            switch shape {
            case .uprightStrip:
                "An upright strip at x = \(fixed(area.midX, 0)), about \(fixed(area.width, 0)) points wide,"
            case .levelStrip: "A level strip at y = \(fixed(area.midY, 0)), about \(fixed(area.height, 0)) points wide,"
            case .patch:
                "An area at \(words(for: area.middle)), about \(fixed(max(area.width, area.height), 0)) points wide,"
            }
        return Fault(
            kind: "dead_zone", title: shape == .patch ? "A dead patch" : "A dead strip",
            finding: "\(place) reports nothing." + (breakCount > 0 ? " Strokes broke there \(times(breakCount))." : ""),
            advice:
                "Clean the glass and any infrared frame, and reseat the sensor's ribbon cable. If it stays, the sensor has to be replaced.",
            areas: [area])
    }

    static func ghosts(_ places: [CGPoint], count: Int, within duration: TimeInterval) -> Fault {
        Fault(
            kind: "ghost_tap", title: "Ghost taps",
            finding: "The screen touched itself \(times(count)) in \(fixed(duration, 1)) s\(words(for: places)).",
            advice: "\(interference). Dry and clean the glass, and loosen a frame that presses on it.",
            areas: marks(places))
    }

    static func stuck(_ places: [CGPoint], count: Int) -> Fault {
        Fault(
            kind: "stuck", title: "A contact that sticks",
            finding: "A touch stayed in one place and did not lift, \(times(count))\(words(for: places)).",
            advice:
                "Look for water, dirt or a crack there. If there is none, the driver loses lifts: try a newer kernel or firmware.",
            areas: marks(places))
    }

    static func jitter(_ places: [CGPoint], deviation: CGFloat, in size: CGSize) -> Fault {
        Fault(
            kind: "jitter", title: "Jitter",
            finding:
                "A finger's place shakes by \(fixed(deviation, 1)) points; under \(fixed(TouchAnalysis.jitterLimit / 2 * size.diagonal, 1)) is usual.",
            advice: "\(interference). A larger fuzz for its axes, set in udev's hwdb, hides what is left.",
            areas: marks(places))
    }

    static func brokenStrokes(_ places: [CGPoint], count: Int) -> Fault {
        Fault(
            kind: "dropout", title: "Strokes break",
            finding: "A finger was lost for a moment, or leapt, \(times(count))\(words(for: places)).",
            advice: "Take off a thick screen protector, or raise the controller's sensitivity. \(interference).",
            areas: marks(places))
    }

    static func leaps(_ places: [CGPoint], count: Int, of presses: Int, share: CGFloat) -> Fault {
        Fault(
            kind: "leap", title: "Touches leap as they lift",
            finding:
                "\(count) of \(presses) resting presses leapt about \(fixed(100 * share, 0))% of the diagonal in their last two reports.",
            advice:
                "A resistive panel measures wrongly as the pressure fades. Raise its driver's least pressure, or have that drop the last samples.",
            areas: marks(places))
    }

    static func rangeTooWide(share: CGFloat, touchCount: Int) -> Fault {
        Fault(
            kind: "axes", title: "The axes' ranges are far too wide",
            finding:
                "All \(touchCount) touches lie in the first \(fixed((1000 * share).rounded(.up) / 10, 1))% of both ranges.",
            advice: rangeAdvice)
    }

    static func beyondRange(_ finding: String, areSwapped: Bool) -> Fault {
        Fault(
            kind: "axes", title: areSwapped ? "The axes are swapped" : "Touches lie beyond the axes' ranges",
            finding: finding,
            advice: (areSwapped ? "Set or clear touchscreen-swapped-x-y in the device tree. " : "") + rangeAdvice)
    }

    static func pressesInOneFrame(count: Int) -> Fault {
        Fault(
            kind: "no_touch", title: "No program sees a touch",
            finding: "A touch was pressed and lifted within one frame, \(times(count)).",
            advice:
                "Its driver takes each sample for a lift. Check the pen interrupt's pin and polarity in the device tree, or try a newer kernel."
        )
    }

    private static let rangeAdvice =
        "Give the driver the true ranges: touchscreen-size-x and touchscreen-size-y in the device tree, or EVDEV_ABS in udev's hwdb."

    /// Says how far a count of events can be trusted.
    func seen(_ count: Int) -> Fault {
        var fault = self
        fault.finding +=
            count < 4 ? " That is likely a fault; record again to be sure." : " Ordinary use does not give that."
        return fault
    }

    static func lowRate(_ rate: Double) -> Fault {
        Fault(
            kind: "low_rate", title: "A low report rate",
            finding: "It reports \(fixed(rate, 0)) times a second; 60 to 240 is usual.",
            advice:
                "Check that the driver gets the controller's interrupt and does not poll, and turn off power saving for its port."
        )
    }

    static func unevenRate(lateShare: Double) -> Fault {
        Fault(
            kind: "uneven_rate", title: "An uneven report rate",
            finding: "\(fixed(100 * lateShare, 0))% of its reports come late; under 2% is usual.",
            advice:
                "Plug it in without a hub, turn off power saving for its port, and check whether the machine is overloaded."
        )
    }

    static func tooFewFingers(seen: Int, claimed: Int) -> Fault {
        Fault(
            kind: "few_fingers", title: "Too few fingers",
            finding: "It followed \(seen) at once, and should follow \(claimed).",
            advice:
                "Check that its driver is hid-multitouch or the maker's own, and not hid-generic; evtest shows how many slots that offers."
        )
    }

    private static func marks(_ places: [CGPoint]) -> [CGRect] { places.map { CGRect(origin: $0, size: .zero) } }

    static func times(_ count: Int) -> String { count == 1 ? "once" : count == 2 ? "twice" : "\(count) times" }

    private static func words(for place: CGPoint) -> String { "(\(fixed(place.x, 0)), \(fixed(place.y, 0)))" }

    private static func words(for places: [CGPoint]) -> String {
        var distinct: [CGPoint] = []
        for place in places where !distinct.contains(where: { $0.distance(to: place) < 20 }) { distinct.append(place) }
        return distinct.isEmpty
            ? ""
            : ", at " + distinct.prefix(3).map(words).joined(separator: ", ")
                + (distinct.count > 3 ? " and elsewhere" : "")
    }
}
