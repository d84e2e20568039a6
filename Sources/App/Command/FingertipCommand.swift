import Fingertip
import FingertipDriving
import FingertipPaintDocument
import FingertipPosix
import FingertipRecordings
import FingertipScenes
import FingertipSnapshots
import Glibc

@main
@MainActor
enum FingertipCommand {
    static func main() {
        // A full disk is then an error with a message, not a sudden death.
        signal(SIGXFSZ, SIG_IGN)
        do {
            let status = try run(Command(Arguments(Array(CommandLine.arguments.dropFirst()))))
            if status != 0 { exit(status) }
        } catch {
            Program.warn((error as? UsageError)?.message ?? "\(error)")
            exit(error is UsageError ? 2 : 1)
        }
    }

    /// Returns the exit status.
    private static func run(_ command: Command) throws -> Int32 {
        switch command {
        case .help:
            try Program.output(help)
        case .version:
            try Program.output("fingertip \(version)")
        case .run(let request, let configuration):
            try Builder.start(request, configuration: configuration)
        case .inspect(let recording, let reporting):
            try refuse(output: reporting.pagePath, ifAmong: [recording.path, recording.devicePath])
            return try give(TouchReport(recordingAt: recording.path, devicePath: recording.devicePath), reporting)
        case .convert(let recording, let path):
            try refuse(output: path, ifAmong: [recording.path, recording.devicePath])
            try TraceConversion.convert(recording.path, devicePath: recording.devicePath, to: path).forEach(
                Program.warn)
        case .compare(let paths, let tolerance, let differencePath):
            try refuse(output: differencePath, ifAmong: paths)
            let images = try paths.map(PictureDifference.image)
            let difference = PictureDifference(between: images[0], and: images[1], tolerance: tolerance)
            if let differencePath, let bytes = difference.picture?.pngBytes() {
                try File.writeWhole(bytes, to: differencePath)
            }
            try Program.output(difference.description)
            return difference.count == 0 ? 0 : 1
        case .drive(let recording, let program, let size, let screenshotPath, let videoPath):
            for output in [screenshotPath, videoPath] {
                try refuse(output: output, ifAmong: [recording.path, recording.devicePath])
            }
            return try Drive(recording: recording.path, devicePath: recording.devicePath, size: size).run(
                program, screenshotPath: screenshotPath, videoPath: videoPath)
        case .shrink(let recording, let path, let program):
            try refuse(output: path, ifAmong: [recording.path, recording.devicePath])
            try Program.output(
                Shrinking.shrink(recording.path, devicePath: recording.devicePath, to: path, for: program))
        case .export(let drawing, let path, let scale):
            try exportDrawing(named: drawing, to: path, scale: scale).map(Program.warn)
        case .exportAll(let folder, let scale):
            let paths = DrawingLibrary.user?.paths ?? []
            guard !paths.isEmpty else { throw PaintError("there are no drawings to export") }
            let problems = exportDrawings(paths, to: folder, scale: scale)
            problems.forEach(Program.warn)
            return problems.isEmpty ? 0 : 1
        case .show(let scene, let paint, let reporting, let configuration):
            return try show(scene, paint, reporting, configuration: configuration)
        }
        return 0
    }

    private static func show(
        _ scene: Scene?, _ options: Command.PaintOptions, _ reporting: Command.Reporting,
        configuration: AppConfiguration
    ) throws -> Int32 {
        let outputs = [configuration.recordPath, configuration.screenshotPath, configuration.videoPath]
        if let drawing = options.drawing.map(DrawingLibrary.path(forName:)) {
            for case let output? in outputs where FileSystem.isSameFile(output, drawing) {
                throw PaintError("\(output) is a drawing; write to another file")
            }
        }
        try refuse(output: reporting.pagePath, ifAmong: outputs + [configuration.replayPath, configuration.devicePath])
        let paint = try PaintSession(
            drawing: options.drawing, usesLibrary: configuration.isLive, letters: options.letters,
            isLocked: configuration.isLocked)
        paint.predicts = options.predicts
        paint.savesPictures = !configuration.isHeadless
        let delegate = SceneDelegate(scene, paint: paint, configuration: configuration)
        let outcome = Result { try UIApplication.shared.run(delegate, configuration: configuration) }
        let status = Result { try delegate.report.map { try give($0, reporting) } }
        try paint.close()
        try outcome.get()
        return try status.get() ?? 0
    }

    private static func give(_ report: TouchReport, _ reporting: Command.Reporting) throws -> Int32 {
        try Program.output(reporting.isJSON ? report.json : report.text)
        if let path = reporting.pagePath { try File.writeWhole(Array(report.html.utf8), to: path) }
        return reporting.isStrict && report.isFaulty ? 1 : 0
    }

    private static func refuse(output: String?, ifAmong others: [String?]) throws {
        guard let output else { return }
        if File.hasHeader(startingWith: "fingertip-drawing", at: output) {
            throw PaintError("\(output) is a drawing; write to another file")
        }
        for case let other? in others where FileSystem.isSameFile(output, other) {
            throw PaintError("\(output) is named for two purposes; write to another file")
        }
    }
}
