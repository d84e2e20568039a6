struct KeyboardPalette: Equatable {
    static func following(_ appearance: UIKeyboardAppearance) -> Self {
        func color(_ light: Int, _ dark: Int) -> UIColor {
            appearance == .dark ? UIColor(rgb: dark) : .pair(light, appearance == .light ? light : dark)
        }
        return Self(
            backdrop: color(0xD3D6DC, 0x26272B), letter: color(0xFFFFFF, 0x66686E), function: color(0xADB3BE, 0x414349),
            ink: color(0, 0xFFFFFF))
    }

    let backdrop: UIColor
    let letter: UIColor
    let function: UIColor
    let ink: UIColor
}

/// Shows one key. Its frame is all that takes touches, and the face lies inside that.
package final class KeyCap: UIView {
    struct Look: Equatable {
        var shift: KeyboardState.Shift
        var returnType: UIReturnKeyType
        var palette: KeyboardPalette
        var canReturn: Bool
    }

    let key: Key
    var look: Look? { didSet { if look != oldValue { update() } } }
    var isPressed = false { didSet { update() } }

    private let face = UIView()
    private let label = UILabel()
    private let icon = KeyIcon()

    init(_ key: Key) {
        self.key = key
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        face.layer.cornerRadius = 7
        label.textAlignment = .center
        label.adjustsFontSizeToFitWidth = true
        for part in [face, label, icon] { addSubview(part) }
    }

    package required init?(coder: NSCoder) { nil }

    /// What it says, or the name of its icon.
    package var name: String {
        switch key.action {
        case .text: key.text(isShifted: look?.shift != .off) ?? ""
        case .page(let page): page.title
        case .enter: "return"
        case .nextLayout: "globe"
        case .shift, .delete, .dismiss, .gap: "\(key.action)"
        }
    }

    package override func layoutSubviews() {
        face.frame = bounds.insetBy(dx: bounds.width < 48 ? 2 : 4, dy: 4)
        label.frame = face.frame.insetBy(dx: 2, dy: 0)
        let side = KeyIcon.side
        icon.frame = CGRect(
            x: ((bounds.width - side) / 2).rounded(), y: ((bounds.height - side) / 2).rounded(), width: side,
            height: side)
    }

    private func update() {
        guard let look else { return }
        let isText = key.text(isShifted: false) != nil
        let isAction = key.action == .enter && look.returnType != .default && look.canReturn
        let isLit = isText || (key.action == .shift && look.shift != .off)
        let ink = isAction && !isPressed ? .white : look.palette.ink
        face.backgroundColor =
            isAction && !isPressed ? .systemBlue : isLit != isPressed ? look.palette.letter : look.palette.function
        icon.look = shape(in: look).map {
            ($0, ink.withAlphaComponent(key.action == .enter && !look.canReturn ? 0.35 : 1))
        }
        label.text = icon.look != nil ? nil : key.action == .enter ? look.returnType.title : name
        label.font = .systemFont(ofSize: isText ? 22 : 16)
        label.textColor = ink.withAlphaComponent(key.action == .enter && !look.canReturn ? 0.35 : 1)
    }

    private func shape(in look: Look) -> KeyIcon.Shape? {
        switch key.action {
        case .shift: .shift(look.shift)
        case .delete: .delete
        case .enter: look.returnType == .default ? .enter : nil
        case .nextLayout: .globe
        case .dismiss: .dismiss
        case .text, .page, .gap: nil
        }
    }
}

extension UIReturnKeyType {
    fileprivate var title: String {
        switch self {
        case .google, .yahoo: "search"
        case .emergencyCall: "call"
        default: "\(self)"
        }
    }
}

extension KeyCap: AccessibleByDefault {
    var accessibilityDefaults: AccessibilityDefaults {
        AccessibilityDefaults(label: name == " " ? "space" : name, traits: [.button, .keyboardKey])
    }
}
