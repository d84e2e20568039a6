import FingertipDescription

// What the tables of `Kind` cannot say: the objects within an object, and what is set by a method.
extension Translator {
    /// What has to come before an object's properties.
    func preparations(of element: Element) -> [String] {
        switch element.name {
        case "segmentedControl": segments(of: element)
        // A storyboard's list is clear unless it says otherwise.
        case "tableView", "collectionView", "textView": ["object.backgroundColor = nil"]
        default: []
        }
    }

    func contents(of element: Element, _ kind: Kind) -> [String] {
        var lines: [String] = []
        if let traits = element.child(key: "textInputTraits"), kind.otherNames.contains("textInputTraits") {
            lines += settings(of: traits, .textInputTraits)
        }
        if let accessibility = element.child(key: "accessibilityConfiguration"), kind.descends(from: "view") {
            lines += settings(of: accessibility, .accessibility, owner: element)
        }
        if kind.descends(from: "viewController") { return lines + controllerContents(of: element) }
        switch element.name {
        case "label": return lines + minimumScale(of: element)
        case "imageView":
            return lines
                + assign(
                    "preferredSymbolConfiguration",
                    element.child(key: "preferredSymbolConfiguration")?.symbolConfiguration)
        case "stackView" where element["spacingType"] == "standard":
            return lines + ["object.spacing = UIStackView.spacingUseSystem"]
        case "activityIndicatorView" where element.isOn("animating"): return lines + ["object.startAnimating()"]
        case "visualEffectView": return lines + blur(of: element) + contentView(of: element)
        case "button": return lines + buttonContents(of: element)
        case "tableView": return lines + tableContents(of: element)
        case "tableViewCell": return lines + cellContents(of: element)
        case "collectionView": return lines + collectionContents(of: element)
        case "collectionViewCell", "collectionViewListCell": return lines + contentView(of: element)
        case "collectionViewFlowLayout" where element.isOn("automaticEstimatedItemSize"):
            return lines + ["object.estimatedItemSize = UICollectionViewFlowLayout.automaticSize"]
        case "navigationBar": return lines + barContents(of: element, itemKind: "navigationItem")
        case "tabBar": return lines + barContents(of: element, itemKind: "tabBarItem")
        case "toolbar": return lines + barContents(of: element, itemKind: "barButtonItem")
        case "searchBar": return lines + scopes(of: element)
        case "datePicker": return lines + dates(of: element)
        case "navigationItem": return lines + navigationItemContents(of: element)
        case "barButtonItem":
            return lines + assign("customView", object(element.child(key: "customView"), ofKind: "view"))
                + assign("menu", element.child(key: "menu").map(menu))
        default: return lines
        }
    }

    func assign(_ property: String, _ value: String?) -> [String] { value.map { ["object.\(property) = \($0)"] } ?? [] }

    func contentView(of element: Element) -> [String] {
        adopt(element.child(key: "contentView"), ofKind: "view", existing: "object.contentView")
    }

    private func minimumScale(of label: Element) -> [String] {
        guard let least = label.number("minimumFontSize"), let size = label.child(key: "fontDescription")?.pointSize,
            size >= 1
        else { return [] }
        return ["object.minimumScaleFactor = \(min(1, least / size))"]
    }

    private func blur(of view: Element) -> [String] {
        let vibrancy = view.child(named: "vibrancyEffect")
        guard let effect = (vibrancy ?? view).child(named: "blurEffect") else { return [] }
        let materials = ["systemUltraThin", "systemThin", "system", "systemThick", "systemChrome"].flatMap { name in
            ["", "Light", "Dark"].map { "\(name)Material\($0)" }
        }
        let styles = Property.cases("extraLight light dark regular prominent " + materials.joined(separator: " "))
        let blur = "UIBlurEffect(style: \(styles.form.caseName(for: effect["style"]) ?? ".regular"))"
        return assign("effect", vibrancy == nil ? blur : "UIVibrancyEffect(blurEffect: \(blur))")
    }

    private func scopes(of bar: Element) -> [String] {
        let titles = bar.list("scopeButtonTitles").enumerated().map {
            localized($1.text.literal, key: "scopeButtonTitles[\($0)]", of: bar)
        }
        return assign("scopeButtonTitles", titles.isEmpty ? nil : "[\(titles.joined(separator: ", "))]")
    }

    private func dates(of picker: Element) -> [String] {
        let keys = ["minimumDate", "maximumDate"] + (picker["useCurrentDate"] == "NO" ? ["date"] : [])
        return assign(
            "locale", picker.child(key: "locale")?["localeIdentifier"].map { "Locale(identifier: \($0.literal))" })
            + keys.flatMap {
                assign(
                    $0,
                    picker.child(key: $0)?.number("timeIntervalSinceReferenceDate").map {
                        "Date(timeIntervalSinceReferenceDate: \($0))"
                    })
            }
    }

