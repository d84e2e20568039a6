import FingertipCollections

/// A compact date picker: a button for the date and one for the time, each of which opens a popover.
final class DateButtons: UIView, DateFace {
    private static let gap: CGFloat = 6
    private unowned let picker: UIDatePicker
    private var buttons: [(button: UIButton, formatter: DateFormatter)] = []
    private weak var opened: (any DateFace)?

    init(for picker: UIDatePicker, mode: UIDatePicker.Mode) {
        self.picker = picker
        super.init(frame: .zero)
        if mode != .time { add("yMMMd") { MonthView(for: $0, showsTime: false) } }
        if mode != .date { add("jm") { DateWheels(for: $0, mode: .time) } }
    }

    required init?(coder: NSCoder) { nil }

    override var intrinsicContentSize: CGSize {
        CGSize(width: buttons.reduce(-Self.gap) { $0 + $1.button.intrinsicContentSize.width + Self.gap }, height: 34)
    }

    func show(animated: Bool) {
        for (button, formatter) in buttons { button.configuration?.title = formatter.string(from: picker.date) }
        opened?.show(animated: animated)
        setNeedsLayout()
    }

    override func layoutSubviews() {
        let spare = bounds.width - intrinsicContentSize.width
        var x = [.left, .leading].contains(picker.contentHorizontalAlignment) ? 0 : spare
        for (button, _) in buttons {
            button.frame = mirrored(
                CGRect(x: x, y: (bounds.midY - 17).rounded(), width: button.intrinsicContentSize.width, height: 34))
            x += button.bounds.width + Self.gap
        }
    }

    private func add(_ template: String, makeFace: @escaping (UIDatePicker) -> any DateFace) {
        var look = UIButton.Configuration.gray()
        look.baseForegroundColor = .label
        look.cornerStyle = .medium
        let button = UIButton(configuration: look)
        button.addAction(
            UIAction { [unowned self, unowned button] _ in open(makeFace(picker), from: button) }, for: .touchUpInside)
        addSubview(button)
        buttons.append((button, picker.formatter(template)))
    }

    private func open(_ face: any DateFace, from button: UIButton) {
        opened = face
        face.show(animated: false)
        let size = face is DateWheels ? CGSize(width: 220, height: 200) : face.intrinsicContentSize
        button.presentPopover(DatePopover(face, of: picker), size: size)
    }
}

private final class DatePopover: UIViewController, UIPopoverPresentationControllerDelegate {
    private let face: UIView

    /// The face counts on its picker, which may leave the screen first.
    private let picker: UIDatePicker

    init(_ face: UIView, of picker: UIDatePicker) {
        self.face = face
        self.picker = picker
        super.init(nibName: nil, bundle: nil)
        modalPresentationStyle = .popover
        popoverPresentationController?.delegate = self
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        view.tintColor = picker.tintColor
        face.fill(view)
    }

    func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle
    { .none }
}

extension UIView {
    /// Presents a controller from that of this view, with an arrow to the view.
    func presentPopover(_ controller: UIViewController, size: CGSize? = nil) {
        controller.modalPresentationStyle = .popover
        controller.preferredContentSize = size ?? controller.preferredContentSize
        controller.popoverPresentationController?.sourceView = self
        sequence(first: self as UIResponder, next: \.next).firstResult { $0 as? UIViewController }?.present(
            controller, animated: true)
    }
}
