import Fingertip
import Scenes

/// What the command line asks for.
enum Command {
    case help
    case version
    /// A scene, or for nil the home screen.
    case show(Scene?, AppConfiguration)

    init(_ arguments: Arguments) throws(UsageError) {
        if arguments.options[.help] != nil {
            self = .help
        } else if arguments.options[.version] != nil {
            self = .version
        } else {
            let scene = arguments.words.first.flatMap(Scene.init)
            if let word = arguments.words.first, scene == nil {
                throw UsageError(unknown: "scene", word, among: Scene.allCases.map(\.rawValue))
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
