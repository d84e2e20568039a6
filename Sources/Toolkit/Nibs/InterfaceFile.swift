/// A storyboard or a xib that has been turned into Swift. It is not for your own use.
@MainActor @preconcurrency
public struct InterfaceFile {
    /// Makes and connects the objects that are read together, and returns those at the top.
    public typealias Part = @MainActor (NibReader) -> [NSObject]

    /// What a file holds.
    public enum Content {
        case nib(Part)
        case storyboard(initial: String?, scenes: [Scene])
    }

    /// A controller of a storyboard, or a reference to one in another.
    public struct Scene {
        enum Source {
            case part(Part)
            case reference(storyboard: String?, identifier: String?)
        }

        let id: String
        let identifier: String?
        let source: Source

        /// Makes a scene whose part has the controller first.
        public init(_ id: String, identifier: String?, part: @escaping Part) {
            self.id = id
            self.identifier = identifier
            source = .part(part)
        }

        /// Makes a reference. Nil stands for this storyboard, and for the initial controller.
        public init(_ id: String, identifier: String?, storyboard: String?, referencing other: String?) {
            self.id = id
            self.identifier = identifier
            source = .reference(storyboard: storyboard, identifier: other)
        }
    }

    enum Kind: String {
        case nib
        case storyboard = "storyboardc"
    }

    private static var catalogs: [String: [InterfaceFile]] = [:]

    let name: String
    let content: Content
    private let language: String?
    private let idiom: UIUserInterfaceIdiom?

    /// Makes a file, which may be for one language or for one kind of device.
    public init(_ name: String, language: String?, idiom: UIUserInterfaceIdiom?, content: Content) {
        self.name = name
        self.language = language
        self.idiom = idiom
        self.content = content
    }

    /// The bundle has a file of that name and kind, which names the class that lists the module's storyboards.
    static func named(_ name: String, kind: Kind, in bundle: Bundle) -> InterfaceFile? {
        let markers = bundle.resourceFolders.lazy.map { "\($0)/\(name).\(kind.rawValue)" }
        guard let className = markers.compactMap({ try? String(contentsOfFile: $0, encoding: .utf8) }).first else {
            return nil
        }
        if catalogs[className] == nil {
            catalogs[className] = (NSClassFromString(className) as? any InterfaceCatalog.Type)?.makeFiles()
        }
        let languages = bundle.languages(for: UserLanguage.preferred)
        func rank(_ file: InterfaceFile) -> (Int, Int) {
            let language = languages.firstIndex(of: file.language.map(Bundle.plainLanguage) ?? "base") ?? .max
            return (file.idiom == UIScreen.main.idiom ? 0 : file.idiom == nil ? 1 : 2, language)
        }
        return catalogs[className]?.filter { $0.name == name && $0.kind == kind }.min { rank($0) < rank($1) }
    }

    private var kind: Kind { if case .nib = content { .nib } else { .storyboard } }
}

/// Lists the storyboards and xibs of a module. It is not for your own use.
@MainActor @preconcurrency
public protocol InterfaceCatalog: AnyObject {
    /// Returns the files. It is called once.
    static func makeFiles() -> [InterfaceFile]
}
