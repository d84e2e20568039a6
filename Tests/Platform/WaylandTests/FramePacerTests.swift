import FingertipTestSupport
import Testing

@testable import FingertipWayland

/// A client and a compositor, in steps of 0.1 ms. Figures leave out the first half second after each change.
private struct Simulation {
    var inputRate = 227.0
    var cost: TimeInterval = 0.0002

    var pixelCount = 1000
    var period: TimeInterval = 1 / 60
    /// What the compositor says its period is.
    var statedPeriod: TimeInterval? = 1 / 60
    /// How long before a presentation it takes the buffers.
    var lead: TimeInterval = 0.007
    /// As Sway does; Weston sends them when it has taken the buffers.
    var sendsCallbacksOnPresenting = false
    var isVisible = true
    var contactCount = 2

    struct Figures {
        var repaints = 0.0
        var commits = 0.0
        var emptyRepaints = 0

        var closeCalls = 0
        /// For each frame that a repaint interrupted, whether the pacer had called its sample close.
        var nearMisses: [Bool] = []
        /// By how long what is taken trails the newest input.
        var lags: [TimeInterval] = []

        var commitsPerFrame: Double { commits / repaints }
        var missedShare: Double { Double(lags.count { $0 > 1e-6 }) / repaints }
        var worstLag: TimeInterval { lags.max() ?? .infinity }
        var meanLag: TimeInterval { lags.reduce(0, +) / Double(lags.count) }
    }

    private var pacer = FramePacer()
    private var now = 0.0
    private var nextInput = 0.0
    private var nextPresentation = 0.012
    private var hasTaken = false
    private var busyUntil = 0.0
    private var holdEnd: TimeInterval?
    private var newest = -1.0
    private var drawn = -1.0
    private var shown = -1.0
    private var commits: [(time: TimeInterval, input: TimeInterval)] = []
    private var taken: TimeInterval?
    private var isCallbackDue = false

    init(_ adjust: (inout Simulation) -> Void = { _ in }) { adjust(&self) }

    mutating func run(for duration: TimeInterval = 2) -> Figures {
        var figures = Figures()
        for step in 0..<Int((duration + 0.5) * 10000) {
            if step == 5000 { figures = Figures() }
            now += 0.0001
            repaint(&figures)
            if now >= busyUntil { act(&figures) }
        }
        return figures
    }

    private mutating func repaint(_ figures: inout Figures) {
        if now >= nextPresentation {
            if let taken = taken.take() {
                let next = commits.first { $0.time > taken && $0.time <= now }?.time
                pacer.presented(
                    Presentation(
                        time: nextPresentation, refreshInterval: statedPeriod, commitTime: taken, nextCommitTime: next))
            }
            if sendsCallbacksOnPresenting { isCallbackDue = true }
            nextPresentation += period
            hasTaken = false
        }
        guard isVisible, !hasTaken, now >= nextPresentation - lead else { return }
        hasTaken = true
        figures.repaints += 1
        if let last = commits.last(where: { $0.time <= now }) {
            taken = last.time
            shown = last.input
            commits.removeAll { $0.time <= now }
            isCallbackDue = !sendsCallbacksOnPresenting
        } else {
            figures.emptyRepaints += 1
        }
        figures.lags.append(((now * inputRate).rounded(.down) / inputRate) - shown)
    }

    private mutating func act(_ figures: inout Figures) {
        if isCallbackDue { pacer.frameCallbackArrived() }
        isCallbackDue = false
        if holdEnd == nil, let end = pacer.holdsUntil(now: now) {
            holdEnd = end
        }
        guard now >= holdEnd ?? 0 else { return }
        holdEnd = nil
        var count = 0
        while nextInput <= now {
            newest = nextInput
            nextInput += 1 / inputRate
            count += 1
        }
        let isCloseCall = count > 0 && pacer.closeCall(now: busyUntil)?.contains(now) == true
        if isCloseCall { figures.closeCalls += 1 }
        if count > 0 { pacer.inputArrived(at: now, sampleCount: count, contactCount: contactCount) }
        guard newest > drawn, let due = pacer.nextDrawTime(now: now), due <= now else { return }
        drawn = newest
        busyUntil = now + cost
        commits.append((busyUntil, newest))
        figures.commits += 1
        if !hasTaken, busyUntil >= nextPresentation - lead { figures.nearMisses.append(isCloseCall) }
        pacer.drew(pixelCount: pixelCount, from: now, to: busyUntil, committed: true)
    }
}

private func simulate(_ adjust: (inout Simulation) -> Void) -> Simulation.Figures {
    var simulation = Simulation(adjust)
    return simulation.run()
}

@Test(arguments: [60.0, 125, 227]) func nearlyEveryRepaintShowsTheNewestInput(rate: Double) {
    let figures = simulate { $0.inputRate = rate }
    #expect(figures.worstLag <= 1 / rate + 1e-6)
    #expect(figures.lags.count { $0 > 1e-6 } <= 12)
}

@Test func oneFingersCheapFramesAreInTimeHoweverTheCompositorWavers() {
    var simulation = Simulation { $0.contactCount = 1 }
    for lead in [0.002, 0.014, 0.004] {
        simulation.lead = lead
        let figures = simulation.run(for: 0.5)
        #expect(figures.meanLag < 0.0005)
        #expect(abs(figures.commitsPerFrame - 227 / 60) < 0.1)
    }
}

