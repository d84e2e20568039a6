import FingertipPosix
import Synchronization

/// The file of one domain of defaults, which is written soon after a change and when the process exits.
final class DefaultsFile: Sendable {
    /// Long enough to gather a burst of changes into one write, since flash memory wears.
    private static let delay: TimeInterval = 0.25
    /// The name under which Foundation keeps the app's own values, once they have been read without a name.
    private static let ownDomain = "kCFPreferencesCurrentApplication"
    private static let all: AllFiles = {
        atexit { DefaultsFile.saveAll() }
        return AllFiles()
    }()

    private final class AllFiles: Sendable { let byDomain = Mutex<[String: DefaultsFile]>([:]) }

    private let domain: String
    private let isSaveDue = Atomic(false)
    /// What the file holds. The lock also keeps an older state from being written after a newer.
    private let saved = Mutex<Data?>(nil)

    private init(domain: String) {
        self.domain = domain
        _ = UserDefaults(suiteName: suiteName)?.dictionaryRepresentation()
        saved.withLock { $0 = try? encoded() }
    }

    static func named(_ domain: String) -> DefaultsFile {
        all.byDomain.withLock { files in
            let file = files[domain] ?? DefaultsFile(domain: domain)
            files[domain] = file
            return file
        }
    }

    static func exists(for domain: String) -> Bool { FileSystem.exists(path(for: domain)) }

    /// What Foundation calls the domain, which for the app's own is nil.
    var suiteName: String? { domain == AppFolders.appName ? nil : domain }

    /// Without those that are only registered.
    var values: [String: Any] { UserDefaults().persistentDomain(forName: suiteName ?? Self.ownDomain) ?? [:] }

    func setNeedsSaving() {
        guard !isSaveDue.exchange(true, ordering: .relaxed) else { return }
        DispatchQueue.global().asyncAfter(deadline: .now() + Self.delay) { [self] in
            isSaveDue.store(false, ordering: .relaxed)
            save()
        }
    }

    /// Returns whether the file is up to date.
    @discardableResult
    func save() -> Bool {
        saved.withLock { saved in
            do {
                let data = try encoded()
                guard data != saved else { return true }
                FileSystem.makeFolders(above: path)
                try File.writeWhole(Array(data), to: path, isPrivate: true)
                saved = data
                return true
            } catch {
                Program.warn("the settings were not saved: \(error)")
                return false
            }
        }
    }

    private var path: String { Self.path(for: domain) }

    /// Where Foundation looks for it.
    private static func path(for domain: String) -> String {
        let home = Program.variable("CFFIXED_USER_HOME") ?? Program.variable("HOME") ?? NSHomeDirectory()
        let folder = Program.variable("XDG_CONFIG_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil } ?? "\(home)/.config"
        return "\(folder)/\(domain).plist"
    }

    private func encoded() throws -> Data {
        try PropertyListSerialization.data(fromPropertyList: values, format: .xml, options: 0)
    }

    private static func saveAll() { for file in all.byDomain.withLock({ Array($0.values) }) { file.save() } }
}
