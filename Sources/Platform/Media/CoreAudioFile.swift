import CFingertipGStreamer
import FingertipPosix

/// Apple's CAF. GStreamer has the codecs that go into one but cannot open it, so we take the packets out for it.
struct CoreAudioFile {
    /// Of a file, and of its sound once it is decoded.
    private static let sizeLimit = 256 << 20
    private static let damaged = MediaError(.unreadable, "it is a CAF file that is damaged")

    private var chunks: [String: ArraySlice<UInt8>] = [:]
    private let codec: String
    private let rate, flags, packetSize, framesPerPacket, channels, bits: Int

    /// Returns a WAV file in memory, or nil for a file that is no CAF.
    static func decodedIfIsOne(at path: String) throws(MediaError) -> File? {
        guard (try? File(path, for: .read).read(upTo: 4)) == Array("caff".utf8) else { return nil }
        guard let file = try? File(path, for: .read), file.status.size <= sizeLimit, let bytes = try? file.readAll(),
            let output = try? File.scratch()
        else {
            throw MediaError(.unreadable, "a CAF file may have up to \(sizeLimit >> 20) MB")
        }
        try CoreAudioFile(bytes).decode(into: output)
        return output
    }

    private init(_ bytes: [UInt8]) throws(MediaError) {
        var rest = bytes.dropFirst(8)
        while rest.count >= 12 {
            let name = String(decoding: rest.prefix(4), as: UTF8.self)
            // A size of -1 means up to the end.
            let size = Int(clamping: rest.dropFirst(4).number(bytes: 8))
            chunks[name] = rest.dropFirst(12).prefix(size)
            rest = rest.dropFirst(12).dropFirst(size)
        }
        guard let header = chunks["desc"], header.count >= 32 else { throw Self.damaged }
        func field(_ index: Int) -> Int { Int(header.dropFirst(12 + 4 * index).number(bytes: 4)) }
        codec = String(decoding: header.dropFirst(8).prefix(4), as: UTF8.self)
        rate = Int(exactly: Double(bitPattern: header.number(bytes: 8)).rounded()) ?? 0
        flags = field(0)
        packetSize = field(1)
        framesPerPacket = field(2)
        channels = field(3)
        bits = field(4)
        guard (1000...768_000).contains(rate), (1...8).contains(channels), (1...65536).contains(framesPerPacket) else {
            throw Self.damaged
        }
    }

    private func decode(into output: File) throws(MediaError) {
        let packets = packets
        let frameCount = packets.reduce(0) { $0 + frames(in: $1) }
        guard frameCount > 0 else { throw Self.damaged }
        guard 2 * channels * frameCount <= Self.sizeLimit else {
            throw MediaError(.unreadable, "a CAF file may have up to \(Self.sizeLimit >> 20) MB of sound")
        }
        let source = Gst.quoted(
            "\(try format()),rate=\(rate),channels=\(channels)\(channels > 2 ? ",channel-mask=(bitmask)0" : "")")
        let pipeline = try Pipeline(
            "appsrc name=packets format=time max-bytes=0 caps=\(source) ! decodebin ! audioconvert ! audio/x-raw,format=S16LE ! wavenc ! filesink location=\(output.path)"
        )
        let end = DispatchSemaphore(value: 0)
        pipeline.listen { _ in end.signal() }
        pipeline.setRunning(true)
        pipeline.with("packets") { source in
            var framesBefore = 0
            for packet in packets {
                let buffer = packet.withUnsafeBytes { Gst.makeBuffer($0.baseAddress, $0.count) }
                buffer.pointee.pts = Gst.nanoseconds(
                    Double(exchange(&framesBefore, with: framesBefore + frames(in: packet))) / Double(rate))
                _ = Gst.push(source, buffer)
            }
            return Gst.endStream(source)
        }
        guard end.wait(timeout: .now() + Pipeline.patience) == .success else { throw Self.damaged }
        if let failure = pipeline.failure { throw failure }
    }

    private func frames(in packet: ArraySlice<UInt8>) -> Int {
        framesPerPacket * (packetSize > 0 ? packet.count / packetSize : 1)
    }

    /// Those of one size go some thousand frames at a time. Any others have their sizes in a table.
    private var packets: [ArraySlice<UInt8>] {
        var rest = chunks["data"]?.dropFirst(4) ?? []
        var table = chunks["pakt"]?.dropFirst(24) ?? []
        var packets: [ArraySlice<UInt8>] = []
        while case let size = packetSize > 0
            ? min(max(1, 4096 / framesPerPacket), rest.count / packetSize) * packetSize : table.takeVariableNumber(),
            size > 0, size <= rest.count
        {
            packets.append(rest.prefix(size))
            rest = rest.dropFirst(size)
        }
        return packets
    }

    /// In the terms of GStreamer's caps.
    private func format() throws(MediaError) -> String {
        let cookie = chunks["kuki"] ?? []
        switch codec {
        case "lpcm" where [8, 16, 24, 32, 64].contains(bits) && packetSize == channels * bits / 8:
            return
                "audio/x-raw,layout=interleaved,format=\(flags & 1 == 0 ? "S" : "F")\(bits)\(bits == 8 ? "" : flags & 2 == 0 ? "BE" : "LE")"
        case "ulaw": return "audio/x-mulaw"
        case "alaw": return "audio/x-alaw"
        case "ima4": return "audio/x-adpcm,layout=quicktime,block_align=\(packetSize)"
        case ".mp3": return "audio/mpeg,mpegversion=1,layer=3"
        case "aac ":
            // The configuration of AAC's usual profile follows from the rate and the channels.
            let rates = [96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000]
            guard let index = rates.firstIndex(of: rate) else { throw Self.damaged }
            return
                "audio/mpeg,mpegversion=4,stream-format=raw,framed=true,codec_data=(buffer)\(String(2 << 11 | index << 7 | channels << 3, radix: 16))"
        case "alac" where cookie.count >= 24:
            // Older files wrap the 24 bytes of the configuration in atoms.
            let configuration = (cookie.count >= 48 ? cookie.dropFirst(24) : cookie).prefix(24).map {
                String(format: "%02x", $0)
            }.joined()
            return "audio/x-alac,codec_data=(buffer)00000024616c616300000000\(configuration)"
        default:
            throw MediaError(
                .unreadable, "it is a CAF file with the codec \(codec.debugDescription), which is not supported")
        }
    }
}

extension ArraySlice<UInt8> {
    fileprivate func number(bytes count: Int) -> UInt64 { prefix(count).reduce(0) { $0 << 8 | UInt64($1) } }

    /// Seven bits to a byte, of which all but the last have the eighth set.
    fileprivate mutating func takeVariableNumber() -> Int {
        let digits = prefix(Swift.min(4, prefix { $0 >= 0x80 }.count + 1))
        self = dropFirst(digits.count)
        return digits.reduce(0) { $0 << 7 | Int($1 & 0x7f) }
    }
}