@Test(arguments: [(125.0, 120.0), (131, 144), (61, 60), (227, 240)])
func aSampleNeverWaitsPastARepaint(inputRate: Double, screenRate: Double) {
    let figures = simulate {
        $0.contactCount = 1
        $0.inputRate = inputRate
        $0.period = 1 / screenRate
        $0.statedPeriod = 1 / screenRate
        $0.lead = 0.003
    }
    #expect(figures.missedShare < 0.0004 * inputRate)
    #expect(figures.worstLag <= 1 / inputRate + 1e-6)
}

@Test func everySampleThatIsTooLateForARepaintIsACloseCall() {
    let figures = simulate { $0.contactCount = 1 }
    #expect(figures.nearMisses.count >= 5)
    #expect(figures.nearMisses.allSatisfy { $0 })
    #expect(Double(figures.closeCalls) < figures.commits / 4)
    #expect(simulate { $0.contactCount = 2 }.closeCalls == 0)
}

@Test(arguments: [(227.0, 0.002), (1000, 0.0002)])
func oneFingerIsPacedIfEverySampleWouldCostTooMuch(rate: Double, cost: TimeInterval) {
    let figures = simulate {
        $0.contactCount = 1
        $0.inputRate = rate
        $0.cost = cost
    }
    #expect(figures.commitsPerFrame < rate / 60 / 3)
}

@Test func framesThatChangeTheWholeScreenArePacedHoweverQuicklyTheyAreDrawn() {
    let figures = simulate {
        $0.contactCount = 1
        $0.pixelCount = 1920 * 1080
    }
    #expect(figures.commitsPerFrame < 1.02)
    #expect(figures.emptyRepaints <= 1)
}

@Test func manyFingersGetOneCommitARepaint() {
    let figures = simulate { $0.contactCount = 10 }
    #expect(figures.commitsPerFrame < 1.02)
    #expect(figures.emptyRepaints <= 1)
    #expect(figures.meanLag < 1 / 227)
}

@Test func aFastDeviceCommitsOnlyWhatCanStillBeShown() {
    let figures = simulate { $0.inputRate = 1000 }
    #expect(figures.commitsPerFrame <= 5)
    #expect(figures.worstLag < 0.0021)
    let blind = simulate {
        $0.inputRate = 1000
        $0.statedPeriod = nil
    }
    #expect(blind.commitsPerFrame <= 6.1)
}

@Test(arguments: [0.002, 0.007, 0.012, 0.0166], [0.0002, 0.004])
func theMomentThatBuffersAreTakenIsFoundWhereverItLies(lead: TimeInterval, cost: TimeInterval) {
    let figures = simulate {
        $0.lead = lead
        $0.cost = cost
        $0.sendsCallbacksOnPresenting = true
    }
    #expect(figures.emptyRepaints <= 1)
    #expect(figures.meanLag < (cost < 0.001 ? 0.0005 : cost + 0.0045))
    #expect(figures.commitsPerFrame < (cost < 0.001 ? 3 : 1.02))
}

@Test(arguments: [(60.0, 120.0), (120, 60), (60, 144)], [0.0002, 0.002])
func aMoveToAnotherScreenIsFollowed(rates: (from: Double, to: Double), cost: TimeInterval) {
    var simulation = Simulation()
    simulation.cost = cost
    simulation.lead = 0.004
    for rate in [rates.from, rates.to] {
        simulation.period = 1 / rate
        simulation.statedPeriod = 1 / rate
        #expect(simulation.run(for: 1).emptyRepaints <= 1)
    }
}

@Test func aCompositorThatStartsToTakeBuffersEarlierIsFollowed() {
    var simulation = Simulation { $0.cost = 0.002 }
    _ = simulation.run(for: 0.5)
    simulation.lead = 0.014
    let figures = simulation.run()
    #expect(figures.emptyRepaints <= 1)
    #expect(figures.meanLag < 0.0065)
}

@Test func aCompositorThatRepaintsSlowerThanItsRefreshRateIsFollowed() {
    let figures = simulate {
        $0.statedPeriod = 1 / 92
        $0.lead = 0.011
    }
    #expect(figures.commitsPerFrame < 2.2)
    #expect(figures.emptyRepaints <= 1)
}

@Test(arguments: [0.012, 0.02]) func costlyFramesAreCoalescedAndBuildNoQueue(cost: TimeInterval) {
    let figures = simulate { $0.cost = cost }
    #expect(figures.commitsPerFrame <= 1.05)
    #expect(figures.commitsPerFrame >= (cost < 1 / 60 ? 0.98 : 0.49))
    #expect(figures.worstLag < 2 * cost + 1 / 60)
}

@Test func aHiddenWindowStopsDrawing() { #expect(simulate { $0.isVisible = false }.commits == 0) }

@Test func eventTimesRunOnWhenTheMillisecondsWrap() {
    let now = Double(UInt32.max) / 1000
    #expect(Connection.time(ofEvent: 9, near: now) - Connection.time(ofEvent: .max, near: now) ~= 0.01)
}
