extension Element {
    /// Swift for a point, a size, a rectangle or insets.
    var geometry: String? {
        func call(_ type: String, _ labels: [String], from attributes: [String]? = nil) -> String {
            let arguments = zip(labels, attributes ?? labels).map { "\($0): \(number($1) ?? 0)" }
            return "\(type)(\(arguments.joined(separator: ", ")))"
        }
        return switch name == "value" ? self["type"] : name {
        case "point": call("CGPoint", ["x", "y"])
        case "size": call("CGSize", ["width", "height"])
        case "rect": call("CGRect", ["x", "y", "width", "height"])
        case "frame": call("CGRect", ["x", "y", "width", "height"], from: ["minX", "minY", "width", "height"])
        case "inset": call("UIEdgeInsets", ["top", "left", "bottom", "right"], from: ["minY", "minX", "maxY", "maxX"])
        case "edgeInsets": call("UIEdgeInsets", ["top", "left", "bottom", "right"])
        case "directionalEdgeInsets": call("NSDirectionalEdgeInsets", ["top", "leading", "bottom", "trailing"])
        default: nil
        }
    }
}
