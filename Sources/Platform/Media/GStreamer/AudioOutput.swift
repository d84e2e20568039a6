import CFingertipGStreamer
import FingertipPosix
import Synchronization

/// Where sound goes.
package enum AudioOutput {
    /// Looking for a device that is not there is slow, but one may be plugged in later.
    private static let retryInterval: TimeInterval = 10
    private static let lastLook = Mutex<(time: TimeInterval, hasDevice: Bool)?>(nil)

    package static var exists: Bool { sink != nil }

    /// The last elements of a pipeline, or nil if there is no device.
    static var sink: String? { Program.variable("FINGERTIP_AUDIO_SINK") ?? (hasDevice ? "autoaudiosink" : nil) }

    private static var hasDevice: Bool {
        lastLook.withLock { look in
            if let look, look.hasDevice || MonotonicClock.now < look.time + retryInterval { return look.hasDevice }
            let found = lookForDevice()
            look = (MonotonicClock.now, found)
            return found
        }
    }

    /// Where `autoaudiosink` can open nothing, it takes a sink that throws the sound away.
    private static func lookForDevice() -> Bool {
        guard (try? Gst.start()) != nil else { return false }
        // OpenAL's sink only tries the same devices again, and fills standard error as it does.
        if let openAL = Gst.findFactory("openalsink") {
            Gst.setRank(openAL, 0)
            Gst.releaseObject(openAL)
        }
        guard let probe = try? Pipeline("appsrc ! autoaudiosink") else { return false }
        return Gst.setState(probe.root, gst_ready) != gst_change_failed
            && probe.with("fake-audio-sink") { _ in true } == nil
    }
}

/// How loud one channel is, in decibels below full scale.
package struct AudioLevel: Sendable {
    package static let silence = AudioLevel(average: -160, peak: -160)

    package let average, peak: Float
}
