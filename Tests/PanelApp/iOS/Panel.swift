import UIKit

func say(_ words: Any...) {
    FileHandle.standardOutput.write(Data((words.map { "\($0)" }.joined(separator: " ") + "\n").utf8))
}

final class PanelApplication: UIApplication {
    override func sendEvent(_ event: UIEvent) {
        if event.allTouches?.first?.phase == .began { say("event") }
        super.sendEvent(event)
    }

    override func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        say("action", action)
        return super.sendAction(action, to: target, from: sender, for: event)
    }
}

/// Rows of 100 points from the top: a PIN field, its keypad, a view that holds a secret, a plain field, and two buttons
/// that misuse threads.
final class PanelDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    private let label = UILabel()
    private let toggle = UISwitch()

    func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
    {
        let pin = UITextField()
        pin.isSecureTextEntry = true
        pin.inputView = UIView()
        let rows = [
            pin, button(#selector(pressKey)), button(#selector(pressKey)), UITextField(), button(#selector(setText)),
            button(#selector(setTint)),
        ]
        rows[2].holdsSecret = true
        let root = UIViewController()
        for (index, row) in rows.enumerated() {
            row.frame = CGRect(x: 0, y: 100 * CGFloat(index), width: 200, height: 100)
            row.backgroundColor = .blue
            root.view.addSubview(row)
        }
        label.frame = CGRect(x: 300, y: 0, width: 100, height: 100)
        for view in [label, toggle] { root.view.addSubview(view) }
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = root
        window?.makeKeyAndVisible()
        return true
    }

    private func button(_ action: Selector) -> UIButton {
        let button = UIButton()
        button.addTarget(self, action: action, for: .touchUpInside)
        return button
    }

    @objc private func pressKey(_ key: UIButton) { key.backgroundColor = .red }

    @objc private func setText() {
        onAnotherThread {
            for text in ["one", "two"] { self.label.text = text }
            self.label.backgroundColor = .red
        }
    }

    @objc private func setTint() { onAnotherThread { self.toggle.layer.cornerRadius = 3 } }

    private func onAnotherThread(_ work: @escaping () -> Void) {
        let done = DispatchSemaphore(value: 0)
        DispatchQueue.global().async {
            work()
            done.signal()
        }
        done.wait()
    }
}
