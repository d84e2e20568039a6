/// Opens a menu on a long press or a right click. The finger can go on to a line of the menu without lifting.
@MainActor
package final class MenuOpener: UIGestureRecognizerDelegate {
    package struct Offer {
        let menu: UIMenu
        /// What it lies next to; by default the finger.
        var rect: CGRect?
        var onChoice: (UIMenuElement) -> Void = { _ in }
        var onOpen = {}
        var onClose = {}

        package init(_ menu: UIMenu) { self.menu = menu }
    }

    let press = UILongPressGestureRecognizer()

    private let click = UITapGestureRecognizer()
    private let makeOffer: (CGPoint) -> Offer?
    private var pending: Offer?
    private weak var overlay: MenuOverlay?
    /// Where the finger was when the menu opened, until it has left there.
    private var restingPlace: CGPoint?

    package init(makeOffer: @escaping (CGPoint) -> Offer?) {
        self.makeOffer = makeOffer
        click.buttonMaskRequired = .secondary
        click.allowedTouchTypes = [UITouch.TouchType.indirectPointer.rawValue]
        for recognizer in [press, click] {
            recognizer.delegate = self
            recognizer.delaysTouchesEnded = false
            recognizer.addTarget(self, action: Selector { (target: Self) in target.follow(_:) })
        }
    }

    package func attach(to view: UIView?) {
        for recognizer in [press, click] {
            if let view {
                view.addGestureRecognizer(recognizer)
            } else {
                recognizer.view?.removeGestureRecognizer(recognizer)
            }
        }
    }

    package func close() { overlay?.close() }

    var isOpen: Bool { overlay?.isClosing == false }

    @discardableResult
    func open(at place: CGPoint) -> Bool {
        guard let view = press.view, let offer = pending.take() ?? makeOffer(place) else { return false }
        close()
        let rect = offer.rect ?? CGRect(center: place, size: CGSize(width: 24, height: 24))
        let opened = MenuOverlay(offer.menu, from: view, rect: rect, onChoice: offer.onChoice)
        overlay = opened
        opened?.onClose = offer.onClose
        if opened != nil { offer.onOpen() }
        return opened != nil
    }

    package func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        pending = makeOffer(recognizer.location(in: recognizer.view))
        return pending != nil
    }

    private func follow(_ recognizer: UIGestureRecognizer) {
        let place = recognizer.location(in: nil)
        guard recognizer === press, recognizer.state != .began else {
            restingPlace = place
            open(at: recognizer.location(in: recognizer.view))
            return
        }
        // A menu that has opened under the finger must not take its lifting for a choice.
        if restingPlace.map({ $0.distance(to: place) > Threshold.longPressMovement }) == true { restingPlace = nil }
        let isPointing = restingPlace == nil && recognizer.state != .cancelled
        overlay?.followFinger(at: isPointing ? place : nil, hasLifted: recognizer.state == .ended)
    }
}
