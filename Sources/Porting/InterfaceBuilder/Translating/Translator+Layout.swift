import FingertipDescription

extension Translator {
    private static let guides = [
        "safeArea": "safeAreaLayoutGuide", "keyboard": "keyboardLayoutGuide",
        "contentLayoutGuide": "contentLayoutGuide",
        "frameLayoutGuide": "frameLayoutGuide",
    ]
    private static let attributes = Property.cases(
        """
        left right top bottom leading trailing width height centerX centerY firstBaseline lastBaseline leftMargin rightMargin \
        topMargin bottomMargin leadingMargin trailingMargin centerXWithinMargins centerYWithinMargins
        """, ["baseline": "lastBaseline"])

    /// A view's frame, and whether that or constraints place it.
    func placement(of view: Element) -> [String] {
        let frame = view.child(key: "frame") ?? view.child(key: "frameInset")
        var lines = assign("frame", ["rect", "frame"].contains(frame?.name) ? frame?.geometry : nil)
        // Xcode leaves a view that has no constraints where it was put.
        let isConstrained = constrainedIDs.contains(view.id) || view.parent?.parent?.name == "stackView"
        if view["translatesAutoresizingMaskIntoConstraints"] == "NO", !view.isOn("fixedFrame"), isConstrained {
            lines.append("object.translatesAutoresizingMaskIntoConstraints = false")
        }
        return lines
    }

    /// A view's priorities, guides, subviews and constraints.
    func layout(of view: Element) -> [String] {
        var lines: [String] = []
        for axis in ["horizontal", "vertical"] {
            for priority in ["HuggingPriority", "CompressionResistancePriority"] {
                guard let value = view.number(axis + priority) else { continue }
                lines.append("object.setContent\(priority)(UILayoutPriority(rawValue: \(value)), for: .\(axis))")
            }
        }
        for guide in view.children where guide.name == "viewLayoutGuide" {
            guard let key = guide.key, let property = Self.guides[key],
                Kind.all[view.name]?.otherNames.contains(key) ?? (key == "safeArea")
            else { continue }
            lines.append("nib.name(\(guide.id.literal), object.\(property))")
        }
        for guide in view.key == "view" ? view.parent?.list("layoutGuides") ?? [] : [] {
            lines.append("nib.nameBarGuide(\(guide.id.literal), isTop: \(guide["type"] == "top"), of: object)")
        }
        let method = view.name == "stackView" ? "addArrangedSubview" : "addSubview"
        lines += view.list("subviews").filter { !$0.isStandardCellPart }.compactMap { object($0, ofKind: "view") }.map {
            "object.\(method)(\($0))"
        }
        return lines + view.list("constraints").filter { !$0.isOn("placeholder") }.flatMap { constraint($0, in: view) }
    }

    private func constraint(_ element: Element, in view: Element) -> [String] {
        let items = [element["firstItem"] ?? view.id, element["secondItem"]]
        let attributes = ["firstAttribute", "secondAttribute"].map { Self.attributes.form.caseName(for: element[$0]) }
        guard let first = attributes[0], items[1] == nil || attributes[1] != nil,
            let multiplier = Self.multiplier(element["multiplier"]),
            items.allSatisfy({ $0 == nil || $0 == view.id || elementsByID[$0 ?? ""] != nil })
        else {
            warn(
                at: element,
                "a constraint in \(sceneName(of: element)) names an item, an attribute or a multiplier that does not exist, and is left out"
            )
            return []
        }
        let relation =
            Property.cases("lessThanOrEqual greaterThanOrEqual").form.caseName(for: element["relation"]) ?? ".equal"
        // The standard space is wider at the edge of the superview than between siblings.
        let standard: Double = !element.isOn("symbolic") ? 0 : items.contains(view.id) ? 20 : 8
        var arguments = [
            element.id.literal, items[0].literal, first, relation, items[1].literal, attributes[1] ?? ".notAnAttribute",
        ]
        arguments += [
            "\(multiplier)", "\(element.number("constant") ?? standard)", "\(element.number("priority") ?? 1000)",
        ]
        if let identifier = element["identifier"] { arguments.append("identifier: \(identifier.literal)") }
        if let custom = element["customClass"] {
            warn(at: element, "a constraint cannot be of a custom class, so \(custom) is not used")
        }
        connect(element)

        let changes = element.variations.compactMap { variation in
            variation.element.number("constant").map {
                "nib.varyConstant(of: \(element.id.literal), to: \($0), when: \(variation.condition))"
            }
        }
        return ["nib.constrain(\(arguments.joined(separator: ", ")))"] + changes
    }

    /// A number, or a ratio such as `16:9`.
    private static func multiplier(_ text: String?) -> Double? {
        let parts = (text ?? "1").split { $0 == ":" || $0 == "/" }.map { Double($0.filter { $0 != " " }) }
        guard (1...2).contains(parts.count), let dividend = parts[0], let divisor = parts.count == 2 ? parts[1] : 1
        else { return nil }
        return (dividend / divisor).isFinite ? dividend / divisor : nil
    }

    // MARK: Size classes

    /// What differs with the size classes: properties, and which subviews and constraints are installed.
    func variations(of element: Element, _ kind: Kind) -> [String] {
        var plain = kind
        plain.defaults = [:]
        plain.otherNames = [
            "key", "subviews", "constraints", "frame", "misplaced", "ambiguous", "fixedFrame", "verifyAmbiguity",
        ]
        return element.variations.flatMap { variation, condition in
            let properties = assignments(of: variation, plain, owner: element, warns: true).map {
                "nib.vary(object, \\.\($0.path), to: \($0.value), when: \(condition))"
            }
            let members = variation.children.filter { $0.name == "mask" }.flatMap(\.children).compactMap { member in
                member["reference"].map {
                    "nib.install(\($0.literal), \(member.name == "include"), when: \(condition))"
                }
            }
            return properties + members
        }
    }
}

extension Element {
    /// Its `<variation>`s with Swift for when each holds, from the most general to the most particular.
    fileprivate var variations: [(element: Element, condition: String)] {
        let known = [
            "heightClass=compact": "height: .compact", "heightClass=regular": "height: .regular",
            "userInterfaceIdiom=pad": "idiom: .pad", "userInterfaceIdiom=phone": "idiom: .phone",
            "widthClass=compact": "width: .compact", "widthClass=regular": "width: .regular",
        ]
        let all = children.filter { $0.name == "variation" }.compactMap { variation -> (Element, [String])? in
            let terms = (variation.key ?? "").split(separator: "-").filter { $0 != "default" }.map { known[String($0)] }
            let arguments = terms.compactMap(\.self).sorted()
            // Any other is for a Mac, or for a screen of wide colour.
            let isOurs = arguments.count == terms.count && Set(arguments.map(\.first)).count == terms.count
            return isOurs ? (variation, arguments) : nil
        }
        return all.sorted { ($0.1.count, $0.0.serial) < ($1.1.count, $1.0.serial) }.map {
            ($0, ".init(\($1.joined(separator: ", ")))")
        }
    }
}
