import FingertipPosix

/// What a controller keeps of the storyboard or the xib that it came from.
@MainActor
final class ControllerOrigin {
    var storyboard: UIStoryboard?
    var nibName: String?
    var nibBundle: Bundle?
    /// Reads the view of its scene.
    var readView: (() -> Void)?
    /// By their identifiers.
    var segues: [String: SegueTemplate] = [:]
    /// What lies beside it in its scene, to which it may have only weak outlets.
    var keptObjects: [AnyObject] = []
    var staticSections: [StaticSection] = []
}

extension UIViewController {
    var origin: ControllerOrigin {
        let origin = originIfAny ?? ControllerOrigin()
        originIfAny = origin
        return origin
    }

    /// Reads the view from the controller's scene or its xib. Returns whether there is a view now.
    func loadViewFromOrigin() -> Bool {
        originIfAny?.staticSections = []
        if let readView = originIfAny?.readView {
            readView()
        } else if let nib = ownNib {
            nib.instantiate(withOwner: self)
            if nib.exists, !isViewLoaded {
                Program.warnOnce("the xib of \(type(of: self)) does not connect the outlet 'view' of its File's Owner")
            }
        }
        return isViewLoaded
    }

    func startSegue(withIdentifier identifier: String, sender: Any?) {
        if originIfAny?.segues[identifier] == nil { loadViewIfNeeded() }
        guard let segue = originIfAny?.segues[identifier] else {
            return Program.warnOnce("\(type(of: self)) has no segue with the identifier '\(identifier)'")
        }
        segue.perform(sender: sender)
    }

    func takeDecodedView(_ decoded: UIView) {
        if let controller = self as? UICollectionViewController, let collection = decoded as? UICollectionView {
            view = UIView(frame: collection.frame)
            view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            controller.collectionView = collection
        } else if let controller = self as? UITableViewController, let table = decoded as? UITableView {
            controller.tableView = table
        } else {
            view = decoded
        }
    }

    /// With no name given, `CartViewController` takes CartView.xib, or else CartViewController.xib.
    private var ownNib: UINib? {
        if let name = nibName { return UINib(nibName: name, bundle: nibBundle) }
        // Only an app that the plugin has built can have a xib, and others are spared the look at the disk.
        guard self is any DescribedObject else { return nil }
        let name = "\(type(of: self))"
        let names = (name.hasSuffix("Controller") ? [String(name.dropLast("Controller".count))] : []) + [name]
        return names.lazy.map { UINib(nibName: $0, bundle: self.nibBundle) }.first(where: \.exists)
    }
}
