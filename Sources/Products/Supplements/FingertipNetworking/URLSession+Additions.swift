// `fingertip run` builds this for an app that needs it. In the library, it would make every app link libcurl.
import FingertipPosix
import Foundation
import FoundationNetworking

extension URLSessionConfiguration {
    /// False: with no connection, a request fails at once. Setting it warns.
    public var waitsForConnectivity: Bool {
        get { false }
        set {
            if newValue {
                Program.warnOnce("waitsForConnectivity is ignored: with no connection, a request fails at once")
            }
        }
    }

    /// True, as no network counts as expensive.
    public var allowsExpensiveNetworkAccess: Bool {
        get { true }
        set { _ = newValue }
    }

    /// True, as no network counts as constrained.
    public var allowsConstrainedNetworkAccess: Bool {
        get { true }
        set { _ = newValue }
    }
}

extension URLSession {
    /// The body of a response, as it comes.
    public struct AsyncBytes: AsyncSequence, Sendable {
        /// Reads it a byte at a time.
        public struct Iterator: AsyncIteratorProtocol {
            fileprivate var chunks: AsyncThrowingStream<Data, any Error>.Iterator
            fileprivate var bytes = Data().makeIterator()

            /// Returns the next byte, or nil at the end.
            public mutating func next() async throws -> UInt8? {
                while true {
                    if let byte = bytes.next() { return byte }
                    guard let chunk = try await chunks.next() else { return nil }
                    bytes = chunk.makeIterator()
                }
            }
        }

        /// The task that fetches it.
        public let task: URLSessionDataTask
        fileprivate let chunks: AsyncThrowingStream<Data, any Error>

        /// Starts reading.
        public func makeAsyncIterator() -> Iterator { Iterator(chunks: chunks.makeAsyncIterator()) }

        /// Its lines that are not empty, read as UTF-8.
        public var lines: AsyncThrowingStream<String, any Error> {
            nonisolated(unsafe) var bytes = makeAsyncIterator()
            return AsyncThrowingStream {
                var line: [UInt8] = []
                while let byte = try await bytes.next() {
                    if byte != 10, byte != 13 { line.append(byte) } else if !line.isEmpty { break }
                }
                return line.isEmpty ? nil : String(decoding: line, as: UTF8.self)
            }
        }
    }

    /// Returns as soon as the headers have come.
    public func bytes(from url: URL) async throws -> (AsyncBytes, URLResponse) {
        try await bytes(for: URLRequest(url: url))
    }

    /// Returns as soon as the headers have come.
    public func bytes(for request: URLRequest) async throws -> (AsyncBytes, URLResponse) {
        let receiver = Receiver()
        let session = URLSession(configuration: configuration, delegate: receiver, delegateQueue: nil)
        let task = session.dataTask(with: request)
        receiver.chunks.continuation.onTermination = { [weak task] _ in task?.cancel() }
        task.resume()
        session.finishTasksAndInvalidate()
        for try await response in receiver.responses.stream {
            return (AsyncBytes(task: task, chunks: receiver.chunks.stream), response)
        }
        task.cancel()
        throw CancellationError()
    }
}

private final class Receiver: NSObject, URLSessionDataDelegate, Sendable {
    let responses = AsyncThrowingStream<URLResponse, any Error>.makeStream()
    let chunks = AsyncThrowingStream<Data, any Error>.makeStream()

    func urlSession(
        _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
        completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
    ) {
        responses.continuation.yield(response)
        completionHandler(.allow)
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        chunks.continuation.yield(data)
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        responses.continuation.finish(throwing: error)
        chunks.continuation.finish(throwing: error)
    }
}