    private func segments(of control: Element) -> [String] {
        control.list("segments").enumerated().flatMap { index, segment in
            let title = localized((segment.string("title") ?? "").literal, key: "segmentTitles[\(index)]", of: control)
            var lines = ["object.insertSegment(withTitle: \(title), at: \(index), animated: false)"]
            if let name = segment["image"] {
                lines.append("object.setImage(\(image(name, of: segment)), forSegmentAt: \(index))")
            }
            if let width = segment.number("width") { lines.append("object.setWidth(\(width), forSegmentAt: \(index))") }
            if segment["enabled"] == "NO" { lines.append("object.setEnabled(false, forSegmentAt: \(index))") }
            return lines
        }
    }

    // MARK: Controllers and bars

    private func controllerContents(of controller: Element) -> [String] {
        var lines: [String] = []
        if let name = controller["nibName"] { lines.append("nib.setNibName(\(name.literal), of: object)") }
        if let view = controller.child(key: "view"), let code = object(view, ofKind: "view") {
            if file.kind == "xib" {
                lines.append("nib.setView(\(code), of: object)")
            } else {
                let fills = controller["autoresizesArchivedViewToFullSize"] != "NO"
                connections[view.serial, default: []].insert(
                    "nib.takeView(\(view.id.literal), fillsScreen: \(fills))", at: 0)
                let refresh =
                    controller.name == "tableViewController"
                    ? object(controller.child(key: "refreshControl"), ofKind: "refreshControl") : nil
                if let refresh { connections[view.serial, default: []].append("nib.setRefreshControl(\(refresh))") }
                lines.append("nib.setViewPart(\(addPart(for: view, objects: [code])), of: object)")
            }
        }
        lines += adopt(
            controller.child(key: "navigationItem"), ofKind: "navigationItem", existing: "object.navigationItem")
        lines += assign("tabBarItem", object(controller.child(key: "tabBarItem"), ofKind: "tabBarItem"))
        let tools = controller.list("toolbarItems").compactMap { object($0, ofKind: "barButtonItem") }
        lines += assign("toolbarItems", tools.isEmpty ? nil : "[\(tools.joined(separator: ", "))]")
        let bars = [
            "navigationController": ["navigationBar", "toolbar"], "tabBarController": ["tabBar"],
            "splitViewController": [],
        ]
        guard let own = bars[controller.name] else { return lines }
        for bar in own { lines += adopt(controller.child(key: bar), ofKind: bar, existing: "object.\(bar)") }
        return lines + children(of: controller)
    }

    private func children(of controller: Element) -> [String] {
        let related = controller.list("connections").filter { $0["kind"] == "relationship" }.compactMap { segue in
            sceneDestination(of: segue).map {
                (
                    role: segue["relationship"] ?? "",
                    code: "nib.controller(\($0.literal), madeBy: \(segue["destinationCreationSelector"].literal))"
                )
            }
        }
        let columns = [
            "masterViewController": "primary", "primaryViewController": "primary",
            "supplementaryViewController": "supplementary", "detailViewController": "secondary",
            "secondaryViewController": "secondary", "compactViewController": "compact",
        ]
        if splitStyle(of: controller) != nil {
            return related.compactMap { child in
                columns[child.role].map { "object.setViewController(\(child.code), for: .\($0))" }
            }
        }
        let ordered =
            related.filter { columns[$0.role] == "primary" } + related.filter { columns[$0.role] != "primary" }
        let all =
            ordered.map(\.code) + controller.list("viewControllers").compactMap { object($0, ofKind: "viewController") }
        return ["object.viewControllers = nib.controllers([\(all.joined(separator: ", "))])"]
    }

    /// Nil for the classic style, which has no columns.
    func splitStyle(of controller: Element) -> String? {
        controller["style"] == "tripleColumn"
            ? "tripleColumn" : controller.isOn("allowDoubleColumnStyle") ? "doubleColumn" : nil
    }

    private func barContents(of bar: Element, itemKind: String) -> [String] {
        let items = bar.list("items").compactMap { object($0, ofKind: itemKind) }
        var lines = items.isEmpty ? [] : ["object.items = [\(items.joined(separator: ", "))]"]
        let isNavigation = bar.name == "navigationBar"
        let type =
            isNavigation
            ? "UINavigationBarAppearance" : bar.name == "toolbar" ? "UIToolbarAppearance" : "UITabBarAppearance"
        for key in ["standardAppearance", "scrollEdgeAppearance"] {
            guard let appearance = bar.child(key: key) else { continue }
            lines.append("let \(key) = \(type)()")
            lines += settings(of: appearance, isNavigation ? .navigationBarAppearance : .barAppearance, on: key)
            lines.append("object.\(key) = \(key)")
        }
        return lines
    }

    private func navigationItemContents(of item: Element) -> [String] {
        var lines = assign("titleView", object(item.child(key: "titleView"), ofKind: "view"))
        lines += assign("backBarButtonItem", object(item.child(key: "backBarButtonItem"), ofKind: "barButtonItem"))
        for side in ["leftBarButtonItem", "rightBarButtonItem"] {
            let buttons = ([item.child(key: side)] + item.list(side + "s")).compactMap {
                object($0, ofKind: "barButtonItem")
            }
            if !buttons.isEmpty { lines.append("object.\(side)s = [\(buttons.joined(separator: ", "))]") }
        }
        return lines
    }
}
