extension UIResponder {
    /// Posted around the keyboard's coming, also when it comes at another height.
    public nonisolated static let keyboardWillShowNotification = Notification.Name("UIKeyboardWillShowNotification"),
        keyboardDidShowNotification = Notification.Name("UIKeyboardDidShowNotification")
    /// Posted around the keyboard's going.
    public nonisolated static let keyboardWillHideNotification = Notification.Name("UIKeyboardWillHideNotification"),
        keyboardDidHideNotification = Notification.Name("UIKeyboardDidHideNotification")
    /// Posted just before each of those.
    public nonisolated static let
        keyboardWillChangeFrameNotification = Notification.Name("UIKeyboardWillChangeFrameNotification"),
        keyboardDidChangeFrameNotification = Notification.Name("UIKeyboardDidChangeFrameNotification")
    /// The keys of the keyboard's frame on the screen, before and after.
    public nonisolated static let keyboardFrameBeginUserInfoKey = "UIKeyboardFrameBeginUserInfoKey",
        keyboardFrameEndUserInfoKey = "UIKeyboardFrameEndUserInfoKey"
    /// The keys of how long the keyboard moves, and of the raw value of its curve.
    public nonisolated static let keyboardAnimationDurationUserInfoKey = "UIKeyboardAnimationDurationUserInfoKey",
        keyboardAnimationCurveUserInfoKey = "UIKeyboardAnimationCurveUserInfoKey"
    /// The key of whether the keyboard is this app's, which it always is.
    public nonisolated static let keyboardIsLocalUserInfoKey = "UIKeyboardIsLocalUserInfoKey"
}

extension KeyboardNotice {
    @MainActor func announce() {
        let info: [AnyHashable: Any] = [
            UIResponder.keyboardFrameBeginUserInfoKey: NSValue(cgRect: start),
            UIResponder.keyboardFrameEndUserInfoKey: NSValue(cgRect: end),
            UIResponder.keyboardAnimationDurationUserInfoKey: NSNumber(value: Self.duration),
            UIResponder.keyboardAnimationCurveUserInfoKey: NSNumber(value: UIView.AnimationCurve.easeOut.rawValue),
            UIResponder.keyboardIsLocalUserInfoKey: NSNumber(value: true),
        ]
        let names =
            isOver
            ? [
                UIResponder.keyboardDidChangeFrameNotification,
                isShowing ? UIResponder.keyboardDidShowNotification : UIResponder.keyboardDidHideNotification,
            ]
            : [
                UIResponder.keyboardWillChangeFrameNotification,
                isShowing ? UIResponder.keyboardWillShowNotification : UIResponder.keyboardWillHideNotification,
            ]
        for name in names { NotificationCenter.default.post(name: name, object: nil, userInfo: info) }
    }
}

/// News that the keyboard is about to move, or has moved.
struct KeyboardNotice {
    static let duration: TimeInterval = 0.25

    let isShowing: Bool
    let start: CGRect
    let end: CGRect
    var isOver = false

}
