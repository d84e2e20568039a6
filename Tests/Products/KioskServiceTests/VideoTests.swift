import FingertipSourceSupport
import FingertipTestSupport
import Testing

@MainActor
struct VideoTests {
    private let scratch: Scratch
    private let layer = AVPlayerLayer()

    init() throws { scratch = try Scratch() }

    private func showingLayer() -> TestScreen {
        let screen = TestScreen()
        layer.frame = rect(0, 0, 200, 96)
        screen.root.layer.addSublayer(layer)
        return screen
    }

    private func time(_ seconds: Double) -> CMTime { CMTime(seconds: seconds, preferredTimescale: 600) }
    @Test func theFrameFollowsTheVirtualClock() throws {
        let screen = showingLayer()
        let player = AVPlayer(url: try scratch.video(.red, .blue))
        var states: [AVPlayer.TimeControlStatus] = []
        let observation = player.observe(\.timeControlStatus) { player, _ in states.append(player.timeControlStatus) }
        layer.player = player
        player.play()
        #expect(player.currentItem?.duration.isIndefinite == true)
        #expect(!layer.isReadyForDisplay)
        screen.wait(0.45)
        #expect(screen.box(of: .red) == rect(36, 0, 128, 96))
        #expect(layer.videoRect == rect(36, 0, 128, 96))
        #expect(player.currentTime().seconds ~= 0.45)
        screen.wait(0.1)
        #expect(screen.shows(.blue))
        #expect(player.currentItem?.duration == time(1))
        screen.wait(5)
        #expect(screen.shows(.blue))
        #expect(player.rate == 0)
        #expect(states == [.waitingToPlayAtSpecifiedRate, .playing, .paused])
        observation.invalidate()
    }

    @Test func itIsClippedAndCoveredAsAnyLayerIs() throws {
        let screen = showingLayer()
        layer.player = AVPlayer(url: try scratch.video(.red))
        layer.videoGravity = .resizeAspectFill
        layer.cornerRadius = 40
        screen.root.addSubview(UIView(rect(90, 40, 20, 20), color: .green))
        screen.settle()
        #expect(screen.box(of: .red) == layer.frame)
        #expect(screen.color(at: point(3, 3)) == .black)
        #expect(screen.shows(.green))
    }

    @Test func seekingShowsTheVeryFrame() throws {
        let screen = showingLayer()
        let player = AVPlayer(url: try scratch.video(.red, .blue, .green))
        var outcomes: [Bool] = []
        layer.player = player
        player.seek(to: time(1.2)) { outcomes.append($0) }
        player.seek(to: time(0.5)) { outcomes.append($0) }
        screen.settle()
        #expect(screen.shows(.blue))
        #expect(outcomes == [false, true])
        player.seek(to: time(0.45))
        #expect(screen.shows(.red))
    }

    @Test func observersHearOfTheirTimes() throws {
        let screen = showingLayer()
        let player = AVPlayer(url: try scratch.video(.red, .blue, .green))
        var times: [Double] = []
        var crossings: [Double] = []
        let periodic = player.addPeriodicTimeObserver(forInterval: time(0.5), queue: .main) {
            times.append(($0.seconds * 100).rounded())
        }
        player.addBoundaryTimeObserver(forTimes: [NSValue(time: time(0.7))], queue: nil) { [screen] in
            crossings.append(screen.now)
        }
        player.rate = 2
        screen.wait(0.6)
        player.removeTimeObserver(periodic)
        screen.settle()
        #expect(times == [0, 50, 100])
        #expect(crossings.map { ($0 * 100).rounded() } == [35])
    }

    @Test func aLoopHasNoBlackFrame() throws {
        let screen = showingLayer()
        let player = AVQueuePlayer()
        let looper = AVPlayerLooper(
            player: player, templateItem: AVPlayerItem(url: try scratch.video(.green, .red, .blue)),
            timeRange: CMTimeRange(start: time(0.5), end: time(1.5)))
        layer.player = player
        player.play()
        for step in 0..<30 {
            screen.wait(step == 0 ? 0.05 : 0.1)
            #expect(screen.shows(step % 10 < 5 ? .red : .blue))
        }
        #expect(looper.loopCount == 2)
        #expect(looper.status == .ready)
        looper.disableLooping()
        screen.settle()
        #expect(player.currentItem == nil)
    }

