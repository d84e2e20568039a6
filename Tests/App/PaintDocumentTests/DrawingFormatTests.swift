import FingertipPosix
import FingertipTestSupport
import Foundation
import Testing

@testable import FingertipPaintDocument

@MainActor struct DrawingFormatTests {
    private func sample(_ name: String) throws -> [UInt8] {
        Array(
            try Data(
                contentsOf: URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Samples/\(name)")))
    }

    @Test func aVersion2DrawingOpensWholeWithItsEarlierPicture() throws {
        let bytes = try sample("version2.fingertip")
        let drawing = try DrawingFormat.decode(bytes, name: "").drawing
        let earlier = Drawing(drawing, at: try #require(drawing.earlierMoments.first)).visible
        #expect(drawing.visible.map(\.bounds) == [CGRect(x: 90, y: 190, width: 520, height: 120)])
        #expect(earlier.map(\.isFilled) == [false] + Array(repeating: true, count: 6))
        #expect(earlier.last?.ink == .mixed(0xFFCC00))
        #expect(earlier.last?.outlines.count == 2)
        #expect(DrawingFormat.encode(drawing) == bytes)
    }

    @Test(arguments: ["\n", "\r\n", " \t\n"]) func anUpgradeChangesOneByteAndAKillAtAnyPointLosesNothing(
        lineEnd: String
    ) throws {
        let old = Array(
            String(decoding: try sample("version1.fingertip"), as: UTF8.self).replacing("\n", with: lineEnd).utf8)
        let scratch = try Scratch(holding: old)
        try Document(path: scratch.file).close()
        #expect(scratch.bytes == old)

        let document = try Document(path: scratch.file)
        let before = document.drawing
        let fill = Stroke(ink: .mixed(0x123456), filling: [[point(0, 0), point(9, 0), point(0, 9)]], edge: 1)
        for edit in [.stroke(fill), Edit.undo, .redo] { document.apply(edit) }
        let new = scratch.bytes
        #expect(document.remark == nil)
        #expect(new.starts(with: "fingertip-drawing 2".utf8))
        #expect(zip(old, new).count { $0 != $1 } == 1)
        #expect(try StoredDrawing(path: scratch.file).drawing.visible.last == fill)
        for length in old.count...new.count {
            let contents = try DrawingFormat.decode(Array(new.prefix(length)), name: "")
            #expect(contents.damagedLine == nil)
            #expect(contents.drawing.visible.starts(with: before.visible))
        }
    }

    @Test(arguments: 0..<4) func anyDabsComeBackAsTheyWentIn(seed: Int) {
        var random = SeededRandom(seed: seed)
        let dabs = (0..<500).map { _ in
            let reach = random.pick([1.0, 50, 1e9])
            return Dab(
                at: point(random.number(-reach...reach), random.number(-reach...reach)),
                radius: random.pick([0, 4, 999]))
        }
        let packed = Stroke(ink: .red, dabs: dabs).dabs
        #expect(Array(packed) == dabs)
        #expect(PackedDabs(in: packed.bytes, at: packed.bytes.indices) == packed)
    }

    @Test(arguments: [
        "red ~", "red ~!!", "red ~|#!", "red ~|#```````````````!!", "fill ~|#!!", "rgb12 ~|#!!", "red ~|#!a", "~",
    ])
    func nonsenseWithARightChecksumIsADamagedLine(line: String) throws {
        let bytes = DrawingFormat.header + "\(line) \(DrawingFormat.checksum(line.utf8))\n".utf8
        #expect(try DrawingFormat.decode(bytes, name: "").damagedLine == 2)
    }

    @Test(arguments: 0..<4) func whateverShowedBeforeAClearOrAnUndoCanBeHadAgain(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var drawing = Drawing()
        var pictures: [[Stroke]] = []
        var wasUndoing = false
        for index in 0..<200 {
            let dot = Edit.stroke(Stroke(ink: .red, dabs: [Dab(at: point(CGFloat(index), 0), radius: 1)]))
            let edit = random.pick([dot, dot, dot, .undo, .undo, .undo, .redo, .clear])
            guard drawing.isChanged(by: edit) else { continue }
            if edit == .clear || (edit == .undo && !wasUndoing) { pictures.append(Array(drawing.visible)) }
            wasUndoing = edit == .undo
            drawing.apply(edit)
        }
        let copy = try DrawingFormat.decode(DrawingFormat.encode(drawing), name: "").drawing
        let offered = [[], Array(copy.visible)] + copy.earlierMoments.map { Array(Drawing(copy, at: $0).visible) }
        #expect(pictures.count > 20)
        #expect(pictures.allSatisfy(offered.contains))
    }

    @Test func anHourOfTenShakyFingersAt240HertzIsUnder60Megabytes() {
        var random = SeededRandom(seed: 1)
        let tenSeconds = (0..<2400).map { step in
            let place = point(900, 500) + CGPoint(angle: CGFloat(step) / 60) * 400
            return Dab(at: place + point(random.number(-1...1), random.number(-1...1)), radius: 10)
        }
        #expect(DrawingFormat.encode(.stroke(Stroke(ink: .white, dabs: tenSeconds))).count * 360 * 10 < 60_000_000)
    }

    @Test func strokesStayWholeAcrossPagesFilesAndCopiesOfTheDrawing() throws {
        var random = SeededRandom(seed: 2)
        let strokes = [1, 9000, 3, 40_000, 2, 7000, 7000, 5].map { count in
            Stroke(
                ink: .red,
                dabs: (0..<count).map { _ in Dab(at: point(random.number(0...900), 5), radius: random.number(1...9)) })
        }
        var drawing = Drawing()
        for stroke in strokes.prefix(3) { drawing.apply(.stroke(stroke)) }
        let before = drawing
        drawing = try DrawingFormat.decode(DrawingFormat.encode(drawing), name: "").drawing
        for stroke in strokes[3..<7] { drawing.apply(.stroke(stroke)) }
        drawing.apply(.clear)
        var copy = Drawing(drawing, at: drawing.earlierMoments[0])
        copy.apply(.stroke(strokes[7]))
        drawing.apply(.stroke(strokes[0]))

        #expect(Array(before.visible) == Array(strokes.prefix(3)))
        #expect(Array(drawing.visible) == [strokes[0]])
        #expect(Array(copy.visible) == strokes)
        #expect(copy.visible.map(\.bounds) == strokes.map(\.bounds))
        #expect(copy.visible.map(\.dabs.last) == strokes.map(\.dabs.last))
        var longer = copy.visible[2]
        longer.add(Dab(at: point(1, 2), radius: 3))
        #expect(Array(longer.dabs) == Array(strokes[2].dabs) + [Dab(at: point(1, 2), radius: 3)])
    }

    @Test func masteredLettersOfVersion1AreReadAndANewerFileIsLeftAlone() throws {
        let scratch = try Scratch(holding: try sample("version1.letters"))
        var mastered = MasteredLetters(path: scratch.file)
        try mastered.insert("b")
        #expect(MasteredLetters(path: scratch.file).letters == ["A", "b", "अ"])

        let newer = try Scratch(holding: Array("fingertip-letters 2\nA\n".utf8))
        mastered = MasteredLetters(path: newer.file)
        #expect(throws: PaintError.self) { try mastered.insert("b") }
        #expect(newer.bytes == Array("fingertip-letters 2\nA\n".utf8))
    }
}
