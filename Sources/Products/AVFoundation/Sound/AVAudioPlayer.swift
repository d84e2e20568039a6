import FingertipMedia

/// Hears when a sound has ended. Both methods are optional.
@MainActor @preconcurrency
public protocol AVAudioPlayerDelegate: AnyObject {
    /// The sound has ended by itself. With no sound device, that is not successful.
    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool)
    /// The rest of the sound cannot be played.
    func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension AVAudioPlayerDelegate {
    public func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {
        OptionalMethod.tell(self, player, flag)
    }
    public func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?) {
        OptionalMethod.tell(self, player, error)
    }
}

/// A kind of file. It is only ever a hint, since the content decides.
public struct AVFileType: Hashable, RawRepresentable, Sendable {
    /// The name as text.
    public let rawValue: String

    /// Makes one from its text.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Kinds of sound.
    public static let wav = Self(rawValue: "com.microsoft.waveform-audio"), mp3 = Self(rawValue: "public.mp3"),
        m4a = Self(rawValue: "com.apple.m4a-audio"), caf = Self(rawValue: "com.apple.coreaudio-format"),
        aiff = Self(rawValue: "public.aiff-audio")
    /// Kinds of video.
    public static let mp4 = Self(rawValue: "public.mpeg-4"), mov = Self(rawValue: "com.apple.quicktime-movie")
}

/// Plays one sound, for as long as it is held. Those of several players overlap.
open class AVAudioPlayer: NSObject, @unchecked Sendable {
    /// Hears when the sound has ended.
    open weak var delegate: (any AVAudioPlayerDelegate)?
    /// The file, if it was made from one.
    open private(set) var url: URL?
    /// The bytes, if it was made from those.
    open private(set) var data: Data?
    /// Whether `rate` counts.
    open var enableRate = false { didSet { updateSpeed() } }
    /// From 0.5 to 2. The pitch stays.
    open var rate: Float = 1 { didSet { updateSpeed() } }

    private var sound: Sound?
    private var levels: [AudioLevel] = []
    private var delayedStart: DelayedAction?

    /// Makes a player with no sound, to stand in a property until there is a real one.
    public override init() {}

    /// Opens a WAV, MP3, AAC or CAF file, or any other that GStreamer can read.
    public init(contentsOf url: URL, fileTypeHint: String? = nil) throws {
        self.url = url
        super.init()
        adopt(try waitingForMain { try Sound(url) })
    }

    /// Opens the bytes of such a file.
    public init(data: Data, fileTypeHint: String? = nil) throws {
        self.data = data
        super.init()
        adopt(try waitingForMain { try Sound(data) })
    }

    /// Whether it is playing.
    open var isPlaying: Bool { with { $0.isPlaying } ?? false }
    /// Its length.
    open var duration: TimeInterval { with { $0.playback.source.info.duration } ?? 0 }
    /// How many channels it has.
    open var numberOfChannels: Int { with { $0.playback.source.info.channelCount } ?? 0 }
    /// The clock of `play(atTime:)`.
    open var deviceCurrentTime: TimeInterval { waitingForMain { CACurrentMediaTime() } }

    /// How far it has come.
    open var currentTime: TimeInterval {
        get { with { $0.playback.position } ?? 0 }
        set { with { $0.playback.seek(to: newValue.clamped(to: 0...duration)) { _ in } } }
    }

    /// How often it is repeated; any negative number for ever.
    open var numberOfLoops: Int {
        get { with { $0.repeats == .max ? -1 : $0.repeats } ?? 0 }
        set { with { $0.repeats = newValue < 0 ? .max : newValue } }
    }

    /// From 0 to 1.
    open var volume: Float {
        get { with { $0.playback.mix.volume } ?? 1 }
        set { setVolume(newValue, fadeDuration: 0) }
    }

    /// From -1 at the left to 1.
    open var pan: Float {
        get { with { $0.playback.mix.pan } ?? 0 }
        set { with { $0.playback.mix.pan = newValue } }
    }

    /// Whether its loudness is measured.
    open var isMeteringEnabled: Bool {
        get { with { $0.playback.mix.isMetered } ?? false }
        set { with { $0.playback.mix.isMetered = newValue } }
    }

    /// Returns whether it can be heard. A player is prepared as it is made.
    @discardableResult
    open func prepareToPlay() -> Bool { with { !$0.playback.lacksDevice } ?? false }

    /// Starts, or goes on. With no sound device it returns false, and runs its time in silence.
    @discardableResult
    open func play() -> Bool { with { $0.play() } ?? false }

    /// Starts at a time on the clock of `deviceCurrentTime`.
    @discardableResult
    open func play(atTime time: TimeInterval) -> Bool {
        with { sound in
            delayedStart = DelayedAction(after: time - CACurrentMediaTime()) { [weak sound] in sound?.play() }
        }
        return prepareToPlay()
    }

    /// Stands still where it is.
    open func pause() {
        with { sound in
            delayedStart.take()?.cancel()
            sound.pause()
        }
    }

    /// Does the same, as on iOS.
    open func stop() { pause() }

    /// Changes the volume gradually.
    open func setVolume(_ volume: Float, fadeDuration duration: TimeInterval) {
        with { $0.setVolume(volume, over: duration) }
    }

    /// Takes the loudness of this moment.
    open func updateMeters() { levels = with { $0.isPlaying ? $0.playback.levels : [] } ?? [] }

    /// Returns its mean in decibels, from -160 to 0.
    open func averagePower(forChannel channelNumber: Int) -> Float { level(of: channelNumber).average }

    /// Returns its peak.
    open func peakPower(forChannel channelNumber: Int) -> Float { level(of: channelNumber).peak }

    private func level(of channel: Int) -> AudioLevel { levels.indices.contains(channel) ? levels[channel] : .silence }

    private func updateSpeed() { with { $0.speed = enableRate ? Double(rate).clamped(to: 0.5...2) : 1 } }

    @discardableResult
    private func with<Value>(_ body: @MainActor (Sound) -> Value?) -> Value? { waitingForMain { sound.flatMap(body) } }

    private func adopt(_ sound: Sound) {
        self.sound = sound
        with {
            $0.didEnd = { [weak self] wasHeard, error in
                guard let self else { return }
                if let error { delegate?.audioPlayerDecodeErrorDidOccur(self, error: error) }
                delegate?.audioPlayerDidFinishPlaying(self, successfully: wasHeard)
            }
        }
    }
}
