/// Hears what the user does in a colour picker. Every method is optional.
@MainActor @preconcurrency
public protocol UIColorPickerViewControllerDelegate: AnyObject {
    /// The colour has changed, and if `continuously`, a finger is still changing it.
    func colorPickerViewController(
        _ viewController: UIColorPickerViewController, didSelect color: UIColor, continuously: Bool)
    /// The same, in its older form.
    func colorPickerViewControllerDidSelectColor(_ viewController: UIColorPickerViewController)
    /// The picker has gone.
    func colorPickerViewControllerDidFinish(_ viewController: UIColorPickerViewController)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIColorPickerViewControllerDelegate {
    public func colorPickerViewController(
        _ viewController: UIColorPickerViewController, didSelect color: UIColor, continuously: Bool
    ) {
        OptionalMethod.ask(
            self, viewController, color, continuously,
            otherwise: viewController.delegate?.colorPickerViewControllerDidSelectColor(viewController) ?? ())
    }

    public func colorPickerViewControllerDidSelectColor(_ viewController: UIColorPickerViewController) {
        OptionalMethod.tell(self, viewController)
    }

    public func colorPickerViewControllerDidFinish(_ viewController: UIColorPickerViewController) {
        OptionalMethod.tell(self, viewController)
    }
}

/// Lets the user pick a colour from a grid, and its opacity.
open class UIColorPickerViewController: UIViewController {
    /// Hears what the user does.
    open weak var delegate: (any UIColorPickerViewControllerDelegate)? { didSet { announceChange() } }

    /// The colour.
    open var selectedColor = UIColor.black {
        didSet {
            showColor()
            announceChange()
        }
    }

    /// Whether the user can make it translucent.
    open var supportsAlpha = true {
        didSet {
            showColor()
            announceChange()
        }
    }
    private lazy var grid = ColorGrid()
    private lazy var opacity = UISlider()

    open override var preferredContentSize: CGSize {
        get { super.preferredContentSize == .zero ? CGSize(width: 360, height: 410) : super.preferredContentSize }
        set { super.preferredContentSize = newValue }
    }

    open override func viewDidLoad() {
        let page = UIViewController()
        page.view.backgroundColor = .systemGroupedBackground
        let column = UIStackView(arrangedSubviews: [grid, opacity])
        column.axis = .vertical
        column.spacing = 16
        column.translatesAutoresizingMaskIntoConstraints = false
        page.view.addSubview(column)
        let room = page.view.safeAreaLayoutGuide
        NSLayoutConstraint.activate([
            column.topAnchor.constraint(equalTo: room.topAnchor, constant: 12),
            column.leftAnchor.constraint(equalTo: room.leftAnchor, constant: 16),
            column.rightAnchor.constraint(equalTo: room.rightAnchor, constant: -16),
            grid.heightAnchor.constraint(equalToConstant: 270),
        ])
        opacity.accessibilityLabel = Words.opacity
        grid.addAction(
            UIAction { [unowned self] _ in take(grid.color, from: grid) }, for: [.valueChanged, .touchUpInside])
        opacity.addAction(
            UIAction { [unowned self] _ in take(selectedColor, from: opacity) }, for: [.valueChanged, .touchUpInside])
        embed(page, title: title ?? Words.colors) { [unowned self] in dismiss(animated: true) }
        showColor()
    }

    open override func viewDidDisappear(_ animated: Bool) { delegate?.colorPickerViewControllerDidFinish(self) }

    private func showColor() {
        opacity.isHidden = !supportsAlpha
        opacity.value = Float(selectedColor.cgColor.alpha)
        opacity.minimumTrackTintColor = selectedColor.withAlphaComponent(1)
    }

    private func take(_ color: UIColor?, from control: UIControl) {
        guard let color else { return }
        selectedColor = color.withAlphaComponent(supportsAlpha ? CGFloat(opacity.value) : 1)
        delegate?.colorPickerViewController(self, didSelect: selectedColor, continuously: control.isTracking)
    }
}

/// A row of greys over rows of hues, from dark to pale.
private final class ColorGrid: UIControl {
    private static let columns = 12
    private static let rows = 10
    private lazy var ring = UIView.ornament(in: self)
    private var index: Int? { didSet { setNeedsLayout() } }
    var color: UIColor? { index.map { Self.color(at: $0) } }

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentMode = .redraw
        isAccessibilityElement = true
        accessibilityLabel = Words.colors
        accessibilityTraits = .adjustable
        ring.layer.borderWidth = 3
        ring.layer.borderColor = UIColor.white.cgColor
    }

    required init?(coder: NSCoder) { nil }

    override func draw(_ rect: CGRect) {
        for index in 0..<Self.columns * Self.rows {
            Self.color(at: index).setFill()
            UIRectFill(frame(of: index))
        }
    }

    override func layoutSubviews() { ring.frame = index.map(frame) ?? .zero }

    override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { false }

    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { continueTracking(touch, with: event) }

    override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let place = touch.location(in: self)
        let column = Int((place.x / bounds.width).clamped(to: 0...0.999) * CGFloat(Self.columns))
        choose(Int((place.y / bounds.height).clamped(to: 0...0.999) * CGFloat(Self.rows)) * Self.columns + column)
        return true
    }

    override func accessibilityIncrement() { choose((index ?? -1) + 1) }

    override func accessibilityDecrement() { choose((index ?? 1) - 1) }

    private func choose(_ new: Int) {
        guard (0..<Self.columns * Self.rows).contains(new), exchange(&index, with: new) != new else { return }
        sendActions(for: .valueChanged)
    }

    private func frame(of index: Int) -> CGRect {
        let size = CGSize(width: bounds.width / CGFloat(Self.columns), height: bounds.height / CGFloat(Self.rows))
        return CGRect(
            origin: CGPoint(
                x: CGFloat(index % Self.columns) * size.width, y: CGFloat(index / Self.columns) * size.height),
            size: size
        ).integral
    }

    private static func color(at index: Int) -> UIColor {
        let column = CGFloat(index % columns)
        let row = CGFloat(index / columns)
        guard row > 0 else { return UIColor(white: 1 - column / CGFloat(columns - 1), alpha: 1) }
        let hue = (0.55 + column / CGFloat(columns)).truncatingRemainder(dividingBy: 1)
        return UIColor(hue: hue, saturation: min(1, (10 - row) / 5), brightness: min(1, 0.15 + row * 0.17), alpha: 1)
    }
}
