import FingertipInput
import FingertipObjects

/// An analysis as a person or a program reads it.
public struct TouchReport: Sendable {
    private static let shownSuspectLimit = 20

    /// The name of the device, if it is known.
    public let device: String?
    /// The figures.
    public let analysis: TouchAnalysis
    /// What else the reader should know.
    public let notes: [String]
    /// What is wrong with the screen.
    public private(set) var faults: [Fault]

    /// Whether anything is.
    public var isFaulty: Bool { !faults.isEmpty }

    /// Reports an analysis.
    public init(device: String?, analysis: TouchAnalysis, faults: [Fault]? = nil, notes: [String]) {
        self.device = device
        self.analysis = analysis.finished()
        self.faults = faults ?? self.analysis.faults
        self.notes = notes + (faults == nil ? self.analysis.doubts : [])
    }

    /// Reads a whole recording, with progress on a terminal if that is slow.
    public init(recordingAt path: String, devicePath: String? = nil)
        throws(RecordingError)
    {
        let recording = try Recording(path: path, devicePath: devicePath)
        recording.showProgress()
        var analysis = TouchAnalysis(size: recording.size)
        analysis.knowsScreen = recording.knowsScreen
        while let entry = try recording.next() {
            switch entry {
            case .input(let frame): analysis.add(frame, isPalm: recording.isPalm)
            case .resize(let size, _): analysis.size = size
            }
        }
        let stillDown = analysis.downCount == 0 ? [] : ["\(analysis.downCount) still down at the end"]
        self.init(device: recording.deviceName, analysis: analysis, notes: recording.notes + stillDown)
        faults = recording.deviceFaults + faults
    }

    /// A few lines for a terminal.
    public var text: String {
        let caveat = analysis.touchCount == 0 ? ", but nothing was touched" : ""
        let verdict = [("Verdict", isFaulty ? "faulty" : "sound" + caveat)]
        let advice = faults.flatMap { fault -> [(String, String)] in
            let settings = fault.settings.flatMap { place, line -> [(String, String)] in
                [("", "In \(place):"), ("", "  \(line)")]
            }
            return [("Fault", "\(fault.title). \(fault.finding)"), ("  Try", fault.advice)] + settings
        }
        let rows: [(String, String)] = figures + verdict + advice
        return rows.map { label, text in label.padding(toLength: 14, withPad: " ", startingAt: 0) + text }.joined(
            separator: "\n")
    }

    var figures: [(String, String)] {
        func at(_ time: TimeInterval, _ place: CGPoint) -> String {
            "at \(fixed(time, 3)) s, (\(fixed(place.x, 0)), \(fixed(place.y, 0)))"
        }
        let labels: [TouchAnalysis.Suspect.Kind: String] = [
            .ghostTap: "ghost tap", .jump: "jump", .dropout: "drop and return", .deadZone: "dead zone",
            .stuck: "stuck contact", .jitter: "jitter", .palm: "palm",
        ]
        let shown = analysis.suspects.prefix(Self.shownSuspectLimit)
        let rate: String? = analysis.reportRate.map { "\(fixed($0, 0)) Hz" }
        let gap: String? = analysis.longestGap.map { gap in
            let milliseconds: Double = gap.length * 1000
            return "\(fixed(milliseconds, 0)) ms while moving, \(at(gap.time, gap.place))"
        }
        let screen = "\(fixed(analysis.size.width, 0)) × \(fixed(analysis.size.height, 0)) points"
        let suspects: String = analysis.suspectCount == 0 ? "none" : String(analysis.suspectCount)
        var rows: [(String, String)] = [
            ("Device", device ?? "not named"), ("Screen", screen), ("Duration", "\(fixed(analysis.duration, 2)) s"),
            ("Touches", String(analysis.touchCount)), ("Most at once", String(analysis.mostAtOnce)),
            ("Report rate", rate ?? "unknown: no finger moved"), ("Longest gap", gap ?? "none while moving"),
            ("Suspects", suspects),
        ]
        rows += shown.map { ("", "\(labels[$0.kind] ?? "") \(at($0.time, $0.place))") }
        if analysis.suspectCount > shown.count { rows.append(("", "and \(analysis.suspectCount - shown.count) more")) }
        return rows + notes.map { ("Note", $0) }
    }

}

/// A number with so many decimals.
func fixed(_ number: Double, _ decimals: Int) -> String {
    // Adding zero turns a negative zero into a plain one.
    String(format: "%.\(decimals)f", rounded(number, decimals) + 0)
}

func rounded(_ number: Double, _ decimals: Int) -> Double {
    let unit = pow(10, Double(decimals))
    return (number.clamped(to: -1e12...1e12) * unit).rounded() / unit
}

extension TouchAnalysis {
    fileprivate mutating func add(_ frame: InputFrame, isPalm: (Contact) -> Bool) {
        for change in frame.changes where change.contact.role == .touch {
            let step: Step =
                switch change.phase {
                case .began: .down
                case .moved: .move
                case .ended: .up
                case .cancelled: isPalm(change.contact) ? .palm : .cancel
                }
            add(step, finger: change.contact.id, at: change.sample.location, time: change.sample.time)
        }
    }
}
