import FingertipPaintDocument
import FingertipTestSupport
import Glibc
import Testing

@testable import FingertipScenes

/// A child's hand, where a capital is 100 high: each stroke lands up to 5 off, sways by up to 5 either way on each
/// axis, trembles by 1, and starts and stops up to 5 early.
private struct Hand {
    var random: SeededRandom

    mutating func trace(_ path: [CGPoint]) -> [CGPoint] {
        let miss = CGPoint(angle: random.number(0...6.3)) * random.number(0...5)
        let sway = (0..<2).map { _ in
            (size: random.number(2...5), rate: random.number(0.04...0.12), phase: random.number(0...6.3))
        }
        var points = path.subdivided(to: 0.5).thinned(to: 2.5)
        if points.count > 6 { points = Array(points.dropFirst(random.below(3)).dropLast(random.below(3))) }
        return points.enumerated().map { index, place in
            let drift = sway.map { $0.size * sin($0.phase + $0.rate * 2.5 * Double(index)) }
            return place + miss + point(drift[0] + random.number(-1...1), drift[1] + random.number(-1...1))
        }
    }

    /// To and fro across a box, at random within it, or in a zigzag along the strokes themselves.
    mutating func scribble(kind: Int, over strokes: [[CGPoint]]) -> [[CGPoint]] {
        switch kind % 3 {
        case 0:
            let pitch = random.number(4...14)
            return [
                stride(from: 0.0, to: 120, by: pitch).enumerated().map { point($0.isMultiple(of: 2) ? -45 : 45, $1) }
            ]
        case 1:
            return (0..<6).map { _ in
                (0..<2 + random.below(8)).map { _ in point(random.number(-50...50), random.number(0...110)) }
            }
        default:
            return strokes.map {
                $0.subdivided(to: 0.5).thinned(to: 3).map { $0 + CGPoint(angle: random.number(0...6.3)) * 11 }
            }
        }
    }
}

@MainActor struct TracingTests {
    private let signs = LetterStrokes.all.map { (sign: $0, strokes: LetterStrokes.strokes(of: $0) ?? []) }

    /// Wrong strokes fade, as they do on the screen.
    private func passes(_ paths: [[CGPoint]], as letter: TracedLetter) -> Bool {
        letter.isComplete(with: paths.reduce([]) { letter.accepts($1, after: $0) ? $0 + [$1] : $0 })
    }

    @Test func ofAll62SignsAgainstEachOtherRightOnesPassAndWrongOnesAndScribblesDoNot() {
        var hand = Hand(random: SeededRandom(seed: 18))
        var right = 0
        var scribbles = 0
        var confused: [String] = []
        for (sign, strokes) in signs {
            let letter = TracedLetter(sign)
            right += (0..<20).count { _ in passes(strokes.map { hand.trace($0) }, as: letter) }
            scribbles += (0..<9).count { passes(hand.scribble(kind: $0, over: strokes), as: letter) }
            for other in signs where other.sign != sign && passes(other.strokes.map { hand.trace($0) }, as: letter) {
                confused.append("\(other.sign) for \(sign)")
            }
        }
        print(
            "tracing: \(right) of \(62 * 20) right, \(scribbles) of \(62 * 9) scribbles, of \(62 * 61) wrong: \(confused)"
        )
        #expect(signs.count == 62)
        #expect(right >= 62 * 20 * 95 / 100)
        #expect(confused.count <= 62 * 61 * 2 / 100)
        #expect(scribbles <= 62 * 9 * 2 / 100)
        #expect(Set(confused).isDisjoint(with: ["O for Q", "O for G", "O for C"]))
    }

    @Test func orderAndDirectionCountButAStrayLineDoesNot() throws {
        let strokes = try #require(LetterStrokes.strokes(of: "A"))
        let stray = [point(-50, 20), point(50, 30)]
        let tries = [[stray] + strokes, strokes.dropLast(), strokes.reversed(), strokes.map { $0.reversed() }]
        #expect(tries.map { passes($0, as: TracedLetter("A")) } == [true, false, false, false])
    }

    @Test func anOutlineNeedsEveryPartAndNoScribble() throws {
        let letter = TracedLetter("Ξ")
        guard case .outlined(_, let judge) = letter else { throw PaintError("Ξ has strokes") }
        let box = judge.bounds.insetBy(dx: 5, dy: 5)
        let bars = [box.minY, box.midY - 4, box.maxY].map { [point(box.minX + 3, $0), point(box.maxX - 3, $0)] }
        let zigzags = bars.map {
            $0.subdivided(to: 2).enumerated().map { $1 + point(0, $0.isMultiple(of: 2) ? 6 : -6) }
        }
        let allOver = stride(from: box.minY, through: box.maxY, by: 6).enumerated().map {
            point($0.isMultiple(of: 2) ? box.minX : box.maxX, $1)
        }
        let short = bars.dropLast() + [[bars[2][0], point(box.midX, box.maxY)]]
        let tries = [bars, bars.reversed(), [bars[0], bars[2]], Array(short), zigzags, [allOver]]
        #expect(tries.map { passes($0, as: letter) } == [true, true, false, false, false, false])
    }

    @Test(arguments: ["g", "j", "W", "ф", "Ç"]) func aLetterIsWhollyInSight(letter: String) throws {
        let session = PaintSession(library: nil, letters: letter)
        let screen = TestScreen(root: PaintViewController(session), size: CGSize(width: 800, height: 480))
        screen.settle()
        let guide = try #require(screen.views(GuideLetterView.self).first)
        #expect(CGRect(x: 0, y: 119, width: 800, height: 290).contains(guide.frame))
        let rows = stride(from: guide.frame.minY, to: guide.frame.maxY, by: 4).map { y in
            stride(from: 250.0, to: 550, by: 6).contains { screen.color(at: point($0, y)) != .black }
        }
        #expect([rows.first, rows.last] == [false, false])
        #expect(rows.count(where: \.self) > 30)
    }

    @Test func aWordIsTracedLetterByLetterAndWhatWasMasteredIsRemembered() throws {
        let scratch = try Scratch()
        let library = DrawingLibrary(folder: scratch.path)
        var paint = PaintViewController(PaintSession(library: library, letters: "Al Bo"))
        var screen = TestScreen(root: paint)
        screen.drag(from: point(200, 300), to: point(300, 300))
        screen.settle()
        #expect(screen.color(at: point(250, 300)) == .black)
        for stroke in LetterStrokes.strokes(of: "A") ?? [] {
            screen.drag(along: stroke.map { screen.canvas.viewport.shown($0 * GuideLetterView.pageScale) })
        }
        #expect(paint.lesson.guide?.isComplete == true)
        screen.wait(2.1)
        #expect(paint.lesson.letter == "l")
        #expect(library.paths.isEmpty)

        paint = PaintViewController(PaintSession(library: library))
        screen = TestScreen(root: paint)
        screen.tap(.letters)
        #expect(paint.lesson.letter == "B")
    }
}
