import CFingertipGStreamer
import FingertipPosix

/// What there is to know of a sound or a video before it is played.
package struct MediaInfo: Sendable {
    /// Nil for a live stream.
    package let duration: TimeInterval?
    /// Nil if it has no picture.
    package let videoSize: CGSize?
    /// Both are 0 if it has no sound.
    package let channelCount, sampleRate: Int
}

/// A file or an address, decoded by a `playbin` that stands ready at its first frame.
package final class MediaSource: Sendable {
    package enum Use: Sendable {
        /// Its sound, in real time.
        case sound
        /// Its sound and its pictures, in real time.
        case video
        /// Its pictures as fast as they are taken, and no sound.
        case stepping
    }

    package let info: MediaInfo
    /// Whether its sound reaches a device.
    package let isAudible: Bool
    let pipeline: Pipeline
    let url: URL
    /// What is played in the place of a file that GStreamer cannot read.
    private let standIn: File?

    /// Blocks until it is ready.
    package init(_ url: URL, for use: Use) throws(MediaError) {
        do throws(MediaError) {
            self.url = url
            let isLocal = url.isFileURL
            guard !isLocal || FileStatus(of: url.path)?.isRegular == true else {
                throw MediaError(.unreachable, "there is no such file")
            }
            standIn = isLocal ? try CoreAudioFile.decodedIfIsOne(at: url.path) : nil
            try Gst.start()
            let sink = use == .stepping ? nil : AudioOutput.sink
            isAudible = sink != nil
            pipeline = try Pipeline(Self.description(for: use, sink: sink))
            Gst.setProperty(
                pipeline.root, "uri", (standIn.map { URL(filePath: $0.path) } ?? url).absoluteURL.absoluteString)
            pipeline.setRunning(false)
            try pipeline.awaitPreroll()
            info = MediaInfo(of: pipeline)
            guard info.videoSize != nil || info.channelCount > 0 else {
                throw MediaError(.unreadable, "it has neither sound nor pictures")
            }
        } catch {
            throw error.about(url)
        }
    }

    /// The frame at which it has come to rest after opening or seeking.
    package var restingFrame: VideoFrame? { pipeline.with("frames") { VideoFrame(taking: Gst.pullPreroll($0, 0)) } }

    /// Goes to a time, and blocks until it is ready there. With `isSegment`, the end is announced and can be joined to more.
    package func seek(to time: TimeInterval, end: TimeInterval? = nil, speed: Double = 1, isSegment: Bool = false) {
        if play(from: time, to: end, speed: speed, flags: gst_seek_flush | (isSegment ? gst_seek_segment : 0)) {
            try? pipeline.awaitPreroll()
        }
    }

    /// Has another stretch follow the segment that has ended, with no gap.
    func join(from time: TimeInterval, to end: TimeInterval?, speed: Double, isSegment: Bool) -> Bool {
        play(from: time, to: end, speed: speed, flags: isSegment ? gst_seek_segment : 0)
    }

    /// Blocks until the next is decoded. Returns nil at the end.
    func nextFrame() -> VideoFrame? {
        pipeline.with("frames") {
            VideoFrame(taking: Gst.pullSample($0, Gst.nanoseconds(pipeline.failure == nil ? 5 : 0)))
        }
    }

    /// Has each frame handed over when it is due, on one of GStreamer's threads.
    func onFrame(_ handler: @escaping @Sendable (VideoFrame) -> Void) {
        final class Receiver {
            let handler: (VideoFrame) -> Void
            init(_ handler: @escaping (VideoFrame) -> Void) { self.handler = handler }
        }
        pipeline.with("frames") { sink in
            Gst.connect(
                sink, "new-sample",
                { sink, context in
                    if let context, let frame = VideoFrame(taking: Gst.pullSample(sink, 0)) {
                        Unmanaged<Receiver>.fromOpaque(context).takeUnretainedValue().handler(frame)
                    }
                    return 0
                }, Unmanaged.passRetained(Receiver(handler)).toOpaque(),
                Gst.release, 0)
        }
    }

    private func play(from time: TimeInterval, to end: TimeInterval?, speed: Double, flags: Int32) -> Bool {
        Gst.seek(
            pipeline.root, speed, gst_format_time, flags | gst_seek_accurate, gst_seek_set, Gst.nanoseconds(time),
            gst_seek_set, end.map(Gst.nanoseconds) ?? -1) != 0
    }

    private static func description(for use: Use, sink: String?) -> String {
        let isLive = use != .stepping
        let audio = [
            "audioconvert name=sound", "scaletempo", "audioconvert", "volume name=gain",
            "audiopanorama name=pan method=simple",
            "level name=meter post-messages=false interval=30000000", "audioconvert", "audioresample",
            sink ?? "fakesink sync=\(isLive)",
        ]
        // With `download`, what has come from a server is kept in a file, so it can be repeated though the server cannot seek.
        // The appsink's own format is that of our bitmaps, so a frame is shown from where it was decoded.
        let video = """
            appsink name=frames caps=video/x-raw,format=BGRx,pixel-aspect-ratio=1/1 max-buffers=1 enable-last-sample=false \
            sync=\(isLive) drop=\(isLive) qos=\(isLive) emit-signals=\(isLive) wait-on-eos=\(!isLive)
            """
        return """
            playbin flags=\(use == .sound ? "audio" : "audio+video+download") audio-sink=\(Gst.quoted(audio.joined(separator: " ! "))) \
            video-filter=\(Gst.quoted("videoflip video-direction=auto")) video-sink=\(Gst.quoted(video))
            """
    }
}

extension MediaInfo {
    fileprivate init(of pipeline: Pipeline) {
        duration = pipeline.duration
        videoSize = pipeline.integer("width", entering: "frames").map {
            CGSize(width: $0, height: pipeline.integer("height", entering: "frames") ?? 0)
        }
        channelCount = pipeline.integer("channels", entering: "sound") ?? 0
        sampleRate = pipeline.integer("rate", entering: "sound") ?? 0
    }
}
