import FingertipPaintDocument
import FingertipPosix
import FingertipTestSupport
import Testing

@testable import FingertipScenes

@MainActor struct PaintTests {
    @Test func sparseSamplesOfACircleGiveACircleThatReachesTheFinger() {
        let screen = TestScreen(root: PaintViewController())
        func place(_ step: CGFloat, radius: CGFloat = 200) -> CGPoint {
            point(640, 400) + CGPoint(angle: step * .pi / 6) * radius
        }
        let finger = screen.touch(at: place(0))
        for step in 1...9 { finger.move(to: place(CGFloat(step))) }
        #expect(
            [place(5.5, radius: 207), place(5.5, radius: 187), place(9)].map(screen.color) == [.white, .black, .white])
    }

    @Test(arguments: [4.0, 10, 22]) func brushesHaveThreeSizes(radius: CGFloat) {
        let screen = TestScreen(root: PaintViewController())
        screen.tap(.brush(radius: radius))
        screen.drag(from: point(200, 300), to: point(400, 300))
        #expect([point(300, 299 + radius), point(300, 300 + radius)].map(screen.color) == [.white, .black])
    }

    @Test(arguments: [false, true]) func aPredictedTipRunsAheadOfTheFingerAndIsNeverKept(lifts: Bool) {
        let session = PaintSession()
        session.predicts = true
        let screen = TestScreen(root: PaintViewController(session))
        let finger = screen.touch(at: point(200, 300))
        finger.move(to: point(600, 300), over: 0.2)
        // At 2,000 points a second, the next frame finds the finger 32 points on.
        #expect([615, 638, 646].map { screen.color(at: point($0, 300)) } == [.white, .white, .black])
        if lifts { finger.lift() } else { screen.wait(0.05) }
        #expect([608, 615].map { screen.color(at: point($0, 300)) } == [.white, .black])
        finger.lift()
        #expect(session.loadDocument().drawing.visible.map(\.bounds.maxX) == [610])
    }

    @Test func aPalmDrawsNothingJustAfterThePenHasLeft() {
        let screen = TestScreen(root: PaintViewController())
        screen.touch(at: point(200, 300), type: .pencil).lift()
        screen.tap(at: point(300, 400))
        screen.wait(1)
        screen.tap(at: point(400, 400))
        #expect([point(300, 400), point(400, 400)].map(screen.color) == [.black, .white])
    }

    @Test func theMousesOtherButtonsDoNotPaint() {
        let screen = TestScreen(root: PaintViewController())
        screen.mouseDown(at: point(300, 400), buttons: .secondary).lift()
        screen.mouseDown(at: point(400, 400)).lift()
        #expect([point(300, 400), point(400, 400)].map(screen.color) == [.black, .white])
    }

    @Test func pressureSetsTheWidthAndTheEraserErases() {
        let screen = TestScreen(root: PaintViewController())
        for (x, pressure) in [(200.0, 0.1), (400, 1)] {
            screen.touch(at: point(x, 300), type: .pencil, pressure: pressure).lift()
        }
        #expect([point(206, 300), point(415, 300)].map(screen.color) == [.black, .white])
        screen.wait(1)
        screen.tap(.eraser)
        screen.tap(at: point(400, 300))
        #expect([point(200, 300), point(415, 300)].map(screen.color) == [.white, .black])
    }

    @Test func undoAndRedoCoverClearAndOutliveARestart() throws {
        let scratch = try Scratch()
        let first = PaintSession(library: DrawingLibrary(folder: scratch.path))
        var screen = TestScreen(root: PaintViewController(first))
        for x in [200.0, 300] { screen.tap(at: point(x, 300)) }
        screen.press(.keyboardDeleteForward)
        try first.close()
        screen = TestScreen(root: PaintViewController(PaintSession(library: DrawingLibrary(folder: scratch.path))))
        func dots() -> [Bool] { [200, 300].map { screen.color(at: point($0, 300)) == .white } }
        #expect(dots() == [false, false])
        screen.tap(.undo)
        #expect(dots() == [true, true])
        screen.press(.keyboardY, characters: "z", modifiers: .control)
        #expect(dots() == [true, false])
        screen.press(.keyboardZ, characters: "я", modifiers: [.control, .shift])
        #expect(dots() == [true, true])
        screen.tap(.redo)
        #expect(dots() == [false, false])
    }

    @Test(arguments: [1, 1.25, 2]) func afterAnyEditsTheScreenShowsEveryVisibleLineInOrder(scale: CGFloat) throws {
        let session = PaintSession()
        let size = CGSize(width: 560, height: 320)
        let screen = TestScreen(root: PaintViewController(session), size: size, scale: scale)
        var random = SeededRandom(seed: Int(scale * 4))
        var fingers = [TestFinger]()
        for _ in 0..<250 {
            let place = point(random.number(150...300), random.number(90...230))
            switch random.below(12) {
            case 0..<3 where fingers.count < 3: fingers.append(screen.touch(at: place))
            case 3, 4: fingers.popLast()?.lift()
            case 5:
                if random.chance(0.3) {
                    fingers.popLast()?.cancel()
                } else {
                    screen.press(random.pick([.keyboard1, .keyboard2, .keyboard3]))
                }
            case 6: screen.press(.keyboardZ, characters: "z", modifiers: random.pick([.control, [.control, .shift]]))
            case 7 where random.chance(0.3): screen.tap(.eraser)
            case 8 where random.chance(0.15):
                screen.press(.keyboardDeleteForward)
                if random.chance(0.8) { screen.press(.keyboardZ, characters: "z", modifiers: .control) }
            default: fingers.first?.move(to: place)
            }
        }
        for finger in fingers { finger.lift() }
        try expectPlainPicture(of: session.loadDocument().drawing, on: screen)
        #expect(session.loadDocument().drawing.visible.count > 3)
    }

    @Test(arguments: [1, 1.25])
    func undoingFromACheckpointGivesThePlainPicture(scale: CGFloat) throws {
        let session = PaintSession()
        var random = SeededRandom(seed: 7)
        for index in 0..<28 {
            let start = point(random.number(100...300), random.number(20...200))
            let dabs = (0..<500).map { Dab(at: start + CGPoint(angle: CGFloat($0) / 80) * 40, radius: 2) }
            session.loadDocument().apply(.stroke(Stroke(ink: Ink.named[index % 6], dabs: dabs)))
        }
        let screen = TestScreen(root: PaintViewController(session), size: CGSize(width: 560, height: 320), scale: scale)
        func undo(_ count: Int) {
            for _ in 0..<count { screen.press(.keyboardZ, characters: "z", modifiers: .control) }
        }

        screen.press(.keyboardDeleteForward)
        undo(4)
        screen.settle()
        try expectPlainPicture(of: session.loadDocument().drawing, on: screen)

        // Other strokes take the places of those in the checkpoint.
        undo(22)
        for index in 0..<24 { screen.tap(at: point(130 + 8 * CGFloat(index), 80 + 7 * CGFloat(index))) }
        screen.press(.keyboardDeleteForward)
        undo(1)
        try expectPlainPicture(of: session.loadDocument().drawing, on: screen)
    }

    /// Compares the middle of a screen of 560×320 with every line of the drawing, drawn in order.
    private func expectPlainPicture(of drawing: Drawing, on screen: TestScreen) throws {
        let format = UIGraphicsImageRendererFormat()
        let scale = screen.window.screen.scale
        format.scale = scale
        format.opaque = true
        let plain = UIGraphicsImageRenderer(size: screen.window.bounds.size, format: format).image {
            var painter = StrokePainter($0.cgContext, erasesToClear: false)
            for stroke in drawing.visible {
                for line in stroke.lines { painter.draw(line) }
            }
        }
        let shown = try #require(screen.drawPixels())
        let expected = try #require(plain.cgImage).bitmap
        var worst = 0
        for y in Int(60 * scale)..<Int(260 * scale) {
            for x in Int(120 * scale)..<Int(330 * scale) {
                for shift: Pixel in [0, 8, 16] where shown[x, y] != expected[x, y] {
                    worst = max(worst, abs(Int(shown[x, y] >> shift & 255) - Int(expected[x, y] >> shift & 255)))
                }
            }
        }
        // Only rounding differs, where edges are blended in another order.
        #expect(worst <= 3)
    }

    @Test func savingResumesWhenTheFolderCanBeWrittenAgain() throws {
        // A file where the folder should be stops even root.
        let scratch = try Scratch(holding: [])
        let library = DrawingLibrary(folder: scratch.file + "/drawings")
        let screen = TestScreen(root: PaintViewController(PaintSession(library: library)))
        screen.tap(at: point(300, 300))
        screen.wait(5)
        screen.tap(at: point(400, 300))
        #expect(screen.color(at: point(640, 87)) == .systemOrange)
        #expect(screen.color(at: point(400, 300)) == .white)
        try FileSystem.move(scratch.file, to: scratch.path + "/aside")
        screen.wait(2)
        #expect(screen.color(at: point(640, 87)) == .black)
        #expect(try StoredDrawing(path: #require(library.paths.first)).drawing.visible.count == 2)
    }

    @Test func aForeignFileInTheLibraryIsPassedOver() throws {
        let scratch = try Scratch(holding: Array("Dear diary\n".utf8))
        let library = DrawingLibrary(folder: scratch.path)
        TestScreen(root: PaintViewController(PaintSession(library: library))).tap(at: point(300, 300))
        #expect(scratch.bytes == Array("Dear diary\n".utf8))
        #expect(library.paths.count == 2)
    }

    @Test func aNoticeSaysWhereARemovedDrawingGoesOn() throws {
        let scratch = try Scratch()
        let library = DrawingLibrary(folder: scratch.path)
        let screen = TestScreen(root: PaintViewController(PaintSession(library: library)))
        screen.tap(at: point(300, 300))
        let path = try #require(library.paths.first)
        try library.delete(path)
        screen.tap(at: point(400, 300))
        #expect(screen.views(NoticeLabel.self).first?.text?.contains(FileSystem.name(of: path)) == true)
    }

    @Test func closingKeepsTheStrokeThatIsBeingPainted() throws {
        let session = PaintSession()
        let screen = TestScreen(root: PaintViewController(session))
        screen.touch(at: point(300, 300)).move(to: point(400, 300))
        try session.close()
        #expect(session.loadDocument().drawing.visible.first?.dabs.last?.place == point(400, 300))
    }

    @Test func theGalleryStartsOpensDeletesAndBringsBack() throws {
        let scratch = try Scratch()
        let library = DrawingLibrary(folder: scratch.path)
        let screen = TestScreen(root: PaintViewController(PaintSession(library: library)))
        screen.tap(at: point(200, 300))
        let first = library.paths[0]
        for icon in [Icon.gallery, .new] { screen.tap(icon) }
        #expect(screen.color(at: point(200, 300)) == .black)
        screen.tap(at: point(400, 300))
        screen.tap(.gallery)
        screen.settle()
        let tile = screen.tiles.first { $0.item == .drawing(first) }
        screen.tap(screen.views(IconButton.self, in: tile).first)
        #expect(library.paths.count == 1)
        #expect(!library.paths.contains(first))
        screen.tap(.undo)
        screen.settle()
        screen.tap(screen.tiles.first { $0.item == .drawing(first) })
        #expect([point(200, 300), point(400, 300)].map(screen.color) == [.white, .black])
        #expect(library.paths.count == 2)
    }

}
