/// How a controller is shown when it is presented.
public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
}

/// How a controller that covers the screen comes and goes. A flip and a curl are shown as a dissolve.
public enum UIModalTransitionStyle: Int, Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }

/// What the module for navigation does for the methods of a controller that apps must be able to override.
@MainActor
package protocol ScreenHosting: UIViewController {

    func startPresenting(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?)
    func startDismissing(animated: Bool, completion: (() -> Void)?)
    /// Takes all that it has presented off the screen at once, whatever transitions are under way.
    func abandonPresentations()
    func titleDidChange()
    func editingDidChange()
}
