/// Says how many wheels and rows a picker has.
@MainActor @preconcurrency
public protocol UIPickerViewDataSource: AnyObject {
    /// Returns how many wheels there are.
    func numberOfComponents(in pickerView: UIPickerView) -> Int
    /// Returns how many rows a wheel has.
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

/// Supplies the rows of a picker, and hears which is chosen. Every method is optional.
@MainActor @preconcurrency
public protocol UIPickerViewDelegate: AnyObject {
    /// Returns the text of a row.
    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?
    /// Returns it with attributes.
    func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
        -> NSAttributedString?
    /// Returns a view of your own for a row; by default, a label with the title.
    func pickerView(_ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?)
        -> UIView
    /// Returns the width of a wheel; by default, an equal share.
    func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat
    /// Returns the height of its rows.
    func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat
    /// The user has turned a wheel to a row.
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPickerViewDelegate {
    public func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
        OptionalMethod.ask(self, pickerView, row, component, otherwise: nil)
    }

    public func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
        -> NSAttributedString?
    { OptionalMethod.ask(self, pickerView, row, component, otherwise: nil) }

    public func pickerView(
        _ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?
    ) -> UIView {
        OptionalMethod.ask(
            self, pickerView, row, component, view,
            otherwise: pickerView.label(forRow: row, in: component, reusing: view))
    }

    public func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat {
        OptionalMethod.ask(self, pickerView, component, otherwise: pickerView.equalWidth)
    }

    public func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat {
        OptionalMethod.ask(self, pickerView, component, otherwise: 32)
    }

    public func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {
        OptionalMethod.tell(self, pickerView, row, component)
    }
}

/// Names a picker's wheels for a screen reader. Every method is optional.
@MainActor @preconcurrency
public protocol UIPickerViewAccessibilityDelegate: UIPickerViewDelegate {
    /// Returns the name of a wheel.
    func pickerView(_ pickerView: UIPickerView, accessibilityLabelForComponent component: Int) -> String?
    /// Returns what turning it does.
    func pickerView(_ pickerView: UIPickerView, accessibilityHintForComponent component: Int) -> String?
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIPickerViewAccessibilityDelegate {
    public func pickerView(_ pickerView: UIPickerView, accessibilityLabelForComponent component: Int) -> String? {
        OptionalMethod.ask(self, pickerView, component, otherwise: nil)
    }

    public func pickerView(_ pickerView: UIPickerView, accessibilityHintForComponent component: Int) -> String? {
        OptionalMethod.ask(self, pickerView, component, otherwise: nil)
    }
}

/// Wheels side by side, each of which chooses one of its rows.
open class UIPickerView: UIView {
    private static let margin: CGFloat = 9

    /// Says how many wheels and rows there are.
    open weak var dataSource: (any UIPickerViewDataSource)? {
        didSet {
            setNeedsReload()
            announceChange()
        }
    }

    /// Supplies the rows.
    open weak var delegate: (any UIPickerViewDelegate)? {
        didSet {
            setNeedsReload()
            announceChange()
        }
    }

    /// Whether the band behind the chosen rows is asked for. As on iOS, it is always there.
    open var showsSelectionIndicator = true { didSet { announceChange() } }
    private lazy var band = UIView.ornament(in: self)
    private var loadedWheels: [Wheel] = []
    private var needsReload = true

    /// Makes a picker with no wheels.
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

    /// How many wheels there are.
    open var numberOfComponents: Int { wheels.count }

    /// Returns how many rows a wheel has.
    open func numberOfRows(inComponent component: Int) -> Int { wheel(component)?.count ?? 0 }

    /// Returns the size of a wheel's rows.
    open func rowSize(forComponent component: Int) -> CGSize {
        wheel(component).map { CGSize(width: width(of: component), height: $0.rowHeight) } ?? .zero
    }

    /// Returns the row that a wheel is on, or -1 if there is no such wheel.
    open func selectedRow(inComponent component: Int) -> Int { wheel(component)?.selectedRow ?? -1 }

