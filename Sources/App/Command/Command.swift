import Fingertip
import FingertipDescription
import FingertipScenes

/// What the arguments ask for.
enum Command {
    case help
    case version
    case run(RunRequest, AppConfiguration)
    case inspect(Recording, Reporting)
    case convert(Recording, to: String)
    case compare([String], tolerance: Int, differencePath: String?)
    case drive(Recording, program: [String], size: CGSize?, screenshotPath: String?, videoPath: String?)
    case shrink(Recording, to: String, program: [String])
    case export(drawing: String, to: String, scale: CGFloat)
    case exportAll(to: String, scale: CGFloat)
    case show(Scene?, PaintOptions, Reporting, AppConfiguration)

    struct Recording {
        let path: String
        let devicePath: String?
    }

    struct PaintOptions {
        let drawing: String?
        let letters: String?
        let predicts: Bool
    }

    /// How a touchscreen's report is given.
    struct Reporting {
        let isJSON: Bool
        let pagePath: String?
        let isStrict: Bool
    }

    private static let tools = ["run", "build", "inspect", "convert", "compare", "drive", "shrink", "export"]
    private static let reportOptions: [Option] = [.json, .report, .strict]
    private static let windowOptions: [Option] = [
        .fullscreen, .headless, .lock, .size, .scale, .record, .replay, .screenshot, .video, .inspect, .device,
    ]

    init(_ arguments: Arguments) throws(UsageError) {
        let options = arguments.options
        let reporting = Reporting(
            isJSON: options[.json] != nil, pagePath: options[.report], isStrict: options[.strict] != nil)
        let recording = { Recording(path: $0, devicePath: options[.device]) }
        switch arguments.words.first {
        case _ where options[.help] != nil:
            self = .help
        case _ where options[.version] != nil:
            self = .version
        case "run":
            let allowed = Self.windowOptions.filter { $0 != .lock } + [.target, .package, .watch]
            let paths = try arguments.operands(
                1...1, "a PROJECT: an .xcodeproj, a folder with one, or a Swift package", with: allowed)
            let request = RunRequest(
                project: paths[0], target: options[.target], localPackages: try arguments.localPackages,
                watches: options[.watch] != nil)
            self = .run(request, try Self.configuration(for: nil, options))
        case "build":
            let paths = try arguments.operands(
                1...1, "a PROJECT: an .xcodeproj, a folder with one, or a Swift package",
                with: [.target, .package, .arch, .kiosk, .yes, .output])
            guard let output = options[.output], output.lowercased().hasSuffix(".deb") else {
                throw UsageError("build needs --output, with a FILE that ends in .deb")
            }
            let names = ["arm64": "arm64", "aarch64": "arm64", "amd64": "amd64", "x86_64": "amd64", "x86-64": "amd64"]
            let architecture = options[.arch].flatMap { names[$0.lowercased()] }
            guard options[.arch] == nil || architecture != nil else { throw UsageError("--arch takes arm64 or amd64") }
            var request = RunRequest(
                project: paths[0], target: options[.target], localPackages: try arguments.localPackages, watches: false)
            request.packaging = .init(
                output: output, architecture: architecture, isKiosk: options[.kiosk] != nil,
                isDownloadAllowed: options[.yes] != nil)
            self = .run(request, AppConfiguration())
        case "inspect":
            let paths = try arguments.operands(1...1, "the FILE of a recording", with: Self.reportOptions + [.device])
            self = .inspect(recording(paths[0]), reporting)
        case "convert":
            let paths = try arguments.operands(2...2, "a RECORDING and an OUT.trace", with: [.device])
            self = .convert(recording(paths[0]), to: paths[1])
        case "compare":
            let paths = try arguments.operands(2...2, "two pictures", with: [.tolerance, .diff])
            guard let tolerance = UInt8(options[.tolerance] ?? "0") else {
                throw UsageError("--tolerance takes a whole number from 0 to 255")
            }
            self = .compare(paths, tolerance: Int(tolerance), differencePath: options[.diff])
        case "drive":
            let words = try arguments.operands(
                2...(.max), "a RECORDING, and after -- a COMMAND", with: [.screenshot, .video, .size, .device])
            let values = try Self.checkedValues(options)
            guard options[.video]?.lowercased().hasSuffix(".gif") != false else {
                throw UsageError("a video is a GIF; give --video a name that ends in .gif")
            }
            self = .drive(
                recording(words[0]), program: Array(words[1...]), size: values.size,
                screenshotPath: values.screenshotPath, videoPath: options[.video])
        case "shrink":
            let words = try arguments.operands(
                3...(.max), "a RECORDING, an OUT.trace, and after -- a COMMAND", with: [.device])
            self = .shrink(recording(words[0]), to: words[1], program: Array(words[2...]))
        case "export" where options[.all] != nil:
            let paths = try arguments.operands(1...1, "a FOLDER after --all", with: [.all, .scale])
            self = .exportAll(to: paths[0], scale: try Self.checkedValues(options).headlessScale)
        case "export":
            let need = "a DRAWING, and an OUT that ends in .png or .svg"
            let paths = try arguments.operands(2...2, need, with: [.scale])
            guard [".png", ".svg"].contains(where: paths[1].lowercased().hasSuffix) else {
                throw UsageError("export needs \(need)")
            }
            self = .export(drawing: paths[0], to: paths[1], scale: try Self.checkedValues(options).headlessScale)
        case let word:
            let scene = word.flatMap(Scene.init)
            if let word, scene == nil {
                throw UsageError(unknown: "scene", word, among: Scene.allCases.map(\.rawValue) + Self.tools)
            }
            let canPaint = scene == nil || scene == .paint
            let own: [Option] = canPaint ? [.letters, .predict] : scene == .check ? Self.reportOptions : []
            let drawings = try arguments.operands(0...(canPaint ? 1 : 0), "", with: Self.windowOptions + own)
            let paint = PaintOptions(
                drawing: drawings.first, letters: options[.letters], predicts: options[.predict] != nil)
            self = .show(scene, paint, reporting, try Self.configuration(for: scene, options))
        }
    }

