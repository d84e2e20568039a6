/// What an element stands for: a class, and the properties that its attributes and keyed children set.
struct Kind: Sendable {
    let className: String
    /// The element that stands for its superclass.
    var parent: String?
    /// By their names in the file.
    var properties: [String: Property] = [:]
    /// What the file means by leaving an attribute out, where a new object has something else.
    var defaults: [String: String] = [:]
    /// Attributes and children that other code reads, or that change nothing on a panel.
    var otherNames: Set<String> = []

    /// Each with all that it inherits.
    static let all: [String: Kind] = {
        let own = [views, controls, lists, controllers, objects].reduce(into: [String: Kind]()) {
            $0.merge($1) { first, _ in first }
        }
        func whole(_ kind: Kind) -> Kind {
            var kind = kind
            let parent = kind.parent.flatMap { own[$0] }.map(whole) ?? object
            kind.properties.merge(parent.properties) { own, _ in own }
            kind.defaults.merge(parent.defaults) { own, _ in own }
            kind.otherNames.formUnion(parent.otherNames)
            return kind
        }
        return own.mapValues(whole)
    }()

    private static let object = Kind(
        className: "NSObject",
        otherNames: [
            "id", "key", "userLabel", "colorLabel", "customClass", "customModule", "customModuleProvider",
            "sceneMemberID",
            "lockedProperties", "connections", "userDefinedRuntimeAttributes", "userComments", "canvasLocation",
            "variation",
            "simulatedStatusBarMetrics", "simulatedTopBarMetrics", "simulatedBottomBarMetrics",
            "simulatedDestinationMetrics", "simulatedOrientationMetrics", "simulatedAppContext",
            "designableContentMode",
        ])

    func descends(from element: String) -> Bool {
        className == Self.all[element]?.className || parent.flatMap { Self.all[$0] }?.descends(from: element) == true
    }
}

/// How a value in the file becomes a Swift value, and where that goes.
struct Property: Sendable {
    enum Form: Sendable {
        case flag
        case number
        case integer
        /// Shown to the user, and so looked up in the storyboard's strings.
        case text
        case name
        case color
        case font
        case image
        case attributedText
        case textAttributes
        /// A size or insets, in one of these elements.
        case geometry(Set<String>)
        /// Swift's name for each value.
        case cases([String: String])
        /// An option set, of which each attribute is one option.
        case options([String: String])
    }

    let form: Form
    /// The path of the property in Swift, if it is not the name in the file.
    var path: String?

    static let flag = Property(form: .flag)
    static let number = Property(form: .number)
    static let integer = Property(form: .integer)
    static let text = Property(form: .text)
    static let name = Property(form: .name)
    static let color = Property(form: .color)
    static let font = Property(form: .font)
    static let image = Property(form: .image)
    static let attributedText = Property(form: .attributedText)
    static let textAttributes = Property(form: .textAttributes)
    static let size = Property(form: .geometry(["size"]))
    static let insets = Property(form: .geometry(["inset", "edgeInsets"]))
    static let directionalInsets = Property(form: .geometry(["directionalEdgeInsets"]))

    /// `names` has those that Swift spells alike, with spaces between them.
    static func cases(_ names: String, _ renamed: [String: String] = [:]) -> Property {
        Property(form: .cases(table(names, renamed)))
    }

    static func options(_ names: String, _ renamed: [String: String] = [:]) -> Property {
        Property(form: .options(table(names, renamed)))
    }

    func named(_ path: String) -> Property { Property(form: form, path: path) }

    private static func table(_ names: String, _ renamed: [String: String]) -> [String: String] {
        names.split(separator: " ").reduce(into: renamed) { $0[String($1)] = String($1) }
    }
}

extension Property {
    static let textAlignment = cases("left center right justified natural")
    static let lineBreakMode = cases(
        "",
        [
            "wordWrap": "byWordWrapping", "wordWrapping": "byWordWrapping", "characterWrap": "byCharWrapping",
            "charWrapping": "byCharWrapping", "clip": "byClipping", "clipping": "byClipping",
            "headTruncation": "byTruncatingHead", "truncatingHead": "byTruncatingHead",
            "middleTruncation": "byTruncatingMiddle", "truncatingMiddle": "byTruncatingMiddle",
            "tailTruncation": "byTruncatingTail", "truncatingTail": "byTruncatingTail",
        ])
    static let presentationStyle = cases(
        "automatic fullScreen pageSheet formSheet currentContext overFullScreen overCurrentContext custom popover")
    static let transitionStyle = cases("coverVertical flipHorizontal crossDissolve partialCurl")
    static let edges = options("top left bottom right")
    static let barStyle = cases("default black", ["blackOpaque": "black", "blackTranslucent": "black"])
}
