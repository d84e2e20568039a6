// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// An end that is missing was left out of the build, with a warning.
extension NibReader {
    public func outlet(_ property: String, of sourceID: String, to destinationID: String) {
        guard let source = self[sourceID], let destination = self[destinationID] else { return }
        // Setting a property by its name reads it first, which for this one would load the view.
        if property == "view", let controller = source as? UIViewController, let view = destination as? UIView {
            return controller.takeDecodedView(view)
        }
        set(property, in: source, to: destination)
    }

    public func outletCollection(_ property: String, of sourceID: String, to destinationIDs: [String]) {
        guard let source = self[sourceID] else { return }
        let destinations = destinationIDs.compactMap { self[$0] }
        guard property == "gestureRecognizers", let view = source as? UIView else {
            return set(property, in: source, to: destinations)
        }
        for case let recognizer as UIGestureRecognizer in destinations { view.addGestureRecognizer(recognizer) }
    }

    public func set(_ keyPath: String, of id: String, to value: Any?) {
        guard let object = self[id] as? NSObject else { return }
        // On iOS a view has a private setter of this name, on which many storyboards count.
        let isOfLayer = keyPath == "cornerRadius" && object is UIView && Property(named: keyPath, of: object) == nil
        object.setValue(value, forKeyPath: isOfLayer ? "layer.\(keyPath)" : keyPath)
    }

    public func action(
        _ name: String, from sourceID: String, to targetID: String, for event: UIControl.Event = .valueChanged
    ) {
        let target = self[targetID]
        guard target != nil || targetID == Self.firstResponder else { return }
        connect(self[sourceID], to: target, action: Selector(lookingUp: name), for: event)
    }

    public func command(
        title: String, image: UIImage?, state: UIMenuElement.State, action name: String?, target id: String?
    ) -> UIAction {
        UIAction(title: title, image: image, state: state) { [self] action in
            guard let name else { return }
            let sender = action.sender ?? action
            UIScreen.main.sendAction(Selector(lookingUp: name), to: id.flatMap { self[$0] }, from: sender, for: nil)
        }
    }

    public func segue(_ segue: SegueTemplate, from sourceID: String) {
        guard let controller, let source = self[sourceID] else { return }
        segue.attach(to: controller, anchor: segue.anchorID.flatMap { self[$0] }, container: source as? UIView)

        switch source {
        case _ where segue.kind == .embed:
            embeddings.append(segue)
        case let cell as UITableViewCell:
            if segue.isForAccessory { cell.accessorySegue = segue } else { cell.selectionSegue = segue }
        case let cell as UICollectionViewCell:
            cell.selectionSegue = segue
        case let control as UIControl:
            control.addAction(
                UIAction { segue.trigger(from: $0.sender) }, for: control is UIButton ? .touchUpInside : .valueChanged)
        case is UIViewController:
            break
        default:
            connect(source, to: segue, action: Selector { (target: SegueTemplate) in target.trigger }, for: [])
            controller.origin.keptObjects.append(segue)
        }
        if let identifier = segue.identifier { controller.origin.segues[identifier] = segue }
    }

    private func connect(_ source: AnyObject?, to target: AnyObject?, action: Selector, for event: UIControl.Event) {
        switch source {
        case let control as UIControl:
            control.addTarget(target, action: action, for: event)
        case let recognizer as UIGestureRecognizer:
            recognizer.addTarget(target ?? controller ?? recognizer, action: action)
        case let item as UIBarButtonItem:
            item.target = target
            item.action = action
        default:
            break
        }
    }

    private func set(_ name: String, in source: AnyObject, to value: Any) {
        guard let property = Property(named: name, of: source) else {
            let scene = controller.map { " in the scene of \(type(of: $0))" } ?? ""
            return warn("the outlet '\(name)'\(scene) names no property of \(type(of: source))")
        }
        property.set(value)
    }
}

extension Selector {
    /// Stands for the `@IBAction` of that name in whatever class its target has.
    init(lookingUp name: String) {
        self.init(name: name) { target in
            (ClassDescription.of(type(of: target)).actions[name] as? Selector)?.method(of: target)
        }
    }
}

extension ClassDescription {
    /// Lets a storyboard send an action by its name.
    public mutating func add(action: Selector) { actions[action.description] = action }
}
