import Synchronization

// The colours that are one thing in the light appearance and another in the dark.
extension UIColor {
    /// The softer colours of controls.
    public static let systemRed = pair(0xff3b30, 0xff453a), systemOrange = pair(0xff9500, 0xff9f0a),
        systemYellow = pair(0xffcc00, 0xffd60a), systemGreen = pair(0x34c759, 0x30d158),
        systemMint = pair(0x00c7be, 0x63e6e2), systemTeal = pair(0x30b0c7, 0x40c8e0),
        systemCyan = pair(0x32ade6, 0x64d2ff), systemBlue = pair(0x007aff, 0x0a84ff),
        systemIndigo = pair(0x5856d6, 0x5e5ce6), systemPurple = pair(0xaf52de, 0xbf5af2),
        systemPink = pair(0xff2d55, 0xff375f), systemBrown = pair(0xa2845e, 0xac8e68)

    /// The greys of controls, each nearer to the background than the last.
    public static let systemGray = UIColor(rgb: 0x8e8e93), systemGray2 = pair(0xaeaeb2, 0x636366),
        systemGray3 = pair(0xc7c7cc, 0x48484a), systemGray4 = pair(0xd1d1d6, 0x3a3a3c),
        systemGray5 = pair(0xe5e5ea, 0x2c2c2e), systemGray6 = pair(0xf2f2f7, 0x1c1c1e)

    /// Text, each fainter than the last.
    public static let label = pair(0, 0xffffff), secondaryLabel = pair(0x3c3c43, 0xebebf5, alphas: (0.6, 0.6)),
        tertiaryLabel = pair(0x3c3c43, 0xebebf5, alphas: (0.3, 0.3)),
        quaternaryLabel = pair(0x3c3c43, 0xebebf5, alphas: (0.18, 0.16)), placeholderText = tertiaryLabel

    /// Links, and thin lines that let the background through or do not.
    public static let link = pair(0x007aff, 0x0984ff), separator = pair(0x3c3c43, 0x545458, alphas: (0.29, 0.6)),
        opaqueSeparator = pair(0xc6c6c8, 0x38383a)

    /// The background of a screen, of what lies on that, and of what lies on that.
    public static let systemBackground = background(0xffffff, depth: 0),
        secondarySystemBackground = background(0xf2f2f7, depth: 1),
        tertiarySystemBackground = background(0xffffff, depth: 2)

    /// The same for a screen of grouped rows.
    public static let systemGroupedBackground = background(0xf2f2f7, depth: 0),
        secondarySystemGroupedBackground = background(0xffffff, depth: 1),
        tertiarySystemGroupedBackground = background(0xf2f2f7, depth: 2)

    /// Translucent fills, for shapes from thin to large.
    public static let systemFill = pair(0x787880, 0x787880, alphas: (0.2, 0.36)),
        secondarySystemFill = pair(0x787880, 0x787880, alphas: (0.16, 0.32)),
        tertiarySystemFill = pair(0x767680, 0x767680, alphas: (0.12, 0.24)),
        quaternarySystemFill = pair(0x747480, 0x767680, alphas: (0.08, 0.18))

    package static func pair(_ light: Int, _ dark: Int, alphas: (light: Double, dark: Double) = (1, 1)) -> UIColor {
        let lightColor = UIColor(rgb: light, alpha: alphas.light).cgColor
        let darkColor = UIColor(rgb: dark, alpha: alphas.dark).cgColor
        return UIColor(resolving: { $0.style == .dark ? darkColor : lightColor })
    }

    private static func background(_ light: Int, depth: Int) -> UIColor {
        let lightColor = UIColor(rgb: light).cgColor
        let darkColors = [0, 0x1c1c1e, 0x2c2c2e, 0x3a3a3c].map { UIColor(rgb: $0).cgColor }
        return UIColor(resolving: {
            $0.style == .dark ? darkColors[depth + ($0.level == .elevated ? 1 : 0)] : lightColor
        })
    }
}

extension UIColor {
    /// The older name of `systemGroupedBackground`.
    public static var groupTableViewBackground: UIColor { systemGroupedBackground }
}

extension UIColor {
    /// The tint colour of the view that shows it. Outside any view it is the app's accent colour, or else blue.
    public static let tintColor = UIColor(resolving: { traits in
        traits.tint.map { CGColor(red: $0.x, green: $0.y, blue: $0.z, alpha: $0.w) }
            ?? (accent.withLock { $0 } ?? .systemBlue).cgColor(for: traits)
    })

    package static let accent = Mutex<UIColor?>(nil)
}
