import FingertipWayland

/// Turns the style that an app's pointer interactions ask for into a cursor.
@MainActor
struct PointerCursor {
    /// A shape is cut off this far from the pointer's place, in points.
    private static let reach: CGFloat = 128

    private(set) var look = CursorLook.named(.arrow)
    private var style: UIPointerStyle?
    private var scale = 1

    mutating func follow(_ screen: UIScreen) {
        let scale = Int(screen.scale.rounded(.up))
        guard screen.dispatcher.pointer.style !== style || scale != self.scale else { return }
        style = screen.dispatcher.pointer.style
        self.scale = scale
        look =
            switch style?.look {
            case nil, .system: .named(.arrow)
            case .hidden: .hidden
            case .shape(.verticalBeam): .named(.text)
            case .shape(.horizontalBeam): .named(.verticalText)
            case .shape(.path(let path)): draw(path.cgPath)
            case .shape(.roundedRect(let rect, let radius)):
                draw(
                    UIBezierPath(roundedRect: CGRect(center: rect.origin, size: rect.size), cornerRadius: radius).cgPath
                )
            }
    }

    private func draw(_ outline: CGPath) -> CursorLook {
        let path = UIBezierPath(cgPath: outline)
        let room = CGRect.zero.insetBy(dx: -Self.reach, dy: -Self.reach)
        let bounds = path.bounds.insetBy(dx: -1, dy: -1).intersection(room).integral
        guard !bounds.isEmpty else { return .named(.arrow) }
        let format = UIGraphicsImageRendererFormat()
        format.scale = CGFloat(scale)
        let image = UIGraphicsImageRenderer(bounds: bounds, format: format).image { _ in
            // Grey with a light rim shows on any ground.
            UIColor(white: 0.4, alpha: 0.6).setFill()
            UIColor(white: 1, alpha: 0.6).setStroke()
            path.fill()
            path.stroke()
        }
        guard let bitmap = image.cgImage?.bitmap else { return .named(.arrow) }
        return .picture(CursorPicture(bitmap: bitmap, scale: scale, hotspot: bounds.origin * -1))
    }
}
