import FingertipDescription

extension Translator {
    func buttonContents(of button: Element) -> [String] {
        let menu = assign("menu", button.child(key: "menu").map(menu))
        // Beside a configuration, Xcode keeps a stale title for older systems.
        if let configuration = button.child(key: "configuration") {
            return settings(of: configuration, for: button) + menu
        }
        return button.children.filter { $0.name == "state" }.flatMap { settings(ofState: $0, for: button) } + menu
    }

    /// Swift for a `<menu>` or a `<command>`. A command's action goes to its target, or else up the responder chain.
    func menu(_ element: Element) -> String {
        let title = localized((element.string("title") ?? "").literal, key: "title", of: element)
        let head = "title: \(title), image: \(element["image"].map { image($0, of: element) } ?? "nil")"
        guard element.name == "menu" else {
            let action = element.list("connections").first { $0.name == "action" }
            let target = action?["destination"].flatMap { elementsByID[$0] }.flatMap(reference)
            let state = element["state"] == "on" ? ".on" : ".off"
            return
                "nib.command(\(head), state: \(state), action: \((action?["selector"]).literal), target: \(target ?? "nil"))"
        }
        let options = element.child(key: "options")?.isOn("displayInline") == true ? ".displayInline" : "[]"
        return
            "UIMenu(\(head), options: \(options), children: [\(element.list("children").map(menu).joined(separator: ", "))])"
    }

    private func settings(ofState element: Element, for button: Element) -> [String] {
        guard let name = element.key, ["normal", "highlighted", "selected", "disabled"].contains(name) else {
            return []
        }
        func picture(_ key: String) -> String? {
            let source = element[key].map(Source.attribute) ?? element.child(key: key).map(Source.child)
            return source.flatMap { value(of: $0, as: .image, named: key, in: element) }
        }
        let size = element.child(key: "preferredSymbolConfiguration")?.symbolConfiguration.map {
            "?.withConfiguration(\($0))"
        }
        let calls: KeyValuePairs<String, String?> = [
            "setTitle": element.string("title").map { localized($0.literal, key: "\(name)Title", of: button) },
            "setAttributedTitle": element.child(key: "attributedTitle")?.attributedText(resources: resources),
            "setTitleColor": element.child(key: "titleColor")?.color(resources: resources),
            "setImage": picture("image").map { $0 + (size ?? "") }, "setBackgroundImage": picture("backgroundImage"),
        ]
        return calls.compactMap { method, argument in argument.map { "object.\(method)(\($0), for: .\(name))" } }
    }

    private func settings(of configuration: Element, for button: Element) -> [String] {
        let style = Property.cases("plain gray tinted filled").form.caseName(for: configuration["style"]) ?? ".plain"
        var lines = settings(of: configuration, .buttonConfiguration, on: "configuration", owner: button)
        if let background = configuration.child(key: "background") {
            lines += settings(of: background, .backgroundConfiguration, on: "configuration.background")
        }
        if let size = configuration.child(key: "preferredSymbolConfigurationForImage")?.symbolConfiguration {
            lines.append("configuration.preferredSymbolConfigurationForImage = \(size)")
        }
        if let font = configuration.child(key: "titleFontDescription")?.font {
            lines.append("configuration.titleTextAttributesTransformer = nib.transformer(toFont: \(font))")
        }
        if let title = configuration.child(key: "attributedTitle")?.attributedText(resources: resources) {
            lines.append("nib.setTitle(\(title), of: &configuration)")
        }
        return ["\(lines.isEmpty ? "let" : "var") configuration = UIButton.Configuration\(style)()"] + lines + [
            "object.configuration = configuration"
        ]
    }
}
