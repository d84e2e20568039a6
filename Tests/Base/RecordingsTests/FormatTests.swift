import FingertipRecordings
import FingertipTestSupport
import Foundation
import Testing

@Test func aVersion1TraceOpensWhole() throws {
    let reading = try Reading(sample("version1.trace"))
    #expect(reading.size == CGSize(width: 640, height: 400))
    #expect(reading.entries.count == 13)
    #expect(reading.story.prefix(3) == ["began 1 200,300", "moved 1 240,310", "ended 1 240,310"])
    #expect(reading.story.last == "cancelled 4 90,90")
    let pen = reading.changes[5]
    #expect(pen.contact.tool == .pen)
    #expect(pen.sample.pressure == 0.5)
    #expect(pen.sample.azimuth == -2)
    #expect(reading.changes[3].contact.role == .hover)
    let key = KeyChange(
        phase: .down, code: .keyboard1, characters: "!", charactersIgnoringModifiers: "1", modifiers: .shift)
    #expect(reading.entries[8] == .input(InputFrame(time: 0.2, key: key)))
    #expect(reading.entries[10] == .resize(CGSize(width: 800, height: 480), time: 0.3))
}

@Test func whatIsWrittenReadsBackTheSame() throws {
    var original = try Reading(sample("version1.trace"))
    original.entries.append(
        .input(InputFrame(time: 1, key: KeyChange(phase: .down, code: .keyboard3, characters: "# \n𝄞"))))
    let copy = try withFile([]) { path in
        let writer = try TraceWriter(path: path)
        try writer.writeHeader(size: original.size)
        for entry in original.entries { try writer.write(entry) }
        return try Reading(path: path)
    }
    #expect(copy == original)
}

@Test(arguments: sampleNames.dropFirst()) func evemuAndLibinputGiveTheTouchscreensTouches(name: String) throws {
    let reading = try Reading(sample(name))
    #expect(reading.device == "Sample \"Panel\" #1")
    #expect(reading.size == CGSize(width: 800, height: 480))
    #expect(reading.story == ["began 1 100,200", "moved 1 110,200", "began 2 500,300", "ended 2 500,300"])
    #expect(reading.entries.map(\.time) == [0, 0.01, 0.05])
}

@Test(arguments: sampleNames) func filesAsPeopleSaveThemReadLikeCleanOnes(name: String) throws {
    let text = try sample(name)
    let clean = try Reading(text)
    let chatter = "$ sudo fingertip spots\nE: Unable to locate package\nAvailable devices:\n/dev/input/event0:\tLid\n"
    let variants = [
        text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "\r"), "\u{feff}" + text,
        String(text.dropLast()), chatter + text,
        text.replacing("\n", with: " \t\n\n# remark\n"), text.replacing(name.hasSuffix("yml") ? "  " : " ", with: "\t"),
        "```text\n" + text + "^C\n```\n",
        text.replacing("\n", with: "\u{1b}[0m # remark\n\u{1b}[32m"), text.replacing(" ", with: "\u{a0}"),
        text.uppercased(),
    ]
    for (index, variant) in variants.enumerated() {
        #expect(try Reading(variant).entries == clean.entries, "variant \(index)")
    }
}

@Test(arguments: sampleNames) func aFileCutAnywhereAfterItsFirstFrameStillOpens(name: String) throws {
    let text = try sample(name)
    let whole = try Reading(text)
    let start = try #require(
        text.firstRange(of: ["0.016", "E: 0.010001", "- libinput"][sampleNames.firstIndex(of: name) ?? 0])
    ).lowerBound
    for end in text[start...].indices { #expect(try Reading(String(text[..<end])).story.first == whole.story.first) }
}

