import FingertipCollections
import FingertipPosix

/// A xib, from which its objects can be made any number of times.
@MainActor @preconcurrency
open class UINib: NSObject {
    /// The keys of options for reading a nib.
    public struct OptionsKey: Hashable, RawRepresentable, Sendable {
        /// The name of the key.
        public let rawValue: String
        /// Makes a key.
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    private let name: String
    private let bundle: Bundle
    private lazy var file = InterfaceFile.named(name, kind: .nib, in: bundle)

    /// Makes a nib from the name of its file, with no extension.
    public init(nibName name: String, bundle bundleOrNil: Bundle?) {
        self.name = name
        bundle = bundleOrNil ?? .main
    }

    /// Makes and connects the objects, and returns those at the top. A nib that does not exist warns, and has none.
    @discardableResult
    open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any] {
        guard case .nib(let part) = file?.content else {
            Program.warnOnce("the app has no \(name).xib")
            return []
        }
        let objects = NibReader(fileName: name, bundle: bundle, owner: ownerOrNil as AnyObject?).read(part)
        // On iOS they last until the run loop turns, so that an owner can take up what it has weak outlets to.
        Environment.current.timeline.atNextFrame { withExtendedLifetime(objects) {} }
        return objects
    }

    var exists: Bool { file != nil }

    /// Returns what makes the view of a list.
    func maker<View: Reusable>(of type: View.Type) -> () -> (any Reusable)? {
        { [self] in
            let view = instantiate(withOwner: nil).firstResult { $0 as? View }
            if view == nil, exists { Program.warnOnce("\(name).xib has no \(type) at its top") }
            return view
        }
    }
}

extension Bundle {
    /// Makes and connects the objects of a xib, and returns those at the top.
    @MainActor @preconcurrency @discardableResult
    public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil) -> [Any]? {
        let nib = UINib(nibName: name, bundle: self)
        let objects = nib.instantiate(withOwner: owner, options: options)
        return nib.exists ? objects : nil
    }
}
