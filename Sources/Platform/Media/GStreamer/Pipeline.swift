import CFingertipGStreamer
import Synchronization

/// Owns a graph of GStreamer's elements, and turns its messages into values. Any thread may use it.
final class Pipeline: @unchecked Sendable {
    enum Event: Sendable {
        case ended, segmentEnded
        /// Whether it is waiting for the network.
        case starved(Bool)
        case levels([AudioLevel])
        case failed(MediaError)
    }

    /// What GStreamer's threads hold. They must not hold the pipeline, which waits for them as it goes.
    private final class Listener: Sendable {
        let handler = Mutex<@Sendable (Event) -> Void>({ _ in })
        /// The first, of which any others are echoes.
        let failure = Mutex<MediaError?>(nil)

        func hear(_ event: Event) {
            if case .failed(let error) = event, failure.withLock({ exchange(&$0, with: $0 ?? error) }) != nil { return }
            handler.withLock { $0 }(event)
        }
    }

    /// How long a server may take to give the first frame.
    static let patience: TimeInterval = 30

    let root: Gst.Object
    private let listener = Listener()

    init(_ description: String) throws(MediaError) {
        try Gst.start()
        var error: UnsafeMutablePointer<gst_error>?
        let made = Gst.parseLaunch(description, &error).map(Gst.takeOwnership)
        guard let made, error == nil else {
            made.map(Gst.releaseObject)
            defer { error.map(Gst.freeError) }
            let message = error.map { String(cString: $0.pointee.message) } ?? ""
            guard let element = message.firstMatch(of: /no element "(.*?)"/)?.1 else {
                throw MediaError(.unreadable, message)
            }
            throw MediaError(lacking: String(element), details: String(element))
        }
        root = made
        let bus = Gst.bus(root)
        defer { Gst.releaseObject(bus) }
        Gst.setBusHandler(
            bus,
            { _, message, context in
                if let context, let event = Event(message) {
                    Unmanaged<Listener>.fromOpaque(context).takeUnretainedValue().hear(event)
                }
                // A message that is dropped is ours to free.
                Gst.releaseMiniObject(message)
                return 0
            }, Unmanaged.passRetained(listener).toOpaque(), Gst.release)
    }

    deinit {
        // Closing a sound device or a connection takes longer than a frame.
        DispatchQueue.global().async { [root = Held(root)] in
            _ = Gst.setState(root.value, gst_null)
            Gst.releaseObject(root.value)
        }
    }

    var failure: MediaError? { listener.failure.withLock { $0 } }
    var position: TimeInterval? { time(from: Gst.position) }
    var duration: TimeInterval? { time(from: Gst.duration) }

    /// The handler is called on GStreamer's threads.
    func listen(_ handler: @escaping @Sendable (Event) -> Void) { listener.handler.withLock { $0 = handler } }

    func setRunning(_ isRunning: Bool) { _ = Gst.setState(root, isRunning ? gst_playing : gst_paused) }

    /// Waits until every sink has its first data.
    func awaitPreroll() throws(MediaError) {
        let deadline = Date() + Self.patience
        while failure == nil {
            let outcome = Gst.awaitState(root, nil, nil, Gst.nanoseconds(0.05))
            guard outcome == gst_change_pending || outcome == gst_change_failed else { break }
            guard Date() < deadline else {
                throw MediaError(.unreachable, "nothing has come for \(Int(Self.patience)) seconds")
            }
            // The message with the cause is on its way.
            if outcome == gst_change_failed { Thread.sleep(forTimeInterval: 0.001) }
        }
        if let failure { throw failure }
    }

    /// Lends the element with a name, if there is one.
    @discardableResult
    func with<Result>(_ name: String, _ body: (Gst.Object) -> Result?) -> Result? {
        guard let element = Gst.child(root, name) else { return nil }
        defer { Gst.releaseObject(element) }
        return body(element)
    }

    func set(_ property: String, of name: String, to value: some CustomStringConvertible) {
        with(name) { Gst.setProperty($0, property, value.description) }
    }

    /// A number in the description of what flows into an element.
    func integer(_ field: String, entering name: String) -> Int? {
        with(name) { element in
            guard let pad = Gst.pad(element, "sink") else { return nil }
            defer { Gst.releaseObject(pad) }
            guard let caps = Gst.padCaps(pad) else { return nil }
            defer { Gst.releaseMiniObject(UnsafeRawPointer(caps)) }
            return Gst.integer(field, inCaps: caps)
        }
    }

    private func time(from query: (Gst.Object, Int32, UnsafeMutablePointer<Int64>) -> Int32) -> TimeInterval? {
        var nanoseconds: Int64 = -1
        return query(root, gst_format_time, &nanoseconds) != 0 && nanoseconds >= 0 ? Double(nanoseconds) / 1e9 : nil
    }
}

extension Pipeline.Event {
    fileprivate init?(_ message: Gst.Message) {
        switch message.pointee.type {
        case gst_message_end: self = .ended
        case gst_message_segment_done: self = .segmentEnded
        case gst_message_buffering:
            var percent: Int32 = 0
            Gst.parseBuffering(message, &percent)
            self = .starved(percent < 100)
        case gst_message_error:
            var error: UnsafeMutablePointer<gst_error>?
            Gst.parseError(message, &error, nil)
            guard let error else { return nil }
            defer { Gst.freeError(error) }
            let isOfSource = String(cString: Gst.domainName(error.pointee.domain)).contains("resource")
            self = .failed(MediaError(isOfSource ? .unreachable : .unreadable, String(cString: error.pointee.message)))
        case gst_message_element:
            guard let event = Gst.messageFields(message).flatMap(Self.init(fields:)) else { return nil }
            self = event
        default: return nil
        }
    }

    private init?(fields: Gst.Object) {
        let bytes = Gst.describeFields(fields)
        defer { Gst.free(bytes) }
        let text = String(cString: bytes)
        if text.hasPrefix("level,") {
            func decibels(_ name: String) -> [Float] {
                let list =
                    text.split(separator: " \(name)=").dropFirst().first?.drop { $0 != "<" }.dropFirst().prefix {
                        $0 != ">"
                    } ?? ""
                return list.split(separator: ",").map {
                    max(AudioLevel.silence.peak, Float($0.trimmingCharacters(in: .whitespaces)) ?? -.infinity)
                }
            }
            self = .levels(zip(decibels("rms"), decibels("peak")).map(AudioLevel.init))
        } else if text.hasPrefix("missing-plugin,"),
            ["audio/", "video/", "ogg", "id3", "hls", "urisource", "(string)element"].contains(where: text.contains)
        {
            // Subtitles and other tracks that lack a decoder are no loss.
            self = .failed(
                MediaError(
                    lacking: Gst.textField(fields, "name").map { String(cString: $0) } ?? "decoder for it",
                    details: text))
        } else {
            return nil
        }
    }
}
