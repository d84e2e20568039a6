import Fingertip

/// The canvas above a bar of five colours and CLEAR.
final class PaintViewController: UIViewController {
    private static let colorKeys: [[UIKeyboardHIDUsage]] = [
        [.keyboard1, .keypad1], [.keyboard2, .keypad2], [.keyboard3, .keypad3], [.keyboard4, .keypad4],
        [.keyboard5, .keypad5],
    ]

    private let canvas = CircleBrushView()
    private let bar = UIView()
    private let colorButtons = [UIColor.red, .blue, .yellow, .green, .white].map { ColorButton(color: $0) }
    private let clearButton = UIButton()

    override func viewDidLoad() {
        bar.backgroundColor = .panel
        for button in colorButtons {
            button.onTap { [unowned self, unowned button] in choose(button) }
            bar.addSubview(button)
        }
        clearButton.setTitle("CLEAR", for: .normal)
        clearButton.backgroundColor = .raised
        clearButton.layer.cornerRadius = 12
        clearButton.addTarget(canvas, action: Selector(CircleBrushView.clear), for: .touchUpInside)
        bar.addSubview(clearButton)
        for subview in [canvas, bar] { view.addSubview(subview) }
        choose(colorButtons[4])
    }

    override func viewDidLayoutSubviews() {
        let room = view.bounds
        let height = min(72, max(44, (room.height * 0.15 / 2).rounded(.down) * 2))
        canvas.frame = CGRect(x: 0, y: 0, width: room.width, height: max(0, room.height - height))
        bar.frame = CGRect(x: 0, y: canvas.frame.maxY, width: room.width, height: height)

        let (clearWidth, gap): (CGFloat, CGFloat) = (96, room.width < 400 ? 4 : 16)
        let pitch = min(68, max(44, (room.width - clearWidth - 3 * gap) / 5)).rounded(.down)
        var left = ((room.width - 5 * pitch - gap - clearWidth) / 2).rounded()
        for button in colorButtons {
            button.frame = CGRect(x: left, y: 0, width: pitch, height: height)
            left += pitch
        }
        clearButton.frame = CGRect(x: left + gap, y: (height - 44) / 2, width: clearWidth, height: 44)
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        let code = presses.first?.key?.keyCode
        if let index = Self.colorKeys.firstIndex(where: { $0.contains { $0 == code } }) {
            choose(colorButtons[index])
        } else if code == .keyboardDeleteForward || code == .keyboardDeleteOrBackspace {
            canvas.clear()
        } else {
            super.pressesBegan(presses, with: event)
        }
    }

    private func choose(_ chosen: ColorButton) {
        canvas.color = chosen.color
        for button in colorButtons { button.isSelected = button === chosen }
    }
}
