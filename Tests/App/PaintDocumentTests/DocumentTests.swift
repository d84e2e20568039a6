import FingertipPosix
import FingertipTestSupport
import Foundation
import Testing

@testable import FingertipPaintDocument

@MainActor struct DocumentTests {
    let scratch: Scratch
    let dot = Edit.stroke(Stroke(ink: .green, dabs: [Dab(at: point(5, 6), radius: 7)]))

    init() throws {
        let sample = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Samples/version1.fingertip")
        scratch = try Scratch(holding: Array(Data(contentsOf: sample)))
    }

    @Test func aVersion1DrawingOpensWholeWithItsHistory() throws {
        let document = try Document(path: scratch.file)
        #expect(document.remark == nil)
        #expect(document.drawing.size == CGSize(width: 800, height: 408))
        #expect(document.drawing.visible.map(\.ink) == [.red, .eraser])
        #expect(document.drawing.visible.first?.dabs.last == Dab(at: point(300, 200), radius: 10))
        document.apply(.redo)
        #expect(document.drawing.visible.last?.ink == .yellow)
        for _ in 0..<4 { document.apply(.undo) }
        #expect(document.drawing.visible.map(\.ink) == [.blue])
    }

    @Test func aFileCutAtAnyByteOpensEveryCompleteEditAndGoesOn() throws {
        let whole = scratch.bytes
        for length in 0...whole.count {
            let cut = try Scratch(holding: Array(whole.prefix(length)))
            let complete = whole.prefix(length + 1).lastIndex(of: 10).map { Array(whole[...$0]) } ?? []
            let document = try Document(path: cut.file)
            let expected = try DrawingFormat.decode(complete, name: "").drawing
            try #require(document.drawing == expected, "cut at \(length)")
            document.apply(dot)
            let reopened = try DrawingFormat.decode(cut.bytes, name: "")
            try #require(reopened.drawing == document.drawing)
            try #require(reopened.damagedLine == nil)
            let headerSize = DrawingFormat.header.count
            try #require(cut.bytes.dropFirst(headerSize).starts(with: whole.prefix(length).dropFirst(headerSize)))
        }
    }

    @Test func aDamagedFileIsLeftAloneAndEveryStartGoesOnInTheSameCopy() throws {
        let damaged = try Scratch(
            holding: Array(String(decoding: scratch.bytes, as: UTF8.self).replacing("blue 160", with: "blue 161").utf8))
        let before = damaged.bytes
        for _ in 0..<3 {
            let document = try Document(path: damaged.file)
            document.apply(dot)
            document.close()
            #expect(document.remark?.contains("Line 3") == true)
            #expect(document.remark?.contains(try #require(document.path)) == true)
        }
        #expect(damaged.bytes == before)
        #expect(DrawingLibrary(folder: damaged.path).paths.count == 2)
        #expect(try inks(at: damaged.file) == [.red, .eraser, .green, .green, .green])
    }

