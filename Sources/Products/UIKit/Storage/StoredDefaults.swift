import Foundation
import Posix
import Synchronization

/// Defaults that save themselves.
///
/// Foundation's on Linux are saved only by `synchronize()`, and then straight over the old file. These keep their values
/// in Foundation, so that a module without UIKit sees them too, and write the file that it reads, whole or not at all.
final class StoredDefaults: UserDefaults {
    private let file: DefaultsFile

    init?(domain: String) {
        file = .named(domain)
        super.init(suiteName: file.suiteName)
    }

    override func set(_ value: Any?, forKey defaultName: String) {
        // Foundation would keep only the path of a web address.
        super.set((value as? URL).map { $0.isFileURL ? $0.path : $0.absoluteString } ?? value, forKey: defaultName)
        didChange(file)
    }

    override func set(_ url: URL?, forKey defaultName: String) { set(url as Any?, forKey: defaultName) }

    override func url(forKey defaultName: String) -> URL? {
        string(forKey: defaultName).flatMap(URL.init).flatMap { $0.scheme == nil ? nil : $0 }
            ?? super.url(forKey: defaultName)
    }

    override func removeObject(forKey defaultName: String) {
        super.removeObject(forKey: defaultName)
        didChange(file)
    }

    override func persistentDomain(forName domainName: String) -> [String: Any]? {
        DefaultsFile.named(domainName).values
    }

    override func setPersistentDomain(_ domain: [String: Any], forName domainName: String) {
        let file = DefaultsFile.named(domainName)
        let values = UserDefaults(suiteName: file.suiteName)
        for key in file.values.keys where domain[key] == nil { values?.removeObject(forKey: key) }
        for (key, value) in domain { values?.set(value, forKey: key) }
        didChange(file)
    }

    override func removePersistentDomain(forName domainName: String) { setPersistentDomain([:], forName: domainName) }

    @discardableResult
    override func synchronize() -> Bool { file.save() }

    private func didChange(_ file: DefaultsFile) {
        file.setNeedsSaving()
        NotificationCenter.default.post(name: UserDefaults.didChangeNotification, object: self)
    }
}

// These hide Foundation's.
extension UserDefaults {
    private nonisolated(unsafe) static let own: UserDefaults =
        StoredDefaults(domain: AppFolders.appName) ?? UserDefaults()

    /// The app's settings. A change is on the disk within a second.
    public static var standard: UserDefaults { own }

    /// Opens settings under a name, which other apps may share.
    public convenience init?(suiteName: String) {
        guard let defaults = StoredDefaults(domain: suiteName) else { return nil }
        self.init(standingFor: defaults)
    }
}

/// Only a protocol can give a class an initializer that makes a subclass.
private protocol DefaultsMaking {}

extension UserDefaults: DefaultsMaking {}

extension DefaultsMaking {
    fileprivate init?(standingFor defaults: UserDefaults) {
        guard let defaults = defaults as? Self else { return nil }
        self = defaults
    }
}
