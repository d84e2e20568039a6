import FingertipPosix

extension Stage {
    /// Turns on what `FINGERTIP_DEBUG` names.
    func startDebuggingIfAsked() throws(AppError) {
        let topics = Program.variable("FINGERTIP_DEBUG")?.lowercased().split { $0 == "," || $0.isWhitespace } ?? []
        for topic in topics {
            switch topic {
            case "gestures":
                screen.dispatcher.log = GestureLog(on: timeline) { Program.writeToStandardError($0 + "\n") }
            case "touches":
                screen.dispatcher.touchObserver = TouchOverlay(on: screen).show
            case "frames", "times":
                if topic == "frames" { repaints = RepaintOverlay(over: screen.compositor) }
                frameLog = FrameLog(
                    tellsOfAll: topics.contains("times"), clock: { MonotonicClock.now },
                    write: { Program.writeToStandardError($0 + "\n") })
            case "0":
                break
            default:
                throw AppError(
                    "FINGERTIP_DEBUG has '\(topic)'; write gestures, touches, frames or times, with commas between")
            }
        }
    }
}
