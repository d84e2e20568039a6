import Fingertip
import Glibc
import Scenes
import TouchRecordings

@main
@MainActor
enum FingertipCommand {
    static func main() {
        // A full disk is then an error with a message, not a sudden death.
        signal(SIGXFSZ, SIG_IGN)
        do {
            try run(Command(Arguments(Array(CommandLine.arguments.dropFirst()))))
        } catch {
            warn((error as? UsageError)?.message ?? "\(error)")
            exit(error is UsageError ? 2 : 1)
        }
    }

    private static func run(_ command: Command) throws {
        switch command {
        case .help:
            print(help)
        case .version:
            print("fingertip \(version)")
        case .inspect(let path, let devicePath, let asJSON):
            let report = try TouchReport(recordingAt: path, devicePath: devicePath)
            print(asJSON ? report.json : report.text)
        case .export(let drawing, let path, let scale):
            try exportDrawing(named: drawing, to: path, scale: scale).map(warn)
        case .show(let scene, let drawing, let letters, let configuration):
            let usesLibrary = !configuration.isHeadless && configuration.replayPath == nil
            let paint = try PaintSession(
                drawing: drawing, usesLibrary: usesLibrary, letters: letters, isLocked: configuration.isLocked)
            for warning in paint.warnings { warn(warning) }
            let delegate = SceneDelegate(scene, paint: paint, isLocked: configuration.isLocked)
            let outcome = Result { try UIApplication.shared.run(delegate, configuration: configuration) }
            try paint.close()
            try outcome.get()
        }
    }

    private static func warn(_ message: String) {
        let line = "fingertip: \(String(message.map { $0.isNewline ? " " : $0 }))\n"
        _ = write(STDERR_FILENO, line, line.utf8.count)
    }
}
