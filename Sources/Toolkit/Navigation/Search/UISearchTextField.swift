/// A term of a search that is shown, and deleted, as one.
@MainActor @preconcurrency
open class UISearchToken: NSObject {
    /// What it stands for.
    open var representedObject: Any?

    let icon: UIImage?
    let text: String

    /// Makes a token.
    public init(icon: UIImage?, text: String) {
        self.icon = icon
        self.text = text
    }
}

/// A field with a magnifying glass, and with tokens before its text.
open class UISearchTextField: UITextField {
    /// The tokens.
    open var tokens: [UISearchToken] = [] {
        didSet {
            showTokens()
            announceChange()
        }
    }

    /// Their colour.
    open var tokenBackgroundColor: UIColor! = .systemGray {
        didSet {
            showTokens()
            announceChange()
        }
    }

    /// Whether Backspace at the start of the text deletes the last one.
    open var allowsDeletingTokens = true { didSet { announceChange() } }

    let glass = UIImageView(image: .mark("magnifyingglass", size: 15, weight: .medium))

    private let chips = UIStackView()

    /// Makes an empty field.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    /// Makes what a storyboard describes. With any other coder it warns and fails.
    public required init?(coder: NSCoder) {
        super.init(frame: .zero)
        setUp()
        guard coder.decode(self) else { return nil }
    }

    /// Adds a token.
    open func insertToken(_ token: UISearchToken, at tokenIndex: Int) {
        tokens.insert(token, at: max(0, min(tokenIndex, tokens.count)))
    }

    /// Removes a token.
    open func removeToken(at tokenIndex: Int) {
        if tokens.indices.contains(tokenIndex) { tokens.remove(at: tokenIndex) }
    }

    /// All of the text.
    open var textualRange: UITextRange { UITextRange(NSRange(location: 0, length: text?.utf16.count ?? 0)) }

    /// Puts a token in the place of some of the text.
    open func replaceTextualPortion(of textRange: UITextRange, with token: UISearchToken, at tokenIndex: Int) {
        insertToken(token, at: tokenIndex)
        replace(textRange, withText: "")
    }

    open override func deleteBackward() {
        guard allowsDeletingTokens, !tokens.isEmpty, selectedTextRange?.end == beginningOfDocument else {
            return super.deleteBackward()
        }
        tokens.removeLast()
        sendActions(for: .editingChanged)
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: super.intrinsicContentSize.width, height: 36) }

    open override func leftViewRect(forBounds bounds: CGRect) -> CGRect {
        super.leftViewRect(forBounds: bounds.insetBy(dx: 7, dy: 0))
    }

    open override func textRect(forBounds bounds: CGRect) -> CGRect { afterTokens(super.textRect(forBounds: bounds)) }

    open override func editingRect(forBounds bounds: CGRect) -> CGRect {
        afterTokens(super.editingRect(forBounds: bounds))
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let room = mirrored(super.textRect(forBounds: bounds))
        chips.frame = mirrored(
            CGRect(x: room.minX + 5, y: bounds.midY - 12, width: min(chipsWidth, room.width), height: 24))
    }

    private var chipsWidth: CGFloat { tokens.isEmpty ? 0 : chips.naturalSize.width }

    private func afterTokens(_ room: CGRect) -> CGRect {
        mirrored(
            mirrored(room).divided(atDistance: 5 + (tokens.isEmpty ? 0 : chipsWidth + 4), from: .minXEdge).remainder)
    }

    private func showTokens() {
        for chip in chips.arrangedSubviews { chip.removeFromSuperview() }
        for token in tokens {
            var look = UIButton.Configuration.filled()
            look.title = token.text
            look.image = token.icon
            look.preferredSymbolConfigurationForImage = .init(pointSize: 12)
            look.imagePadding = 4
            look.buttonSize = .small
            look.contentInsets = NSDirectionalEdgeInsets(top: 2, leading: 6, bottom: 2, trailing: 6)
            look.baseBackgroundColor = tokenBackgroundColor
            chips.addArrangedSubview(UIButton(configuration: look))
        }
        setNeedsLayout()
    }

    private func setUp() {
        backgroundColor = .tertiarySystemFill
        layer.cornerRadius = 10
        glass.tintColor = .secondaryLabel
        leftView = glass
        leftViewMode = .always
        clearButtonMode = .always
        returnKeyType = .search
        accessibilityTraits = .searchField
        chips.spacing = 4
        chips.isUserInteractionEnabled = false
        addPart(chips)
    }
}
