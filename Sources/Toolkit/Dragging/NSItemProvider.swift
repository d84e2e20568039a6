/// A class whose objects can be dragged.
public protocol NSItemProviderWriting: AnyObject {
    /// The types that they stand for.
    static var writableTypeIdentifiersForItemProvider: [String] { get }
}

/// A class whose objects can be dropped.
public protocol NSItemProviderReading: AnyObject {}

extension NSString: NSItemProviderWriting, NSItemProviderReading {
    /// Plain text.
    public static var writableTypeIdentifiersForItemProvider: [String] {
        ["public.utf8-plain-text", "public.plain-text", "public.text"]
    }
}

extension NSAttributedString: NSItemProviderWriting, NSItemProviderReading {
    /// Plain text.
    public static var writableTypeIdentifiersForItemProvider: [String] {
        NSString.writableTypeIdentifiersForItemProvider
    }
}

extension NSURL: NSItemProviderWriting, NSItemProviderReading {
    /// An address.
    public static var writableTypeIdentifiersForItemProvider: [String] { ["public.url"] }
}

extension UIImage: NSItemProviderWriting, NSItemProviderReading {
    /// A picture.
    public static var writableTypeIdentifiersForItemProvider: [String] {
        ["public.png", "public.jpeg", "public.image"]
    }
}

extension UIColor: NSItemProviderWriting, NSItemProviderReading {
    /// A colour.
    public static var writableTypeIdentifiersForItemProvider: [String] { ["com.apple.uikit.color"] }
}

/// Who may read what a provider holds. A drag never leaves its app here, so all are alike.
public enum NSItemProviderRepresentationVisibility: Int, Sendable { case all, team, group, ownProcess }

/// Carries objects or data from where a drag begins to where it is dropped.
@MainActor @preconcurrency
open class NSItemProvider: NSObject {
    /// Supplies data by calling its argument.
    public typealias LoadHandler = (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?

    /// A name for a file of it.
    open var suggestedName: String?

    /// The types that it has, in the order in which they were added.
    open private(set) var registeredTypeIdentifiers: [String] = []
    private var objects: [AnyObject] = []
    private var loaders: [String: LoadHandler] = [:]

    /// Makes an empty provider.
    public override init() {}

    /// Makes a provider of an object.
    public convenience init(object: any NSItemProviderWriting) {
        self.init()
        registerObject(object, visibility: .all)
    }

    /// Makes a provider of an object or of data, under a type.
    public convenience init(item: AnyObject?, typeIdentifier: String?) {
        self.init()
        objects = item.map { [$0] } ?? []
        registeredTypeIdentifiers = typeIdentifier.map { [$0] } ?? []
    }

    /// Adds an object.
    open func registerObject(_ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility) {
        objects.append(object)
        registeredTypeIdentifiers += type(of: object).writableTypeIdentifiersForItemProvider
    }

    /// Adds data, which is made when it is asked for.
    open func registerDataRepresentation(
        forTypeIdentifier typeIdentifier: String, visibility: NSItemProviderRepresentationVisibility,
        loadHandler: @escaping LoadHandler
    ) {
        loaders[typeIdentifier] = loadHandler
        registeredTypeIdentifiers.append(typeIdentifier)
    }

    /// Returns whether it has a type.
    open func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
        registeredTypeIdentifiers.contains(typeIdentifier)
    }

    /// Returns whether it can give an object of a class.
    open func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
        object(ofClass: aClass) != nil || textType(for: aClass) != nil
    }

    /// Calls back soon, on the main thread, with an object of a class.
    @discardableResult open func loadObject(
        ofClass aClass: any NSItemProviderReading.Type,
        completionHandler: @escaping ((any NSItemProviderReading)?, (any Error)?) -> Void
    ) -> Progress {
        let found = object(ofClass: aClass)
        if found == nil, let type = textType(for: aClass) {
            return loadDataRepresentation(forTypeIdentifier: type) { data, error in
                completionHandler(data.map { NSString(string: String(decoding: $0, as: UTF8.self)) }, error)
            }
        }
        return deliver { completionHandler(found, found == nil ? CocoaError(.featureUnsupported) : nil) }
    }

    /// Calls back soon, on the main thread, with the data of a type.
    @discardableResult open func loadDataRepresentation(
        forTypeIdentifier typeIdentifier: String, completionHandler: @escaping (Data?, (any Error)?) -> Void
    ) -> Progress {
        guard let loader = loaders[typeIdentifier] else {
            let data =
                hasItemConformingToTypeIdentifier(typeIdentifier) ? objects.compactMap { Self.data(of: $0) }.first : nil
            return deliver { completionHandler(data, data == nil ? CocoaError(.featureUnsupported) : nil) }
        }
        let finish: @MainActor (Data?, (any Error)?) -> Void = { [self] data, error in
            _ = deliver { completionHandler(data, error) }
        }
        let progress = loader { data, error in
            if MainThread.isCurrent {
                MainActor.assumeIsolated { finish(data, error) }
            } else {
                DispatchQueue.main.async { finish(data, error) }
            }
        }
        return progress ?? Progress(totalUnitCount: 0)
    }

    private func object(ofClass wanted: any NSItemProviderReading.Type) -> (any NSItemProviderReading)? {
        objects.first { sequence(first: type(of: $0) as AnyClass, next: _getSuperclass).contains { $0 == wanted } }
            as? any NSItemProviderReading
    }

    private func textType(for wanted: any NSItemProviderReading.Type) -> String? {
        wanted == NSString.self
            ? NSString.writableTypeIdentifiersForItemProvider.first { hasItemConformingToTypeIdentifier($0) } : nil
    }

    private static func data(of object: AnyObject) -> Data? {
        switch object {
        case let data as NSData: Data(referencing: data)
        case let text as NSString: Data(text.description.utf8)
        case let text as NSAttributedString: Data(text.string.utf8)
        case let address as NSURL: Data(address.absoluteString.utf8)
        case let image as UIImage: image.pngData()
        default: nil
        }
    }

    private func deliver(_ answer: @escaping () -> Void) -> Progress {
        let progress = Progress(totalUnitCount: 1)
        DelayedAction(after: 0) {
            progress.completedUnitCount = 1
            answer()
        }
        return progress
    }
}
