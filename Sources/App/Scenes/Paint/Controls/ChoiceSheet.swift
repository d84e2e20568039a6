import Fingertip
import FingertipPaintDocument

/// A sheet with rows of buttons, which goes away once one is pressed.
final class ChoiceSheet: UIViewController {
    private static let padding: CGFloat = 20
    private static let pitch: CGFloat = 60

    /// A row each of light, pure and dark colours, and one of skin, earth and stone.
    private static let colors: [[UInt32]] = [
        [0xFF9AA2, 0xFFCC99, 0xFFF5A0, 0xB5F0A5, 0xA0EEF0, 0xA8C4FF, 0xF0B0FF],
        [0xFF2D75, 0xFF8C00, 0xFFCC00, 0x34C759, 0x00C8E0, 0x2F7BFF, 0xB84DFF],
        [0x990022, 0xB04A00, 0x8A7A00, 0x146B2E, 0x006E7A, 0x1A2F9E, 0x5E1A99],
        [0xFFE0C4, 0xE0A878, 0xA8683A, 0x5C3A1E, 0xC7C7CC, 0x7C7C82, 0x000000],
    ]

    private let rows: [[PressableControl]]

    static func colors(chosen: Ink, choose: @escaping @MainActor (Ink) -> Void) -> ChoiceSheet {
        let rows = colors.map { row in
            row.map(Ink.mixed).map { ink in
                let button = ColorButton(ink)
                button.isSelected = ink == chosen
                button.onTap { choose(ink) }
                return button
            }
        }
        return ChoiceSheet(rows: rows)
    }

    static func stamps(choose: @escaping @MainActor (Stamp) -> Void) -> ChoiceSheet {
        let buttons = Stamp.allCases.map { stamp in IconButton(.stamp(stamp)) { choose(stamp) } }
        for button in buttons { button.ground = .raised }
        return ChoiceSheet(rows: [buttons], pitch: 72)
    }

    private init(rows: [[PressableControl]], pitch: CGFloat = pitch) {
        self.rows = rows
        super.init(nibName: nil, bundle: nil)
        let size = CGSize(
            width: CGFloat(rows[0].count) * pitch + 2 * Self.padding,
            height: CGFloat(rows.count) * pitch + 2 * Self.padding)
        preferredContentSize = size
        modalPresentationStyle = .formSheet
        sheetPresentationController?.detents = [.custom { _ in size.height }]
    }

    required init?(coder: NSCoder) { nil }

    // The sheet's own white would show at the edge of its corners.
    override func viewDidLayoutSubviews() { sheetPresentationController?.presentedView?.backgroundColor = nil }

    override func loadView() {
        let lines = rows.map(UIStackView.init(row:))
        for line in lines { line.spacing = 0 }
        let grid = UIStackView(column: lines, spacing: 0, padding: Self.padding)
        grid.distribution = .fillEqually
        grid.backgroundColor = .panel
        view = grid
        for button in rows.joined() { button.onTap { [unowned self] in dismiss(animated: true) } }
    }
}
