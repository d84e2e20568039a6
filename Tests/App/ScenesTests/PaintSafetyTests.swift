import FingertipPaintDocument
import FingertipPosix
import FingertipTestSupport
import Testing

@testable import FingertipScenes

@MainActor struct PaintSafetyTests {
    let scratch: Scratch
    let library: DrawingLibrary

    init() throws {
        scratch = try Scratch()
        library = DrawingLibrary(folder: scratch.path)
    }

    private func start(isLocked: Bool = false) -> (screen: TestScreen, session: PaintSession) {
        let session = PaintSession(library: library, isLocked: isLocked)
        return (TestScreen(root: PaintViewController(session)), session)
    }

    @Test func tracingLeavesThePaintingAlone() {
        let (screen, session) = start()
        screen.tap(at: point(200, 300))
        let before = session.loadDocument().drawing
        for icon in [Icon.letters, .next, .previous] { screen.tap(icon) }
        screen.tap(at: point(300, 300))
        screen.press(.keyboardDeleteForward)
        #expect(screen.color(at: point(200, 300)) == .black)
        screen.tap(.letters)
        #expect(screen.color(at: point(200, 300)) == .white)
        #expect(session.loadDocument().drawing == before)
    }

    @Test(arguments: [true, false]) func theGalleryBringsBackWhatWasClearedOrUndoneAlsoAfterARestart(clears: Bool)
        throws
    {
        var (screen, session) = start()
        let dots = (2...7).map { point(CGFloat($0) * 100, 300) }
        for dot in dots { screen.tap(at: dot) }
        if clears { screen.press(.keyboardDeleteForward) } else { for _ in dots { screen.tap(.undo) } }
        screen.tap(at: point(500, 500))
        try session.close()

        (screen, session) = start()
        screen.tap(.gallery)
        screen.tap(screen.tiles.first)
        #expect(dots.map(screen.color).allSatisfy { $0 == .white })
        #expect(screen.color(at: point(500, 500)) == .black)
        #expect(try library.paths.map { try StoredDrawing(path: $0).drawing.visible.count }.sorted() == [1, 6])
    }

    @Test func lockedPaintReachesOnlyTheDrawingsMadeSinceItStarted() throws {
        var (screen, session) = start()
        screen.tap(at: point(200, 300))
        try session.close()
        let older = library.paths[0]
        let bytes = try File(older, for: .read).readAll()

        (screen, session) = start(isLocked: true)
        #expect(screen.color(at: point(200, 300)) == .black)
        screen.tap(at: point(300, 300))
        for icon in [Icon.gallery, .new] { screen.tap(icon) }
        screen.tap(at: point(400, 300))
        screen.tap(.gallery)
        #expect(Set(screen.tiles.map(\.item)) == Set(library.paths.filter { $0 != older }.map(GalleryItem.drawing)))
        #expect(screen.tiles.count == 2)
        #expect(screen.button(.delete) == nil)

        let named = try PaintSession(drawing: older, usesLibrary: false, letters: nil, isLocked: true)
        screen = TestScreen(root: PaintViewController(named))
        #expect(screen.color(at: point(200, 300)) == .white)
        screen.press(.keyboardDeleteForward)
        #expect(try File(older, for: .read).readAll() == bytes)
    }

    @Test(arguments: [true, false]) func leavingTakesTwoCornersAndThenNumbersThatMustBeRead(reads: Bool) throws {
        let screen = start(isLocked: true).screen
        var exits = 0
        ExitGate.install(in: screen.window) { exits += 1 }
        let thumbs = [point(10, 10), point(1270, 10)].map { screen.touch(at: $0) }
        screen.wait(4)
        let gate = try #require(screen.views(ExitGate.self).first)
        let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
        let prompt = screen.views(UILabel.self, in: gate).compactMap(\.text).joined(separator: " ")
        let numbers = prompt.split { !$0.isLetter }.compactMap { words.firstIndex(of: String($0)) }
        let keys = screen.views(UIButton.self, in: gate).map(screen.middle)
        for number in numbers { screen.tap(at: keys[reads ? number : numbers[0]]) }
        screen.wait(60)
        #expect(numbers.count == 4)
        #expect(exits == (reads ? 1 : 0))
        #expect(screen.views(ExitGate.self).isEmpty)
        for thumb in thumbs { thumb.lift() }
    }

