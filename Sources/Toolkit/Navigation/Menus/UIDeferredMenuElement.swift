/// Stands in a menu for elements that are asked for when it opens.
open class UIDeferredMenuElement: UIMenuElement {
    /// Hands over the elements, at once or later.
    public typealias Provider = (@escaping ([UIMenuElement]) -> Void) -> Void

    private let provider: Provider
    private var keepsElements = true
    private var loaded: [UIMenuElement]?

    /// Makes an element whose provider is asked once.
    public init(_ elementProvider: @escaping Provider) {
        provider = elementProvider
        super.init(title: "", image: nil)
    }

    /// Returns an element whose provider is asked each time.
    open class func uncached(_ elementProvider: @escaping Provider) -> UIDeferredMenuElement {
        let element = UIDeferredMenuElement(elementProvider)
        element.keepsElements = false
        return element
    }

    var elements: [UIMenuElement] { loaded ?? [UIAction(title: Words.loading, attributes: .disabled) { _ in }] }

    func load(then didLoad: @escaping () -> Void) {
        guard loaded == nil || !keepsElements else { return }
        loaded = nil
        provider { elements in
            self.loaded = elements
            didLoad()
        }
    }
}
