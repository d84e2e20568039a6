import CFingertipProcess
import Glibc
import Synchronization

/// This process as its user sees it: its name, its variables and its terminal.
public enum Program {
    private static let lastWarning = Mutex("")
    private static let singleWarnings = Mutex<Set<String>>([])

    /// The name by which it was started.
    public static var name: String { CommandLine.arguments.first.map(FileSystem.name) ?? "fingertip" }

    /// Whether the caller is the thread that the process began with.
    public static var isOnFirstThread: Bool { gettid() == getpid() }

    /// Unmaps the pages of the program and its libraries that starting has brought in: the loader's tables, and code that
    /// ran once. They stay in the kernel's cache, from where what is still needed comes back.
    package static func releaseStartupPages() {
        // A debugger's breakpoints would go with them.
        let status = String(
            decoding: (try? File("/proc/self/status", for: .read).read(upTo: 4096)) ?? [], as: UTF8.self)
        guard status.split(separator: "\n").contains("TracerPid:\t0") else { return }
        unmap_read_only_pages()
    }

    /// Returns an environment variable, or nil if it is unset or empty.
    public static func variable(_ name: String) -> String? {
        guard let value = getenv(name), value.pointee != 0 else { return nil }
        return String(cString: value)
    }

    /// Writes a line to standard output. Unlike `print`, it tells if that fails.
    public static func output(_ text: String) throws(SystemError) {
        var bytes = ArraySlice("\(text)\n".utf8)
        try writeAll(&bytes, to: STDOUT_FILENO, named: "standard output")
    }

    /// Writes one line to standard error under the program's name, unless it has just said the same.
    public static func warn(_ message: String) {
        lastWarning.withLock { lastWarning in
            guard message != lastWarning else { return }
            lastWarning = message
            writeToStandardError("\(name): \(String(message.map { $0.isNewline ? " " : $0 }))\n")
        }
    }

    /// Warns, unless it has ever said the same.
    public static func warnOnce(_ message: String) {
        if singleWarnings.withLock({ $0.insert(message).inserted }) { warn(message) }
    }

    /// Writes text to standard error as it is.
    public static func writeToStandardError(_ text: String) {
        var bytes = ArraySlice(text.utf8)
        try? writeAll(&bytes, to: STDERR_FILENO, named: "standard error")
    }
}
