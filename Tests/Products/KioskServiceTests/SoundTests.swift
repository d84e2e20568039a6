import FingertipSourceSupport
import FingertipTestSupport
import Testing

@MainActor
struct SoundTests {
    private let scratch: Scratch

    private final class Listener: AVAudioPlayerDelegate {
        var ends: [Bool] = []
        func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) { ends.append(flag) }
    }

    init() throws { scratch = try Scratch() }

    private func caf(codec: String, fields: [Int], chunks: KeyValuePairs<String, Data>) -> Data {
        func big(_ value: some FixedWidthInteger) -> Data { withUnsafeBytes(of: value.bigEndian) { Data($0) } }
        let header = big(44100.0.bitPattern) + Data(codec.utf8) + fields.flatMap { big(UInt32($0)) }
        return ([("desc", header)] + chunks.map { ($0.key, $0.value) }).reduce(Data("caff".utf8) + [0, 1, 0, 0]) {
            $0 + Data($1.0.utf8) + big($1.1.count) + $1.1
        }
    }

    @Test(arguments: [
        "wavenc", "lamemp3enc ! xingmux", "avenc_aac ! mp4mux", "avmux_caf",
    ])
    func eachFormatOpensWhateverItsName(encoder: String) throws {
        let player = try AVAudioPlayer(contentsOf: scratch.sound(encoder, as: "a \"b\" #1.x"))
        #expect(abs(player.duration - 1) < 0.1)
        #expect(player.numberOfChannels == 1)
    }
    @Test func compressedSoundInACoreAudioFileOpens() throws {
        var stream = try Data(contentsOf: scratch.sound("avenc_aac ! aacparse ! audio/mpeg,stream-format=adts"))
        var table = Data(count: 24)
        var packets = Data(count: 4)
        while stream.count > 7, case let head = Array(stream.prefix(7)).map(Int.init) {
            let size = (head[3] & 3) << 11 | head[4] << 3 | head[5] >> 5
            table += [UInt8(0x80 | (size - 7) >> 7), UInt8((size - 7) & 0x7f)]
            packets += stream.prefix(size).dropFirst(7)
            stream = stream.dropFirst(size)
        }
        #expect(
            try abs(
                AVAudioPlayer(
                    data: caf(codec: "aac ", fields: [0, 0, 1024, 1, 0], chunks: ["pakt": table, "data": packets])
                ).duration - 1) < 0.1)
        #expect(
            try abs(
                AVAudioPlayer(
                    data: caf(codec: "ima4", fields: [0, 34, 64, 1, 0], chunks: ["data": Data(count: 4 + 34 * 689)])
                ).duration - 1) < 0.1)
    }

    @Test func losslessSoundInACoreAudioFileOpens() throws {
        let log = try run(
            "gst-launch-1.0", "-v", "audiotestsrc", "num-buffers=1", "samplesperbuffer=4096", "!",
            "audio/x-raw,rate=44100,channels=1", "!", "audioconvert", "!", "avenc_alac", "!", "filesink",
            "location=\(scratch.file)")
        let hex = Array(try #require(log.firstMatch(of: /codec_data=\(buffer\)\w{24}(\w+)/)).1)
        let cookie = Data(
            stride(from: 0, to: hex.count, by: 2).compactMap { UInt8(String(hex[$0...$0 + 1]), radix: 16) })
        let packet = scratch.bytes
        let file = caf(
            codec: "alac", fields: [0, packet.count, 4096, 1, 0],
            chunks: ["kuki": cookie, "data": Data(count: 4) + packet])
        #expect(try AVAudioPlayer(data: file).duration ~= 4096 / 44100)
        #expect(
            try AVAudioPlayer(
                data: caf(codec: "ulaw", fields: [0, 1, 1, 1, 8], chunks: ["data": Data(count: 4 + 4410)])
            ).duration ~= 0.1)
    }

    @Test func whatCannotBePlayedSaysWhy() throws {
        func cause(_ data: Data) -> String {
            thrown(AVError.self) { _ = try AVAudioPlayer(contentsOf: scratch.holding(data, as: "bad.wav")) }?
                .description ?? ""
        }
        #expect(cause(Data()).hasPrefix("bad.wav cannot be played: "))
        #expect(cause(Data(repeating: 7, count: 9000)).hasPrefix("bad.wav cannot be played: "))
        #expect(
            cause(caf(codec: "qdm2", fields: [0, 2, 1, 1, 16], chunks: ["data": Data(count: 40)])).hasSuffix(
                "the codec \"qdm2\", which is not supported"))
        #expect(
            thrown(AVError.self) { _ = try AVAudioPlayer(contentsOf: URL(filePath: "/none.wav")) }?.code
                == .contentIsUnavailable)
    }

    @Test func noDamageToACoreAudioFileTraps() {
        let whole = caf(codec: "lpcm", fields: [2, 2, 1, 1, 16], chunks: ["data": Data(count: 404)])
        var random = SeededRandom(seed: 1)
        for _ in 0..<40 {
            var bytes = whole
            bytes[8 + random.below(56)] = [0, 0x7f, 0xff][random.below(3)]
            #expect((try? AVAudioPlayer(data: bytes).duration) ?? 0 < 1e4)
        }
    }

    @Test func aSoundRunsItsTimeAndIsReadyAgain() throws {
        let screen = TestScreen()
        let player = try AVAudioPlayer(contentsOf: scratch.sound())
        let listener = Listener()
        player.delegate = listener
        player.numberOfLoops = 1
        #expect(player.prepareToPlay())
        #expect(player.play())
        screen.wait(1.25)
        player.pause()
        screen.wait(5)
        #expect(player.currentTime ~= 0.25)
        #expect(listener.ends.isEmpty)
        player.enableRate = true
        player.rate = 2
        player.play()
        screen.wait(0.4)
        #expect(listener.ends == [true])
        #expect(!player.isPlaying)
        #expect(player.currentTime == 0)
    }

    @Test func aSoundFadesAndStartsLate() throws {
        let screen = TestScreen()
        let player = try AVAudioPlayer(contentsOf: scratch.sound())
        player.play(atTime: player.deviceCurrentTime + 2)
        player.setVolume(0.2, fadeDuration: 1)
        screen.wait(0.51)
        #expect(abs(player.volume - 0.6) < 0.02)
        #expect(screen.playedSounds.isEmpty)
        screen.wait(1.6)
        #expect(player.volume == 0.2)
        #expect(screen.playedSounds == ["tone.wav"])
    }

    @Test func systemSoundsPlayFromTheirStartEachTime() throws {
        let screen = TestScreen()
        var id: SystemSoundID = 0
        var ends = 0
        #expect(try AudioServicesCreateSystemSoundID(scratch.sound(), &id) == noErr)
        AudioServicesPlaySystemSound(id)
        screen.wait(0.5)
        AudioServicesPlaySystemSoundWithCompletion(id) { ends += 1 }
        AudioServicesPlaySystemSound(kSystemSoundID_Vibrate)
        screen.wait(0.9)
        #expect(ends == 0)
        #expect(screen.playedSounds == ["tone.wav", "tone.wav"])
        AudioServicesPlaySystemSound(1104)
        screen.wait(0.2)
        #expect(ends == 1)
        #expect(screen.playedSounds.count == 3)
        #expect(AudioServicesDisposeSystemSoundID(id) == noErr)
        #expect(AudioServicesDisposeSystemSoundID(id) != noErr)
    }
}
