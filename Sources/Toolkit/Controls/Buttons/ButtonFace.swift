/// Shows a button's configuration.
final class ButtonFace: UIView {
    let title = UILabel()
    let subtitle = UILabel()
    let picture = UIImageView()
    var alignment = UIControl.ContentHorizontalAlignment.center

    private let spinner = UIActivityIndicatorView(style: .medium)
    private let backdrop = UIImageView()
    private var configuration = UIButton.Configuration.plain()

    init() {
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        picture.contentMode = .scaleAspectFit
        backdrop.clipsToBounds = true
        for part in [backdrop, title, subtitle, picture, spinner] { addPart(part) }
    }

    required init?(coder: NSCoder) { nil }

    func show(_ configuration: UIButton.Configuration, in state: UIControl.State, tint: UIColor) {
        self.configuration = configuration
        let colors = colors(in: state, tint: tint)
        let isSmall = configuration.buttonSize == .mini || configuration.buttonSize == .small
        let own = configuration.titleStyle
        let usual = TitleStyle(
            font: own.font
                ?? .preferredFont(forTextStyle: isSmall ? .subheadline : .body, compatibleWith: traitCollection),
            color: own.color ?? colors.content)
        let style = configuration.titleTextAttributesTransformer?.applied(to: usual) ?? usual
        title.text = configuration.title
        title.font = style.font
        title.textColor = state.contains(.disabled) ? colors.content : style.color
        subtitle.text = configuration.subtitle
        subtitle.font =
            configuration.subtitleStyle.font ?? .preferredFont(forTextStyle: .footnote, compatibleWith: traitCollection)
        subtitle.textColor = configuration.subtitleStyle.color ?? colors.content
        picture.preferredSymbolConfiguration = configuration.preferredSymbolConfigurationForImage
        picture.image = configuration.showsActivityIndicator ? nil : configuration.image
        picture.tintColor = configuration.imageColorTransformer?(colors.content) ?? colors.content
        spinner.color = configuration.activityIndicatorColorTransformer?(colors.content) ?? colors.content
        backdrop.image = configuration.background.image
        backdrop.contentMode = configuration.background.imageContentMode
        if configuration.showsActivityIndicator { spinner.startAnimating() } else { spinner.stopAnimating() }
        backgroundColor = colors.background.map { configuration.background.backgroundColorTransformer?($0) ?? $0 }
        alpha = !state.contains(.highlighted) ? 1 : configuration.style == .plain ? 0.4 : 0.7
        layer.borderWidth = configuration.background.strokeWidth
        layer.borderColor = (configuration.background.strokeColor ?? tint).cgColor(for: traits)
        setNeedsLayout()
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        let content = contentSize(textWidth: textSize.width)
        let insets = configuration.contentInsets
        return CGSize(
            width: content.width + insets.leading + insets.trailing, height: content.height + insets.top + insets.bottom
        )
    }

    override func layoutSubviews() {
        layer.cornerRadius = cornerRadius
        backdrop.layer.cornerRadius = cornerRadius
        backdrop.frame = bounds
        // Worked out from the left, and mirrored at the end.
        let room = bounds.inset(by: configuration.contentInsets.resolved(isMirrored: false))
        let textWidth = max(0, min(textSize.width, room.width - (isStacked ? 0 : imageSize.width + gap)))
        let size = contentSize(textWidth: textWidth)
        let x = room.minX + (room.width - size.width) * alignment.share(readsFromRight: readsFromRight)
        let content = CGRect(origin: CGPoint(x: x.rounded(), y: (room.midY - size.height / 2).rounded()), size: size)
        let (imageArea, rest) = content.divided(
            atDistance: isStacked ? imageSize.height : imageSize.width, from: imageEdge)
        let textArea = rest.divided(atDistance: gap, from: imageEdge).remainder
        picture.frame = mirrored(CGRect(center: imageArea.middle, size: imageSize))
        spinner.frame = picture.frame
        layOutText(
            in: mirrored(CGRect(center: textArea.middle, size: CGSize(width: textWidth, height: textSize.height))))
    }

