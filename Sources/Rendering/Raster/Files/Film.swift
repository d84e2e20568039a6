/// A video as a GIF, with up to 25 frames a second and its long pauses cut short. Times are in seconds.
package final class Film {
    /// In hundredths of a second, as a GIF counts: between frames, the longest pause, and the last frame.
    private static let interval = 4
    private static let longestPause = 300
    private static let ending = 150

    private let writer: GIFWriter
    /// A frame is written once it is known how long it lasts.
    private var held: (picture: Bitmap, tick: Int)?

    package init() throws { writer = try GIFWriter() }

    package var isEmpty: Bool { held == nil }

    /// Returns how long after `time` it has room for another frame.
    package func wait(at time: Double) -> Double {
        held.map { Double($0.tick + Self.interval - Self.tick(at: time)) / 100 } ?? 0
    }

    package func add(_ picture: Bitmap, at time: Double) {
        let tick = Self.tick(at: time)
        if let held { writer.add(held.picture, lasting: max(Self.interval, min(tick - held.tick, Self.longestPause))) }
        held = (picture, tick)
    }

    package func finish(as path: String) throws {
        if let held { writer.add(held.picture, lasting: Self.ending) }
        try writer.finish(as: path)
    }

    private static func tick(at time: Double) -> Int { Int((time * 100).rounded()) }
}
