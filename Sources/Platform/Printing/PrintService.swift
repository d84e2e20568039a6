@_exported import Foundation

/// A printer, by the queue that feeds it.
package struct PrintQueue: Equatable, Sendable {
    package var name: String
    package var title: String
    package var location: String?
    package var address: URL
    package var isDefault = false

    package init(name: String, title: String, address: URL) {
        self.name = name
        self.title = title
        self.address = address
    }
}

package struct PrintJob: Sendable {
    package var title = ""
    /// Each a PDF.
    package var documents: [Data] = []
    /// By IPP's names, such as `copies` and `sides`.
    package var options: [String: String] = [:]

    package init() {}
}

package struct PrintFailure: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}

/// Whatever takes print jobs. Its methods may wait for a server.
package protocol PrintService: Sendable {
    func queues() throws(PrintFailure) -> [PrintQueue]
    func submit(_ job: PrintJob, to queue: PrintQueue) throws(PrintFailure)
}
