/// What `fingertip run` asks of the builder, which is a program of its own so that the scenes load none of its libraries.
public struct RunRequest: Codable, Sendable {
    /// What kind of Debian package to make.
    public struct Packaging: Codable, Sendable {
        /// The path of the file.
        public let output: String
        /// Debian's name for the panel's processor, or nil for this machine's.
        public let architecture: String?
        /// Whether installing it makes the panel boot into the app.
        public let isKiosk: Bool
        /// Whether what is needed may be downloaded with no question asked.
        public let isDownloadAllowed: Bool

        /// Describes a package.
        public init(output: String, architecture: String?, isKiosk: Bool, isDownloadAllowed: Bool) {
            self.output = output
            self.architecture = architecture
            self.isKiosk = isKiosk
            self.isDownloadAllowed = isDownloadAllowed
        }
    }

    /// The path of an Xcode project, of a folder with one, or of a Swift package.
    public let project: String
    /// The app to run, if there are several.
    public let target: String?
    /// The folders of packages to use in place of what the project names, by the names of those.
    public let localPackages: [String: String]
    /// Whether to build and start the app again at each change.
    public let watches: Bool

    /// Set for `fingertip build`, which makes a package and starts nothing.
    public var packaging: Packaging?

    /// Makes a request.
    public init(project: String, target: String?, localPackages: [String: String], watches: Bool) {
        self.project = project
        self.target = target
        self.localPackages = localPackages
        self.watches = watches
    }
}
