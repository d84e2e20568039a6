import UIKit

/// A large upright screen is read by somebody who stands before it, so everything on it is larger.
@MainActor var zoom: CGFloat { UIScreen.main.bounds.height >= 1600 ? 1.6 : 1 }

extension UIColor {
    static let coffee = UIColor {
        $0.userInterfaceStyle == .dark
            ? UIColor(red: 0.87, green: 0.64, blue: 0.42, alpha: 1)
            : UIColor(red: 0.48, green: 0.27, blue: 0.13, alpha: 1)
    }

    static let cream = UIColor {
        $0.userInterfaceStyle == .dark
            ? UIColor(red: 0.07, green: 0.06, blue: 0.05, alpha: 1)
            : UIColor(red: 0.97, green: 0.95, blue: 0.92, alpha: 1)
    }
}

extension UILabel {
    convenience init(
        _ text: String? = nil, size: CGFloat, weight: UIFont.Weight = .regular, color: UIColor = .label,
        isCentered: Bool = false
    ) {
        self.init()
        self.text = text
        font = .systemFont(ofSize: size * zoom, weight: weight)
        textColor = color
        numberOfLines = 0
        if isCentered { textAlignment = .center }
    }
}

extension UIButton {
    /// The one button of a screen that leads on.
    static func main(_ title: String, symbol: String? = nil, action: @escaping () -> Void) -> UIButton {
        var configuration = UIButton.Configuration.filled()
        configuration.title = title
        configuration.image = symbol.flatMap { UIImage(systemName: $0) }
        configuration.imagePadding = 12
        configuration.baseForegroundColor = .cream
        configuration.cornerStyle = .capsule
        configuration.contentInsets = NSDirectionalEdgeInsets(
            top: 20 * zoom, leading: 40 * zoom, bottom: 20 * zoom, trailing: 40 * zoom)
        let font = UIFont.systemFont(ofSize: 20 * zoom, weight: .semibold)
        configuration.preferredSymbolConfigurationForImage = UIImage.SymbolConfiguration(font: font)
        configuration.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { attributes in
            var attributes = attributes
            attributes.font = font
            return attributes
        }
        return UIButton(configuration: configuration, primaryAction: UIAction { _ in action() })
    }
}

extension UISegmentedControl {
    convenience init(choices: [String]) {
        self.init(items: choices)
        selectedSegmentIndex = 0
        setTitleTextAttributes([.font: UIFont.systemFont(ofSize: 17 * zoom)], for: .normal)
        setTitleTextAttributes([.font: UIFont.systemFont(ofSize: 17 * zoom, weight: .semibold)], for: .selected)
        heightAnchor.constraint(equalToConstant: 48 * zoom).isActive = true
    }
}

extension UIImageView {
    convenience init(photo: UIImage?) {
        self.init(image: photo)
        contentMode = .scaleAspectFill
        clipsToBounds = true
        for axis in [NSLayoutConstraint.Axis.horizontal, .vertical] {
            setContentHuggingPriority(.fittingSizeLevel, for: axis)
            setContentCompressionResistancePriority(.fittingSizeLevel, for: axis)
        }
    }
}

extension UIStackView {
    convenience init(
        _ axis: NSLayoutConstraint.Axis, spacing: CGFloat, alignment: Alignment = .fill, padding: CGFloat = 0,
        _ views: [UIView]
    ) {
        self.init(arrangedSubviews: views)
        self.axis = axis
        self.spacing = spacing * zoom
        self.alignment = alignment
        isLayoutMarginsRelativeArrangement = padding > 0
        let margin = padding * zoom
        layoutMargins = UIEdgeInsets(top: margin, left: margin, bottom: margin, right: margin)
    }
}

extension UIView {
    func add(_ subviews: UIView...) {
        for subview in subviews {
            subview.translatesAutoresizingMaskIntoConstraints = false
            addSubview(subview)
        }
    }

    func fill(with subview: UIView) {
        add(subview)
        NSLayoutConstraint.activate([
            subview.topAnchor.constraint(equalTo: topAnchor), subview.bottomAnchor.constraint(equalTo: bottomAnchor),
            subview.leadingAnchor.constraint(equalTo: leadingAnchor),
            subview.trailingAnchor.constraint(equalTo: trailingAnchor),
        ])
    }
}

/// A screen of the order.
class FlowViewController: UIViewController {
    unowned let flow: OrderFlow

    init(flow: OrderFlow) {
        self.flow = flow
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .cream
    }

    /// Puts a column in the middle of what neither the bar nor the keyboard covers.
    func center(_ column: UIView) {
        let room = UILayoutGuide()
        view.addLayoutGuide(room)
        view.add(column)
        NSLayoutConstraint.activate([
            room.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor),
            room.bottomAnchor.constraint(equalTo: view.keyboardLayoutGuide.topAnchor),
            column.centerYAnchor.constraint(equalTo: room.centerYAnchor),
            column.leadingAnchor.constraint(equalTo: view.readableContentGuide.leadingAnchor),
            column.trailingAnchor.constraint(equalTo: view.readableContentGuide.trailingAnchor),
        ])
    }

    /// Puts content above the button that leads on.
    func place(_ content: UIView, above button: UIButton) {
        view.add(content, button)
        NSLayoutConstraint.activate([
            content.topAnchor.constraint(equalTo: view.topAnchor),
            content.leadingAnchor.constraint(equalTo: view.leadingAnchor),
            content.trailingAnchor.constraint(equalTo: view.trailingAnchor),
            button.topAnchor.constraint(equalTo: content.bottomAnchor, constant: 16),
            button.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            button.widthAnchor.constraint(greaterThanOrEqualToConstant: 380 * zoom),
            button.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor, constant: -20 * zoom),
        ])
    }
}
