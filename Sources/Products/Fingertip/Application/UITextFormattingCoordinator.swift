/// Changes the attributes of a text.
public typealias UITextAttributesConversionHandler = ([NSAttributedString.Key: Any]) -> [NSAttributedString.Key: Any]

/// Applies what the user has chosen in the font panel.
@MainActor @preconcurrency
public protocol UITextFormattingCoordinatorDelegate: AnyObject {
    /// Changes the attributes of the selection.
    func updateTextAttributes(conversionHandler: UITextAttributesConversionHandler)
}

/// Joins a font picker to the text that is selected.
@MainActor @preconcurrency
open class UITextFormattingCoordinator: NSObject, UIFontPickerViewControllerDelegate {
    private static weak var latest: UITextFormattingCoordinator?
    private static weak var panel: UIFontPickerViewController?

    /// Applies what the user has chosen.
    open weak var delegate: (any UITextFormattingCoordinatorDelegate)?
    private weak var scene: UIWindowScene?
    private var font: UIFont?

    /// Makes the coordinator of a scene.
    public init(for windowScene: UIWindowScene) {
        scene = windowScene
        super.init()
        Self.latest = self
    }

    /// Whether the font panel is shown.
    open class var isFontPanelVisible: Bool { panel?.presentingViewController != nil }

    /// Shows or hides the font panel.
    open class func toggleFontPanel(_ sender: Any) {
        guard !isFontPanelVisible else { return panel?.dismiss(animated: true) ?? () }
        let picker = UIFontPickerViewController()
        picker.delegate = latest
        picker.selectedFontDescriptor = latest?.font?.fontDescriptor
        panel = picker
        latest?.scene?.keyWindow?.rootViewController?.present(picker, animated: true)
    }

    /// Says what the selection looks like.
    open func setSelectedAttributes(_ attributes: [NSAttributedString.Key: Any], isMultiple flag: Bool) {
        font = attributes[.font] as? UIFont
    }

    /// Has the delegate change the font, and keep the size.
    open func fontPickerViewControllerDidPickFont(_ viewController: UIFontPickerViewController) {
        guard let descriptor = viewController.selectedFontDescriptor else { return }
        delegate?.updateTextAttributes { attributes in
            let size = (attributes[.font] as? UIFont ?? font)?.pointSize ?? UIFont.labelFontSize
            return attributes.merging([.font: UIFont(descriptor: descriptor, size: size)]) { $1 }
        }
    }
}