    /// Each word is a line. One that ends in `!` has a wrong checksum, and one in `?` a wrong first letter.
    @Test(arguments: [
        ("red blue! undo", [Ink.red]), ("red blue? undo", [.red]), ("red blue! undo undo", []),
        ("red blue! undo redo green undo", [.red]), ("red clear! undo", [.red]), ("red blue! clear undo undo", [.red]),
        ("red blue undo redo! undo", [.red]), ("red blue undo redo? undo", [.red]), ("red blue undo! undo", [.red]),
        ("red canvas! blue undo undo", []),
    ])
    func anUndoAfterADamagedLineTakesBackNoSoundStroke(lines: String, expected: [Ink]) throws {
        let others: [String: Edit] = [
            "undo": .undo, "redo": .redo, "clear": .clear, "canvas": .canvas(width: 9, height: 9),
        ]
        var bytes = DrawingFormat.header
        for line in lines.split(separator: " ") {
            let word = String(line.filter(\.isLetter))
            let stroke = Ink(name: word).map { Edit.stroke(Stroke(ink: $0, dabs: [Dab(at: .zero, radius: 1)])) }
            var encoded = DrawingFormat.encode(try #require(stroke ?? others[word]))
            if line.hasSuffix("!") { encoded.insert(UInt8(ascii: "7"), at: encoded.count - 1) }
            if line.hasSuffix("?") { encoded[0] = UInt8(ascii: "x") }
            bytes += encoded
        }
        let drawing = try DrawingFormat.decode(bytes, name: "").drawing
        #expect(drawing.visible.map(\.ink) == expected)
        #expect(try DrawingFormat.decode(DrawingFormat.encode(drawing), name: "").drawing == drawing)
    }

    @Test(arguments: [("Dear diary\n", "not a Fingertip drawing"), ("fingertip-drawing 3\n", "version 3 is newer")])
    func aForeignOrNewerFileIsRefused(text: String, cause: String) throws {
        let other = try Scratch(holding: Array(text.utf8))
        #expect { try Document(path: other.file) } throws: { "\($0)".contains(cause) }
    }

    @Test(arguments: [true, false]) func aDrawingThatIsRemovedOrReplacedByItsLikeGoesOnUnderItsName(isRemoved: Bool)
        throws
    {
        let document = try Document(path: scratch.file)
        document.apply(dot)
        if isRemoved {
            try FileManager.default.removeItem(atPath: scratch.file)
        } else {
            try File.writeWhole(scratch.bytes, to: scratch.file)
        }
        document.apply(dot)
        #expect(try inks(at: scratch.file) == [.red, .eraser, .green, .green])
        #expect(document.remark?.contains(scratch.file) == true)
    }

    @Test(arguments: [true, false]) func aDrawingThatIsReplacedByAnotherGoesOnInACopy(isInPlace: Bool) throws {
        let document = try Document(path: scratch.file)
        let other = DrawingFormat.header + DrawingFormat.encode(dot)
        if isInPlace {
            try File(scratch.file, for: .outputStream).write(other)
        } else {
            try File.writeWhole(other, to: scratch.file)
        }
        document.apply(dot)
        let copy = try #require(document.path)
        #expect(scratch.bytes == other)
        #expect(try inks(at: copy) == [.red, .eraser, .green])
        #expect(document.remark?.contains(copy) == true)
    }

    @Test(arguments: [true, false]) func strokesThatAStaleCopyHasDisplacedAreSavedAgain(closes: Bool) throws {
        let screen = TestScreen()
        let stale = scratch.bytes
        let document = try Document(path: scratch.file)
        document.apply(dot)
        try File.writeWhole(stale, to: scratch.file)
        if closes { document.close() } else { screen.wait(1) }
        #expect(try inks(at: #require(document.path)) == [.red, .eraser, .green])
    }

    @Test func aFileThatIsOnlyTouchedGoesOnWithoutARemark() throws {
        let document = try Document(path: scratch.file)
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 9)], ofItemAtPath: scratch.file)
        document.apply(dot)
        #expect(document.remark == nil)
        #expect(try inks(at: scratch.file) == [.red, .eraser, .green])
    }

    @Test(arguments: [true, false]) func twoWindowsNeverWriteOneFile(exists: Bool) throws {
        let path = exists ? scratch.file : scratch.path + "/new.fingertip"
        let first = try Document(path: path)
        let second = try Document(path: path)
        first.apply(dot)
        for edit in [dot, dot, .undo] { second.apply(edit) }
        let saved = try [path, second.path ?? ""].map { try StoredDrawing(path: $0).drawing }
        #expect(saved == [first.drawing, second.drawing])
    }

    @Test(arguments: 0..<4) func aMangledLineIsNamedAndAddsNoStroke(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let sound = try DrawingFormat.encode(StoredDrawing(path: scratch.file).drawing)
        let strokes = try DrawingFormat.decode(sound, name: "").drawing.edits
        for _ in 0..<200 {
            var bytes = sound
            let index = DrawingFormat.header.count + random.below(bytes.count - DrawingFormat.header.count - 1)
            bytes.replaceSubrange(index...index, with: random.pick(["z", "99999999999999999999999", "\u{0}"]).utf8)
            let contents = try DrawingFormat.decode(bytes, name: "")
            #expect(contents.damagedLine == 1 + sound[..<index].count { $0 == UInt8(ascii: "\n") })
            #expect(contents.drawing.visible.allSatisfy { strokes.contains(.stroke($0)) })
        }
    }

    private func inks(at path: String) throws -> [Ink] { try StoredDrawing(path: path).drawing.visible.map(\.ink) }
}
