import Fingertip
import FingertipDescription

/// The program that builds and starts somebody's app.
enum Builder {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    /// Turns this process into the builder. The app gets its options as the `FINGERTIP_` variables.
    static func start(_ request: RunRequest, configuration: AppConfiguration) throws -> Never {
        // A mistake here should not have to wait for a build.
        for case let path? in [configuration.replayPath, configuration.devicePath]
        where path != "-" && !FileManager.default.fileExists(atPath: path) {
            throw Failure(description: "\(path): there is no such file")
        }
        let variables: KeyValuePairs = [
            "HEADLESS": configuration.isHeadless ? "1" : nil, "FULLSCREEN": configuration.isFullscreen ? "1" : nil,
            "SIZE": configuration.size.map { "\(Int($0.width))x\(Int($0.height))" },
            "SCALE": configuration.scale.map { "\($0)" },
            "REPLAY": configuration.replayPath,
            "DEVICE": configuration.devicePath, "RECORD": configuration.recordPath,
            "SCREENSHOT": configuration.screenshotPath,
            "VIDEO": configuration.videoPath, "INSPECT": configuration.inspectionPath,
        ]
        for case (let name, let value?) in variables { setenv("FINGERTIP_\(name)", value, 1) }

        let folder = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path
        let places = ["\(folder)/fingertip-builder", "\(folder)/../lib/fingertip/fingertip-builder"]
        let path = places.first(where: FileManager.default.isExecutableFile) ?? places[0]
        let argument = String(decoding: try JSONEncoder().encode(request), as: UTF8.self)
        execv(path, [strdup(path), strdup(argument), nil])
        throw Failure(
            description: "\(path) cannot be started: \(String(cString: strerror(errno))); scripts/build makes it")
    }
}
