// These hide Foundation's methods, which do not look in the bundles that SwiftPM puts beside a program.
extension Bundle {
    /// Returns where a resource is.
    public func url(forResource name: String?, withExtension ext: String?) -> URL? {
        resourceFolders.lazy.compactMap {
            Bundle(path: $0)?.url(forResource: name, withExtension: ext, subdirectory: nil)
        }.first
    }

    /// Returns the path of a resource.
    public func path(forResource name: String?, ofType ext: String?) -> String? {
        url(forResource: name, withExtension: ext)?.path
    }
}
