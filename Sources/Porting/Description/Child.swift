import Foundation

/// A program that has been started.
///
/// Foundation's `Process` needs a loopback network, and waits for ever where there is none, as in a sandbox.
package struct Child: Sendable {
    package let id: pid_t

    /// `streams` has what the program gets in the place of its standard descriptors.
    package init(_ command: [String], streams: [Int32: FileHandle] = [:]) throws(Diagnostic) {
        let path = try Tool.locate(command[0]).path
        let arguments = command.map { strdup($0) } + [nil]
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer {
            posix_spawn_file_actions_destroy(&actions)
            for argument in arguments { free(argument) }
        }
        for (number, handle) in streams { posix_spawn_file_actions_adddup2(&actions, handle.fileDescriptor, number) }
        var id: pid_t = 0
        let status = posix_spawn(&id, path, &actions, nil, arguments, environ)
        guard status == 0 else {
            throw Diagnostic(.error, "\(path) cannot be started: \(String(cString: strerror(status)))")
        }
        self.id = id
    }

    /// Waits for its end, and returns whether it has succeeded.
    package func wait() -> Bool {
        var status: Int32 = -1
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        return status == 0
    }

    /// Asks it to end, and kills it if it takes longer than `patience`.
    package func end(within patience: TimeInterval) {
        kill(id, SIGTERM)
        let deadline = Date.now + patience
        while waitpid(id, nil, WNOHANG) == 0 {
            if Date.now > deadline { kill(id, SIGKILL) }
            Thread.sleep(forTimeInterval: 0.01)
        }
    }
}
