/// The application, which every event and every control's action passes through.
@MainActor
package protocol EventRouting: UIResponder {
    func sendEvent(_ event: UIEvent)
    func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool
}

extension UIScreen {
    package func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) {
        _ =
            application?.sendAction(action, to: target, from: sender, for: event)
            ?? deliverAction(action, to: target, from: sender, for: event)
    }

    /// With no target, the action goes up the chain from the sender, and then from the first responder.
    package func deliverAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        let starts = [sender as? UIResponder, dispatcher.keyWindow?.keyResponder].lazy.compactMap { $0 }
        guard let receiver = target ?? starts.compactMap({ $0.target(forAction: action, withSender: sender) }).first
        else { return false }
        action.sendOrWarn(to: receiver as AnyObject, from: sender, event: event)
        return true
    }
}
