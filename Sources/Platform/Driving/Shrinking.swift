import FingertipPosix
import FingertipRecordings
import Glibc

/// Cuts a recording down to the touches that make a Fingertip app fail, by replaying it headless again and again.
public enum Shrinking {
    /// A replay that takes longer than this has hung, which is a failure of its own kind.
    private static let patience = 60.0
    private static let hung: Int32 = -1

    /// Writes the shortest trace with which `command` ends as it does with the whole, and returns a line that tells of it.
    public static func shrink(_ path: String, devicePath: String?, to output: String, for command: [String]) throws
        -> String
    {
        let whole = try TouchScript(reading: Recording(path: path, devicePath: devicePath))
        let status = try status(of: command, replaying: whole)
        guard status != 0 else {
            throw DriveError("\(command[0]) does not fail when it replays \(path), so there is nothing to keep")
        }
        let shortest = try whole.shrunk { try self.status(of: command, replaying: $0) == status }
        guard !shortest.entries.isEmpty else {
            throw DriveError("\(command[0]) fails with no touch at all; run it with FINGERTIP_HEADLESS=1 to see why")
        }
        try shortest.write(to: output)
        let ending = status == hung ? "hang" : "end with status \(status)"
        return "\(output): \(shortest.touchCount) of \(whole.touchCount) touches make it \(ending)"
    }

    private static func status(of command: [String], replaying script: TouchScript) throws -> Int32 {
        let trace = try File.scratch()
        try script.write(to: trace.path)
        // A backtrace would take longer than the replay.
        let variables = ["FINGERTIP_HEADLESS": "1", "FINGERTIP_REPLAY": trace.path, "SWIFT_BACKTRACE": "enable=no"]
        let child = try ChildProcess(command, variables: variables, keeping: trace.descriptor, isQuiet: true)
        let deadline = MonotonicClock.now + patience
        while MonotonicClock.now < deadline {
            if let status = child.exitStatus { return status }
            usleep(2000)
        }
        child.end(within: 0)
        return hung
    }
}