    /// Turns a wheel to a row, without telling the delegate.
    open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) {
        wheel(component)?.select(row, animated: animated)
    }

    /// Returns the view of a row that is in sight.
    open func view(forRow row: Int, forComponent component: Int) -> UIView? {
        layoutIfNeeded()
        return wheel(component)?.rows[row]
    }

    /// Asks for everything again.
    open func reloadAllComponents() {
        needsReload = false
        let count = min(max(0, dataSource?.numberOfComponents(in: self) ?? 0), 100)
        while loadedWheels.count > count { loadedWheels.removeLast().removeFromSuperview() }
        while loadedWheels.count < count { loadedWheels.append(makeWheel(loadedWheels.count)) }
        for component in 0..<count { reloadComponent(component) }
    }

    /// Asks for the rows of one wheel again.
    open func reloadComponent(_ component: Int) {
        guard let wheel = wheel(component) else { return }
        wheel.count = min(max(0, dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0), 1 << 30)
        wheel.rowHeight = (delegate?.pickerView(self, rowHeightForComponent: component) ?? 32).clamped(to: 8...1000)
        let names = delegate as? any UIPickerViewAccessibilityDelegate
        wheel.accessibilityLabel = names?.pickerView(self, accessibilityLabelForComponent: component)
        wheel.accessibilityHint = names?.pickerView(self, accessibilityHintForComponent: component)
        wheel.reload()
        setNeedsLayout()
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 216) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: max(size.width, 320), height: 216) }

    open override func layoutSubviews() {
        let widths = wheels.indices.map(width)
        var x = (bounds.width - widths.reduce(0, +)) / 2
        for (wheel, width) in zip(wheels, widths) {
            wheel.frame = mirrored(CGRect(x: x, y: 0, width: width, height: bounds.height))
            x += width
        }
        let height = (wheels.map(\.rowHeight).max() ?? 32) + 2
        band.frame = CGRect(
            center: bounds.middle, size: CGSize(width: max(0, bounds.width - 2 * Self.margin), height: height))
    }

    final var equalWidth: CGFloat { max(0, bounds.width - 2 * Self.margin) / CGFloat(max(1, loadedWheels.count)) }

    final func label(forRow row: Int, in component: Int, reusing view: UIView?) -> UIView {
        let label = view as? UILabel ?? UILabel()
        label.font = .systemFont(ofSize: 21)
        label.textColor = .label
        label.textAlignment = .center
        guard let title = delegate?.pickerView(self, attributedTitleForRow: row, forComponent: component) else {
            label.text = delegate?.pickerView(self, titleForRow: row, forComponent: component)
            return label
        }
        label.attributedText = title
        label.textAlignment = .center
        return label
    }

    private var wheels: [Wheel] {
        if needsReload { reloadAllComponents() }
        return loadedWheels
    }

    private func wheel(_ component: Int) -> Wheel? { wheels.indices.contains(component) ? wheels[component] : nil }

    private func width(of component: Int) -> CGFloat {
        (delegate?.pickerView(self, widthForComponent: component) ?? equalWidth).clamped(to: 0...1e4)
    }

    private func setNeedsReload() {
        needsReload = true
        setNeedsLayout()
    }

    private func makeWheel(_ component: Int) -> Wheel {
        let wheel = Wheel()
        wheel.makeRow = { [unowned self] row, old in
            delegate?.pickerView(self, viewForRow: row, forComponent: component, reusing: old) ?? UIView()
        }
        wheel.didChoose = { [unowned self] in delegate?.pickerView(self, didSelectRow: $0, inComponent: component) }
        addSubview(wheel)
        return wheel
    }

    private func setUp() {
        if bounds.isEmpty { frame.size = intrinsicContentSize }
        band.backgroundColor = .tertiarySystemFill
        band.layer.cornerRadius = 8
    }
}