@Test(arguments: [
    ("fingertip 2\nsize 9 9\n", "1: format version 2 is newer"),
    ("# EVEMU 2.0\nN: x\n", "1: evemu format '2.0' is newer"),
    ("#\nversion: 2\ndevices:\n", "2: libinput record format '2' is newer"),
    ("fingertip 1\nsize 99999 9\n", "2: expected a width"),
    ("fingertip 1\nsize 9 9\n0 down 0 nan 1\n", "3: expected x"),
    ("fingertip 1\nsize 9 9\n0 dwon 0 1 1", "3: expected down"),
    ("fingertip 1\nsize 9 9\n\n2 up 0\n1 up 0\n", "5: the time goes back"),
    ("fingertip 1\nsize 9 9\n0 down 0 1 1 pressure=2\n", "3: 'pressure=2'"),
    ("fingertip 1\nsize 9 9\n0 down 0 1\n", "3: expected y"), ("size 9 9\n", "1: expected the start of a trace"),
    ("", " it is empty"),
    ("N: x\nA: 35 0 9\nA: 36 0 9\nE: 1 3 35 many\n", "4: expected a 32-bit value"),
    ("N: Keys\nE: 1 1 1e 1\nE: 1 0 0 0\n", " there are no touches in it: 'Keys' is a keyboard"),
    ("version: 1\ndevices: [\n}\nmore: 1\n", "3: this is not YAML"),
    ("version: 1\na: &a [1]\nb: *a\n", "3: libinput record writes no YAML aliases"),
])
func aWrongLineIsNamedWithItsCause(text: String, message: String) { #expect(failure(text).hasPrefix(message)) }

@Test func whatIsPastALimitIsRefused() {
    #expect(failure(String(repeating: "x", count: 200_000)).contains("longer than 65536"))
    for depth in [40, 30000] {
        #expect(
            failure("version: 1\na: " + String(repeating: "[", count: depth) + "\nb: 1\n").contains(
                "nested more than 32"))
    }
    #expect(
        failure("fingertip 1\nsize 9 9\n" + (0..<300).map { "0 down \($0) 1 1\n" }.joined()).hasPrefix(
            "259: more than 256 contacts"))
    #expect(failure(evemu("2f=99999 39=1")).contains("beyond the limit of 256"))
    #expect(failure(evemu(String(repeating: "35=1 36=1 next ", count: 40))).contains("more than 30 contacts"))
}

@Test(arguments: sampleNames + ["protocol A"], 0..<4) func mangledFilesGiveAnErrorOrCleanFrames(name: String, seed: Int)
    throws
{
    var random = SeededRandom(seed: seed)
    let text =
        name == "protocol A"
        ? evemu("35=1 36=1 next 35=90 36=9 next", "35=88 36=7 39=4 next", "35=5 36=5 30=0 next", "next")
        : try sample(name)
    let spices = [
        "nan", "-1", "2147483647", "-2147483648", "1e308", "99999999999999999999", "\n", "[", "]", ": ", "\0", "\"",
        "0000 0003 0", "#",
    ]
    for _ in 0..<100 {
        var pieces = text.split(separator: " ", omittingEmptySubsequences: false).map { Array($0.utf8) }
        for _ in 0...random.below(3) {
            pieces[random.below(pieces.count)] = random.pick([
                Array(random.pick(spices).utf8), random.pick(pieces), [UInt8(random.below(256))],
            ])
        }
        try withFile(pieces.joined(separator: [32])) { path in
            do {
                var down: Set<Contact> = []
                for change in try Reading(path: path).changes {
                    #expect(down.contains(change.contact) == (change.phase != .began))
                    #expect(change.sample.location.isFinite)
                    if change.phase == .began || change.phase == .moved {
                        down.insert(change.contact)
                    } else {
                        down.remove(change.contact)
                    }
                }
                _ = try JSONSerialization.jsonObject(with: Data(TouchReport(recordingAt: path).json.utf8))
            } catch let error as RecordingError {
                #expect(error.description.hasPrefix(path))
                #expect(!error.description.contains("\n"))
            }
        }
    }
}

@Test func anInputMethodsEditIsRead() throws {
    var edit = TextEdit(committed: "日", composition: "ho")
    edit.bytesDeletedBefore = 2
    edit.caret = 1
    var frame = InputFrame(time: 1)
    frame.edit = edit
    let reading = try Reading("fingertip 1\nsize 10 10\n1 edit before=2 text=65e5 marked=68+6f caret=1\n")
    #expect(reading.entries == [.input(frame)])
}
