import Fingertip
import Scenes

/// What the command line asks for.
enum Command {
    case help
    case version
    case inspect(String, devicePath: String?, asJSON: Bool)
    /// A scene, or for nil the home screen.
    case show(Scene?, AppConfiguration)

    init(_ arguments: Arguments) throws(UsageError) {
        if arguments.options[.help] != nil {
            self = .help
        } else if arguments.options[.version] != nil {
            self = .version
        } else if arguments.words.first == "inspect" {
            guard let path = arguments.words.dropFirst().first else {
                throw UsageError("inspect needs the FILE of a recording")
            }
            try Self.refuse(arguments.words.dropFirst(2))
            if let stray = Option.allCases.first(where: { arguments.options[$0] != nil && $0 != .json && $0 != .device }
            ) {
                throw UsageError("\(stray.flag) does not go with inspect")
            }
            self = .inspect(path, devicePath: arguments.options[.device], asJSON: arguments.options[.json] != nil)
        } else {
            let scene = arguments.words.first.flatMap(Scene.init)
            if let word = arguments.words.first, scene == nil {
                throw UsageError(unknown: "scene", word, among: Scene.allCases.map(\.rawValue) + ["inspect"])
            }
            try Self.refuse(arguments.words.dropFirst())
            self = .show(scene, try Self.configuration(for: scene, arguments.options))
        }
    }

    private static func refuse(_ extraWords: ArraySlice<String>) throws(UsageError) {
        if let word = extraWords.first { throw UsageError("unexpected argument '\(word)'; see fingertip --help") }
    }

    private static func configuration(for scene: Scene?, _ options: [Option: String]) throws(UsageError)
        -> AppConfiguration
    {
        var configuration = AppConfiguration()
        configuration.title = scene.map { "Fingertip \($0.title)" } ?? "Fingertip"
        configuration.appID = "fingertip"
        configuration.isFullscreen = options[.fullscreen] != nil
        configuration.isHeadless = options[.headless] != nil
        configuration.replayPath = options[.replay]
        configuration.recordPath = options[.record]
        configuration.screenshotPath = options[.screenshot]
        configuration.devicePath = options[.device]
        guard options[.json] == nil else { throw UsageError("--json goes with inspect") }
        guard options[.device] == nil || options[.replay] != nil else {
            throw UsageError("--device goes with --replay or inspect")
        }
        guard options[.scale] == nil || configuration.isHeadless else {
            throw UsageError("--scale goes with --headless; in a window the compositor sets the scale")
        }
        do {
            if let size = options[.size] { try configuration.setSize(size) }
            if let scale = options[.scale] { try configuration.setHeadlessScale(scale) }
        } catch {
            throw UsageError(error.description)
        }
        return configuration
    }
}
