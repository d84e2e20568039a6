import FingertipTestSupport
import Testing
import UIKit

@MainActor private final class Listener {
    var names: [String] = []

    func hear(_ notification: Notification) { names.append(notification.name.rawValue) }
}

@MainActor @Suite struct AppLifeTests {
    @Test func aSelectorHearsNotificationsUntilItIsRemovedOrGone() {
        let center = NotificationCenter()
        let listener = Listener()
        weak var released: Listener?
        do {
            let other = Listener()
            released = other
            center.addObserver(other, selector: Selector { (target: Listener) in target.hear }, name: nil, object: nil)
        }
        for name in ["a", "b"] {
            center.addObserver(
                listener, selector: Selector { (target: Listener) in target.hear }, name: .init(name), object: nil)
        }
        func postAll() { for name in ["a", "b", "c"] { center.post(name: .init(name), object: nil) } }
        postAll()
        center.removeObserver(listener, name: .init("a"), object: nil)
        postAll()
        center.removeObserver(listener)
        postAll()
        #expect(listener.names == ["a", "b", "b"])
        #expect(released == nil)
    }

    @Test func aClosureIsStillRemovedByItsToken() {
        let center = NotificationCenter()
        let token = center.addObserver(forName: nil, object: nil, queue: nil) { _ in Issue.record("It was removed") }
        center.removeObserver(token)
        center.post(name: .init("a"), object: nil)
    }

    @Test func anAlertsFieldTakesTypingAndReturnChoosesThePreferredAnswer() {
        let root = UIViewController()
        let screen = TestScreen(root: root)
        let alert = UIAlertController(title: "Name", message: nil, preferredStyle: .alert)
        var answer: String?
        alert.addTextField { $0.autocapitalizationType = .none }
        alert.addAction(
            UIAlertAction(title: "OK", style: .default) { [unowned alert] _ in answer = alert.textFields?[0].text })
        alert.preferredAction = alert.actions[0]
        root.present(alert, animated: true)
        screen.settle()
        #expect(alert.view.frameInWindow.midY < 300)
        screen.type("ada\n")
        screen.settle()
        #expect(answer == "ada")
    }

    @Test func aSecretIsNotReadOut() {
        let field = UITextField()
        field.text = "abc"
        field.isSecureTextEntry = true
        #expect(field.accessibilityValue?.count == 3)
        #expect(field.accessibilityValue?.contains("a") == false)
    }
}
