/// What the rewriter has found in the source of a module and of those beneath it, for the steps that follow.
///
/// The rewriter is compiled with this file too.
package struct Declarations: Codable, Sendable {
    package struct Class: Codable, Sendable {
        /// As Swift names it, and as a storyboard does.
        package var name, archivedName: String
        /// Nil for the module itself.
        package var module: String?
        /// Itself and those above it, up to and with the first that comes from elsewhere.
        package var lineage: [String]
    }

    /// What a storyboard can name in a class, or in its extensions.
    package struct Members: Codable, Sendable {
        package var properties: Set<String> = []
        package var actions: Set<String> = []
    }

    /// An extension with such members that its class cannot describe, so that a method of its own does.
    package struct Extension: Codable, Sendable {
        package var type, method: String
        package var module: String?
    }

    package struct Import: Codable, Sendable {
        package var module, path: String
        package var line: Int
    }

    package var classes: [Class] = []
    /// By the name of the class.
    package var members: [String: Members] = [:]
    package var extensions: [Extension] = []
    /// Those of the module itself that the library does not supply.
    package var imports: [Import] = []

    package init() {}
}
