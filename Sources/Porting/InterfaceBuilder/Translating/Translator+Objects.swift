import FingertipDescription

extension Translator {
    /// Returns Swift that makes the object of an element, or nil if there can be none.
    func object(_ element: Element) -> String? {
        guard let kind = Kind.all[element.name] else { return placeholder(for: element) }
        let custom = customClass(of: element, as: kind).map { ", custom: \($0).self" } ?? ""
        let argument = creationArgument(of: element).map { ", with: \($0)" } ?? ""
        return function(
            for: element, kind, call: "make(\(element.id.literal), \(kind.className).self\(custom)\(argument))")
    }

    /// Returns Swift that makes an object, if the element stands for one of a kind.
    func object(_ element: Element?, ofKind name: String) -> String? {
        guard let element, element.name != "nil" else { return nil }
        let found = Kind.all[element.name] ?? placeholderKind(for: element)
        guard found?.descends(from: name) == true else {
            warn(at: element, "<\(element.name)> is left out: it is not supported here", subject: element.name)
            return nil
        }
        return object(element)
    }

    /// Returns a statement that sets up an object which its owner has made already, such as a cell's content view.
    func adopt(_ element: Element?, ofKind name: String, existing: String) -> [String] {
        guard let element, element.name != "nil", let kind = Kind.all[element.name],
            kind.className == Kind.all[name]?.className
        else { return [] }
        if let custom = element["customClass"] {
            warn(at: element, "a \(element.name) in this place cannot be of a custom class, so \(custom) is not used")
        }
        let body = statements(for: element, kind, isAdopted: true).map { "    \($0)" }
        return ["nib.adopt(\(element.id.literal), \(existing)) { (object: \(kind.className)) in"] + body + ["}"]
    }

    private func function(for element: Element, _ kind: Kind, call: String) -> String {
        let body = statements(for: element, kind, isAdopted: false).map { "    \($0)" }
        return addFunction(
            "object\(element.serial)", returning: kind.className,
            ["return nib.\(call) { (object: \(kind.className)) in"] + body + ["}"])
    }

    /// The order matters: a view has its frame before its subviews, and those before its constraints.
    private func statements(for element: Element, _ kind: Kind, isAdopted: Bool) -> [String] {
        let isView = kind.descends(from: "view")
        var lines = isView && !isAdopted ? placement(of: element) : []
        lines += preparations(of: element)
        lines += settings(of: element, kind, warns: Kind.all[element.name] != nil)
        lines += contents(of: element, kind)
        if isView { lines += layout(of: element) }
        lines += variations(of: element, kind)
        connect(element)
        return lines
    }

    private func customClass(of element: Element, as kind: Kind) -> String? {
        guard let name = element["customClass"], name != kind.className else { return nil }
        if let found = classes.find(element) { return classes.reference(to: found) }
        if let ours = Kind.all.values.first(where: { $0.className == name }) { return ours.className }
        warn(
            at: element,
            "the app has no class \(name), which \(sceneName(of: element)) names, so a \(kind.className) stands in")
        return nil
    }

    /// What an object has to know in its initializer.
    private func creationArgument(of element: Element) -> String? {
        func choice(_ attribute: String, of type: String, _ property: Property) -> String? {
            element[attribute].flatMap { value(of: .attribute($0), as: property, named: attribute, in: element) }.map {
                type + $0
            }
        }
        switch element.name {
        case "tableView": return choice("style", of: "UITableView.Style", .cases("plain grouped insetGrouped"))
        case "collectionView": return object(element.child(key: "collectionViewLayout"), ofKind: "collectionViewLayout")
        case "tableViewCell":
            let styles = ["Default", "Subtitle", "Value1", "Value2"].map {
                ("IBUITableViewCellStyle\($0)", $0.lowercased())
            }
            return choice(
                "style", of: "UITableViewCell.CellStyle", .cases("", Dictionary(uniqueKeysWithValues: styles)))
        case "activityIndicatorView":
            return choice("style", of: "UIActivityIndicatorView.Style", .cases("whiteLarge white gray medium large"))
        case "button":
            let types = Property.cases(
                "system detailDisclosure infoLight infoDark contactAdd close", ["roundedRect": "system"])
            return choice("buttonType", of: "UIButton.ButtonType", types)
        case "barButtonItem":
            let items = """
                done cancel edit save add flexibleSpace fixedSpace compose reply action organize bookmarks search refresh stop \
                camera trash play pause rewind fastForward undo redo pageCurl close
                """
            return choice("systemItem", of: "UIBarButtonItem.SystemItem", .cases(items))
        case "tabBarItem":
            let items =
                "more favorites featured topRated recents contacts history bookmarks search downloads mostRecent mostViewed"
            return choice("systemItem", of: "UITabBarItem.SystemItem", .cases(items))
        case "splitViewController": return splitStyle(of: element).map { "UISplitViewController.Style.\($0)" }
        case "pageViewController":
            let style = element["transitionStyle"] == "scroll" ? "scroll" : "pageCurl"
            let orientation = element["navigationOrientation"] == "vertical" ? "vertical" : "horizontal"
            let spine =
                element["spineLocation"] == "mid"
                ? "UIPageViewController.SpineLocation.mid" : "UIPageViewController.SpineLocation.min"
            let options =
                "[.interPageSpacing: NSNumber(value: \(element.number("pageSpacing") ?? 0)), .spineLocation: NSNumber(value: \(spine).rawValue)]"
            return "(.\(style), .\(orientation), \(options)) as UIPageViewController.Settings"
        case "navigationController":
            return element.child(key: "navigationBar").flatMap { classes.find($0) }.map {
                "\(classes.reference(to: $0)).self"
            }
        default: return nil
        }
    }

    // MARK: Placeholders

    func placeholderKind(for element: Element) -> Kind? {
        let isView = element.child(key: "frame") != nil || element.parent?.name == "subviews" || element.key == "view"
        return element["sceneMemberID"] == "viewController"
            ? Kind.all["viewController"] : isView ? Kind.all["view"] : nil
    }

    private func placeholder(for element: Element) -> String? {
        let kind = placeholderKind(for: element)
        warn(
            at: element,
            "<\(element.name)> is not supported, so \(kind == nil ? "it is left out" : "a placeholder stands in")",
            subject: element.name)
        return kind.map {
            function(
                for: element, $0,
                call: "placeholder(\(element.id.literal), \($0.className).self, for: \(element.name.literal))")
        }
    }
}
