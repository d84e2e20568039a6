import FingertipPosix

// These hide Foundation's methods, which look neither in the bundles that SwiftPM puts beside a program nor in the
// folder of the user's language.
extension Bundle {
    /// Returns where a resource is. One that is missing warns once.
    public func url(forResource name: String?, withExtension ext: String?) -> URL? {
        url(forResource: name, withExtension: ext, subdirectory: nil)
    }

    /// Returns the path of a resource.
    public func path(forResource name: String?, ofType ext: String?) -> String? {
        url(forResource: name, withExtension: ext)?.path
    }

    /// Returns where a resource in a folder of the bundle is.
    public func url(forResource name: String?, withExtension ext: String?, subdirectory: String?) -> URL? {
        let suffix = ext.map { $0.isEmpty || $0.hasPrefix(".") ? $0 : ".\($0)" } ?? ""
        let folders = searchedFolders.map { [$0, subdirectory].compactMap(\.self).joined(separator: "/") }
        let candidates = folders.flatMap { folder in
            name.flatMap { $0.isEmpty ? nil : ["\(folder)/\($0)\(suffix)"] }
                ?? FileSystem.contents(of: folder).filter { !suffix.isEmpty && $0.hasSuffix(suffix) }.sorted()
        }
        guard let path = candidates.first(where: FileSystem.exists) else {
            // Apps ask for these to learn whether they exist.
            if ![".nib", ".lproj", ".storyboardc"].contains(suffix) {
                Program.warnOnce("the app has no resource '\(name ?? "")\(suffix)'")
            }
            return nil
        }
        return URL(filePath: path)
    }

    /// Returns the path of a resource in a folder of the bundle.
    public func path(forResource name: String?, ofType ext: String?, inDirectory subdirectory: String?) -> String? {
        url(forResource: name, withExtension: ext, subdirectory: subdirectory)?.path
    }
}
