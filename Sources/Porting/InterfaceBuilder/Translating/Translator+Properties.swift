import FingertipDescription

extension Translator {
    /// A value in the file.
    enum Source {
        case attribute(String)
        case child(Element)
    }

    /// Each of these limits one that is set later, or is reset by one.
    private static let setFirst = [
        "maxValue", "maximumValue", "minValue", "minimumValue", "numberOfPages", "hidesWhenStopped",
    ]
    private static let setLast = ["attributedText"]

    /// Returns assignments for an element's attributes and keyed children.
    /// - Parameter owner: The object whose identifier the keys of localized texts have.
    func settings(
        of element: Element, _ kind: Kind, on target: String = "object", owner: Element? = nil, warns: Bool = true
    ) -> [String] {
        assignments(of: element, kind, owner: owner ?? element, warns: warns).map {
            "\(target).\($0.path) = \($0.value)"
        }
    }

    func assignments(of element: Element, _ kind: Kind, owner: Element, warns: Bool) -> [(path: String, value: String)]
    {
        var sources = kind.defaults.merging(element.attributes) { $1 }.mapValues(Source.attribute)
        for child in element.children {
            sources[child.name == "state" || child.name == "variation" ? child.name : child.key ?? child.name] = .child(
                child)
        }
        func rank(_ name: String) -> (Int, String) {
            (Self.setLast.contains(name) ? 1 : Self.setFirst.contains(name) ? -1 : 0, name)
        }

        return sources.sorted { rank($0.key) < rank($1.key) }.compactMap { name, source in
            if case .child(let child) = source, child.name == "nil" { return nil }
            guard let property = kind.properties[name] else {
                if warns, !kind.otherNames.contains(name), !source.isEmptyList {
                    warn(
                        at: element, "'\(name)' of <\(element.name)> is not supported, and is left out",
                        subject: "\(element.name).\(name)")
                }
                return nil
            }
            return value(of: source, as: property, named: name, in: element, owner: owner).map {
                (property.path ?? name, $0)
            }
        }
    }

    /// Returns Swift for a value, or warns.
    func value(of source: Source, as property: Property, named name: String, in element: Element, owner: Element? = nil)
        -> String?
    {
        let code =
            switch source {
            case .attribute(let text): value(text, as: property.form, in: element)
            case .child(let child): value(child, as: property.form)
            }
        guard let code else {
            warn(
                at: element, "this value of '\(name)' in <\(element.name)> is not supported, and is left out",
                subject: "\(element.name).\(name)=")
            return nil
        }
        guard case .text = property.form else { return code }
        let prefix = element.name == "buttonConfiguration" ? "configuration." : ""
        return localized(code, key: prefix + (property.path ?? name), of: owner ?? element)
    }

    func localized(_ literal: String, key: String, of owner: Element) -> String {
        "nib.text(\("\(owner.id).\(key)".literal), \(literal))"
    }

    /// Swift for a picture of the app's, or for a symbol.
    func image(_ name: String, of element: Element) -> String {
        let saved = resources.first { $0.name == "image" && $0["name"] == name }
        let isSymbol = (saved ?? element)["catalog"] == "system"
        return "nib.\(isSymbol ? "symbol" : "image")(\(name.literal))"
    }

    private func value(_ text: String, as form: Property.Form, in element: Element) -> String? {
        let number = Double(text).flatMap { $0.isFinite && abs($0) < 1e15 ? $0 : nil }
        return switch form {
        case .flag: ["YES": "true", "NO": "false"][text]
        case .number: number.map { "\($0)" }
        case .integer: Int(text).map(String.init)
        case .text, .name: text.literal
        case .image: image(text, of: element)
        default: form.caseName(for: text)
        }
    }

    private func value(_ child: Element, as form: Property.Form) -> String? {
        switch form {
        case .text, .name: return child.string.literal
        case .flag, .number, .integer: return child["value"].flatMap { value($0, as: form, in: child) }
        case .color: return child.color(resources: resources)
        case .font: return child.font
        case .attributedText: return child.attributedText(resources: resources)
        case .textAttributes: return child.textAttributes(resources: resources)
        case .geometry(let elements):
            return elements.contains(child.name == "value" ? child["type"] ?? "" : child.name) ? child.geometry : nil
        case .image:
            return child["image"].map {
                image($0, of: child) + (child.symbolConfiguration.map { "?.withConfiguration(\($0))" } ?? "")
            }
        case .cases: return nil
        case .options(let names):
            return "[\(names.filter { child.isOn($0.key) }.map { ".\($0.value)" }.sorted().joined(separator: ", "))]"
        }
    }
}

extension Translator.Source {
    fileprivate var isEmptyList: Bool {
        if case .child(let child) = self { child.attributes.isEmpty && child.children.isEmpty } else { false }
    }
}

extension Property.Form {
    func caseName(for text: String?) -> String? {
        guard case .cases(let names) = self else { return nil }
        return text.flatMap { names[$0] }.map { ".\($0)" }
    }
}

extension Element {
    /// Swift for the size that a `<preferredSymbolConfiguration>` or an `<imageReference>` gives a symbol.
    var symbolConfiguration: String? {
        let size = number("pointSize") ?? child(key: "fontDescription")?.pointSize
        let scale = Property.cases("small medium large").form.caseName(for: self["scale"] ?? self["symbolScale"])
        guard size != nil || scale != nil else { return nil }
        return
            "UIImage.SymbolConfiguration(pointSize: \(size ?? 0)).applying(UIImage.SymbolConfiguration(scale: \(scale ?? ".unspecified")))"
    }
}