    /// An option overrules a variable.
    private static func configuration(for scene: Scene?, _ options: [Option: String]) throws(UsageError)
        -> AppConfiguration
    {
        var configuration = try checkedValues(options, readingVariables: true)
        configuration.title = scene.map { "Fingertip \($0.title)" } ?? "Fingertip"
        configuration.appID = "fingertip"
        configuration.minimumSize = CGSize(width: 360, height: 320)
        configuration.isLocked = options[.lock] != nil || configuration.isLocked
        configuration.isHeadless = options[.headless] != nil || configuration.isHeadless
        configuration.replayPath = options[.replay] ?? configuration.replayPath
        configuration.recordPath = options[.record] ?? configuration.recordPath
        configuration.devicePath = options[.device] ?? configuration.devicePath
        configuration.videoPath = options[.video] ?? configuration.videoPath
        configuration.inspectionPath = options[.inspect] ?? configuration.inspectionPath
        let fillsScreen = scene == .check && configuration.isLive && configuration.size == nil
        configuration.isFullscreen = options[.fullscreen] != nil || configuration.isFullscreen || fillsScreen
        guard options[.device] == nil || configuration.replayPath != nil else {
            throw UsageError("--device goes with --replay or inspect")
        }
        guard options[.video] == nil || configuration.replayPath != nil else {
            throw UsageError("--video goes with --replay")
        }

        return configuration
    }

    private static func checkedValues(_ options: [Option: String], readingVariables: Bool = false) throws(UsageError)
        -> AppConfiguration
    {
        var configuration = AppConfiguration()
        configuration.userInterfaceStyle = .light
        do {
            if readingVariables { try configuration.readEnvironment() }
            if let size = options[.size] { try configuration.setSize(size) }
            if let scale = options[.scale] { try configuration.setHeadlessScale(scale) }
            if let path = options[.screenshot] { try configuration.setScreenshotPath(path) }
        } catch {
            throw UsageError(error.description)
        }
        return configuration
    }
}

extension AppConfiguration {
    /// Whether a person is at the screen.
    var isLive: Bool { !isHeadless && replayPath == nil }
}

extension Arguments {
    fileprivate var localPackages: [String: String] {
        get throws(UsageError) {
            var folders: [String: String] = [:]
            for value in packages {
                let parts = value.split(separator: "=", maxSplits: 1).map(String.init)
                guard parts.count == 2 else { throw UsageError("--package takes NAME=FOLDER, like SnapKit=../SnapKit") }
                folders[parts[0]] = parts[1]
            }
            return folders
        }
    }

    /// The words after the first. `need` says what is missing if they are too few.
    fileprivate func operands(_ counts: ClosedRange<Int>, _ need: String, with allowed: [Option]) throws(UsageError)
        -> [String]
    {
        let operands = Array(words.dropFirst())
        let subject = words.first ?? "the home screen"
        if operands.count > counts.upperBound {
            throw UsageError("unexpected argument '\(operands[counts.upperBound])'; see fingertip --help")
        }
        if let stray = Option.allCases.first(where: { options[$0] != nil && !allowed.contains($0) }) {
            throw UsageError("\(stray.flag) does not go with \(subject); see fingertip --help")
        }
        guard operands.count >= counts.lowerBound else { throw UsageError("\(subject) needs \(need)") }
        return operands
    }
}
