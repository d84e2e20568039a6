/// One drag, from the long press until its picture has gone.
///
/// The innermost view under the finger whose drop interaction can handle it is the target. That is asked at each
/// movement what a drop would do, and its last answer decides when the finger lifts.
@MainActor
final class DragSession: UIDragSession, UIDropSession, ScreenTransient {
    private(set) var items: [UIDragItem] = []
    private(set) var allowsMoveOperation = true
    var localContext: Any?
    private let source: UIDragInteraction
    private let window: UIWindow
    private var place: CGPoint
    private var preview = UIView()
    private var home = CGPoint.zero
    private var target: UIDropInteraction?
    private var visited: [UIDropInteraction] = []
    private var operation = UIDropOperation.cancel
    private var isOver = false

    /// Fails if the source has nothing to drag.
    init?(from source: UIDragInteraction, in window: UIWindow, at place: CGPoint) {
        self.source = source
        self.window = window
        self.place = place
        items = source.delegate?.dragInteraction(source, itemsForBeginning: self) ?? []
        if items.isEmpty { return nil }
    }

    var isRestrictedToDraggingApplication: Bool { true }
    var localDragSession: (any UIDragSession)? { self }

    func location(in view: UIView) -> CGPoint { view.convert(place, from: window) }

    func hasItemsConforming(toTypeIdentifiers types: [String]) -> Bool {
        items.contains { item in types.contains { item.itemProvider.hasItemConformingToTypeIdentifier($0) } }
    }

    func canLoadObjects(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
        items.contains { $0.itemProvider.canLoadObject(ofClass: aClass) }
    }

    func loadObjects(
        ofClass aClass: any NSItemProviderReading.Type, completion: @escaping ([any NSItemProviderReading]) -> Void
    ) -> Progress {
        let providers = items.map(\.itemProvider).filter { $0.canLoadObject(ofClass: aClass) }
        let progress = Progress(totalUnitCount: Int64(providers.count))
        var loaded = [(any NSItemProviderReading)?](repeating: nil, count: providers.count)
        if providers.isEmpty { DelayedAction(after: 0) { completion([]) } }
        for (index, provider) in providers.enumerated() {
            provider.loadObject(ofClass: aClass) { object, _ in
                loaded[index] = object
                progress.completedUnitCount += 1
                if progress.completedUnitCount == progress.totalUnitCount { completion(loaded.compactMap(\.self)) }
            }
        }
        return progress
    }

    func begin() {
        allowsMoveOperation = source.delegate?.dragInteraction(source, sessionAllowsMoveOperation: self) ?? true
        lift()
        source.view?.screenLife.own(self)
        source.delegate?.dragInteraction(source, sessionWillBegin: self)
        move(to: place)
    }

    func move(to new: CGPoint) {
        guard !isOver else { return }
        preview.center += new - place
        place = new
        source.delegate?.dragInteraction(source, sessionDidMove: self)
        aim(at: findTarget())
        let proposed = target.flatMap { $0.delegate?.dropInteraction($0, sessionDidUpdate: self).operation } ?? .cancel
        operation = proposed == .move && !allowsMoveOperation ? .cancel : proposed
    }

    /// Asks again, since the content under the finger has moved.
    func reconsider() { move(to: place) }

    func closeWithScreen() { end(isCancelled: true) }

    func end(isCancelled: Bool) {
        guard !exchange(&isOver, with: true) else { return }
        let isDropped = !isCancelled && (operation == .copy || operation == .move)
        let result = isDropped ? operation : .cancel
        source.delegate?.dragInteraction(source, session: self, willEndWith: result)
        if isDropped, let target { target.delegate?.dropInteraction(target, performDrop: self) } else { aim(at: nil) }
        UIView.animate(withDuration: 0.25, options: [.curveEaseOut, .allowUserInteraction]) {
            preview.alpha = 0
            preview.transform = .identity
            if !isDropped { preview.center = home }
        } completion: { [self] _ in
            preview.removeFromSuperview()
            if let target { target.delegate?.dropInteraction(target, concludeDrop: self) }
            for other in visited { other.delegate?.dropInteraction(other, sessionDidEnd: self) }
            source.delegate?.dragInteraction(source, session: self, didEndWith: result)
        }
    }

    private func findTarget() -> UIDropInteraction? {
        guard let hit = window.hitTest(place, with: nil) else { return nil }
        let candidates = sequence(first: hit, next: \.superview).flatMap(\.interactions).compactMap {
            $0 as? UIDropInteraction
        }
        return candidates.first { $0 === target || $0.delegate?.dropInteraction($0, canHandle: self) == true }
    }

    private func aim(at new: UIDropInteraction?) {
        guard new !== target else { return }
        if let old = exchange(&target, with: new) { old.delegate?.dropInteraction(old, sessionDidExit: self) }
        guard let new else { return }
        if !visited.contains(new) { visited.append(new) }
        new.delegate?.dropInteraction(new, sessionDidEnter: self)
    }

    private func lift() {
        let targeted = source.delegate?.dragInteraction(source, previewForLifting: items[0], session: self)
        let own = items[0].previewProvider?()
        guard let original = own?.view ?? targeted?.view ?? source.view,
            let picture = original.snapshotView(afterScreenUpdates: true)
        else { return }
        let parameters = own?.parameters ?? targeted?.parameters
        picture.backgroundColor = parameters?.backgroundColor ?? .systemBackground
        if let path = parameters?.visiblePath {
            let shape = CAShapeLayer()
            shape.path = path.cgPath
            picture.layer.mask = shape
        }
        preview = UIView(frame: picture.frame)
        preview.addSubview(picture)
        preview.isUserInteractionEnabled = false
        preview.layer.shadowOpacity = 0.25
        preview.layer.shadowRadius = 12
        preview.layer.shadowOffset = CGSize(width: 0, height: 6)
        preview.layer.shadowPath =
            (parameters?.shadowPath ?? parameters?.visiblePath ?? UIBezierPath(rect: picture.frame)).cgPath
        home = original.window == nil ? place : original.convert(original.bounds.middle, to: window)
        preview.center = home
        window.addSubview(preview)
        UIView.animate(withDuration: 0.15, options: .allowUserInteraction) {
            preview.transform = CGAffineTransform(scaleX: 1.04, y: 1.04)
            preview.alpha = 0.9
        }
    }
}
