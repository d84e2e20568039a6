import FingertipPosix
import Synchronization

/// Defaults that save themselves.
///
/// Foundation's on Linux are saved only by `synchronize()`, and then straight over the old file. These keep their values
/// in Foundation, so that a module without UIKit sees them too, and write the file that it reads, whole or not at all.
public final class StoredDefaults: UserDefaults {
    // Foundation's initializer fails for no name.
    package nonisolated(unsafe) static let shared = StoredDefaults(domain: AppFolders.appName)!

    private let file: DefaultsFile

    init?(domain: String) {
        file = .named(domain)
        super.init(suiteName: file.suiteName)
    }

    public override func set(_ value: Any?, forKey defaultName: String) {
        // Foundation would keep only the path of a web address.
        super.set((value as? URL).map { $0.isFileURL ? $0.path : $0.absoluteString } ?? value, forKey: defaultName)
        didChange(file)
    }

    public override func set(_ url: URL?, forKey defaultName: String) { set(url as Any?, forKey: defaultName) }

    public override func url(forKey defaultName: String) -> URL? {
        string(forKey: defaultName).flatMap(URL.init).flatMap { $0.scheme == nil ? nil : $0 }
            ?? super.url(forKey: defaultName)
    }

    public override func removeObject(forKey defaultName: String) {
        super.removeObject(forKey: defaultName)
        didChange(file)
    }

    public override func persistentDomain(forName domainName: String) -> [String: Any]? {
        DefaultsFile.named(domainName).values
    }

    public override func setPersistentDomain(_ domain: [String: Any], forName domainName: String) {
        let file = DefaultsFile.named(domainName)
        let values = UserDefaults(suiteName: file.suiteName)
        for key in file.values.keys where domain[key] == nil { values?.removeObject(forKey: key) }
        for (key, value) in domain { values?.set(value, forKey: key) }
        didChange(file)
    }

    public override func removePersistentDomain(forName domainName: String) {
        setPersistentDomain([:], forName: domainName)
    }

    @discardableResult
    public override func synchronize() -> Bool { file.save() }

    private func didChange(_ file: DefaultsFile) {
        file.setNeedsSaving()
        if file.suiteName == nil { AppLanguage.follow(self) }
        NotificationCenter.default.post(name: UserDefaults.didChangeNotification, object: self)
    }
}

// These take the place of Foundation's. In a file that also imports Foundation, they win by having the narrower types.
extension UserDefaults {

    /// The app's settings. A change is on the disk within a second.
    public static var standard: StoredDefaults { .shared }

    /// Opens settings under a name, which other apps may share.
    public convenience init?(suiteName: String) {
        guard let defaults = StoredDefaults(domain: suiteName) else { return nil }
        self.init(existing: defaults as! Self)
    }
}

extension UserDefaults: FactoryMade {}

extension UserDefaults {
    /// Returns the same as `object(forKey:)`.
    public func value(forKey key: String) -> Any? { object(forKey: key) }
    /// Returns the same as `object(forKey:)`.
    public func value(forKeyPath keyPath: String) -> Any? { object(forKey: keyPath) }
    /// Does the same as `set(_:forKey:)`.
    public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
    /// Does the same as `set(_:forKey:)`.
    public func setValue(_ value: Any?, forKeyPath keyPath: String) { set(value, forKey: keyPath) }
}
