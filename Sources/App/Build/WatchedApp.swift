import FingertipDescription
import Foundation
import Synchronization

/// The app that `--watch` has started. It ends when the builder does.
final class WatchedApp: Sendable {
    private static let patience: TimeInterval = 2

    private let child = Mutex<Child?>(nil)
    private let signals = Mutex<[any DispatchSourceSignal]>([])

    init() {
        for number in [SIGINT, SIGTERM, SIGHUP] {
            // Unlike ignoring it, a handler is not passed on to the programs that are started.
            signal(number) { _ in }
            signals.withLock { sources in
                let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
                source.setEventHandler { [self] in
                    stop()
                    exit(0)
                }
                source.resume()
                sources.append(source)
            }
        }
    }

    func restart(_ program: URL) throws {
        stop()
        try child.withLock { $0 = try Child([program.path]) }
    }

    /// It gets the time to save what it has to.
    private func stop() { child.withLock { $0.take()?.end(within: Self.patience) } }
}