    @Test(arguments: [point(20, 36), point(300, 36), point(640, 36), point(20, 764), point(516, 764)], [1280.0, 700])
    func aFingerThatRestsOnABarFreezesNoOtherButton(place: CGPoint, width: CGFloat) {
        let screen = TestScreen(root: PaintViewController(), size: CGSize(width: width, height: 800))
        let resting = screen.touch(at: point(place.x * width / 1280, place.y))
        screen.wait(1)
        screen.tap(.brush(radius: 4))
        screen.tap(screen.view(labeled: "red"))
        #expect(screen.canvas.brush == (.red, 4))
        resting.cancel()
    }

    @Test(arguments: [true, false]) func aPalmDoesNotPressClearHoweverFarFromThePen(penIsStillDown: Bool) {
        let (screen, session) = start()
        let clear = screen.middle(of: screen.view(labeled: "CLEAR"))
        let palm = screen.touch(at: clear)
        screen.touch(at: point(100, 100), type: .pencil).lift()
        let pen = penIsStillDown ? screen.touch(at: point(120, 100), type: .pencil) : nil
        palm.lift()
        pen?.lift()
        #expect(session.loadDocument().drawing.visible.count == (penIsStillDown ? 2 : 1))
        screen.wait(1)
        screen.tap(at: clear)
        #expect(session.loadDocument().drawing.visible.isEmpty)
    }

    @Test func turningTheTabletKeepsAllInSightAndNeverShrinksThePictureForGood() {
        let (screen, session) = start()
        let corners = [point(15, 90), point(1265, 90), point(15, 712), point(1265, 712)]
        for corner in corners { screen.tap(at: corner) }
        for _ in 0..<2 {
            screen.resize(to: CGSize(width: 800, height: 1280))
            #expect(corners.map(screen.canvas.viewport.shown).map(screen.color).allSatisfy { $0 == .white })
            for place in [point(400, 640), point(400, 1190)] { screen.tap(at: place) }
            #expect(screen.color(at: point(400, 640)) == .white)
            screen.resize(to: CGSize(width: 1280, height: 800))
            #expect(corners.map(screen.color).allSatisfy { $0 == .white })
        }
        #expect(session.loadDocument().drawing.size == CGSize(width: 1280, height: 728))
    }

    @Test func aLargeGalleryHasViewsOnlyForWhatIsInSight() throws {
        for index in 0..<2000 { _ = try File("\(scratch.path)/\(index).fingertip", for: .create) }
        let screen = start().screen
        screen.tap(.gallery)
        let first = Set(screen.tiles.map(\.item))
        screen.drag(from: point(640, 700), to: point(640, 100), duration: 0.1)
        #expect((10...35).contains(screen.tiles.count))
        #expect(first.isDisjoint(with: screen.tiles.map(\.item)))
        #expect(screen.tiles.allSatisfy { $0.thumbnail != nil })
    }

    @Test func aThumbThatRestsOnOnePictureDoesNotFreezeTheOthers() throws {
        let screen = start().screen
        screen.tap(at: point(200, 300))
        for icon in [Icon.gallery, .new] { screen.tap(icon) }
        screen.tap(at: point(400, 300))
        screen.tap(.gallery)
        let tiles = screen.tiles
        _ = screen.touch(at: screen.middle(of: tiles[0]))
        screen.wait(0.5)
        screen.tap(tiles[1])
        #expect([point(200, 300), point(400, 300)].map(screen.color) == [.white, .black])
    }

    @Test func earlierPicturesHaveOneRowUntilAllAreAskedFor() throws {
        let screen = start().screen
        for index in 0..<7 {
            screen.tap(at: point(200 + 50 * Double(index), 300))
            screen.canvas.apply(.clear)
        }
        screen.tap(.gallery)
        #expect(screen.tiles.count == 5 + 1)
        let unfolders = { screen.views(UIButton.self).filter { $0.currentTitle == "Show all" && !$0.isHidden } }
        #expect(unfolders().count == 1)
        screen.tap(unfolders().first)
        #expect(screen.tiles.count == 7 + 1)
        #expect(unfolders().isEmpty)
        #expect(screen.tiles.allSatisfy { $0.thumbnail?.image != nil })
    }
}
