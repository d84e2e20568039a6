import FingertipDescription

extension Translator {
    private static let events = Property.cases(
        """
        touchDown touchDownRepeat touchDragInside touchDragOutside touchDragEnter touchDragExit touchUpInside touchUpOutside \
        touchCancel valueChanged primaryActionTriggered editingDidBegin editingChanged editingDidEnd editingDidEndOnExit
        """)
    private static let segueKinds = Property.cases(
        "show showDetail push embed custom unwind",
        [
            "presentation": "present", "modal": "present", "popoverPresentation": "popover", "popover": "popover",
            "replace": "showDetail",
        ])

    /// Notes an element's outlets, actions, segues and run-time attributes, for the end of the part that they belong to.
    func connect(_ source: Element) {
        guard let from = reference(to: source) else { return }
        func add(_ statement: String?, otherEnd: Element? = nil) {
            let roots = [source, otherEnd].compactMap { $0.map(partRoot) }
            guard let statement, let later = roots.max(by: { $0.lineage.count < $1.lineage.count }) else { return }
            connections[later.serial, default: []].append(statement)
        }
        for attribute in source.list("userDefinedRuntimeAttributes") { add(runtimeAttribute(attribute, of: from)) }

        let all = source.list("connections")
        // iOS connects outlets in the order of their names, which the observers of some apps' outlets count on. The view
        // of a xib's owner goes first, since they may ask for that.
        let outlets = Dictionary(grouping: all.filter { $0.name.hasPrefix("outlet") }) { $0["property"] ?? "" }
        for (property, outlets) in outlets.sorted(by: {
            ($0.key == "view" ? "" : $0.key) < ($1.key == "view" ? "" : $1.key)
        }) {
            let ends = outlets.compactMap(destination)
            guard
                let latest = ends.max(by: {
                    partRoot(of: $0.element).lineage.count < partRoot(of: $1.element).lineage.count
                }),
                property != "view" || latest.element.key != "view", hasProperty(for: outlets[0], in: source)
            else { continue }
            let isSingle = outlets[0].name == "outlet"
            let to = isSingle ? latest.reference : "[\(ends.map(\.reference).joined(separator: ", "))]"
            add(
                "nib.\(isSingle ? "outlet" : "outletCollection")(\(property.literal), of: \(from), to: \(to))",
                otherEnd: latest.element)
        }
        for action in all where action.name == "action" {
            guard let (end, to) = destination(of: action), let selector = action["selector"] else { continue }
            if classes.find(end).map({ classes.lacks(action: selector, in: $0) }) == true {
                warn(
                    at: action,
                    "the action '\(selector)' in \(sceneName(of: action)) names no @IBAction of \(end["customClass"] ?? "")"
                )
            }
            let event = Self.events.form.caseName(for: action["eventType"]).map { ", for: \($0)" } ?? ""
            add("nib.action(\(selector.literal), from: \(from), to: \(to)\(event))", otherEnd: end)
        }
        for segue in all where segue.name == "segue" && segue["kind"] != "relationship" {
            let code = code(for: segue)
            add(
                code.map { "nib.segue(\($0), from: \(from))" },
                otherEnd: segue["popoverAnchorView"].flatMap { elementsByID[$0] })
            // The controller can perform it by its identifier before there is any cell.
            guard let code, segue["identifier"] != nil, partRoot(of: source).isPrototype,
                let list = partRoot(of: source).parent,
                let controller = source.lineage.first(where: { $0.name == "scene" })?.sceneController
            else { continue }
            connections[partRoot(of: list).serial, default: []].append(
                "nib.segue(\(code), from: \(controller.id.literal))")
        }
    }

    /// Swift for the name under which the reader knows an object.
    func reference(to element: Element) -> String? {
        switch element["placeholderIdentifier"] {
        case nil: element.id.literal
        case "IBFilesOwner": "FingertipToolkit.NibReader.owner"
        case "IBFirstResponder": "FingertipToolkit.NibReader.firstResponder"
        default: nil
        }
    }

    /// The identifier of the controller that a segue leads to.
    func sceneDestination(of segue: Element) -> String? {
        if let id = segue["destination"], elementsByID[id]?["sceneMemberID"] == "viewController" { return id }
        warn(at: segue, "a segue of \(sceneName(of: segue)) leads to no scene, and is left out")
        return nil
    }

    private func destination(of connection: Element) -> (element: Element, reference: String)? {
        if let element = connection["destination"].flatMap({ elementsByID[$0] }), let reference = reference(to: element)
        {
            return (element, reference)
        }
        let name = connection["property"] ?? connection["selector"] ?? ""
        warn(
            at: connection,
            "the \(connection.name) '\(name)' in \(sceneName(of: connection)) leads to no object, and is left out")
        return nil
    }

    /// iOS stops the app at an outlet that names no property.
    private func hasProperty(for outlet: Element, in source: Element) -> Bool {
        guard let property = outlet["property"] else { return false }
        guard let owner = classes.find(source), classes.lacks(property: property, in: owner) else { return true }
        warn(
            at: outlet,
            "the outlet '\(property)' in \(sceneName(of: outlet)) names no @IBOutlet of \(owner.name), and is left out")
        return false
    }

    private func code(for segue: Element) -> String? {
        guard let kind = value(of: .attribute(segue["kind"] ?? ""), as: Self.segueKinds, named: "kind", in: segue),
            let destination = kind == ".unwind" ? segue["unwindAction"] : sceneDestination(of: segue)
        else { return nil }
        let options: KeyValuePairs<String, String?> = [
            "identifier": segue["identifier"]?.literal,
            "custom": classes.find(segue).map { "\(classes.reference(to: $0)).self" },
            "animates": segue["animates"] == "NO" ? "false" : nil,
            "presentationStyle": Property.presentationStyle.form.caseName(for: segue["modalPresentationStyle"]),
            "transitionStyle": Property.transitionStyle.form.caseName(for: segue["modalTransitionStyle"]),
            "anchor": (segue["popoverAnchorView"] ?? segue["popoverAnchorBarButtonItem"])?.literal,
            "creationAction": segue["destinationCreationSelector"]?.literal,
            "isForAccessory": segue["trigger"] == "accessoryAction" ? "true" : nil,
        ]
        let arguments =
            [kind, "to: \(destination.literal)"]
            + options.compactMap { label, value in value.map { "\(label): \($0)" } }
        return ".init(\(arguments.joined(separator: ", ")))"
    }

    /// An `@IBInspectable` value, or one of Xcode's "user defined runtime attributes".
    private func runtimeAttribute(_ attribute: Element, of object: String) -> String? {
        guard let path = attribute["keyPath"] else { return nil }
        let child = attribute.child(key: "value")
        let value: String? =
            switch attribute["type"] {
            case "boolean": "\(attribute.isOn("value"))"
            case "string":
                attribute.string("value").map {
                    localized($0.literal, key: path, of: attribute.parent?.parent ?? attribute)
                }
            case "number": child?.number("value").map { "NSNumber(value: \($0))" }
            case "color": child?.color(resources: resources)
            case "image": attribute["value"].map { image($0, of: attribute) }
            case "range":
                child.map {
                    "NSRange(location: \(Int($0.number("location") ?? 0)), length: \(Int($0.number("length") ?? 0)))"
                }
            case "nil": "nil"
            default: child?.geometry
            }
        return value.map { "nib.set(\(path.literal), of: \(object), to: \($0))" }
    }
}
