import FingertipCollections

extension UIView {
    func attach(_ recognizer: UIGestureRecognizer) {
        guard recognizer.view !== self else { return }
        recognizer.view?.removeGestureRecognizer(recognizer)
        recognizer.orderInView = (recognizers.last?.orderInView ?? 0) + 1
        recognizers.append(recognizer)
        recognizer.view = self
    }

    func detach(_ recognizer: UIGestureRecognizer) {
        guard recognizer.view === self else { return }
        recognizers.remove(recognizer)
        recognizer.orderInView = nil
        // First, so that an action for the cancellation can still find the view.
        recognizer.abandon(because: "it was removed from its view")
        if recognizer.orderInView == nil { recognizer.view = nil }
    }
}
