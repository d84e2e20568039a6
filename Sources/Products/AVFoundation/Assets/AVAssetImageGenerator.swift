import FingertipMedia

/// Takes still pictures from a video.
open class AVAssetImageGenerator: NSObject, @unchecked Sendable {
    /// The video.
    public let asset: AVAsset
    /// The pixels that a picture has to fit within; zero for any.
    open var maximumSize = CGSize.zero
    /// A hint that changes nothing here: pictures are always upright.
    open var appliesPreferredTrackTransform = false
    /// Hints that change nothing here: the picture is always that of the very time.
    open var requestedTimeToleranceBefore = CMTime.positiveInfinity,
        requestedTimeToleranceAfter = CMTime.positiveInfinity

    /// Makes a generator.
    public init(asset: AVAsset) { self.asset = asset }

    /// Returns the picture at a time.
    open func copyCGImage(at requestedTime: CMTime, actualTime: UnsafeMutablePointer<CMTime>?) throws -> CGImage {
        let source = try Result { () throws(MediaError) in try MediaSource(asset.location, for: .stepping) }.mapError(
            AVError.init
        ).get()
        source.seek(to: requestedTime.seconds)
        // A copy, since the decoder's memory keeps all of its pool.
        guard let frame = source.restingFrame, let image = frame.bitmap.copy().map(CGImage.init) else {
            throw AVError(
                MediaError(
                    .unreadable,
                    "\(asset.location.lastPathComponent) has no picture at \(requestedTime.seconds) seconds"))
        }
        actualTime?.pointee = CMTime(frame.time)
        let room = CGSize(
            width: maximumSize.width > 0 ? maximumSize.width : CGFloat(image.width),
            height: maximumSize.height > 0 ? maximumSize.height : CGFloat(image.height))
        return UIImage(cgImage: image).preparingThumbnail(of: room)?.cgImage ?? image
    }

    /// The same, away from the main thread.
    open func image(at time: CMTime) async throws -> (image: CGImage, actualTime: CMTime) {
        var actualTime = CMTime.invalid
        return (try copyCGImage(at: time, actualTime: &actualTime), actualTime)
    }
}
