import FingertipTestSupport
import Testing

/// A list of controls and a strip, worked by one finger, with or without a hand that rests on the list's margin.
@MainActor private struct Panel {
    let list = List(height: 3000, offset: 0)
    let strip = UIScrollView(frame: rect(100, 500, 500, 200))
    let slider = UISlider(frame: rect(150, 300, 400, 44))
    let toggle = UISwitch(frame: rect(300, 400, 0, 0))
    let pages = UIPageControl(frame: rect(150, 720, 400, 44))
    let presses: EventCounter

    init() {
        let button = UIButton(frame: rect(150, 100, 400, 120))
        presses = EventCounter(button, .touchUpInside)
        strip.contentSize = CGSize(width: 3000, height: 200)
        slider.value = 0.5
        pages.numberOfPages = 9
        for view in [button, slider, toggle, strip, pages] { list.view.addSubview(view) }
    }

    var outcome: [Double] {
        [
            list.offset, strip.contentOffset.x, Double(slider.value), toggle.isOn ? 1 : 0, Double(pages.currentPage),
            Double(presses.count),
        ]
    }

    /// Plays the gesture of a seed. The hand lands that many frames after the finger, or before it if negative.
    func play(seed: Int, handLandsAt landing: Int?) {
        var random = SeededRandom(seed: seed)
        var tremor = SeededRandom(seed: -seed + 1_000_000)
        var place = point(
            random.pick([350, 325, random.number(160...540)]), random.pick([150, 322, 415, 600, 740, 260]))
        let hesitation = random.pick([0, 0, 5, 50])
        let frameCount = hesitation + random.pick([0, 8, 30])
        let step = CGPoint(angle: random.number(0...2 * .pi)) * random.number(1...12)
        let end = frameCount + random.pick([1, 1, 20])
        var hand: TestFinger?
        var finger: TestFinger?
        for frame in -100...end {
            list.screen.wait(0.01)
            if frame == landing { hand = list.screen.touch(at: point(40, 400)) }
            if tremor.chance(0.3) { hand?.move(to: point(40 + tremor.number(-1...1), 400 + tremor.number(-1...1))) }
            if frame == 0 { finger = list.screen.touch(at: place) }
            if frame > hesitation, frame <= frameCount {
                place = place + step
                finger?.move(to: place)
            }
        }
        finger?.lift()
        list.screen.settle()
    }
}

@MainActor @Test func aRestingContactElsewhereNeverChangesWhatAGestureDoes() {
    var changed: Set<Int> = []
    for seed in 0..<80 {
        let alone = Panel()
        let untouched = alone.outcome
        alone.play(seed: seed, handLandsAt: nil)
        changed.formUnion(untouched.indices.filter { untouched[$0] != alone.outcome[$0] })
        for landing in [-100, -10, 0, 4, 40] {
            let panel = Panel()
            panel.play(seed: seed, handLandsAt: landing)
            let isSame = zip(alone.outcome, panel.outcome).allSatisfy { abs($0 - $1) <= 1e-3 * max(1, abs($0)) }
            #expect(isSame, "seed \(seed), hand at \(landing): \(panel.outcome), not \(alone.outcome)")
        }
    }
    #expect(changed == [0, 1, 2, 3, 4, 5], "the gestures must work every part of the panel")
}
