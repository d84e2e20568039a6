/// Shows a list content configuration.
open class UIListContentView: UIView, UIContentView {
    private struct Frames {
        var image, text, secondaryText: CGRect
        var height: CGFloat
    }

    final let label = UILabel()
    final let secondaryLabel = UILabel()
    final let picture = UIImageView()

    private var content: UIListContentConfiguration
    private var guides: [UIView: UILayoutGuide] = [:]

    /// Makes a view.
    public init(configuration: UIListContentConfiguration) {
        content = configuration
        super.init(frame: .zero)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        content = .cell()
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// What it shows. Any other kind of configuration is ignored.
    open var configuration: any UIContentConfiguration {
        get { content }
        set {
            content = newValue as? UIListContentConfiguration ?? content
            show()
            announceChange()
        }
    }

    open override var intrinsicContentSize: CGSize {
        guard let width = widthForWrapping else {
            return CGSize(width: naturalWidth, height: frames(in: CGSize(width: naturalWidth, height: 0)).height)
        }
        return sizeThatFits(CGSize(width: width, height: 0))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width, height: frames(in: CGSize(width: size.width, height: 0)).height)
    }

    open override func layoutSubviews() {
        let frames = frames(in: bounds.size)
        let drop = ((bounds.height - frames.height) / 2).rounded(.down)
        for (part, frame) in [(picture, frames.image), (label, frames.text), (secondaryLabel, frames.secondaryText)]
            as [(UIView, CGRect)]
        {
            part.frame = mirrored(frame.offsetBy(dx: 0, dy: drop))
        }
    }

