/// What a visual effect view does to what lies behind it.
@MainActor @preconcurrency
open class UIVisualEffect: NSObject {
    /// Makes an effect that does nothing.
    public override init() {}
}

/// A blur with a light or a dark tint.
open class UIBlurEffect: UIVisualEffect {
    /// How strong the blur and the tint are. Those not named light or dark follow the appearance.
    public enum Style: Int, Sendable {
        case extraLight, light, dark
        case regular = 4
        case prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight,
            systemChromeMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark,
            systemChromeMaterialDark
    }

    private let style: Style

    /// Makes a blur.
    public init(style: Style) { self.style = style }

    /// Makes a blur of the regular style.
    public override convenience init() { self.init(style: .regular) }

    /// The deviation of the blur, in points.
    fileprivate var radius: CGFloat {
        switch style {
        case .light, .regular: 30
        default: 20
        }
    }

    fileprivate var tint: UIColor {
        let light = Self.tint(of: style)
        let dark = Self.tint(of: darkStyle)
        return UIColor { $0.userInterfaceStyle == .dark ? dark : light }
    }

    private var darkStyle: Style {
        switch style {
        case .regular, .prominent: .dark
        case .systemUltraThinMaterial: .systemUltraThinMaterialDark
        case .systemThinMaterial: .systemThinMaterialDark
        case .systemMaterial, .systemChromeMaterial: .systemMaterialDark
        case .systemThickMaterial: .systemThickMaterialDark
        default: style
        }
    }

    private static func tint(of style: Style) -> UIColor {
        switch style {
        case .light, .regular: UIColor(white: 1, alpha: 0.3)
        case .systemUltraThinMaterial, .systemUltraThinMaterialLight: UIColor(white: 0.9, alpha: 0.45)
        case .systemThinMaterial, .systemThinMaterialLight: UIColor(white: 0.95, alpha: 0.6)
        case .systemMaterial, .systemMaterialLight, .systemChromeMaterial, .systemChromeMaterialLight:
            UIColor(white: 0.96, alpha: 0.75)
        case .extraLight, .prominent: UIColor(white: 0.97, alpha: 0.8)
        case .systemThickMaterial, .systemThickMaterialLight: UIColor(white: 0.97, alpha: 0.9)
        case .systemUltraThinMaterialDark: UIColor(white: 0.15, alpha: 0.5)
        case .systemThinMaterialDark: UIColor(white: 0.14, alpha: 0.65)
        case .dark: UIColor(white: 0.11, alpha: 0.73)
        case .systemMaterialDark, .systemChromeMaterialDark: UIColor(white: 0.13, alpha: 0.8)
        case .systemThickMaterialDark: UIColor(white: 0.13, alpha: 0.9)
        }
    }
}

/// How much of the text's colour a vibrancy effect keeps.
public enum UIVibrancyEffectStyle: Int, Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}

/// Lets the blur behind it show faintly through a view's content.
open class UIVibrancyEffect: UIVisualEffect {
    fileprivate let opacity: CGFloat
    /// The appearance in which content stands out against the blur, if that is the same in light and dark.
    fileprivate let contrast: UIUserInterfaceStyle

    /// Makes an effect to lie over a blur.
    public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {
        opacity = [0.85, 0.6, 0.4, 0.25, 0.5, 0.35, 0.25, 0.3][style.rawValue]
        contrast =
            blurEffect.tint.cgColor(for: UITraitCollection(userInterfaceStyle: .light).traits).red < 0.5
            ? .dark : .unspecified
    }
}

/// A view that shows what lies behind it through a blur, and its `contentView` over that.
open class UIVisualEffectView: UIView {
    /// Where subviews belong.
    open private(set) var contentView = UIView()

    /// The effect. A change in an animation block is gradual.
    open var effect: UIVisualEffect? {
        // An animator that ends at its start takes back the blur, and with it the effect.
        get { backdrop.radius > 0 ? lastBlur : plainEffect }
        set {
            let blur = newValue as? UIBlurEffect
            lastBlur = blur ?? lastBlur
            plainEffect = blur == nil ? newValue : nil
            backdrop.radius = blur?.radius ?? 0
            contentView.alpha = (newValue as? UIVibrancyEffect)?.opacity ?? 1
            if let vibrancy = newValue as? UIVibrancyEffect {
                contentView.overrideUserInterfaceStyle = vibrancy.contrast
            }
            tint.backgroundColor = blur?.tint.cgColor(for: traits)
            announceChange()
        }
    }

    private let backdrop = BackdropLayer()
    private let tint = CALayer.fixture()
    private var lastBlur: UIBlurEffect?
    private var plainEffect: UIVisualEffect?

    /// Makes a view with a zero frame.
    public init(effect: UIVisualEffect?) {
        super.init(frame: .zero)
        setUp()
        Transaction.withoutAnimation { self.effect = effect }
    }

    /// Makes a view with no effect.
    public override convenience init(frame: CGRect) {
        self.init(effect: nil)
        Transaction.withoutAnimation { self.frame = frame }
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    open override var bounds: CGRect { didSet { fitParts() } }

    open override func layoutSubviews() { fitParts() }

    open override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        tint.backgroundColor = (effect as? UIBlurEffect)?.tint.cgColor
    }

    private func fitParts() {
        backdrop.frame = bounds
        tint.frame = bounds
        contentView.frame = bounds
    }

    private func setUp() {
        layer.addSublayer(backdrop)
        layer.addSublayer(tint)
        addSubview(contentView)
        // So that what is pinned inside it can give this view its size.
        contentView.translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
            contentView.leftAnchor.constraint(equalTo: leftAnchor),
            contentView.rightAnchor.constraint(equalTo: rightAnchor),
            contentView.topAnchor.constraint(equalTo: topAnchor),
            contentView.bottomAnchor.constraint(equalTo: bottomAnchor),
        ])
    }
}
