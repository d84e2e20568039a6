import FingertipPosix

/// A storyboard, from which its controllers can be made any number of times.
@MainActor @preconcurrency
open class UIStoryboard: NSObject {
    typealias Creator = (NSCoder) -> UIViewController?

    /// References and relationships can lead from one storyboard to another, and back.
    private static let depthLimit = 32
    private static var depth = 0

    private let name: String
    private let bundle: Bundle
    private var initialID: String?
    private var scenes: [InterfaceFile.Scene] = []

    /// Finds a storyboard by the name of its file, with no extension. One that does not exist warns, and is empty.
    public init(name: String, bundle storyboardBundleOrNil: Bundle?) {
        self.name = name
        bundle = storyboardBundleOrNil ?? .main
        guard
            case .storyboard(let initial, let scenes) = InterfaceFile.named(name, kind: .storyboard, in: bundle)?
                .content
        else {
            Program.warnOnce("the app has no \(name).storyboard")
            return
        }
        initialID = initial
        self.scenes = scenes
    }

    /// Makes the controller that the storyboard's arrow points to.
    open func instantiateInitialViewController() -> UIViewController? {
        initialID.flatMap { instantiate(scene: $0, creator: nil) }
    }

    /// Makes that controller with an initializer of your own, which must call `super.init(coder:)`.
    public func instantiateInitialViewController<Controller: UIViewController>(creator: ((NSCoder) -> Controller?)?)
        -> Controller?
    {
        initialID.flatMap { instantiate(scene: $0, creator: creator) } as? Controller
    }

    /// Makes the controller with a Storyboard ID. For one that no scene has it warns, and returns a placeholder.
    open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
        instantiate(identifier: identifier, creator: nil)
    }

    /// Makes that controller as a class of yours, and with an initializer of your own if there is a `creator`.
    public func instantiateViewController<Controller: UIViewController>(
        identifier: String, creator: ((NSCoder) -> Controller?)? = nil
    ) -> Controller {
        guard let controller = instantiate(identifier: identifier, creator: creator) as? Controller else {
            preconditionFailure("The scene '\(identifier)' of \(name).storyboard is not a \(Controller.self)")
        }
        return controller
    }

    package static func exists(named name: String) -> Bool {
        InterfaceFile.named(name, kind: .storyboard, in: .main) != nil
    }

    func instantiate(scene id: String, creator: Creator?) -> UIViewController? {
        guard let scene = scenes.first(where: { $0.id == id }) else { return nil }
        guard Self.depth < Self.depthLimit else {
            Program.warnOnce("\(name).storyboard: its references lead back to themselves")
            return nil
        }
        Self.depth += 1
        defer { Self.depth -= 1 }
        switch scene.source {
        case .reference(let otherName, let identifier):
            let other =
                otherName.map { UIStoryboard(name: $0, bundle: UIStoryboard.home(of: $0, near: bundle)) } ?? self
            return identifier.map { other.instantiate(identifier: $0, creator: creator) }
                ?? other.initialID.flatMap { other.instantiate(scene: $0, creator: creator) }
        case .part(let part):
            let objects = NibReader(fileName: name, bundle: bundle, storyboard: self, creator: creator).read(part)
            let controller = objects.first as? UIViewController
            controller?.origin.keptObjects += objects.dropFirst().map { $0 as AnyObject }
            return controller
        }
    }

    private static func home(of name: String, near bundle: Bundle) -> Bundle {
        InterfaceFile.named(name, kind: .storyboard, in: bundle) == nil ? .main : bundle
    }

    private func instantiate(identifier: String, creator: Creator?) -> UIViewController {
        if let id = scenes.first(where: { $0.identifier == identifier })?.id,
            let controller = instantiate(scene: id, creator: creator)
        {
            return controller
        }
        let placeholder = PlaceholderController()
        placeholder.missingName = "\(name).storyboard has no scene with the identifier '\(identifier)'"
        Program.warnOnce(placeholder.missingName)
        return placeholder
    }
}
