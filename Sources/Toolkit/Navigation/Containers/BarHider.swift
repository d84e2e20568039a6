/// Takes a navigation controller's bars away for a tap, a swipe, the keyboard or a low window.
@MainActor
final class BarHider: NSObject, UIGestureRecognizerDelegate {
    let tap = UITapGestureRecognizer()
    let swipe = UIPanGestureRecognizer()

    private unowned let controller: UINavigationController

    /// Whether the toolbar is to come back with the navigation bar.
    private var hadToolbar = false

    init(of controller: UINavigationController) {
        self.controller = controller
        super.init()
        tap.addTarget(self, action: Selector { (target: BarHider) in target.toggle })
        swipe.addTarget(self, action: Selector { (target: BarHider) in target.follow })
        for recognizer in [tap, swipe] {
            recognizer.delegate = self
            recognizer.cancelsTouchesInView = false
            controller.screens.stage.addGestureRecognizer(recognizer)
        }
        NotificationCenter.default.addObserver(
            self, selector: Selector { (target: BarHider) in target.keyboardWillShow },
            name: UIResponder.keyboardWillShowNotification, object: nil)
    }

    func update() {
        tap.isEnabled =
            controller.hidesBarsOnTap || controller.hidesBarsWhenKeyboardAppears
            || controller.hidesBarsWhenVerticallyCompact
        swipe.isEnabled = controller.hidesBarsOnSwipe
        if controller.hidesBarsWhenVerticallyCompact {
            setHidden(controller.traitCollection.verticalSizeClass == .compact)
        }
    }

    func gestureRecognizer(
        _ recognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool { recognizer === swipe }

    private func toggle() { setHidden(controller.hidesBarsOnTap && !controller.isNavigationBarHidden) }

    private func follow() {
        let drag = swipe.translation(in: nil)
        if abs(drag.y) > max(20, abs(drag.x)) { setHidden(drag.y < 0) }
    }

    private func keyboardWillShow() { if controller.hidesBarsWhenKeyboardAppears { setHidden(true) } }

    private func setHidden(_ isHidden: Bool) {
        guard isHidden != controller.isNavigationBarHidden else { return }
        if isHidden { hadToolbar = !controller.isToolbarHidden }
        controller.setNavigationBarHidden(isHidden, animated: true)
        if hadToolbar { controller.setToolbarHidden(isHidden, animated: true) }
    }
}
