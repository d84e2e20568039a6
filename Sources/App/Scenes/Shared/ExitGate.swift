import Fingertip

/// The way out of a locked app, for somebody who can read: four numbers, named in words, to be tapped in order.
///
/// It takes no touches outside its card, and goes away at a wrong number or after ten seconds.
public final class ExitGate: UIView {
    private static let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    private static let patience: TimeInterval = 10

    private let onPass: @MainActor () -> Void
    private let prompt = UILabel(size: 17, color: .white, alignment: .center)
    /// The numbers that are still to be tapped. None comes twice, so drumming on one key gets nowhere.
    private var remaining = Array((1...9).shuffled().prefix(4))
    private var timer: DelayedAction?

    /// Has a window show the gate whenever two of its corners are held, and call `onPass` when it is passed.
    public static func install(in window: UIWindow, onPass: @escaping @MainActor () -> Void) {
        window.addGestureRecognizer(
            CornerHoldRecognizer { [unowned window] in
                guard !window.subviews.contains(where: { $0 is ExitGate }) else { return }
                window.center(ExitGate(onPass: onPass), width: 300)
            })
    }

    private init(onPass: @escaping @MainActor () -> Void) {
        self.onPass = onPass
        super.init(frame: .zero)
        backgroundColor = .panel
        layer.cornerRadius = 20
        prompt.text = "To leave, tap\n" + remaining.map { Self.words[$0 - 1] }.joined(separator: ", ")
        let keys = [1, 4, 7].map { first in
            UIStackView(
                row: (first..<first + 3).map { number in
                    UIButton.capsule("\(number)") { [unowned self] in enter(number) }
                })
        }
        for case let key as UIButton in keys.flatMap(\.arrangedSubviews) { key.isProminent = false }
        fill(with: UIStackView(column: [prompt] + keys, spacing: 12, padding: 18))
        timer = DelayedAction(after: Self.patience) { [weak self] in self?.removeFromSuperview() }
    }

    required init?(coder: NSCoder) { nil }

    private func enter(_ number: Int) {
        guard number == remaining.first else { return removeFromSuperview() }
        remaining.removeFirst()
        if remaining.isEmpty { onPass() }
    }
}
