import FingertipPosix

extension Bundle {
    /// Where to look for resources. What an iOS app has in its main bundle, SwiftPM puts in a bundle beside the program.
    package var resourceFolders: [String] {
        let own = resourcePath ?? bundlePath
        guard bundlePath == Bundle.main.bundlePath else { return [own] }
        return [own]
            + FileSystem.contents(of: own).filter { $0.hasSuffix(".resources") || $0.hasSuffix(".bundle") }.sorted()
    }
}