    private func layOutText(in area: CGRect) {
        let ends: (leading: NSTextAlignment, trailing: NSTextAlignment) =
            readsFromRight ? (.right, .left) : (.left, .right)
        for label in [title, subtitle] {
            label.textAlignment =
                switch configuration.titleAlignment {
                case .automatic: isStacked ? .center : ends.leading
                case .leading: ends.leading
                case .center: .center
                case .trailing: ends.trailing
                }
        }
        title.frame = area.divided(atDistance: title.intrinsicContentSize.height, from: .minYEdge).slice
        subtitle.frame = area.divided(atDistance: subtitle.intrinsicContentSize.height, from: .maxYEdge).slice
    }

    private var imageEdge: CGRectEdge {
        switch configuration.imagePlacement {
        case .top: .minYEdge
        case .bottom: .maxYEdge
        case .trailing: .maxXEdge
        default: .minXEdge
        }
    }

    private var isStacked: Bool { imageEdge == .minYEdge || imageEdge == .maxYEdge }
    private var gap: CGFloat {
        imageSize.width > 0 && textSize.width > 0 ? configuration.imagePadding.clamped(to: 0...1e6) : 0
    }

    private var imageSize: CGSize {
        configuration.showsActivityIndicator ? spinner.intrinsicContentSize : picture.sizeThatFits(.zero)
    }

    private var textSize: CGSize {
        let first = title.intrinsicContentSize
        let second = subtitle.intrinsicContentSize
        let padding = first.height > 0 && second.height > 0 ? configuration.titlePadding.clamped(to: 0...1e6) : 0
        return CGSize(width: max(first.width, second.width), height: first.height + padding + second.height)
    }

    private func contentSize(textWidth: CGFloat) -> CGSize {
        isStacked
            ? CGSize(width: max(imageSize.width, textWidth), height: imageSize.height + gap + textSize.height)
            : CGSize(width: imageSize.width + gap + textWidth, height: max(imageSize.height, textSize.height))
    }

    private var cornerRadius: CGFloat {
        let side = min(bounds.width, bounds.height)
        return switch configuration.cornerStyle {
        case .fixed: configuration.background.cornerRadius
        case .dynamic: configuration.background.cornerRadius * (configuration.buttonSize == .large ? 1.5 : 1)
        case .small: side * 0.125
        case .medium: side * 0.175
        case .large: side * 0.25
        case .capsule: side / 2
        }
    }

    private func colors(in state: UIControl.State, tint: UIColor) -> (content: UIColor, background: UIColor?) {
        guard !state.contains(.disabled) else {
            return (.tertiaryLabel, configuration.style == .plain ? nil : .tertiarySystemFill)
        }
        let base = configuration.baseBackgroundColor ?? tint
        let isSelected = state.contains(.selected)
        let isFilled = configuration.style == .filled || (configuration.style == .tinted && isSelected)
        let fill: UIColor? =
            switch configuration.style {
            case _ where isFilled: base
            case .plain where !isSelected: nil
            case .gray where !isSelected: configuration.baseBackgroundColor ?? .secondarySystemFill
            default: base.withAlphaComponent(0.18)
            }
        return (
            configuration.baseForegroundColor ?? (isFilled ? .white : tint),
            configuration.background.backgroundColor ?? fill
        )
    }
}

extension UIControl.ContentHorizontalAlignment {
    /// How much of the spare room lies before the content, from the edge at which reading starts.
    func share(readsFromRight: Bool) -> CGFloat {
        switch self {
        case .center, .fill: 0.5
        case .leading: 0
        case .trailing: 1
        case .left: readsFromRight ? 1 : 0
        case .right: readsFromRight ? 0 : 1
        }
    }
}
