/// Why something cannot be played, in a line for the user.
package struct MediaError: Error, CustomStringConvertible {
    package enum Kind: Sendable { case unreachable, unreadable, missingCodec }

    /// The packages that have what GStreamer may lack, by a word in its description of that. libav has all other codecs.
    private static let packages: KeyValuePairs = [
        "gstreamer1.0-plugins-base": [
            "playbin", "appsink", "appsrc", "audioconvert", "/ogg", "vorbis", "opus", "theora",
        ],
        "gstreamer1.0-plugins-good": [
            "autoaudiosink", "videoflip", "scaletempo", "audiopanorama", "wavenc", "urisource", "quicktime", "m4a",
            "matroska", "webm", "x-wav", "x-id3", "flac", "vp8", "vp9", "msvideo", "layer=", "hls",
        ],
        "gstreamer1.0-plugins-bad": ["aiff", "mpegts", "x-av1"],
    ]

    package let kind: Kind
    package let description: String

    package init(_ kind: Kind, _ description: String) {
        self.kind = kind
        self.description = description
    }

    /// `details` is GStreamer's name for the element or for the kind of stream.
    init(lacking name: String, details: String) {
        let plain = details.replacing(/[\\ ]/, with: "")
        let package = Self.packages.first { $0.value.contains(where: plain.contains) }?.key ?? "gstreamer1.0-libav"
        self.init(.missingCodec, "GStreamer has no \(name); install \(package)")
    }

    func about(_ url: URL) -> MediaError {
        MediaError(kind, "\(url.lastPathComponent) cannot be played: \(description)")
    }
}
