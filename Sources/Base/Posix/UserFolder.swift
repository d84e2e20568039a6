/// A folder of the user's, as xdg-user-dirs names it.
public enum UserFolder {
    /// Where pictures and downloads go.
    case pictures, downloads
    /// Nil if the user has no home. The folder need not exist.
    public var path: String? {
        let variable = self == .pictures ? "XDG_PICTURES_DIR" : "XDG_DOWNLOAD_DIR"
        if let folder = Self.absolutePath(in: variable) { return folder }
        guard let home = Self.absolutePath(in: "HOME") else { return nil }
        let configFolder = Self.absolutePath(in: "XDG_CONFIG_HOME") ?? home + "/.config"
        let settings = try? File(configFolder + "/user-dirs.dirs", for: .read).readAll()
        let line = String(decoding: settings ?? [], as: UTF8.self).split(separator: "\n").last {
            $0.hasPrefix(variable + "=\"")
        }
        guard let value = line?.split(separator: "\"").dropFirst().first else {
            return home + (self == .pictures ? "/Pictures" : "/Downloads")
        }
        return value.hasPrefix("$HOME") ? home + value.dropFirst("$HOME".count) : String(value)
    }

    /// Returns the value of an environment variable, if that is an absolute path.
    public static func absolutePath(in variable: String) -> String? {
        Program.variable(variable).flatMap { $0.hasPrefix("/") ? $0 : nil }
    }
}
