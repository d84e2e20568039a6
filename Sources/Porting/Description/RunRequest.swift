/// What `fingertip run` asks of the builder, which is a program of its own so that the scenes load none of its libraries.
public struct RunRequest: Codable, Sendable {
    /// The path of an Xcode project, of a folder with one, or of a Swift package.
    public let project: String
    /// The app to run, if there are several.
    public let target: String?
    /// The folders of packages to use in place of what the project names, by the names of those.
    public let localPackages: [String: String]
    /// Whether to build and start the app again at each change.
    public let watches: Bool

    /// Makes a request.
    public init(project: String, target: String?, localPackages: [String: String], watches: Bool) {
        self.project = project
        self.target = target
        self.localPackages = localPackages
        self.watches = watches
    }
}
