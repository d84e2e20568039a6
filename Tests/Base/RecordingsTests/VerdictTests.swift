import FingertipRecordings
import FingertipTestSupport
import Foundation
import Testing

/// Touches as plain lists, into which faults can be put.
struct Touches {
    typealias Report = (time: TimeInterval, place: CGPoint)
    typealias Touch = (reports: [Report], lift: TimeInterval?)

    var size = CGSize(width: 1280, height: 800)
    var all: [Touch] = []

    init(_ all: [Touch]) { self.all = all }

    init(_ reading: Reading) {
        size = reading.size
        let byContact: [Int: [ContactChange]] = Dictionary(grouping: reading.changes, by: \.contact.id)
        for (_, changes) in byContact.sorted(by: { $0.key < $1.key }) {
            let reports: [Report] = changes.filter { $0.phase != .ended }.map { ($0.sample.time, $0.sample.location) }
            all.append((reports, changes.first { $0.phase == .ended }?.sample.time))
        }
    }

    var diagonal: CGFloat { hypot(size.width, size.height) }
    var duration: TimeInterval { all.compactMap(\.lift).max() ?? 0 }

    var report: TouchReport {
        var analysis = TouchAnalysis(size: size)
        let events = all.enumerated().flatMap { id, touch in
            touch.reports.enumerated().map { (step: $0 == 0 ? TouchAnalysis.Step.down : .move, id: id, report: $1) }
                + (touch.lift.map { [(.up, id, ($0, .zero))] } ?? [])
        }
        for event in events.sorted(by: { $0.report.time < $1.report.time }) {
            analysis.add(event.step, finger: event.id, at: event.report.place, time: event.report.time)
        }
        return TouchReport(device: "<b>Panel</b> & \"co\"", analysis: analysis, notes: [])
    }

    static func stroke(from start: CGPoint, to end: CGPoint, at time: TimeInterval) -> Touch {
        let samples = (0...100).map { (step: Int) -> (TimeInterval, CGPoint) in
            let share = Double(step) / 100
            let way: CGPoint = (end - start) * share
            return (time + share, start + way)
        }
        return (samples, time + 1.01)
    }

    /// Nothing is reported within `area`, and the panel either lifts the touch or keeps it.
    mutating func deaden(_ area: CGRect, lifting: Bool) {
        all = all.flatMap { touch -> [Touch] in
            let pieces = touch.reports.split { area.contains($0.place) }.map(Array.init)
            guard lifting else { return pieces.isEmpty ? [] : [(Array(pieces.joined()), touch.lift)] }
            return pieces.map { piece in
                (piece, touch.reports.first { $0.time > piece[piece.count - 1].time }?.time ?? touch.lift)
            }
        }
    }
}

enum MadeFault: String, CaseIterable {
    case deadStrip, silentStrip, ghosts, stuck, jitter, lowRate

    var kind: String {
        [.ghosts: "ghost_tap", .stuck: "stuck", .jitter: "jitter", .lowRate: "low_rate"][self] ?? "dead_zone"
    }

