import Glibc

/// Another program that does a job for us.
package enum Helper {
    /// In seconds. The app waits for it, and must not do so for ever.
    private static let patience = "20"

    package static func exists(_ name: String) -> Bool {
        (Program.variable("PATH") ?? "/usr/bin").split(separator: ":").contains { access("\($0)/\(name)", X_OK) == 0 }
    }

    /// Runs a command with all of a file as its input, and returns what it prints if it succeeds.
    package static func output(of command: [String], reading input: File) -> [UInt8]? {
        guard let output = try? File.scratch(),
            run(["timeout", patience] + command, input: input.pathInProcess, output: output.pathInProcess)
        else { return nil }
        return try? output.readAll()
    }

    /// Starts a command that lives on without us, and returns whether that worked.
    package static func start(_ command: [String]) -> Bool {
        run(["setsid", "--fork"] + command, input: "/dev/null", output: "/dev/null")
    }

    private static func run(_ command: [String], input: String, output: String) -> Bool {
        var streams = posix_spawn_file_actions_t()
        var settings = posix_spawnattr_t()
        var noSignals = sigset_t()
        let arguments = command.map { strdup($0) } + [nil]
        posix_spawn_file_actions_init(&streams)
        posix_spawnattr_init(&settings)
        defer {
            posix_spawn_file_actions_destroy(&streams)
            posix_spawnattr_destroy(&settings)
            for argument in arguments { free(argument) }
        }
        posix_spawn_file_actions_addopen(&streams, 0, input, O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&streams, 1, output, O_WRONLY, 0)
        posix_spawn_file_actions_addopen(&streams, 2, "/dev/null", O_WRONLY, 0)
        // The event loop blocks the signals that it reads.
        posix_spawnattr_setsigmask(&settings, &noSignals)
        posix_spawnattr_setflags(&settings, Int16(POSIX_SPAWN_SETSIGMASK))
        var child: pid_t = 0
        guard posix_spawnp(&child, command[0], &streams, &settings, arguments, environ) == 0 else { return false }
        var status: Int32 = 1
        while waitpid(child, &status, 0) < 0, errno == EINTR {}
        return status == 0
    }
}

extension File {
    /// Opens it anew, from its start.
    fileprivate var pathInProcess: String { "/proc/self/fd/\(descriptor.rawValue)" }
}
