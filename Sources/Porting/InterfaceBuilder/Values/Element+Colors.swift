import FingertipDescription

extension Element {
    private static let colorNames = Set(
        """
        clear black darkGray gray lightGray white red green blue cyan magenta yellow orange purple brown darkText lightText \
        systemRed systemOrange systemYellow systemGreen systemMint systemTeal systemCyan systemBlue systemIndigo \
        systemPurple systemPink systemBrown systemGray systemGray2 systemGray3 systemGray4 systemGray5 systemGray6 label \
        secondaryLabel tertiaryLabel quaternaryLabel placeholderText link separator opaqueSeparator systemBackground \
        secondarySystemBackground tertiarySystemBackground systemGroupedBackground secondarySystemGroupedBackground \
        tertiarySystemGroupedBackground systemFill secondarySystemFill tertiarySystemFill quaternarySystemFill
        """.split(separator: " "))

    private static let formerColorNames: [Substring: Substring] = [
        "groupTableViewBackground": "systemGroupedBackground",
        "tableCellGroupedBackground": "secondarySystemGroupedBackground",
        "viewFlipsideBackground": "black", "scrollViewTexturedBackground": "darkGray",
        "underPageBackground": "lightGray",
        "tableBackground": "systemBackground", "tint": "systemBlue", "text": "label",
    ]

    /// Swift for a `<color>`. `resources` has what the file knew of each named colour when it was saved.
    func color(resources: [Element]) -> String? {
        let systemName = self["systemColor"] ?? self["cocoaTouchSystemColor"] ?? self["xcode11CocoaTouchSystemColor"]
        if let plain = (systemName ?? (self["catalog"] == "System" ? self["name"] : nil))?.dropLast("Color".count) {
            let name = Self.formerColorNames[plain] ?? plain
            if Self.colorNames.contains(name) { return "UIColor.\(name)" }
        }
        guard let name = systemName ?? self["name"] else { return colorFromComponents }
        let saved = resources.first { $0["name"] == name && $0.name != "image" }?.child(named: "color")?
            .colorFromComponents
        return systemName == nil
            ? "nib.color(\(name.literal), otherwise: \(saved ?? ".clear"))" : saved ?? colorFromComponents
    }

    private var colorFromComponents: String? {
        let alpha = number("alpha") ?? 1
        if let white = number("white") { return "UIColor(white: \(white), alpha: \(alpha))" }
        if let cyan = number("cyan"), let magenta = number("magenta"), let yellow = number("yellow") {
            let left = 1 - (number("black") ?? 0)
            return
                "UIColor(red: \((1 - cyan) * left), green: \((1 - magenta) * left), blue: \((1 - yellow) * left), alpha: \(alpha))"
        }
        guard let red = number("red"), let green = number("green"), let blue = number("blue") else { return nil }
        let label = self["customColorSpace"] == "displayP3" ? "displayP3Red" : "red"
        return "UIColor(\(label): \(red), green: \(green), blue: \(blue), alpha: \(alpha))"
    }
}
