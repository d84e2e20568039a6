import CFingertipGStreamer
import FingertipRaster

/// A picture of a video, in the memory that GStreamer has decoded it into.
package struct VideoFrame: @unchecked Sendable {
    private final class Mapping {
        let sample: Gst.Object
        let buffer: Gst.Buffer?
        var map = gst_map()

        init(_ sample: Gst.Object) {
            self.sample = sample
            buffer = Gst.sampleBuffer(sample)
            if let buffer { _ = Gst.map(buffer, &map, 1) }
        }

        deinit {
            if let buffer, map.data != nil { Gst.unmap(buffer, &map) }
            Gst.releaseMiniObject(UnsafeRawPointer(sample))
        }
    }

    package let bitmap: Bitmap
    /// When it is to be shown, from the start of the video.
    package let time: TimeInterval

    init?(taking sample: Gst.Object?) {
        guard let sample, case let mapping = Mapping(sample), let caps = Gst.sampleCaps(sample),
            let buffer = mapping.buffer
        else { return nil }
        let bounds = PixelBox(width: Gst.integer("width", inCaps: caps), height: Gst.integer("height", inCaps: caps))
        guard mapping.map.size >= 4 * bounds.area,
            let bitmap = Bitmap(bounds: bounds, isOpaque: true, zeroedMemory: mapping.map.data, owner: mapping)
        else { return nil }
        bitmap.touched = bounds
        self.bitmap = bitmap
        time = Double(Gst.streamTime(Gst.sampleSegment(sample), gst_format_time, buffer.pointee.pts)) / 1e9
    }
}
