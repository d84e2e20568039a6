// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

import FingertipMedia

/// How the app shares sound with others. It keeps what it is told, but a panel always mixes, has no silent switch, and is
/// never interrupted. It has no microphone.
open class AVAudioSession: NSObject, @unchecked Sendable {
    public struct Category: Hashable, RawRepresentable, Sendable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
        public static let ambient = Self(rawValue: "AVAudioSessionCategoryAmbient"),
            soloAmbient = Self(rawValue: "AVAudioSessionCategorySoloAmbient"),
            playback = Self(rawValue: "AVAudioSessionCategoryPlayback"),
            record = Self(rawValue: "AVAudioSessionCategoryRecord"),
            playAndRecord = Self(rawValue: "AVAudioSessionCategoryPlayAndRecord")
    }

    public enum Mode: Sendable {
        case `default`, moviePlayback, spokenAudio, voicePrompt, gameChat, voiceChat, videoChat, measurement
    }
    public enum PortOverride: Sendable { case none, speaker }
    public enum Port: Sendable { case builtInSpeaker, headphones, bluetoothA2DP, airPlay }
    public enum RecordPermission: Sendable { case undetermined, denied, granted }
    public enum InterruptionType: UInt, Sendable { case ended, began }
    public enum RouteChangeReason: UInt, Sendable {
        case unknown, newDeviceAvailable, oldDeviceUnavailable, categoryChange, override
    }

    public struct CategoryOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        public static let mixWithOthers = Self(rawValue: 1), duckOthers = Self(rawValue: 2),
            allowBluetooth = Self(rawValue: 4), defaultToSpeaker = Self(rawValue: 8),
            interruptSpokenAudioAndMixWithOthers = Self(rawValue: 17), allowBluetoothA2DP = Self(rawValue: 32),
            allowAirPlay = Self(rawValue: 64)
    }

    public struct SetActiveOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        public static let notifyOthersOnDeactivation = Self(rawValue: 1)
    }

    public struct InterruptionOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        public static let shouldResume = Self(rawValue: 1)
    }

    public static let interruptionNotification = Notification.Name("AVAudioSessionInterruptionNotification")
    public static let routeChangeNotification = Notification.Name("AVAudioSessionRouteChangeNotification")
    private static let shared = AVAudioSession()

    open private(set) var category = Category.soloAmbient
    open private(set) var mode = Mode.default
    open private(set) var categoryOptions: CategoryOptions = []

    open class func sharedInstance() -> AVAudioSession { shared }

    /// It has no outputs on a machine with no sound device.
    open var currentRoute: AVAudioSessionRouteDescription {
        AVAudioSessionRouteDescription(outputs: AudioOutput.exists ? [AVAudioSessionPortDescription()] : [])
    }
    /// 0 with no sound device, and else 1: the system's own volume is not known.
    open var outputVolume: Float { AudioOutput.exists ? 1 : 0 }
    open var isOtherAudioPlaying: Bool { false }
    open var secondaryAudioShouldBeSilencedHint: Bool { false }
    open var isInputAvailable: Bool { false }
    open var recordPermission: RecordPermission { .denied }

    open func setCategory(_ category: Category, mode: Mode = .default, options: CategoryOptions = []) throws {
        self.category = category
        self.mode = mode
        categoryOptions = options
    }

    open func setMode(_ mode: Mode) throws { self.mode = mode }
    open func setActive(_ active: Bool, options: SetActiveOptions = []) throws {}
    open func overrideOutputAudioPort(_ portOverride: PortOverride) throws {}
    open func requestRecordPermission(_ response: @escaping (Bool) -> Void) { response(false) }
}

public struct AVAudioSessionRouteDescription: Sendable {
    public let outputs: [AVAudioSessionPortDescription]
    public let inputs: [AVAudioSessionPortDescription] = []
}

public struct AVAudioSessionPortDescription: Sendable {
    public let portType = AVAudioSession.Port.builtInSpeaker
    public let portName = "Speaker"
}

public let AVAudioSessionInterruptionTypeKey = "AVAudioSessionInterruptionTypeKey"
public let AVAudioSessionInterruptionOptionKey = "AVAudioSessionInterruptionOptionKey"
public let AVAudioSessionRouteChangeReasonKey = "AVAudioSessionRouteChangeReasonKey"

@available(swift, obsoleted: 4.2) public let AVAudioSessionCategoryAmbient = AVAudioSession.Category.ambient
@available(swift, obsoleted: 4.2) public let AVAudioSessionCategoryPlayback = AVAudioSession.Category.playback