    @Test func anObserverOfTheEndCanStartAgain() throws {
        let screen = showingLayer()
        let player = AVPlayer(url: try scratch.video(.red, .blue))
        layer.player = player
        let token = NotificationCenter.default.addObserver(
            forName: .AVPlayerItemDidPlayToEndTime, object: player.currentItem, queue: nil
        ) { _ in
            MainActor.assumeIsolated {
                player.seek(to: .zero)
                player.play()
            }
        }
        defer { NotificationCenter.default.removeObserver(token) }
        player.play()
        screen.wait(2.2)
        #expect(screen.shows(.red))
        #expect(player.rate == 1)
    }

    @Test func aQueuePassesOverWhatFails() throws {
        let screen = showingLayer()
        let items = try [
            scratch.video(.red), scratch.holding(Data("<html>".utf8), as: "bad.mp4"), scratch.video(.blue, as: "b.mp4"),
        ].map(AVPlayerItem.init(url:))
        let player = AVQueuePlayer(items: [items[0], items[2]])
        player.insert(items[1], after: items[0])
        layer.player = player
        player.play()
        screen.wait(0.6)
        #expect(screen.shows(.blue))
        #expect(player.items() == [items[2]])
        #expect(items[1].status == .failed)
        #expect(items[1].error?.localizedDescription.hasPrefix("bad.mp4 cannot be played") == true)
    }

    @Test func anAssetTellsOfItselfAndGivesStills() async throws {
        let asset = AVURLAsset(url: try scratch.video(.red, .blue))
        let duration = try await asset.load(.duration)
        #expect(duration == time(1))
        #expect(asset.tracks(withMediaType: .audio).isEmpty)
        #expect(try await asset.loadTracks(withMediaType: .video).first?.naturalSize == CGSize(width: 64, height: 48))
        let generator = AVAssetImageGenerator(asset: asset)
        generator.maximumSize = CGSize(width: 32, height: 32)
        let still = try generator.copyCGImage(at: time(0.7), actualTime: nil)
        #expect(still.width == 32)
        #expect(still.color(x: 9, y: 9).isNear(.blue))
    }

    @Test func aPlayerControllerIsUsedWithAFinger() throws {
        let page = Page()
        let screen = TestScreen(root: page)
        let controller = AVPlayerViewController()
        controller.player = AVPlayer(url: try scratch.video(.red, .blue))
        page.present(controller, animated: true)
        screen.settle()
        #expect(screen.labels.contains("0:00 / 0:01"))
        #expect(screen.color(at: point(640, 30)).cgColor.isNear(.red))
        screen.tap("Play")
        #expect(screen.labels.contains("0:01 / 0:01"))
        #expect(screen.color(at: point(640, 30)).cgColor.isNear(.blue))
        screen.tap("Done")
        #expect(page.presentedViewController == nil)
    }

    @Test func timesAreFractions() {
        #expect(CMTime(value: 1, timescale: 3) + CMTime(value: 1, timescale: 6) == time(0.5))
        #expect(CMTime(seconds: 0.3, preferredTimescale: 100).value == 30)
        #expect(CMTimeMultiplyByFloat64(time(2), multiplier: 0.25) == time(0.5))
        #expect(CMTimeCompare(time(1), .indefinite) == -1)
        #expect(!time(.nan).isValid)
        #expect(time(1e300) == .positiveInfinity)
        #expect((time(1) - .indefinite).isIndefinite)
    }
}

extension TestScreen {
    fileprivate func shows(_ wanted: UIColor) -> Bool { color(at: point(100, 48)).cgColor.isNear(wanted) }
}
