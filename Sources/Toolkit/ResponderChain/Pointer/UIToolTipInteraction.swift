// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// As on an iPad, no tool tip is ever shown.

@MainActor @preconcurrency
open class UIToolTipInteraction: NSObject, UIInteraction {
    open private(set) weak var view: UIView?
    open weak var delegate: (any UIToolTipInteractionDelegate)?
    open var isEnabled = true
    open var defaultToolTip: String?

    public override init() {}

    public init(defaultToolTip: String) { self.defaultToolTip = defaultToolTip }

    open func willMove(to view: UIView?) {}

    open func didMove(to view: UIView?) { self.view = view }
}
@MainActor @preconcurrency
public protocol UIToolTipInteractionDelegate: AnyObject {
}
@MainActor @preconcurrency
open class UIToolTipConfiguration: NSObject {
    open private(set) var toolTip: String

    public init(toolTip: String, in sourceRect: CGRect = .null) { self.toolTip = toolTip }
}
