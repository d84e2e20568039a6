// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public enum UIPencilPreferredAction: Int, Sendable {
    case ignore, switchEraser, switchPrevious, showColorPalette, showInkAttributes, showContextualPalette,
        runSystemShortcut
}

@MainActor @preconcurrency
public protocol UIPencilInteractionDelegate: AnyObject {
    func pencilInteractionDidTap(_ interaction: UIPencilInteraction)
}

extension UIPencilInteractionDelegate {
    public func pencilInteractionDidTap(_ interaction: UIPencilInteraction) {}
}

/// No pen here tells of a double tap on its barrel, as the first Apple Pencil does not.
@MainActor @preconcurrency
open class UIPencilInteraction: NSObject, UIInteraction {
    open class var preferredTapAction: UIPencilPreferredAction { .ignore }
    open weak var delegate: (any UIPencilInteractionDelegate)?
    open var isEnabled = true
    open private(set) weak var view: UIView?

    public override init() {}

    open func willMove(to view: UIView?) {}
    open func didMove(to view: UIView?) { self.view = view }
}
