import FingertipTestSupport
import Testing

/// One seed's changes, on a screen of their own.
@MainActor
private struct Performance {
    let stage = Stage()
    private var meddler: Meddler

    init(seed: Int, theme: Theme, takesPictures: Bool) {
        let size = theme.scrolls ? CGSize(width: 340, height: 260) : CGSize(width: 160, height: 120)
        stage.screen.resize(surface: size, scale: [1, 1, 1.5, 2][seed % 4])
        let window = UIWindow(frame: stage.screen.bounds)
        window.backgroundColor = .darkGray
        window.isHidden = false
        meddler = Meddler(random: SeededRandom(seed: seed), root: window, theme: theme, takesPictures: takesPictures)
    }

    var hasSquarePanel: Bool { meddler.panel.layer.cornerRadius == 0 }

    /// Makes the changes of one frame and moves the animations on, but draws nothing.
    mutating func step() {
        stage.environment.activateIfIdle()
        // They start only in layers that have been drawn, and the twin never is.
        CATransaction.animatesLayersImplicitly = false
        for _ in 0...meddler.random.below(3) { meddler.step() }
        stage.timeline.advance(to: stage.timeline.now + 0.016)
        stage.timeline.beginFrame()
    }

    /// The same frame from views that have never been drawn, and so have no cache that could be out of date.
    static func firstPicture(seed: Int, theme: Theme, frame: Int) -> Bitmap? {
        var twin = Performance(seed: seed, theme: theme, takesPictures: false)
        for _ in 0...frame { twin.step() }
        _ = twin.stage.screen.compositor.update()
        return twin.stage.screen.compositor.snapshot()
    }
}

private let seedCounts: [Theme: Int] = [.plainViews: 24, .effects: 24, .scrolling: 6, .list: 9, .pages: 6, .glass: 6]

private let themesAndSeeds = Theme.allCases.flatMap { theme in (0..<seedCounts[theme, default: 0]).map { (theme, $0) } }

@MainActor @Test(arguments: themesAndSeeds)
func drawingOnlyTheDamageEqualsDrawingFromNothing(theme: Theme, seed: Int) throws {
    var performance = Performance(seed: seed, theme: theme, takesPictures: true)
    let compositor = performance.stage.screen.compositor
    // Two buffers take turns, as they do in a window.
    var buffers = try (0..<2).map { _ in try #require(SlidingPicture(bounds: compositor.bounds)) }
    var mostKeptTiles = 0
    var offsets: Set<Int> = []
    for frame in 0..<50 {
        performance.step()
        let damage = compositor.update()
        for buffer in buffers { buffer.stale.add(damage) }
        buffers.reverse()
        compositor.repair(buffers[0])
        offsets.insert(buffers[0].offset)
        mostKeptTiles = max(mostKeptTiles, compositor.keptTileCount)
        // A twin is costly. Between twins, a whole picture of the same views still shows any damage that was missed,
        // and uses no kept tiles.
        let expected =
            frame % 10 == seed % 10
            ? Performance.firstPicture(seed: seed, theme: theme, frame: frame) : compositor.snapshot()

        try #require(buffers[0].bitmap.hasSamePixels(as: #require(expected)), "frame \(frame)")
    }
    if theme == .scrolling { #expect(mostKeptTiles > 0) }
    // A rounded ground stands still, and does not look the same when it is moved.
    if theme == .list, performance.hasSquarePanel { #expect(offsets.count > 5) }
    if theme == .pages, performance.hasSquarePanel {
        #expect(offsets.count { !$0.isMultiple(of: buffers[0].bytesPerRow) } > 5)
    }
}
