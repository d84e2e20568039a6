import FingertipPrinting

/// The way to the printers: the system's, unless a test screen has put its own in their place.
@MainActor
package final class Spooler: EnvironmentPart {
    static var current: Spooler { Environment.current.part(Spooler.self) }

    package var service: any PrintService = Cups()

    package init(in environment: Environment) {}

    var isAvailable: Bool { !(service is Cups) || Cups.isInstalled }

    /// In a window the server is waited for on another thread. A virtual clock waits with it, so a replay is the same each time.
    func ask<Answer: Sendable>(
        _ question: @escaping @Sendable (any PrintService) throws -> Answer,
        then: @escaping @MainActor (Result<Answer, any Error>) -> Void
    ) {
        guard Environment.current.isVirtual else {
            return DispatchQueue.global().async { [service] in
                let answer = Result { try question(service) }
                DispatchQueue.main.async { then(answer) }
            }
        }
        _ = DelayedAction(after: 0) { [service] in then(Result { try question(service) }) }
    }
}
