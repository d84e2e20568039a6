import Testing
import UIKit

private final class Basket {}

private final class Watcher: UIView {
    var count = 0

    @objc func changed() { count += 1 }
}

@MainActor @Test func aSenderNeedNotBeAnNSObject() {
    let center = NotificationCenter()
    let name = Notification.Name("changed")
    let baskets = [Basket(), Basket()]
    let watcher = Watcher()
    nonisolated(unsafe) var count = 0
    center.addObserver(watcher, selector: #selector(Watcher.changed), name: name, object: baskets[0])
    let token = center.addObserver(forName: name, object: baskets[0], queue: nil) { _ in count += 1 }
    for sender in [baskets[0], baskets[1], nil] { center.post(name: name, object: sender) }
    center.removeObserver(token)
    center.post(name: name, object: baskets[0])
    #expect(watcher.count == 2)
    #expect(count == 1)
}
