/// Follows a pointer over a button.
@MainActor
final class ButtonPointer: UIPointerInteractionDelegate {
    private(set) var isInside = false { didSet { button.stateDidChange() } }
    private unowned let button: UIButton
    private lazy var interaction = UIPointerInteraction(delegate: self)

    init(of button: UIButton) { self.button = button }

    func setActive(_ isActive: Bool) {
        if isActive { button.addInteraction(interaction) } else { button.removeInteraction(interaction) }
    }

    func pointerInteraction(_: UIPointerInteraction, styleFor region: UIPointerRegion) -> UIPointerStyle? {
        button.pointerStyleProvider?(button, .automatic(UITargetedPreview(view: button)), .roundedRect(button.frame))
    }

    func pointerInteraction(
        _: UIPointerInteraction, willEnter: UIPointerRegion, animator: any UIPointerInteractionAnimating
    ) { isInside = true }

    func pointerInteraction(
        _: UIPointerInteraction, willExit: UIPointerRegion, animator: any UIPointerInteractionAnimating
    ) { isInside = false }
}
