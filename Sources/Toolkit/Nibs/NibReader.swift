// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation
import FingertipCollections
import FingertipPosix

/// What the code that is made from a storyboard calls. It is not for your own use.
///
/// One reader reads one part: a xib, a scene's controller, that controller's view, or a prototype cell. It goes in
/// UIKit's order:
/// 1. Each object is made by `init(coder:)`, in which it gets its properties, its subviews and its constraints.
/// 2. Outlets, actions, segues and inspectable values are connected.
/// 3. Each object gets `awakeFromNib()`.
/// 4. The controllers that containers embed are made.
///
/// A reader stays alive for as long as a later part may need its objects, and so holds them weakly once it has read.
@MainActor @preconcurrency
public final class NibReader {
    private struct Entry { weak var object: AnyObject? }

    /// The names of Interface Builder's two placeholders.
    public static let owner = "File's Owner", firstResponder = "First Responder"

    let fileName: String
    let bundle: Bundle
    let storyboard: UIStoryboard?
    /// The scene's controller, or a xib's owner if that is one.
    private(set) weak var controller: UIViewController?

    /// These last for one reading.
    var constraints: [NSLayoutConstraint] = []
    var embeddings: [SegueTemplate] = []
    var variations = SizeVariations()
    private var made: [NSObject] = []

    private let parent: NibReader?
    private var entries: [String: Entry] = [:]
    /// Makes the scene's controller in place of its `init(coder:)`.
    private var creator: ((NSCoder) -> UIViewController?)?

    init(
        fileName: String, bundle: Bundle, storyboard: UIStoryboard? = nil, owner: AnyObject? = nil,
        creator: ((NSCoder) -> UIViewController?)? = nil
    ) {
        self.fileName = fileName
        self.bundle = bundle
        self.storyboard = storyboard
        self.creator = creator
        parent = nil
        controller = owner as? UIViewController
        entries[Self.owner] = Entry(object: owner)
    }

    /// Makes a reader for a later part, which can be connected to the objects of an earlier one.
    init(after parent: NibReader) {
        self.parent = parent
        fileName = parent.fileName
        bundle = parent.bundle
        storyboard = parent.storyboard
        controller = parent.controller
    }

    subscript(id: String) -> AnyObject? { entries[id]?.object ?? parent?[id] }

    func read(_ part: InterfaceFile.Part) -> [NSObject] {
        var top: [NSObject] = []
        UIView.performWithoutAnimation {
            top = part(self)
            exchange(&variations, with: SizeVariations()).start(
                in: top.firstResult { $0 as? UIView } ?? made.lazy.compactMap { $0 as? UIView }.last,
                constraints: constraints)
        }
        constraints = []
        for object in made { Self.awaken(object) }
        for embedding in exchange(&embeddings, with: []) { embedding.trigger(from: controller) }
        made = []
        return top
    }

    // MARK: Objects

    public func make<Object: NSObject>(
        _ id: String, _ base: Object.Type, custom: AnyClass? = nil, with argument: Any? = nil,
        setUp: @escaping @MainActor (Object) -> Void
    ) -> Object {
        let type = custom as? Object.Type ?? base
        if let custom, custom != type { warn("\(custom) is not a \(base), so a plain one stands in") }
        let coder = NibCoder(argument: argument) { [self] object in
            name(id, object)
            if let scene = object as? UIViewController { takeOn(scene) }
            (object as? Object).map(setUp)
        }
        let created = base is UIViewController.Type ? creator.take()?(coder) : nil
        guard let object = (created ?? Self.instantiate(type, coder: coder)) as? Object else {
            warn("init(coder:) of \(type) gave no \(base), so a plain one stands in")
            return make(id, base, with: argument, setUp: setUp)
        }
        name(id, object)
        // An initializer that did not call `super.init(coder:)` has left this undone.
        if let scene = object as? UIViewController { takeOn(scene) }
        made.append(object)
        return object
    }

    public func adopt<Object: NSObject>(_ id: String, _ object: Object?, setUp: (Object) -> Void) {
        guard let object else { return }
        name(id, object)
        setUp(object)
    }

    public func placeholder<Object: NSObject>(
        _ id: String, _ base: Object.Type, for element: String, setUp: @escaping @MainActor (Object) -> Void
    ) -> Object {
        let object = make(
            id, base, custom: base is UIView.Type ? PlaceholderView.self : PlaceholderController.self, setUp: setUp)
        (object as? any Placeholder)?.missingName = element
        return object
    }

    public func name(_ id: String, _ object: AnyObject) {
        entries[id] = Entry(object: object)
        (object as? UIView)?.rare.origin = (fileName, id)
    }

    func warn(_ message: String) { Program.warnOnce("\(fileName): \(message)") }

    private func takeOn(_ scene: UIViewController) {
        scene.origin.storyboard = storyboard
        if storyboard != nil, controller == nil { controller = scene }
    }

    private static func instantiate(_ type: NSObject.Type, coder: NibCoder) -> NSObject? {
        switch type {
        case let type as UIView.Type: return type.init(coder: coder)
        case let type as UIViewController.Type: return type.init(coder: coder)
        case let type as UICollectionViewLayout.Type: return type.init(coder: coder)
        default:
            if let decode = ClassDescription.of(type).decoder(for: type) { return decode(coder) as? NSObject }
            let object = type.instantiate()
            (object as? UIBarItem)?.adoptSystemItem(of: coder)
            coder.decode(object)
            return object
        }
    }

    private static func awaken(_ object: NSObject) {
        if let responder = object as? UIResponder {
            responder.awakeFromNib()
        } else {
            OptionalMethod.tell(object, name: "awakeFromNib()")
        }
    }

    // MARK: Controllers

    public func setNibName(_ name: String, of controller: UIViewController) {
        controller.origin.nibName = name
        controller.origin.nibBundle = bundle
    }

    public func setView(_ view: UIView, of controller: UIViewController) { controller.takeDecodedView(view) }

    public func setViewPart(_ part: @escaping InterfaceFile.Part, of controller: UIViewController) {
        controller.origin.readView = { [self, unowned controller] in
            let reader = NibReader(after: self)
            reader.controller = controller

            _ = reader.read(part)
        }
    }

    /// The first statement of a view's part, since the observers of outlets may ask the controller for its view.
    public func takeView(_ id: String, fillsScreen: Bool) {
        guard let view = self[id] as? UIView else { return }
        if fillsScreen { view.frame = UIScreen.main.bounds }
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.translatesAutoresizingMaskIntoConstraints = true
        controller?.takeDecodedView(view)
    }

    public func controller(_ id: String, madeBy action: String?) -> UIViewController? {
        storyboard?.instantiate(scene: id, creator: action.flatMap(SegueTemplate.creatorForRelationship))
    }

    public func controllers(_ all: [UIViewController?]) -> [UIViewController] { all.compactMap(\.self) }
}
