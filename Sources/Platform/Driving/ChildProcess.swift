import CFingertipProcess
import FingertipPosix
import Glibc

/// A program that we have started, in a process group of its own.
final class ChildProcess {
    private let id: pid_t
    private var status: Int32?

    /// A variable that is nil is left out. `kept` stays open in it.
    init(_ command: [String], variables: [String: String?], keeping kept: Descriptor? = nil, isQuiet: Bool = false)
        throws(SystemError)
    {
        let inherited = sequence(first: environ, next: { $0 + 1 }).prefix { $0.pointee != nil }.compactMap {
            $0.pointee.map { String(cString: $0) }
        }
        let all =
            inherited.filter { variables[String($0.prefix { $0 != "=" })] == nil }
            + variables.compactMap { name, value in value.map { "\(name)=\($0)" } }
        let arguments = command.map { strdup($0) } + [nil]
        let environment = all.map { strdup($0) } + [nil]
        defer { for text in arguments + environment { free(text) } }
        id = start_in_own_group(arguments, environment, kept?.rawValue ?? -1, isQuiet)
        guard id > 0 else { throw SystemError(command[0], failedTo: "start it") }
    }

    /// As a shell gives it, or nil while it runs.
    var exitStatus: Int32? {
        var raw: Int32 = 0
        if status == nil, waitpid(id, &raw, WNOHANG) == id {
            status = raw & 0x7f == 0 ? raw >> 8 & 0xff : 128 + raw & 0x7f
        }
        return status
    }

    /// Asks it to end, and after some seconds makes it.
    @discardableResult
    func end(within patience: Double) -> Int32 {
        let deadline = MonotonicClock.now + patience
        if exitStatus == nil { kill(-id, SIGTERM) }
        while true {
            if let exitStatus { return exitStatus }
            if MonotonicClock.now > deadline { kill(id, SIGKILL) }
            usleep(2000)
        }
    }

    /// From now on, whatever our children leave behind becomes our child.
    static func adoptOrphans() { become_subreaper() }

    static func killOrphans() {
        while case let orphans = children, !orphans.isEmpty {
            for orphan in orphans { kill(orphan, SIGKILL) }
            for orphan in orphans { waitpid(orphan, nil, 0) }
        }
    }

    private static var children: [pid_t] {
        FileSystem.contents(of: "/proc").compactMap { folder in
            guard let id = pid_t(FileSystem.name(of: folder)),
                let status = try? File("\(folder)/stat", for: .read).read(upTo: 512)
            else { return nil }
            // After its name, in brackets, come its state and its parent.
            let fields = String(decoding: status.split(separator: UInt8(ascii: ")")).last ?? [], as: UTF8.self).split(
                separator: " ")
            return fields.dropFirst().first.flatMap { pid_t($0) } == getpid() ? id : nil
        }
    }
}