    /// Nil if the touches give the fault no chance to show.
    func put(into sound: Touches, _ random: inout SeededRandom) -> Touches? {
        var touches = sound
        func anywhere() -> CGPoint { point(random.number(0...sound.size.width), random.number(0...sound.size.height)) }
        let longest = sound.all.map(\.reports).max { $0.count < $1.count } ?? []
        let box = longest.reduce(CGRect.null) { $0.union(CGRect(origin: $1.place, size: .zero)) }
        let isStroke = max(box.width, box.height) > 0.12 * sound.diagonal
        switch self {
        case .deadStrip, .silentStrip:
            guard isStroke else { return nil }
            let width = random.number(0.025...0.05) * sound.diagonal
            let share = random.number(0.25...0.75)
            let strip =
                box.width > box.height
                ? rect(box.minX + share * box.width - width / 2, -1, width, 1e5)
                : rect(-1, box.minY + share * box.height - width / 2, 1e5, width)
            // One broken stroke is no evidence, so the strip has to lie in the way twice.
            let crossings = sound.all.map { touch in
                let sides = touch.reports.filter { !strip.contains($0.place) }.map {
                    box.width > box.height ? $0.place.x < strip.midX : $0.place.y < strip.midY
                }
                return zip(sides, sides.dropFirst()).count { $0 != $1 }
            }
            guard crossings.reduce(0, +) >= 2 else { return nil }
            touches.deaden(strip, lifting: self == .deadStrip)
        case .ghosts:
            for _ in 0..<3 + random.below(4) {
                let time = random.number(0...sound.duration + 2)
                touches.all.append(([(time, anywhere())], time + random.number(0.025...0.08)))
            }
        case .stuck:
            guard sound.duration > 0.7 else { return nil }
            touches.all.append(([(random.number(0...sound.duration / 2), anywhere())], nil))
        case .jitter:
            guard longest.count > 40 else { return nil }
            let reach = random.number(0.004...0.01) * sound.diagonal
            touches.all = sound.all.map {
                (
                    $0.reports.map {
                        ($0.time, $0.place + point(random.number(-reach...reach), random.number(-reach...reach)))
                    }, $0.lift
                )
            }
        case .lowRate:
            guard isStroke else { return nil }
            let interval = random.number(0.033...0.05)
            touches.all = sound.all.map {
                (
                    $0.reports.reduce(into: []) { if $1.time >= ($0.last?.time ?? -1) + interval { $0.append($1) } },
                    $0.lift
                )
            }
        }
        return touches
    }
}

private let sweep = Touches(
    (0..<4).map {
        Touches.stroke(
            from: point(100, 100 + 200 * Double($0)), to: point(1100, 100 + 200 * Double($0)), at: 2 * Double($0))
    })

@Test(arguments: MadeFault.allCases) func eachFaultGetsItsVerdict(fault: MadeFault) throws {
    var random = SeededRandom(seed: 1)
    #expect(sweep.report.json.contains("\"verdict\":\"sound\""))
    let report = try #require(fault.put(into: sweep, &random)).report
    #expect(report.faults.map(\.kind) == [fault.kind])
    #expect(report.json.contains("\"verdict\":\"faulty\""))
}

@Test func aDeadStripIsToldWithItsPlaceAndWidth() {
    var touches = sweep
    touches.deaden(rect(601, 0, 58, 800), lifting: true)
    #expect(
        touches.report.faults.map(\.finding) == [
            "An upright strip at x = 630, about 60 points wide, reports nothing. Strokes broke there 4 times. Ordinary use does not give that."
        ])
    #expect(touches.report.analysis.suspects.map(\.kind) == [.deadZone])
}

@Test func aPersonsQuickTapsAreNoGhosts() {
    let durations = [0.06, 0.11, 0.07, 0.12, 0.05, 0.1]
    let taps = Touches(
        durations.enumerated().map {
            ([(Double($0), point(100 + 900 * Double($0 % 2), 100 * Double($0)))], Double($0) + $1)
        })
    #expect(!taps.report.isFaulty)
}

@Test func aDevicesNameStaysTextInThePage() {
    #expect(sweep.report.html.contains("<td>&lt;b&gt;Panel&lt;/b&gt; &amp; &quot;co&quot;</td>"))
}

@Test func oneEventIsANoteAndNoFault() {
    var touches = Touches([
        Touches.stroke(from: point(100, 100), to: point(1100, 100), at: 0), ([(3, point(900, 700))], 3.01),
    ])
    touches.deaden(rect(601, 0, 58, 800), lifting: true)
    #expect(!touches.report.isFaulty)
    #expect(
        touches.report.notes == [
            "a stroke broke once, which happens on sound screens too",
            "a touch was too short for a finger once, which happens on sound screens too",
            "it is too short to judge a dead zone, ghosts that come seldom",
        ])
}

@Test func strokesThatKeepDroppingOutAreAFault() {
    let pieces = Touches.stroke(from: point(100, 100), to: point(600, 100), at: 0).reports.split {
        Int($0.time * 100 + 0.5) % 20 == 19
    }
    #expect(
        Touches(pieces.map { (Array($0), $0.last.map { $0.time + 0.005 }) }).report.faults.map(\.kind) == ["dropout"])
}