    open override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        if previousTraitCollection?.layoutDirection != traitCollection.layoutDirection { align() }
    }

    /// Where the main text lies, if there is one.
    open var textLayoutGuide: UILayoutGuide? { label.text == nil ? nil : guide(around: label) }

    /// Where the other text lies, if there is one.
    open var secondaryTextLayoutGuide: UILayoutGuide? {
        secondaryLabel.text == nil ? nil : guide(around: secondaryLabel)
    }

    /// Where the image lies, if there is one.
    open var imageLayoutGuide: UILayoutGuide? { picture.image == nil ? nil : guide(around: picture) }

    /// Where the main text starts, from the leading edge.
    var textIndent: CGFloat { textIndent(after: imageSize(in: bounds.size)) }

    private var margins: NSDirectionalEdgeInsets {
        var margins = content.directionalLayoutMargins
        guard content.axesPreservingSuperviewLayoutMargins.contains(.horizontal),
            superview?.superview is UICollectionViewListCell,
            let outer = superview?.directionalLayoutMargins
        else { return margins }
        margins.leading = max(margins.leading, outer.leading)
        return margins
    }
    private var naturalWidth: CGFloat { textIndent(after: imageSize(in: .zero)) + naturalTextWidth + margins.trailing }

    private var naturalTextWidth: CGFloat {
        let first = label.intrinsicContentSize.width
        let second = secondaryLabel.intrinsicContentSize.width
        return content.prefersSideBySideTextAndSecondaryText
            ? first + content.textToSecondaryTextHorizontalPadding + second : max(first, second)
    }

    private func textIndent(after image: CGSize) -> CGFloat {
        let width = room(for: image).width
        return margins.leading + (width > 0 ? width + content.imageToTextPadding : 0)
    }

    /// An image shrinks to fit a row's height, and to leave the text some of its width. A length of 0 is no limit.
    private func imageSize(in row: CGSize) -> CGSize {
        guard picture.image != nil else { return .zero }
        let size = picture.sizeThatFits(.zero)
        let most = content.imageProperties.maximumSize
        // Measuring the text is dear, and few images are wide enough to need it.
        let text = size.width > row.width / 3 ? min(row.width / 2, naturalTextWidth + content.imageToTextPadding) : 0
        let share = row.width - margins.leading - margins.trailing - text
        func scale(_ length: CGFloat, within limit: CGFloat) -> CGFloat {
            limit > 0 && length > limit ? limit / length : 1
        }
        let factor = min(
            scale(size.width, within: most.width), scale(size.height, within: most.height),
            scale(size.width, within: share), scale(size.height, within: row.height))
        return CGSize(width: size.width * factor, height: size.height * factor)
    }

    private func room(for image: CGSize) -> CGSize {
        var reserved = content.imageProperties.reservedLayoutSize
        // Symbols differ in width, and the texts beside them should line up.
        if reserved.width == 0, picture.image?.isSymbolImage == true { reserved.width = max(image.width, 24) }
        return CGSize(
            width: reserved.width > 0 ? reserved.width : image.width,
            height: reserved.height > 0 ? reserved.height : image.height)
    }

    private func frames(in row: CGSize) -> Frames {
        let margins = margins
        let imageSize = imageSize(in: row)
        let imageRoom = room(for: imageSize)
        let textIndent = textIndent(after: imageSize)
        let room = max(1, row.width - textIndent - margins.trailing)
        let isBeside = content.prefersSideBySideTextAndSecondaryText
        let second = secondaryLabel.sizeThatFits(CGSize(width: isBeside ? room / 2 : room, height: 0))
        let besideWidth =
            isBeside && second.width > 0
            ? min(second.width, room / 2) + content.textToSecondaryTextHorizontalPadding : 0
        let firstHeight = label.sizeThatFits(CGSize(width: max(1, room - besideWidth), height: 0)).height
        let gap = firstHeight > 0 && second.height > 0 ? content.textToSecondaryTextVerticalPadding : 0
        let textHeight = isBeside ? max(firstHeight, second.height) : firstHeight + gap + second.height
        // An image may reach a little into the margins.
        let height = max(
            textHeight + margins.top + margins.bottom, imageRoom.height + (margins.top + margins.bottom) * 0.6
        ).rounded(.up)
        let top = ((height - textHeight + margins.top - margins.bottom) / 2).rounded()
        let text = CGRect(
            x: textIndent, y: top, width: max(0, room - besideWidth), height: isBeside ? textHeight : firstHeight)
        let beside = CGRect(
            x: textIndent + room - min(second.width, room / 2), y: top, width: min(second.width, room / 2),
            height: textHeight)
        return Frames(
            image: CGRect(center: CGPoint(x: margins.leading + imageRoom.width / 2, y: height / 2), size: imageSize),
            text: text,
            secondaryText: isBeside
                ? beside : CGRect(x: textIndent, y: text.maxY + gap, width: room, height: second.height), height: height
        )
    }

    private func show() {
        content.textProperties.apply(to: label, text: content.text, attributed: content.attributedText)
        content.secondaryTextProperties.apply(
            to: secondaryLabel, text: content.secondaryText, attributed: content.secondaryAttributedText)
        alpha = content.alpha * (content.isDimmed ? 0.35 : 1)
        align()
        picture.preferredSymbolConfiguration = content.imageProperties.preferredSymbolConfiguration
        picture.image = content.image
        let look = content.imageProperties
        picture.tintColor = look.tintColorTransformer == nil ? look.tintColor : look.resolvedTintColor(for: tintColor)
        picture.layer.borderWidth = look.strokeWidth
        if look.strokeWidth > 0 { picture.layer.borderColor = (look.strokeColor ?? tintColor).cgColor(for: traits) }
        picture.layer.cornerRadius = content.imageProperties.cornerRadius
        picture.clipsToBounds = content.imageProperties.cornerRadius > 0
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func align() {
        for (label, look) in [(label, content.textProperties), (secondaryLabel, content.secondaryTextProperties)] {
            label.textAlignment = look.alignment == .center ? .center : readsFromRight ? .right : .natural
        }
    }

    private func setUp() {
        isUserInteractionEnabled = false
        picture.contentMode = .scaleAspectFit
        for part in [picture, label, secondaryLabel] { addSubview(part) }
        show()
    }

    private func guide(around part: UIView) -> UILayoutGuide {
        if let known = guides[part] { return known }
        let guide = UILayoutGuide()
        guides[part] = guide
        addLayoutGuide(guide)
        NSLayoutConstraint.activate([
            guide.leftAnchor.constraint(equalTo: part.leftAnchor),
            guide.rightAnchor.constraint(equalTo: part.rightAnchor),
            guide.topAnchor.constraint(equalTo: part.topAnchor),
            guide.bottomAnchor.constraint(equalTo: part.bottomAnchor),
        ])
        return guide
    }
}

extension UIListContentView: WrappingContent {
    var wrapsContent: Bool { true }
}
